import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Server, type Socket } from 'node:net';
import { ExperimentError } from '../../../errors';
import type { Child } from '../../../system/child';
import { forCleanup, type Host, poll } from '../../../system/host';
import { type Pod, portOf } from '../client/objects';

export interface TunnelPlan {
  readonly kubeconfig: string;
  readonly targetPort: number | string;
  /** The pods that are ready now. */
  readonly replicas: () => Promise<Pod[]>;
}

const START_TIMEOUT_MS = 30_000;
/** A container runtime ends a half-closed connection within a second or so, even if the server does not. */
const PROBE_TIMEOUT_MS = 15_000;
/** Only a connection that was made to the pod can end like this. */
const CUT_OFF = /error occurred forwarding.*(connection reset by peer|broken pipe)/i;

/**
 * A port on loopback for a runner that cannot reach the nodes. One `kubectl port-forward` would pin one pod,
 * so there is one for each replica, and connections go to them in turn.
 */
export class Tunnel {
  private readonly server: Server;
  /** By the pod's uid. */
  private forwards = new Map<string | undefined, Forward>();
  private refreshing: Promise<void> | undefined;
  private readonly sockets = new Set<Socket>();
  private connections = 0;

  private constructor(
    private readonly host: Host,
    private readonly plan: TunnelPlan,
  ) {
    this.server = createServer({ noDelay: true, allowHalfOpen: true }, (socket) => void this.pass(socket));
  }

  static async open(host: Host, plan: TunnelPlan): Promise<Tunnel> {
    // It outlives the step that opens it.
    const tunnel = new Tunnel(forCleanup(host), plan);
    await once(tunnel.server.listen(0, '127.0.0.1'), 'listening');
    return tunnel;
  }

  get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  /** Whether that many replicas are ready, and each takes a connection. Throws if kubectl cannot forward at all. */
  async reaches(replicas: number): Promise<boolean> {
    await this.refreshOnce();
    const answers = await Promise.all([...this.forwards.values()].map(reachesPod));
    return answers.length >= Math.max(1, replicas) && answers.every(Boolean);
  }

  async close(): Promise<void> {
    this.server.close();
    for (const socket of this.sockets) socket.destroy();
    await this.refreshing?.catch(() => {});
    await Promise.all([...this.forwards.values()].map(({ child }) => child.stop()));
  }

  private async pass(socket: Socket): Promise<void> {
    this.sockets.add(socket);
    socket.on('error', () => {}).once('close', () => this.sockets.delete(socket));
    const forwards = await this.liveForwards().catch(() => []);
    const port = await forwards[this.connections++ % forwards.length]?.port.catch(() => undefined);
    if (port === undefined || socket.destroyed) return void socket.destroy();
    const onward = connect({ port, host: '127.0.0.1', noDelay: true, allowHalfOpen: true });
    onward.on('error', () => socket.destroy());
    socket.once('close', () => onward.destroy());
    socket.pipe(onward).pipe(socket);
  }

  /** kubectl gives up when its pod goes or refuses one connection, and is then replaced. */
  private async liveForwards(): Promise<Forward[]> {
    if (this.forwards.size === 0 || [...this.forwards.values()].some(({ child }) => child.exit))
      await this.refreshOnce();
    return [...this.forwards.values()];
  }

  /** Callers that come while one is under way share it. */
  private refreshOnce(): Promise<void> {
    this.refreshing ??= this.refresh().finally(() => {
      this.refreshing = undefined;
    });
    return this.refreshing;
  }

  private async refresh(): Promise<void> {
    const pods = await this.plan.replicas();
    const earlier = this.forwards;
    this.forwards = new Map(
      pods.map((pod) => {
        const known = earlier.get(pod.metadata.uid);
        return [pod.metadata.uid, known && !known.child.exit ? known : forwardTo(this.host, pod, this.plan)];
      }),
    );
    await Promise.all([...earlier].flatMap(([uid, { child }]) => (this.forwards.has(uid) ? [] : child.stop())));
  }
}

interface Forward {
  readonly child: Child;
  readonly port: Promise<number>;
}

function forwardTo(host: Host, pod: Pod, { kubeconfig, targetPort }: TunnelPlan): Forward {
  const { namespace = '', name } = pod.metadata;
  const args = [
    'port-forward',
    '--namespace',
    namespace,
    '--address',
    '127.0.0.1',
    `pod/${name}`,
    `:${portOf(pod, targetPort)}`,
  ];
  const child = host.programs.start('kubectl', args, { env: { KUBECONFIG: kubeconfig } });
  const port = announcedPort(host, child);
  // Whoever needs the port hears of it.
  port.catch(() => {});
  return { child, port };
}

/**
 * kubectl accepts every connection, and may take any time to learn that the pod did not. But it complains before it
 * hangs up, so a connection that is seen through to its end without a complaint has reached the pod.
 */
async function reachesPod({ child, port }: Forward): Promise<boolean> {
  const socket = connect({ host: '127.0.0.1', port: await port });
  const earlierBytes = child.sizeOf('stderr');
  socket.setTimeout(PROBE_TIMEOUT_MS, () => socket.destroy(new Error('kubectl is stalled'))).end();
  const isAnswered = await new Promise<boolean>((resolve) => {
    socket.once('data', () => resolve(true));
    socket.on('error', () => resolve(false)).once('close', () => resolve(true));
  });
  const complaint = child.read('stderr', earlierBytes);
  if (isAnswered && complaint === '' && !child.exit) return true;
  await child.stop();
  return CUT_OFF.test(complaint);
}

async function announcedPort(host: Host, child: Child): Promise<number> {
  const announced = (): string | undefined => /Forwarding from 127\.0\.0\.1:(\d+)/.exec(child.tail('stdout'))?.[1];
  await poll(host, { ms: START_TIMEOUT_MS, everyMs: 20 }, () => child.exit ?? announced());
  if (announced() && !child.exit) return Number(announced());
  const message =
    'The nodes cannot be reached from this machine, and kubectl port-forward failed too. Allow one of the two.';
  throw new ExperimentError(message, child.outputTail());
}
