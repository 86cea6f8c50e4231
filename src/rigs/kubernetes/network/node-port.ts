import { randomBytes } from 'node:crypto';
import { type Address, accepts, urlOf } from '../../../deployment/address';
import { ExperimentError } from '../../../errors';
import { type Host, poll, sleep, unlessStopped } from '../../../system/host';
import { pathOf, pathTo } from '../client/api';
import { isReady, matches, type Pod, type Service } from '../client/objects';
import type { Cluster, PublishedPort } from '../cluster';
import { type Backend, NODE_PORT_PREFIX } from './expose-target';
import { admitLoad } from './network-policies';
import { Tunnel } from './tunnel';

const REACH_TIMEOUT_MS = 60_000;
/** How long a node port may stay shut, before and after the pods are found to answer, until it counts as blocked. */
const NODE_PORT_PATIENCE_MS = 3000;
const HEALTH_CHECK_MS = 500;
const SERVICE_PORT = 80;

/**
 * A Service of perf-gate's own in front of the user's pods. It is made after the pods have settled, so its rules
 * never named an old pod; and once its node port answers, the node has also taken in every earlier change to other Services.
 */
export class NodePortService {
  private direct: Address | undefined;
  private tunnel: Tunnel | undefined;

  private constructor(
    private readonly cluster: Cluster,
    private readonly service: Service,
    private readonly backend: Backend,
    private readonly published: PublishedPort | undefined,
  ) {
    const { route } = cluster;
    if (published) this.direct = { host: '127.0.0.1', port: published.hostPort, hangUpMs: 500 };
    else if (route && 'nodeAddress' in route)
      this.direct = { host: route.nodeAddress, port: service.spec.ports?.[0]?.nodePort ?? 0 };
  }

  static async open(cluster: Cluster, namespace: string, backend: Backend): Promise<NodePortService> {
    const { route, api } = cluster;
    const published = route && 'published' in route ? route.published.shift() : undefined;
    const ports = [{ port: SERVICE_PORT, targetPort: backend.targetPort, nodePort: published?.nodePort }];
    const service = await api.json<Service>(pathOf('Service', namespace), 'POST', {
      metadata: { name: `${NODE_PORT_PREFIX}${randomBytes(4).toString('hex')}` },
      spec: { type: route ? 'NodePort' : 'ClusterIP', selector: backend.selector, ports },
    });
    // The policies of a cluster that others use are not the gate's to loosen.
    if (cluster.isKind) await admitLoad(api, service, backend.targetPort);
    return new NodePortService(cluster, service, backend, published);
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
      const mayBeBlocked = !this.cluster.isKind && performance.now() > start + NODE_PORT_PATIENCE_MS;
      if (!this.direct || mayBeBlocked) {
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
          this.cluster.route = undefined;
          return;
        }
      }
      if (performance.now() > start + REACH_TIMEOUT_MS) {
        const fix =
          "Check that the pods listen on the Service's targetPort, and that this machine can reach the nodes.";
        throw new ExperimentError(
          `The Service ${name} accepted no connection at ${urlOf(this.fromRunner)} within a minute. ${fix}`,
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
    const { api, route } = this.cluster;
    await this.tunnel?.close();
    await api.remove(pathTo(this.service));
    if (!this.published || !route || !('published' in route)) return;
    // The port will be used again, so its old rules must be gone first.
    await poll(host, { ms: REACH_TIMEOUT_MS, everyMs: 25 }, async () => !(await accepts(this.fromRunner)));
    route.published.push(this.published);
  }

  private async readyPods(): Promise<Pod[]> {
    const pods = await this.cluster.api.list<Pod>('Pod', this.service.metadata.namespace);
    return pods.filter(
      (pod) => isReady(pod) && !pod.metadata.deletionTimestamp && matches(this.backend.selector, pod.metadata.labels),
    );
  }
}
