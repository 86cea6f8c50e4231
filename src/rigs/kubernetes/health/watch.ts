import { ExperimentError } from '../../../errors';
import { type Host, poll, sleep } from '../../../system/host';
import { logWhileWaiting } from '../../../system/waiting';
import {
  belongsToJob,
  containersOf,
  isReady,
  type KubeObject,
  type Labels,
  LOAD_LABEL,
  matches,
  nameOf,
  type Pod,
  WORKLOAD_KINDS,
  type Workload,
} from '../client/objects';
import type { Cluster } from '../cluster';
import { diagnose } from './diagnose';
import { describeEnd, type Obstacle, obstaclesIn, type Snapshot } from './readiness';

export interface WatchScope {
  /** Namespaces in which everything counts. */
  readonly namespaces: readonly string[];
  /** The other variants' namespaces. */
  readonly others: readonly string[];
  readonly isSideBySide: boolean;
}

/** A pod cannot get its image. */
export class ImageError extends ExperimentError {}

const POLL_MS = 100;
const PODS_ONLY_MS = 1000;
const SETTLE_TIMEOUT_MS = 5 * 60_000;
const SYSTEM_NAMESPACE = /^(kube-.*|local-path-storage)$/;

/** Watches the pods that make up one deployment of the system. */
export class Watch {
  /** The uids of the pods that were ready whenever the system settled. */
  readonly wereReady = new Set<string | undefined>();
  private readonly elsewhere = new Map<string, { namespace: string; labels: Labels }>();
  private troubleSince = new Map<string, number>();
  private settledPods: readonly Pod[] = [];

  constructor(
    private readonly cluster: Cluster,
    private readonly scope: WatchScope,
  ) {}

  /** The pods as they were when the system last settled. */
  get pods(): readonly Pod[] {
    return this.settledPods;
  }

  /** In somebody else's namespace only what the gate touches counts: a stranger's broken pod is not its concern. */
  include(namespace: string, labels: Labels): void {
    this.elsewhere.set(JSON.stringify([namespace, labels]), { namespace, labels });
  }

  /** The namespaces to list; undefined stands for all. */
  namespaces(): (string | undefined)[] {
    if (this.cluster.isOwn) return [undefined];
    return [...new Set([...this.scope.namespaces, ...[...this.elsewhere.values()].map((each) => each.namespace)])];
  }

  /** Waits until rollouts are done and old pods are gone. */
  async settle(host: Host): Promise<void> {
    const deadline = performance.now() + SETTLE_TIMEOUT_MS;
    let first: Obstacle | undefined;
    const wait = async (): Promise<readonly Pod[]> => {
      for (;;) {
        const { snapshot, obstacles } = await this.inspect();
        [first] = obstacles;
        if (!first) return snapshot.pods;
        if (performance.now() > deadline)
          throw await this.failure(`After ${SETTLE_TIMEOUT_MS / 60_000} minutes, ${first.message}`, first.pod);
        await sleep(host, POLL_MS);
        if (first.pod) await this.waitForChangeIn(host, snapshot.pods);
      }
    };
    this.settledPods = await logWhileWaiting(host, () => first?.message ?? 'the Kubernetes API', wait);
    for (const { metadata } of this.settledPods.filter(isReady)) this.wereReady.add(metadata.uid);
  }

  /** Throws as soon as waiting any longer is pointless. */
  async inspect(): Promise<{ snapshot: Snapshot; obstacles: Obstacle[] }> {
    const snapshot = await this.snapshot();
    const obstacles = obstaclesIn(snapshot, {
      hasFixedNodes: this.cluster.isKind,
      isSideBySide: this.scope.isSideBySide,
    });
    const now = performance.now();
    const troubles = obstacles.filter(({ patienceMs }) => patienceMs !== undefined);
    this.troubleSince = new Map(troubles.map(({ message }) => [message, this.troubleSince.get(message) ?? now]));
    const fatal = troubles.find(
      ({ message, patienceMs = 0 }) => now - (this.troubleSince.get(message) ?? now) >= patienceMs,
    );
    if (fatal?.isAboutImage)
      throw new ImageError(fatal.message, fatal.pod && (await diagnose(this.cluster.api, fatal.pod)));
    if (fatal) throw await this.failure(fatal.message, fatal.pod);
    return { snapshot, obstacles };
  }

