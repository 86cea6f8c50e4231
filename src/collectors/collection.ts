import { ExperimentError } from '../errors';
import { tellsOfBacklog } from '../measure/field-names';
import { type Field, isAbsent, isMissing, isSeries } from '../measure/fields';
import { percentile } from '../measure/series';
import type { Host } from '../system/host';
import type { Collected, Collector, CollectorContext, CollectorDescription, Unread } from './collector';

const SAMPLE_MS = 1000;

/** A benchmark's collectors over one window. One that fails loses its own fields, and says why. */
export class Collection {
  private readonly collectors = new Map<string, Collector>();
  private readonly collected = new Map<string, Collected>();
  private sampler: NodeJS.Timeout | undefined;
  private sampling: Promise<void> | undefined;

  /** `context.wanted` has names such as `router.hits`, and the collector `router` is told `hits`. */
  constructor(
    private readonly host: Host,
    settings: Readonly<Record<string, CollectorDescription>>,
    private readonly context: CollectorContext,
  ) {
    for (const [name, collector] of Object.entries(settings)) {
      const wanted = context.wanted.flatMap((field) =>
        field.startsWith(`${name}.`) ? field.slice(name.length + 1) : [],
      );
      const created = collector.create({ ...context, wanted });
      if (wanted.length > 0 || created.unread) this.collectors.set(name, created);
    }
  }

  async open(): Promise<void> {
    await this.each((collector) => collector.prepare?.(this.host));
    await this.each((collector) => collector.open(this.host));
    this.sampler = setInterval(() => {
      this.sampling ??= this.each((collector) => collector.sample?.(this.host)).then(() => {
        this.sampling = undefined;
      });
      // It is thrown by close().
      this.sampling.catch(() => {});
    }, SAMPLE_MS);
  }

  async close(): Promise<void> {
    this.abandon();
    await this.sampling;
    await this.each(async (collector, name) => void this.collected.set(name, await collector.close(this.host)));
  }

  abandon(): void {
    clearInterval(this.sampler);
  }

  field(collector: string, name: string, activeMs: number | undefined): Field | undefined {
    return this.collected.get(collector)?.(name, activeMs);
  }

  unread(): Unread[] {
    return [...this.collectors.values()].flatMap((collector) => collector.unread?.() ?? []);
  }

  /** One number for each wanted field, failure and backlog, by which two windows can be compared. A counter may appear only once it is raised. */
  figures(activeMs: number | undefined): Map<string, number> {
    const all = this.context.wanted.flatMap((name): [string, number][] => {
      const [collector = '', ...rest] = name.split('.');
      const field = this.field(collector, rest.join('.'), activeMs);
      if (!field || isMissing(field)) return field && isAbsent(field) ? [[name, 0]] : [];
      return [[name, isSeries(field) ? percentile(field, 90) : field.value]];
    });
    const unread = this.unread().flatMap(({ failureFields = [], systemCounts = [] }) => [
      ...failureFields,
      ...[...systemCounts].filter(([name]) => tellsOfBacklog(name)),
    ]);
    return new Map([...all, ...unread]);
  }

  private async each(work: (collector: Collector, name: string) => Promise<void> | undefined): Promise<void> {
    await Promise.all(
      [...this.collectors].map(async ([name, collector]) => {
        try {
          await work(collector, name);
        } catch (error) {
          this.host.signal.throwIfAborted();
          if (!(error instanceof ExperimentError)) throw error;
          this.collectors.delete(name);
          this.collected.set(name, () => ({
            missing: `the collector ${name} failed: ${error.message.replace(/\.$/, '')}`,
          }));
        }
      }),
    );
  }
}
