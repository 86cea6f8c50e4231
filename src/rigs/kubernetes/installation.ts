import { exposedVariables, urlOf } from '../../deployment/address';
import type { ContainerState, Installation, StepEffect } from '../../deployment/installation';
import type { Query } from '../../deployment/selection';
import type { StepContext } from '../../deployment/step';
import { ExperimentError } from '../../errors';
import type { Values } from '../../settings/variables';
import type { CpuMeter } from '../../system/cpu';
import type { Host } from '../../system/host';
import { type Api, ignoring, pathOf, pathTo } from './client/api';
import { isReady, type KubeObject, matches, nameOf, type Pod, WORKLOAD_KINDS, type Workload } from './client/objects';
import { type Cluster, deletionOf } from './cluster';
import { containerStatesIn } from './health/container-states';
import { operatedObjectsIn } from './health/operated-objects';
import { Rollouts } from './health/rollouts';
import { Watch, type WatchScope } from './health/watch';
import { failedOpenIn } from './health/webhooks';
import { LoadJob } from './load-job';
import { bypassedRouting } from './network/bypassed-routing';
import { backendOf, parseTarget } from './network/expose-target';
import { NodePortService } from './network/node-port';
import { PodSelection } from './pod-selection';
import type { Contents } from './removal/contents';
import { Removal } from './removal/removal';
import { runningContainers, startedContainers } from './usage/containers';
import { containerMeters } from './usage/cpu-meters';

/** The kubelet looks at its containers once a second, and only then tells the API. */
const KUBELET_LAG_MS = 3000;

/** What one run, or `setup`, has put on the cluster. */
export class ClusterInstallation implements Installation {
  readonly api: Api;
  readonly watch: Watch;
  readonly isSideBySide: boolean;
  /** The Helm releases that this run has already installed or upgraded. */
  readonly releases = new Set<string>();
  readonly removal: Removal;
  /** The exposed variables as load in the cluster needs them. */
  readonly exposedToPods: Record<string, string> = {};
  private rollouts: Rollouts | undefined;
  private readonly exposed = new Map<string, string>();
  private readonly loadJobs = new Map<string, Promise<LoadJob>>();
  private readonly nodePorts = new Map<string, { nodePort: NodePortService; pods: string; replicas: number }>();

  constructor(
    private readonly cluster: Cluster,
    readonly namespace: string,
    contents: Contents,
    private readonly scope: WatchScope,
  ) {
    this.api = cluster.api;
    this.removal = new Removal(cluster, namespace, contents);
    this.watch = new Watch(cluster, scope);
    this.isSideBySide = scope.isSideBySide;
  }

  get isRunning(): boolean {
    return this.watch.pods.some(isReady);
  }

  get crashDelayMs(): number {
    return this.watch.pods.length > 0 ? KUBELET_LAG_MS : 0;
  }

  get hasCpuLimit(): boolean {
    return this.ownAmong(this.watch.pods)
      .flatMap(runningContainers)
      .some(({ limitCores }) => limitCores !== undefined);
  }

  private ownAmong(pods: readonly Pod[]): Pod[] {
    return pods.filter(({ metadata, status }) => metadata.namespace === this.namespace && status.phase === 'Running');
  }

  async prepare<S extends StepEffect>(
    host: Host,
    steps: readonly S[],
    perform: (step: S) => Promise<void>,
  ): Promise<void> {
    this.removal.record(host);
    this.rollouts = new Rollouts(this.cluster);
    for (const step of steps) {
      if (step.run !== undefined) await this.rollouts.beforeCommand(host);
      else if (step.installs) await this.rollouts.beforeInstall(host);
      await perform(step);
    }
    await this.rollouts.beforeInstall(host);
    this.rollouts = undefined;
  }

