import { type Host, poll, sleep, together } from '../../../system/host';
import { logWhileWaiting } from '../../../system/waiting';
import { pathTo } from '../client/api';
import {
  containersOf,
  type KubeObject,
  matches,
  nameOf,
  type Pod,
  WORKLOAD_KINDS,
  type Workload,
} from '../client/objects';
import type { Cluster } from '../cluster';
import { eventsOf } from './diagnose';
import { type Obstacle, obstaclesIn } from './readiness';
import { isWebhookConfiguration, webhookObstacle } from './webhooks';

const WAITING = { ms: 2 * 60_000, everyMs: 250 };
/** A certificate that is issued on the cluster is there by then. */
const MOUNT_PATIENCE_MS = 10_000;
/** The API server calls a webhook through the node's rules, which kube-proxy may take a second to write. */
const SERVICE_RULES_MS = 1500;

/**
 * What earlier steps of one list have installed, and a later step may need. Waiting for it is never an error,
 * since it may be a later step that the pods are waiting for.
 */
export class Rollouts {
  private workloads: KubeObject[] = [];
  private releaseWorkloads: KubeObject[] = [];
  private webhooks: KubeObject[] = [];

  constructor(private readonly cluster: Cluster) {}

  add(objects: readonly KubeObject[], { isRelease }: { isRelease: boolean }): void {
    const workloads = objects.filter(({ kind }) => WORKLOAD_KINDS.includes(kind));
    this.workloads.push(...workloads);
    if (isRelease) this.releaseWorkloads.push(...workloads);
    this.webhooks.push(...objects.filter(isWebhookConfiguration));
  }

  /** A command may use any part of a release. */
  async beforeCommand(host: Host): Promise<void> {
    const workloads = this.releaseWorkloads.splice(0);
    await together<unknown>(host, [
      (shared) => this.waitFor(shared, workloads, workloads, async (obstacles) => obstacles[0]?.message),
      (shared) => this.beforeInstall(shared),
    ]);
  }

  /** New objects only have to get past the webhooks, so everything else can start side by side. */
  async beforeInstall(host: Host): Promise<void> {
    const webhooks = this.webhooks.splice(0);
    const isUp = await this.waitFor(host, webhooks, this.workloads, () => webhookObstacle(this.cluster.api, webhooks));
    if (isUp) await sleep(host, SERVICE_RULES_MS);
  }

  /** Until `whyNot` has no objection, or it is clear that `workloads` will not come up by themselves. */
  private async waitFor(
    host: Host,
    awaited: readonly KubeObject[],
    workloads: readonly KubeObject[],
    whyNot: (obstacles: readonly Obstacle[]) => Promise<string | undefined>,
  ): Promise<boolean> {
    const key = awaited.map(nameOf).join();
    if (awaited.length === 0 || this.cluster.timedOutWaits.has(key)) return false;
    const start = performance.now();
    let reason: string | undefined;
    const isOver = async (): Promise<boolean> => {
      const obstacles = await this.obstaclesOf(workloads);
      reason = await whyNot(obstacles);
      const stuck = await Promise.all(obstacles.flatMap((each) => (each.pod ? this.isStuck(each, start) : [])));
      const cannotMakePods = obstacles.some(({ pod, patienceMs }) => !pod && patienceMs !== undefined);
      return reason === undefined || cannotMakePods || (stuck.length > 0 && stuck.every(Boolean));
    };
    if (
      !(await logWhileWaiting(
        host,
        () => reason ?? '',
        () => poll(host, WAITING, isOver),
      ))
    )
      this.cluster.timedOutWaits.add(key);
    if (reason) host.log(`Going on, since a later step may bring what is lacking: ${reason}`);
    return reason === undefined;
  }

  private async obstaclesOf(written: readonly KubeObject[]): Promise<Obstacle[]> {
    const { api, isKind } = this.cluster;
    const workloads = (await Promise.all(written.map((each) => api.find<Workload>(pathTo(each))))).flatMap(
      (each) => each ?? [],
    );
    const namespaces = new Set(workloads.map(({ metadata }) => metadata.namespace));
    const pods = (await Promise.all([...namespaces].map((each) => api.list<Pod>('Pod', each)))).flat();
    const isOf = (pod: Pod, { metadata, spec }: Workload): boolean =>
      pod.metadata.namespace === metadata.namespace &&
      matches(spec.template.metadata?.labels ?? {}, pod.metadata.labels);
    return obstaclesIn(
      { workloads, pods: pods.filter((pod) => workloads.some((each) => isOf(pod, each))) },
      { hasFixedNodes: isKind, isSideBySide: false },
    );
  }

  private async isStuck({ pod, patienceMs }: Obstacle, since: number): Promise<boolean> {
    if (!pod || patienceMs !== undefined) return true;
    // Any longer, and its back-off would outlast the step that it waits for.
    if (containersOf(pod).some(({ restartCount, state }) => restartCount > 0 && !state?.running)) return true;
    if (pod.status.phase !== 'Pending' || performance.now() < since + MOUNT_PATIENCE_MS) return false;
    return /(FailedMount|FailedScheduling): .*not found.*$/.test(await eventsOf(this.cluster.api, pod));
  }
}
