import { ExperimentError } from '../../errors';
import type { Values } from '../../plan/variables';
import type { CpuMeter } from '../../system/cpu';
import type { Host } from '../../system/host';
import { type Api, ignoring, pathOf, pathTo } from './api';
import { type Cluster, deletionOf } from './cluster';
import { containerMeters } from './container-cpu';
import type { Contents } from './contents';
import { backendOf, parseTarget } from './expose-target';
import { type Address, FrontDoor, urlOf } from './front-door';
import { LoadJob } from './load-job';
import { isReady, type KubeObject, matches, nameOf, type Pod, WORKLOAD_KINDS, type Workload } from './objects';
import { Removal } from './removal';
import { Rollouts } from './rollouts';
import { Tunnel } from './tunnel';
import { UsageSource } from './usage';
import { type Territory, Watch } from './watch';

/** What one run, or `setup`, has put on the cluster. */
export class Installation {
  readonly api: Api;
  readonly namespace: string;
  readonly watch: Watch;
  readonly isSideBySide: boolean;
  /** The Helm releases that this run has already installed or upgraded. */
  readonly releases = new Set<string>();
  readonly removal: Removal;
  /** The exposed variables as load in the cluster needs them. */
  readonly exposedToPods: Record<string, string> = {};
  private readonly loadJobs = new Map<string, Promise<LoadJob>>();
  private readonly cluster: Cluster;
  private readonly territory: Territory;
  private readonly doors = new Map<string, { door: FrontDoor; pods: string; replicas: number }>();

  constructor(cluster: Cluster, namespace: string, contents: Contents, territory: Territory) {
    this.cluster = cluster;
    this.api = cluster.api;
    this.namespace = namespace;
    this.removal = new Removal(cluster, namespace, contents);
    this.territory = territory;
    this.watch = new Watch(cluster, territory);
    this.isSideBySide = territory.isSideBySide;
  }

  get ownPods(): Pod[] {
    return this.watch.pods.filter(
      ({ metadata, status }) => metadata.namespace === this.namespace && status.phase === 'Running',
    );
  }

  /** Waits until the system is ready to be measured, and gives the exposed variables. */
  async settle(host: Host, expose: Values): Promise<Values> {
    // A crashing pod explains more than the Service that is missing because of it, so pods come first.
    await this.watch.settle(host);
    const variables: Record<string, string> = {};
    for (const [name, written] of Object.entries(expose)) {
      const door = await this.doorTo(host, written);
      Object.assign(variables, variablesFor(name, door.fromRunner));
      Object.assign(this.exposedToPods, variablesFor(name, door.fromPods));
    }
    return variables;
  }

  /** Does `change`, and sees to it that those of `objects` that were already running get new pods. */
  async withFreshPods(objects: readonly KubeObject[], change: () => Promise<void>): Promise<void> {
    const workloads = objects.filter(({ kind }) => WORKLOAD_KINDS.includes(kind));
    const read = (): Promise<(Workload | undefined)[]> =>
      Promise.all(workloads.map((each) => this.api.find<Workload>(pathTo(each))));
    const before = await read();
    await change();
    if (before.every((workload) => workload === undefined)) return;
    const templateOf = (workload: Workload | undefined): string => JSON.stringify(workload?.spec.template);
    for (const [index, after] of (await read()).entries()) {
      if (after && templateOf(after) === templateOf(before[index])) await this.restart(after);
    }
  }

  async restart(workload: Workload): Promise<void> {
    if (workload.spec.updateStrategy?.type === 'OnDelete') {
      throw new ExperimentError(
        `${nameOf(workload)} is updated OnDelete, so it would keep its old pods. Use RollingUpdate.`,
      );
    }
    const annotations = { 'kubectl.kubernetes.io/restartedAt': new Date().toISOString() };
    await this.api.text(pathTo(workload), 'PATCH', { spec: { template: { metadata: { annotations } } } });
    this.include([workload]);
  }

  include(objects: readonly KubeObject[]): void {
    for (const { metadata, spec } of objects.filter(({ kind }) => WORKLOAD_KINDS.includes(kind)) as Workload[]) {
      const labels = spec?.template?.metadata?.labels;
      if (labels) this.watch.include(metadata.namespace ?? this.namespace, labels);
    }
  }

  rollouts(): Rollouts {
    return new Rollouts(this.cluster);
  }

  async oweNamespaceIfNew(host: Host, namespace: string): Promise<void> {
    if (this.cluster.isOwn) return;
    const isNew = await ignoring(
      [403],
      this.api.find(pathOf('Namespace', undefined, namespace)).then((found) => !found),
    );
    if (isNew) this.removal.add(host, deletionOf(this.cluster, 'namespace', namespace));
  }

  /** Whether the runner reaches the system only by port-forward. */
  get isTunnelled(): boolean {
    return [...this.doors.values()].some(({ door }) => door.isTunnelled);
  }

  replicasBehind(url: string): number {
    return (
      [...this.doors.values()].find(({ door }) => `${url}/`.startsWith(`${urlOf(door.fromRunner)}/`))?.replicas ?? 0
    );
  }

  cpuMeters(host: Host): Promise<CpuMeter[]> {
    return containerMeters(host, this.cluster, this.ownPods);
  }

  tunnelTo(host: Host, pod: Pod, targetPort: string): Promise<Tunnel> {
    return Tunnel.open(host, { kubeconfig: this.cluster.kubeconfig, targetPort, replicas: async () => [pod] });
  }

  usageSource(): UsageSource {
    return new UsageSource(this.cluster);
  }

  /** The run's warm-ups and benchmarks share it, and it goes when the namespace is emptied. */
  loadJob(host: Host, image: string, pods: number): Promise<LoadJob> {
    const key = `${pods} ${image}`;
    const job = this.loadJobs.get(key) ?? LoadJob.start(host, this.cluster, this.namespace, image, pods);
    this.loadJobs.set(key, job);
    return job;
  }

  async remove(host: Host): Promise<void> {
    for (const { door } of this.doors.values()) await door.close(host);
    await this.removal.run(host);
  }

  private async doorTo(host: Host, written: string): Promise<FrontDoor> {
    const target = parseTarget(written, this.namespace);
    const backend = await backendOf(this.api, target);
    if (target.namespace !== this.namespace) {
      this.watch.include(target.namespace, backend.selector);
      await this.watch.settle(host);
    }
    const replicas = this.watch.pods.filter(
      (pod) =>
        pod.metadata.namespace === target.namespace && matches(backend.selector, pod.metadata.labels) && isReady(pod),
    );
    const pods = JSON.stringify([backend, replicas.map(({ metadata }) => metadata.uid)]);
    const known = this.doors.get(written);
    if (known?.pods === pods) return known.door;
    await known?.door.close(host);
    const door = await FrontDoor.open(this.cluster, target.namespace, backend);
    if (!this.territory.namespaces.includes(target.namespace))
      this.removal.add(host, deletionOf(this.cluster, 'service', door.name, target.namespace));
    this.doors.set(written, { door, pods, replicas: replicas.length });
    await door.waitUntilReachable(host, replicas.length, target.service, () => this.watch.inspect());
    // A restart on the way up is not one under load.
    await this.watch.settle(host);
    return door;
  }
}

function variablesFor(name: string, address: Address): Values {
  return { [name]: urlOf(address), [`${name}_HOST`]: address.host, [`${name}_PORT`]: String(address.port) };
}
