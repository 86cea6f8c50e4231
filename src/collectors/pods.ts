import type { Field, Missing } from '../metrics/measurements';
import { seriesOrNumber } from '../metrics/series';
import type { Pod } from '../rig/cluster/objects';
import { type ContainerUsage, cpuLimitOf, type UsageSource } from '../rig/cluster/usage';
import type { Host } from '../system/host';
import type { Assignment, Collected, Collector } from './collector';
import { cpuInWindow } from './pod-cpu';
import { isRunning, lifeOf, PodSelection, restartsOf } from './pod-selection';

export class PodsCollector implements Collector {
  private readonly selection: PodSelection;
  private readonly source: UsageSource;
  private readonly isSnapshot: boolean;
  private readonly wants: { cpu: boolean; memory: boolean };
  private readonly counts: number[] = [];
  /** By pod and the time of its reading, since slow counters repeat themselves. */
  private readonly memory = new Map<string, number | undefined>();
  private readonly restarts = new Map<string | undefined, { first: number; last: number }>();
  /** Every pod seen running, by its life. */
  private readonly seen = new Map<string, Pod>();
  private start: ContainerUsage[] = [];
  private openedAt: number | undefined;

  constructor(selector: string, namespace: string | undefined, { deployment, wanted, isSnapshot }: Assignment) {
    this.selection = new PodSelection(deployment, selector, namespace);
    this.source = deployment.cluster().usageSource();
    this.isSnapshot = isSnapshot;
    this.wants = { cpu: wanted.some((name) => name.startsWith('cpu')), memory: wanted.includes('memory') };
  }

  async prepare(host: Host): Promise<void> {
    const pods = await this.look();
    if (this.wants.cpu) this.start = await this.source.fresh(host, pods);
  }

  async open(host: Host): Promise<void> {
    if (this.wants.cpu || this.wants.memory) {
      const now = await this.source.read(host, [...this.seen.values()]);
      if (this.source.isCurrent) this.start = now;
      this.noteMemory(now, this.source.isCurrent);
    }
    this.openedAt = performance.now();
  }

  async sample(host: Host): Promise<void> {
    const pods = await this.look();
    if (this.wants.memory) this.noteMemory(await this.source.read(host, pods), true);
  }

  async close(host: Host): Promise<Collected> {
    const windowMs = performance.now() - (this.openedAt ?? 0);
    const pods = await this.look();
    const { source, isSnapshot, wants } = this;
    const needsEnd = wants.cpu || (wants.memory && (isSnapshot || source.isCurrent));
    const end = needsEnd ? await source.fresh(host, pods) : [];
    if (isSnapshot) this.memory.clear();
    this.noteMemory(end, isSnapshot || source.isCurrent);
    const afterwards = wants.cpu && !source.isCurrent ? await source.fresh(host, pods) : undefined;
    const lost = [...this.seen].find(([life]) => !pods.some((pod) => lifeOf(pod) === life))?.[1];
    const cpu: number[] | Missing = lost
      ? { missing: `${lost.metadata.name} restarted or went away in the window, and took its CPU time with it` }
      : cpuInWindow(pods, { start: this.start, end, afterwards, windowMs });
    return (name, activeMs) => {
      // A pod that a mistyped selector misses must not count as none.
      if (this.restarts.size === 0) return { missing: this.selection.noneMatched().message, absent: true };
      return name.startsWith('cpu') ? cpuField(name, cpu, pods, activeMs ?? windowMs) : this.levelField(name);
    };
  }

  private levelField(name: string): Field {
    if (name === 'count') return seriesOrNumber(this.isSnapshot ? this.counts.slice(-1) : this.counts);
    if (name === 'restarts')
      return { value: [...this.restarts.values()].reduce((total, { first, last }) => total + last - first, 0) };
    const bytes = [...this.memory.values()].filter((value) => value !== undefined);
    return bytes.length > 0
      ? seriesOrNumber(bytes)
      : { missing: 'the kubelet took no reading of memory in the window; it does so every 10 to 15 s' };
  }

  /** Counts the pods and their restarts, and gives those that run. */
  private async look(): Promise<Pod[]> {
    const pods = await this.selection.alive();
    this.counts.push(pods.filter(({ metadata }) => !metadata.deletionTimestamp).length);
    for (const pod of pods) {
      const first = this.restarts.get(pod.metadata.uid)?.first ?? (this.openedAt === undefined ? restartsOf(pod) : 0);
      this.restarts.set(pod.metadata.uid, { first, last: restartsOf(pod) });
      if (isRunning(pod)) this.seen.set(lifeOf(pod), pod);
    }
    return pods.filter(isRunning);
  }

  private noteMemory(readings: readonly ContainerUsage[], isInWindow: boolean): void {
    for (const pod of new Set(readings.map((each) => each.pod))) {
      const own = readings.filter((each) => each.pod === pod);
      const key = `${pod} ${Math.min(...own.map(({ at }) => at))}`;
      if (!this.memory.has(key))
        this.memory.set(key, isInWindow ? own.reduce((total, { bytes }) => total + bytes, 0) : undefined);
    }
  }
}

function cpuField(name: string, seconds: number[] | Missing, pods: readonly Pod[], ms: number): Field {
  if (!Array.isArray(seconds)) return seconds;
  if (name === 'cpu_seconds') return { value: seconds.reduce((total, each) => total + each, 0) };
  const limits = pods.map((pod) => (name === 'cpu' ? 1 : cpuLimitOf(pod)));
  const unlimited = pods[limits.findIndex(Number.isNaN)];
  if (unlimited) return { missing: `a container of ${unlimited.metadata.name} has no CPU limit` };
  return seriesOrNumber(seconds.map((each, index) => (each * 1000) / ms / (limits[index] ?? Number.NaN)));
}
