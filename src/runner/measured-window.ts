import { Collection } from '../collectors/collection';
import type { Benchmark } from '../config/config';
import { splitField } from '../config/field-meanings';
import type { Deployment } from '../deployment/deployment';
import { shortCommand } from '../deployment/processes';
import type { Window } from '../drivers/driver';
import { ExperimentError } from '../errors';
import type { Field } from '../measure/fields';
import { parseDuration } from '../measure/units';
import type { Host } from '../system/host';

export interface WindowPlan {
  readonly benchmark: Benchmark;
  readonly deployment: Deployment;
  /** The benchmark's fields that formulas will ask for. */
  readonly wanted: readonly string[];
  /** Ends the load when a `during` step fails. */
  readonly stop: (reason: unknown) => void;
}

/** What goes on beside one side's measured load: its collectors, and its `during` steps. */
export class MeasuredWindow implements Window {
  readonly isWatched: boolean;
  openedAt = 0;
  /** By stage, or under undefined. */
  private readonly collections = new Map<string | undefined, Collection>();
  private readonly waiting = new Map<NodeJS.Timeout, string>();
  private readonly started: Promise<void>[] = [];
  private current: Collection | undefined;

  constructor(
    private readonly host: Host,
    private readonly plan: WindowPlan,
  ) {
    this.isWatched = plan.benchmark.collect !== undefined || plan.benchmark.during !== undefined;
  }

  async open(stage?: string): Promise<void> {
    if (this.collections.has(stage)) return;
    const { benchmark, deployment } = this.plan;
    const wanted = this.plan.wanted.flatMap((name) =>
      splitField(benchmark, name).stage === stage ? name.slice((stage?.length ?? -1) + 1) : [],
    );
    this.current = new Collection(this.host, benchmark.collect ?? {}, {
      deployment,
      wanted,
      isSnapshot: stage !== undefined,
    });
    this.collections.set(stage, this.current);
    await this.current.open();
    this.openedAt = performance.now();
    this.schedule();
  }

  async close(): Promise<void> {
    const closing = this.current;
    this.current = undefined;
    const [missed] = this.waiting.values();
    this.cancelSteps();
    await closing?.close();
    if (missed) throw new ExperimentError(`The load ended before ${missed}. Move it earlier, or lengthen the load.`);
  }

  async finish(): Promise<void> {
    await this.close();
    await Promise.all(this.started);
    this.host.signal.throwIfAborted();
  }

  /** Leaves no timer behind, however the load ended. */
  abandon(): void {
    this.cancelSteps();
    this.current?.abandon();
  }

  /** Undefined for a field that is no collector's. */
  field(fullName: string, activeMs: number | undefined): Field | undefined {
    const { stage, collector, field } = splitField(this.plan.benchmark, fullName);
    if (collector === undefined) return undefined;
    // A stage is one turn, so all of its window is active.
    return (
      this.collections.get(stage)?.field(collector, field, stage === undefined ? activeMs : undefined) ?? {
        missing: 'the start of the load was not seen',
      }
    );
  }

  private schedule(): void {
    const { benchmark, deployment, stop } = this.plan;
    for (const step of benchmark.during ?? []) {
      const at = deployment.variables.expand(step.at);
      const ms = parseDuration(at);
      if (ms === undefined)
        throw new ExperimentError(`"${at}" is no time for a during step. Write it with its unit, such as 30s.`);
      const timer = setTimeout(() => {
        this.waiting.delete(timer);
        this.started.push(deployment.perform(this.host, [step]).catch(stop));
      }, ms);
      this.waiting.set(timer, `"${shortCommand(step.run ?? '')}" was due at ${at}`);
    }
  }

  private cancelSteps(): void {
    for (const timer of this.waiting.keys()) clearTimeout(timer);
    this.waiting.clear();
  }
}
