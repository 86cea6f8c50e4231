import { ExperimentError } from '../../errors';
import { type Host, sleep } from '../../system/host';
import { type Cgroup, findCgroups } from './cgroups';
import type { Cluster } from './cluster';
import { kubeletUsage } from './kubelet';
import type { Pod } from './objects';

export interface Container {
  /** namespace/pod/container */
  readonly name: string;
  readonly pod: string;
  readonly id: string;
  readonly node: string;
  readonly limitCores?: number;
}

export interface ContainerUsage extends Container {
  readonly seconds: number;
  /** The working set. */
  readonly bytes: number;
  /** When it was taken, in ms on its source's own clock. */
  readonly at: number;
}

const REFRESH_TIMEOUT_MS = 45_000;

export function runningContainers({ metadata, spec, status }: Pod): Container[] {
  const running = [...(status.initContainerStatuses ?? []), ...(status.containerStatuses ?? [])].filter(
    ({ state }) => state?.running,
  );
  return running.map(({ name, containerID = '' }) => {
    const limit = [...(spec.containers ?? []), ...(spec.initContainers ?? [])].find((each) => each.name === name)
      ?.resources?.limits?.cpu;
    return {
      name: `${metadata.namespace}/${metadata.name}/${name}`,
      pod: metadata.name,
      id: /[0-9a-f]{12,}$/.exec(containerID)?.[0] ?? 'none',
      node: spec.nodeName ?? '',
      limitCores: limit === undefined ? undefined : Number.parseFloat(limit) / (limit.endsWith('m') ? 1000 : 1),
    };
  });
}

/** NaN when a container has none. */
export function cpuLimitOf(pod: Pod): number {
  return runningContainers(pod).reduce((total, { limitCores = Number.NaN }) => total + limitCores, 0);
}

/** Containers' CPU time and memory: from their cgroups where kind runs on this machine, and else from the kubelet. */
export class UsageSource {
  /** A reading is of this very moment. It is known after the first. */
  isCurrent: boolean;
  private readonly cluster: Cluster;
  private readonly cgroups = new Map<string, Cgroup>();

  constructor(cluster: Cluster) {
    this.cluster = cluster;
    this.isCurrent = cluster.isKind;
  }

  async read(host: Host, pods: readonly Pod[]): Promise<ContainerUsage[]> {
    const containers = pods.flatMap(runningContainers);
    const unknown = containers.map(({ id }) => id).filter((id) => !this.cgroups.has(id));
    if (this.isCurrent && unknown.length > 0) {
      for (const [id, cgroup] of await findCgroups(host, unknown)) this.cgroups.set(id, cgroup);
      this.isCurrent = this.cgroups.size > 0;
    }
    if (!this.isCurrent) return kubeletUsage(this.cluster.api, containers);
    return containers.flatMap((container) => {
      const cgroup = this.cgroups.get(container.id);
      const [seconds, bytes] = [cgroup?.seconds(), cgroup?.bytes()];
      return seconds === undefined || bytes === undefined
        ? []
        : [{ ...container, seconds, bytes, at: performance.now() }];
    });
  }

  /** Each container's first reading that is taken from now on. */
  async fresh(host: Host, pods: readonly Pod[]): Promise<ContainerUsage[]> {
    const stale = await this.read(host, pods);
    if (this.isCurrent) return stale;
    const found = new Map<string, ContainerUsage>();
    const deadline = performance.now() + REFRESH_TIMEOUT_MS;
    while (found.size < pods.flatMap(runningContainers).length) {
      if (performance.now() > deadline)
        throw new ExperimentError("the kubelet gave no new reading of the pods' counters");
      await sleep(host, 500);
      for (const now of await this.read(host, pods)) {
        const earlier = stale.find(({ name }) => name === now.name);
        // A container's very first reading may be older than this call.
        if (!earlier) stale.push(now);
        else if (now.at !== earlier.at && !found.has(now.name)) found.set(now.name, now);
      }
    }
    return [...found.values()];
  }
}
