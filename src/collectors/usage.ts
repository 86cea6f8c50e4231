import type { ContainerUsage, Query, Replica, Selection, UsageSource } from '../deployment/selection';
import { lifeOf, noneMatched } from '../deployment/selection';
import type { Field, Missing } from '../measure/fields';
import { seriesOrNumber } from '../measure/series';
import type { Selector } from '../rigs/rig';
import type { Host } from '../system/host';
import type { Collected, Collector, CollectorContext, CollectorDescription, CollectorKind } from './collector';
import { USAGE_FIELDS } from './collector';
import { cpuInWindow } from './cpu-in-window';

const FIELDS: CollectorDescription['fields'] = {
  ...USAGE_FIELDS,
  cpu_of_limit: { unit: '%', better: 'lower' },
  count: { unit: '', isSeries: true },
  restarts: { unit: '', better: 'lower' },
};

/** The first may be from before its program has started. */
const FEWEST_READINGS = 2;

/** A rig's selector is a collector by itself, as in `{pods: app=web}`. */
export function usageCollectorFor({ key, schema, beside, noun }: Selector): CollectorKind<string, Query> {
  return {
    key,
    schema: schema.describe(
      `${schema.description} Gives each ${noun}'s CPU and memory, their count and their restarts.`,
    ),
    beside,
    describe: (_, query) => ({
      fields: FIELDS,
      needs: key,
      subjectIn: (deployment) => deployment.select(query).subject,
      create: (context) => new UsageCollector(context.deployment.select(query), context),
    }),
  };
}

class UsageCollector implements Collector {
  private readonly source: UsageSource;
  private readonly isSnapshot: boolean;
  private readonly wants: { cpu: boolean; memory: boolean };
  private readonly counts: number[] = [];
  /** By replica and the time of its reading, since slow counters repeat themselves. */
  private readonly memory = new Map<string, number | undefined>();
  private readonly restarts = new Map<string, { first: number; last: number }>();
  /** Every replica seen running, by its life. */
  private readonly seen = new Map<string, Replica>();
  /** Those that were about to start, by id. One that is deleted as it ends leaves no other trace. */
  private readonly awaited = new Map<string, string>();
  private present = new Set<string>();
  private endedBefore = new Map<string, string>();
  private start: ContainerUsage[] = [];
  private openedAt: number | undefined;

  constructor(
    private readonly selection: Selection,
    { wanted, isSnapshot }: CollectorContext,
  ) {
    this.source = selection.usage(isSnapshot ? 'bytes' : 'peakBytes');
    this.isSnapshot = isSnapshot;
    this.wants = { cpu: wanted.some((name) => name.startsWith('cpu')), memory: wanted.includes('memory') };
  }

  async prepare(host: Host): Promise<void> {
    const replicas = await this.count();
    if (this.wants.cpu) this.start = await this.source.fresh(host, replicas);
  }

  async open(host: Host): Promise<void> {
    if (this.wants.cpu || this.wants.memory) {
      const now = await this.source.read(host, [...this.seen.values()]);
      if (this.source.isCurrent) this.start = now;
      this.noteMemory(now, this.source.isCurrent);
      this.endedBefore = await this.selection.ended();
    }
    this.openedAt = performance.now();
  }

  async sample(host: Host): Promise<void> {
    const replicas = await this.count();
    if (this.wants.memory) this.noteMemory(await this.source.read(host, replicas), true);
  }

  async close(host: Host): Promise<Collected> {
    const windowMs = performance.now() - (this.openedAt ?? 0);
    const replicas = await this.count();
    const { source, isSnapshot, wants } = this;
    const gone = wants.cpu || wants.memory ? await this.goneInWindow() : [];
    const needsEnd = wants.cpu || (wants.memory && (isSnapshot || source.isCurrent));
    const end = needsEnd ? await source.fresh(host, replicas) : [];
    if (isSnapshot) this.memory.clear();
    this.noteMemory(end, isSnapshot || source.isCurrent);
    const afterwards = wants.cpu && !source.isCurrent ? await source.fresh(host, replicas) : undefined;
    const stopped = [...this.seen].find(([life]) => !replicas.some((replica) => lifeOf(replica) === life))?.[1];
    const lost = stopped?.name ?? gone[0];
    const unread = isSnapshot ? undefined : gone.find((name) => this.readingsOf(name) < FEWEST_READINGS);
    const cpu: number[] | Missing = lost
      ? { missing: `${lost} restarted or went away in the window, and took its CPU time with it` }
      : cpuInWindow(replicas, { start: this.start, end, afterwards, windowMs });
    return (name, activeMs) => {
      // A replica that a mistyped selector misses must not count as none.
      if (this.restarts.size + gone.length === 0) return { missing: noneMatched(this.selection).message, absent: true };
      if (name === 'memory' && unread) return { missing: `${unread} ended too soon for its memory to be read` };
      return name.startsWith('cpu') ? cpuField(name, cpu, replicas, activeMs ?? windowMs) : this.levelField(name);
    };
  }

  private async goneInWindow(): Promise<string[]> {
    const ended = [...(await this.selection.ended())].filter(([key]) => !this.endedBefore.has(key));
    const deleted = [...this.awaited].filter(([id]) => !this.present.has(id));
    return [...ended, ...deleted].map(([, name]) => name);
  }

  private readingsOf(replica: string): number {
    return [...this.memory.keys()].filter((key) => key.startsWith(`${replica} `)).length;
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

  /** Counts the replicas and their restarts, and gives those that run. */
  private async count(): Promise<Replica[]> {
    const alive = await this.selection.alive();
    this.counts.push(alive.filter(({ state }) => state !== 'leaving').length);
    this.present = new Set(alive.map(({ id }) => id));
    for (const { id, name, state, restarts } of alive) {
      if (state === 'starting' && this.openedAt !== undefined) this.awaited.set(id, name);
      const first = this.restarts.get(id)?.first ?? (this.openedAt === undefined ? restarts : 0);
      this.restarts.set(id, { first, last: restarts });
    }
    const running = alive.filter(({ state }) => state === 'running');
    for (const replica of running) this.seen.set(lifeOf(replica), replica);
    return running;
  }

  private noteMemory(readings: readonly ContainerUsage[], isInWindow: boolean): void {
    for (const replica of new Set(readings.map((each) => each.replica))) {
      const own = readings.filter((each) => each.replica === replica);
      const key = `${replica} ${Math.min(...own.map(({ at }) => at))}`;
      if (!this.memory.has(key))
        this.memory.set(key, isInWindow ? own.reduce((total, { bytes }) => total + bytes, 0) : undefined);
    }
  }
}

function cpuField(name: string, seconds: number[] | Missing, replicas: readonly Replica[], ms: number): Field {
  if (!Array.isArray(seconds)) return seconds;
  if (name === 'cpu_seconds') return { value: seconds.reduce((total, each) => total + each, 0) };
  const limits = replicas.map((replica) => (name === 'cpu' ? 1 : replica.limitCores));
  const unlimited = replicas[limits.findIndex(Number.isNaN)];
  if (unlimited) return { missing: `a container of ${unlimited.name} has no CPU limit` };
  return seriesOrNumber(seconds.map((each, index) => (each * 1000) / ms / (limits[index] ?? Number.NaN)));
}