  async podsNow(): Promise<Pod[]> {
    return (await this.listPods()).filter(({ metadata }) => !metadata.deletionTimestamp);
  }

  async acceptChanges(): Promise<void> {
    this.settledPods = await this.podsNow();
  }

  /** What has happened to a pod since the system settled, if anything. */
  async incident(excusesDeletion = false): Promise<ExperimentError | undefined> {
    const current = await this.listPods();
    for (const before of this.settledPods.filter((pod) => pod.status.phase === 'Running' && !belongsToJob(pod))) {
      const now = current.find(({ metadata }) => metadata.uid === before.metadata.uid);
      if (excusesDeletion && (!now || now.metadata.deletionTimestamp)) continue;
      if (!now || now.metadata.deletionTimestamp) return this.failure(`${nameOf(before)} was deleted`, before);
      if (now.status.phase === 'Succeeded') continue;
      const ended = containersOf(now).find(({ name, restartCount, state }) => {
        const earlier = containersOf(before).find((each) => each.name === name);
        // A container that waits out its back-off is neither terminated nor restarted yet.
        const hasStopped = earlier?.state?.running ? !state?.running : state?.terminated && !earlier?.state?.terminated;
        return hasStopped || restartCount > (earlier?.restartCount ?? 0);
      });
      const which = containersOf(now).length > 1 ? `The container ${ended?.name} of ` : '';
      if (ended) return this.failure(`${which}${nameOf(now)} restarted (${describeEnd(ended)})`, now);
    }
    return undefined;
  }

  /** Listing every kind at each poll would take a small runner's CPU from the pods that are starting. */
  private async waitForChangeIn(host: Host, pods: readonly Pod[]): Promise<void> {
    const versionsOf = (some: readonly Pod[]): string => some.map(({ metadata }) => metadata.resourceVersion).join();
    const hasChanged = async (): Promise<boolean> => versionsOf(await this.listPods()) !== versionsOf(pods);
    await poll(host, { ms: PODS_ONLY_MS, everyMs: POLL_MS }, hasChanged);
  }

  private async failure(message: string, pod: Pod | undefined): Promise<ExperimentError> {
    return new ExperimentError(message, pod && (await diagnose(this.cluster.api, pod)));
  }

  private async snapshot(): Promise<Snapshot> {
    // Workloads first: pods that are listed afterwards are at least as new as the rollouts that they belong to.
    const lists = await Promise.all([...WORKLOAD_KINDS, 'Job'].map((kind) => this.list<Workload>(kind)));
    const workloads = lists.flat().filter((each) => this.counts(each, each.spec.template.metadata?.labels));
    return { workloads, pods: await this.listPods() };
  }

  private async listPods(): Promise<Pod[]> {
    return (await this.list<Pod>('Pod')).filter((pod) => this.counts(pod, pod.metadata.labels));
  }

  private async list<T extends KubeObject>(kind: string): Promise<T[]> {
    return (await Promise.all(this.namespaces().map((namespace) => this.cluster.api.list<T>(kind, namespace)))).flat();
  }

  private counts({ metadata: { namespace = '' } }: KubeObject, labels: Labels | undefined): boolean {
    if ([...this.elsewhere.values()].some((each) => each.namespace === namespace && matches(each.labels, labels)))
      return true;
    if (labels?.[LOAD_LABEL] !== undefined) return false;
    if (this.scope.namespaces.includes(namespace)) return true;
    return this.cluster.isOwn && !SYSTEM_NAMESPACE.test(namespace) && !this.scope.others.includes(namespace);
  }
}
