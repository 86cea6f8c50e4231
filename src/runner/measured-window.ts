import { Collection } from '../collectors/collection';
import { type Unread, USAGE_FIELDS } from '../collectors/collector';
import { CostWatch } from '../collectors/cost-watch';
import type { Benchmark } from '../config/config';
import { splitField } from '../config/field-meanings';
import type { Deployment } from '../deployment/deployment';
import { shortCommand } from '../deployment/processes';
import { NO_WINDOW, type Window } from '../drivers/driver';
import { ExperimentError } from '../errors';
import { COST_FIELDS } from '../measure/cost';
import type { Field } from '../measure/fields';
import { parseDuration } from '../measure/units';
import { type ProfilePlan, ProfileWatch } from '../profilers/profile-watch';
import type { Host } from '../system/host';
import { collectorWindow } from './collector-window';

export interface WindowPlan {
  readonly benchmark: Benchmark;
  readonly deployment: Deployment;
  /** The benchmark's fields that formulas will ask for. */
  readonly wanted: readonly string[];
  /** Ends the load when a `during` step fails. */
  readonly stop: (reason: unknown) => void;
  /** In the profile round. */
  readonly profile?: ProfilePlan;
}

/** What goes on beside one side's measured load: its cost, collectors and profile, and its `during` steps. */
export class MeasuredWindow implements Window {
  readonly isWatched: boolean;
  readonly cost: CostWatch;
  readonly profile: ProfileWatch | undefined;
  openedAt = 0;
  /** How long it was open. */
  ms = 0;
  /** By stage, or under undefined. */
  private readonly collections = new Map<string | undefined, Collection>();
  private readonly waiting = new Map<NodeJS.Timeout, string>();
  private readonly started: Promise<void>[] = [];
  private readonly repeated: Collection[] = [];
  private current: Collection | undefined;

  constructor(
    private readonly host: Host,
    private readonly plan: WindowPlan,
  ) {
    const { benchmark, deployment, wanted, profile } = plan;
    this.isWatched =
      (benchmark.collect ?? benchmark.during ?? profile) !== undefined || wanted.some((name) => COST_FIELDS.has(name));
    this.cost = new CostWatch(host, deployment);
    this.profile = profile && new ProfileWatch(host, deployment, profile);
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
    if (stage === undefined) await this.cost.prepare();
    await this.current.open();
    if (stage === undefined) {
      await this.profile?.open();
      await this.cost.open();
    }
    this.openedAt = performance.now();
    this.schedule();
  }

  async close(): Promise<void> {
    const closing = this.current;
    this.current = undefined;
    const [missed] = this.waiting.values();
    this.cancelSteps();
    if (closing && !this.plan.benchmark.driver.stages) {
      this.ms = performance.now() - this.openedAt;
      this.profile?.close();
    }
    await Promise.all([closing?.close(), this.cost.close()]);
    if (missed) throw new ExperimentError(`The load ended before ${missed}. Move it earlier, or lengthen the load.`);
  }

  setPaused(isPaused: boolean): Promise<void> {
    return this.cost.setPaused(isPaused);
  }

  async finish(): Promise<void> {
    await this.close();
    await Promise.all(this.started);
    this.host.signal.throwIfAborted();
  }

  /** Leaves no timer behind, however the load ended. */
  abandon(): void {
    this.cancelSteps();
    for (const collection of [this.current, ...this.repeated]) collection?.abandon();
    this.profile?.abandon();
    void this.cost.abandon().catch(() => {});
  }

  collected(activeMs: number | undefined): ReadonlyMap<string, number> {
    return this.collections.get(undefined)?.figures(activeMs) ?? new Map();
  }

  unread(): Unread[] {
    return [...this.collections.values()].flatMap((collection) => collection.unread());
  }

  /** CPU is left out, since it has its own check. */
  forCollectors(): Window {
    const { benchmark, deployment } = this.plan;
    const wanted = this.plan.wanted.filter((name) => {
      const { collector, field } = splitField(benchmark, name);
      return (
        collector !== undefined &&
        (field === 'memory' || benchmark.collect?.[collector]?.fields[field] !== USAGE_FIELDS[field])
      );
    });
    if (wanted.length === 0) return NO_WINDOW;
    const collection = new Collection(this.host, benchmark.collect ?? {}, { deployment, wanted, isSnapshot: false });
    this.repeated.push(collection);
    return collectorWindow(collection);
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
