import { randomBytes } from 'node:crypto';
import { connect } from 'node:net';
import { ExperimentError } from '../../errors';
import { type Host, poll, sleep, unlessStopped } from '../../system/host';
import { pathOf, pathTo } from './api';
import type { Cluster, PublishedPort } from './cluster';
import { type Backend, DOOR_PREFIX } from './expose-target';
import { admitLoad } from './network-policies';
import { isReady, matches, type Pod, type Service } from './objects';
import { Tunnel } from './tunnel';

export interface Address {
  readonly host: string;
  readonly port: number;
  /** Docker's proxy accepts a connection at once, and only then finds out whether anything is behind it. */
  readonly hangUpMs?: number;
}

const REACH_TIMEOUT_MS = 60_000;
const CONNECT_TIMEOUT_MS = 1000;
/** How long a node port may stay shut, before and after the pods are found to answer, until it counts as walled off. */
const NODE_PORT_PATIENCE_MS = 3000;
const HEALTH_CHECK_MS = 500;
const SERVICE_PORT = 80;

/**
 * A Service of perf-gate's own in front of the user's pods. It is made after the pods have settled, so its rules
 * never named an old pod; and once its node port answers, the node has also taken in every earlier change to other Services.
 */
export class FrontDoor {
  private readonly cluster: Cluster;
  private readonly service: Service;
  private readonly backend: Backend;
  private readonly published: PublishedPort | undefined;
  private direct: Address | undefined;
  private tunnel: Tunnel | undefined;

  private constructor(cluster: Cluster, service: Service, backend: Backend, published: PublishedPort | undefined) {
    this.cluster = cluster;
    this.service = service;
    this.backend = backend;
    this.published = published;
    const { entrance } = cluster;
    if (published) this.direct = { host: '127.0.0.1', port: published.hostPort, hangUpMs: 500 };
    else if (entrance && 'nodeAddress' in entrance)
      this.direct = { host: entrance.nodeAddress, port: service.spec.ports?.[0]?.nodePort ?? 0 };
  }

  static async open(cluster: Cluster, namespace: string, backend: Backend): Promise<FrontDoor> {
    const { entrance, api } = cluster;
    const published = entrance && 'published' in entrance ? entrance.published.shift() : undefined;
    const ports = [{ port: SERVICE_PORT, targetPort: backend.targetPort, nodePort: published?.nodePort }];
    const service = await api.json<Service>(pathOf('Service', namespace), 'POST', {
      metadata: { name: `${DOOR_PREFIX}${randomBytes(4).toString('hex')}` },
      spec: { type: entrance ? 'NodePort' : 'ClusterIP', selector: backend.selector, ports },
    });
    // The policies of a cluster that others use are not the gate's to loosen.
    if (cluster.isKind) await admitLoad(api, service, backend.targetPort);
    return new FrontDoor(cluster, service, backend, published);
  }

  get name(): string {
    return this.service.metadata.name;
  }

  get fromRunner(): Address {
    return this.direct ?? { host: '127.0.0.1', port: this.tunnel?.port ?? 0 };
  }

  get fromPods(): Address {
    return { host: this.service.spec.clusterIP ?? '', port: SERVICE_PORT };
  }

  get isTunnelled(): boolean {
    return this.direct === undefined;
  }

  /** Only connects and sends nothing, so that no cache is warmed and no counter moves. */
  async waitUntilReachable(
    host: Host,
    replicas: number,
    name: string,
    checkHealth: () => Promise<unknown>,
  ): Promise<void> {
    // Connections go to a random replica, and one without a readiness probe may not be listening yet.
    const tries = Array.from({ length: replicas > 1 ? 5 * replicas : 1 });
    const allAccept = async (address: Address): Promise<boolean> =>
      (await Promise.all(tries.map(() => accepts(address)))).every(Boolean);
    const start = performance.now();
    let podsAnswerSince = Number.POSITIVE_INFINITY;
    const isOpen = async (): Promise<boolean> => this.direct !== undefined && allAccept(this.direct);
    while (!(await poll(host, { ms: this.direct ? HEALTH_CHECK_MS : 0, everyMs: 50 }, isOpen))) {
      const mayBeWalledOff = !this.cluster.isKind && performance.now() > start + NODE_PORT_PATIENCE_MS;
      if (!this.direct || mayBeWalledOff) {
        this.tunnel ??= await Tunnel.open(host, {
          kubeconfig: this.cluster.kubeconfig,
          targetPort: this.backend.targetPort,
          replicas: () => this.readyPods(),
        });
        const isUp = await unlessStopped(host, this.tunnel.reaches(replicas)).catch(async (error: unknown) => {
          host.signal.throwIfAborted();
          await checkHealth();
          if (!this.direct) throw error;
          return false;
        });
        podsAnswerSince = isUp ? Math.min(podsAnswerSince, performance.now()) : Number.POSITIVE_INFINITY;
        if (isUp && (!this.direct || performance.now() > podsAnswerSince + NODE_PORT_PATIENCE_MS)) {
          this.direct = undefined;
          this.cluster.entrance = undefined;
          return;
        }
      }
      if (performance.now() > start + REACH_TIMEOUT_MS) {
        const mend =
          "Check that the pods listen on the Service's targetPort, and that this machine can reach the nodes.";
        throw new ExperimentError(
          `The Service ${name} accepted no connection at ${urlOf(this.fromRunner)} within a minute. ${mend}`,
        );
      }
      // Without a readiness probe, a pod that is about to crash has counted as ready.
      await checkHealth();
      if (!this.direct) await sleep(host, HEALTH_CHECK_MS);
    }
    await this.tunnel?.close();
    this.tunnel = undefined;
  }

  async close(host: Host): Promise<void> {
    const { api, entrance } = this.cluster;
    await this.tunnel?.close();
    await api.remove(pathTo(this.service));
    if (!this.published || !entrance || !('published' in entrance)) return;
    // The port will be used again, so its old rules must be gone first.
    await poll(host, { ms: REACH_TIMEOUT_MS, everyMs: 25 }, async () => !(await accepts(this.fromRunner)));
    entrance.published.push(this.published);
  }

  private async readyPods(): Promise<Pod[]> {
    const pods = await this.cluster.api.list<Pod>('Pod', this.service.metadata.namespace);
    return pods.filter(
      (pod) => isReady(pod) && !pod.metadata.deletionTimestamp && matches(this.backend.selector, pod.metadata.labels),
    );
  }
}

export function urlOf({ host, port }: Address): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

async function accepts({ host, port, hangUpMs = 0 }: Address): Promise<boolean> {
  const socket = connect({ host, port });
  let timer: NodeJS.Timeout | undefined;
  const accepted = await new Promise<boolean>((resolve) => {
    timer = setTimeout(resolve, CONNECT_TIMEOUT_MS, false);
    socket.on('error', () => resolve(false)).once('end', () => resolve(false));
    socket.once('data', () => resolve(true));
    socket.once('connect', () => {
      clearTimeout(timer);
      // After a stall of this process, a hang-up that has arrived must be heard before the timer.
      timer = setTimeout(() => setImmediate(resolve, true), hangUpMs);
    });
  });
  clearTimeout(timer);
  // A server may log a reset as an error.
  socket
    .end()
    .resume()
    .setTimeout(CONNECT_TIMEOUT_MS, () => socket.destroy());
  if (!accepted) socket.destroy();
  return accepted;
}