  async settle(host: Host, expose: Values): Promise<Values> {
    // A crashing pod explains more than the Service that is missing because of it, so pods come first.
    await this.watch.settle(host);
    const variables: Record<string, string> = {};
    for (const [name, written] of Object.entries(expose)) {
      const nodePort = await this.nodePortFor(host, written);
      this.exposed.set(name, written);
      Object.assign(variables, exposedVariables(name, nodePort.fromRunner));
      Object.assign(this.exposedToPods, exposedVariables(name, nodePort.fromPods));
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

  private include(objects: readonly KubeObject[]): void {
    for (const { metadata, spec } of objects.filter(({ kind }) => WORKLOAD_KINDS.includes(kind)) as Workload[]) {
      const labels = spec?.template?.metadata?.labels;
      if (labels) this.watch.include(metadata.namespace ?? this.namespace, labels);
    }
  }

  /** Tells later steps what one has put on the cluster. */
  installed(objects: readonly KubeObject[], how: { isRelease: boolean }): void {
    this.include(objects);
    this.rollouts?.add(objects, how);
  }

  checkHealth(): Promise<unknown> {
    return this.watch.inspect();
  }

  incident(excusesDeletion: boolean): Promise<ExperimentError | undefined> {
    return this.watch.incident(excusesDeletion);
  }

  acceptChanges(): Promise<void> {
    return this.watch.acceptChanges();
  }

  select({ pods, namespace = this.namespace }: Query): PodSelection {
    return new PodSelection(this.cluster, String(pods), String(namespace));
  }

  async removeNamespaceLaterIfNew(host: Host, namespace: string): Promise<void> {
    if (this.cluster.isOwn) return;
    const isNew = await ignoring(
      [403],
      this.api.find(pathOf('Namespace', undefined, namespace)).then((found) => !found),
    );
    if (isNew) this.removal.add(host, deletionOf(this.cluster, 'namespace', namespace));
  }

  get isTunnelled(): boolean {
    return [...this.nodePorts.values()].some(({ nodePort }) => nodePort.isTunnelled);
  }

  replicasBehind(url: string): number {
    return (
      [...this.nodePorts.values()].find(({ nodePort }) => `${url}/`.startsWith(`${urlOf(nodePort.fromRunner)}/`))
        ?.replicas ?? 0
    );
  }

  async cpuMeters(host: Host): Promise<CpuMeter[]> {
    const pods = this.ownAmong(await this.watch.podsNow());
    return pods.length > 0 ? containerMeters(host, this.cluster, pods) : [];
  }

  async containerStates(logLines: number): Promise<ContainerState[]> {
    const { api, namespace, watch } = this;
    return containerStatesIn(api, { pods: await watch.podsNow(), namespace }, watch.wereReady, logLines);
  }

  operatedObjects(): Promise<ReadonlyMap<string, number>> {
    return operatedObjectsIn(this.api, this.namespace);
  }

  async failedOpen(): Promise<ReadonlyMap<string, number>> {
    const pods = await this.watch.podsNow();
    return failedOpenIn(this.api, [this.namespace, ...pods.flatMap(({ metadata }) => metadata.namespace ?? [])]);
  }

  async bypassed(): Promise<ReadonlyMap<string, string>> {
    const all = [...this.exposed].map(([name, written]) =>
      bypassedRouting(this.cluster, name, parseTarget(written, this.namespace), this.watch.pods),
    );
    return new Map((await Promise.all(all)).flat());
  }

  startedContainers(): Promise<string[]> {
    return startedContainers(this.api, this.namespace);
  }

  /** The run's warm-ups and benchmarks share it, and it goes when the namespace is emptied. */
  loadJob(host: Host, image: string, pods: number): Promise<LoadJob> {
    const key = `${pods} ${image}`;
    const job = this.loadJobs.get(key) ?? LoadJob.start(host, this.cluster, this.namespace, image, pods);
    this.loadJobs.set(key, job);
    return job;
  }

  async remove(host: Host): Promise<void> {
    for (const { nodePort } of this.nodePorts.values()) await nodePort.close(host);
    await this.removal.run(host);
  }

  private async nodePortFor(host: Host, written: string): Promise<NodePortService> {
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
    const known = this.nodePorts.get(written);
    if (known?.pods === pods) return known.nodePort;
    await known?.nodePort.close(host);
    const nodePort = await NodePortService.open(this.cluster, target.namespace, backend);
    if (!this.scope.namespaces.includes(target.namespace))
      this.removal.add(host, deletionOf(this.cluster, 'service', nodePort.name, target.namespace));
    this.nodePorts.set(written, { nodePort, pods, replicas: replicas.length });
    await nodePort.waitUntilReachable(host, replicas.length, target.service, () => this.watch.inspect());
    // A restart on the way up is not one under load.
    await this.watch.settle(host);
    return nodePort;
  }
}

export function clusterOf({ installation }: Pick<StepContext, 'installation'>): ClusterInstallation {
  if (installation instanceof ClusterInstallation) return installation;
  throw new Error('Something that needs a cluster got past the config checks.');
}
