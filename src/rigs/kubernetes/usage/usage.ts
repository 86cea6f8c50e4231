import type { ContainerUsage, MemoryReading, Replica, UsageSource } from '../../../deployment/selection';
import { ExperimentError } from '../../../errors';
import { type Cgroup, findCgroups } from '../../../system/cgroups';
import { type Host, poll } from '../../../system/host';
import type { Pod } from '../client/objects';
import type { Cluster } from '../cluster';
import { runningContainers } from './containers';
import { kubeletUsage } from './kubelet';

export interface PodReplica extends Replica {
  readonly pod: Pod;
}

const REFRESH = { ms: 45_000, everyMs: 500 };

/** Containers' CPU time and memory: from their cgroups where kind runs on this machine, and else from the kubelet. */
export class PodUsage implements UsageSource<PodReplica> {
  isCurrent: boolean;
  private readonly cgroups = new Map<string, Cgroup>();

  constructor(
    private readonly cluster: Cluster,
    private readonly memory: MemoryReading,
  ) {
    this.isCurrent = cluster.isKind;
  }

  async read(host: Host, pods: readonly PodReplica[]): Promise<ContainerUsage[]> {
    const containers = pods.flatMap(({ pod }) => runningContainers(pod));
    const unknown = containers.map(({ id }) => id).filter((id) => !this.cgroups.has(id));
    if (this.isCurrent && unknown.length > 0) {
      for (const [id, cgroup] of await findCgroups(host, unknown)) this.cgroups.set(id, cgroup);
      this.isCurrent = this.cgroups.size > 0;
    }
    if (!this.isCurrent) return kubeletUsage(this.cluster.api, containers);
    return containers.flatMap((container) => {
      const cgroup = this.cgroups.get(container.id);
      const [seconds, bytes] = [cgroup?.seconds(), cgroup?.[this.memory]()];
      return seconds === undefined || bytes === undefined
        ? []
        : [{ ...container, seconds, bytes, at: performance.now() }];
    });
  }

  async fresh(host: Host, pods: readonly PodReplica[]): Promise<ContainerUsage[]> {
    const stale = await this.read(host, pods);
    if (this.isCurrent) return stale;
    const found = new Map<string, ContainerUsage>();
    const wanted = pods.flatMap(({ pod }) => runningContainers(pod)).length;
    const hasAll = await poll(host, REFRESH, async () => {
      for (const now of await this.read(host, pods)) {
        const earlier = stale.find(({ name }) => name === now.name);
        // A container's very first reading may be older than this call.
        if (!earlier) stale.push(now);
        else if (now.at !== earlier.at && !found.has(now.name)) found.set(now.name, now);
      }
      return found.size >= wanted;
    });
    if (!hasAll) throw new ExperimentError("the kubelet gave no new reading of the pods' counters");
    return [...found.values()];
  }
}
