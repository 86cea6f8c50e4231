import { stepOutputsOf } from '../collectors/step-outputs';
import { watchSystem } from '../collectors/system-watch';
import { appliesTo, type Config } from '../config/config';
import type { Deployed } from '../drivers/driver';
import { balanced } from '../drivers/order';
import type { Observation } from '../measure/observations';
import { type BenchmarkResult, observe } from '../measure/readings';
import { joinWork } from '../measure/work';
import type { Pairing } from '../pairings/pairing';
import type { Host } from '../system/host';
import { BenchmarkRunner, type Result } from './benchmark-runner';
import { Deployer } from './deployer';
import type { Round, Turn } from './events';
import { type Journal, StageError } from './journal';
import type { PlacedVariant } from './layout';
import type { PreparedRig } from './prepare';
import { Profiles } from './profiles';
import { sketchesOf } from './sketches';

export class BenchmarkFailure extends StageError {
  constructor(
    readonly benchmark: string,
    cause: StageError,
  ) {
    super(cause.stage, cause);
  }
}

/** Runs the rounds of one cell. */
export class RoundRunner {
  readonly profiles = new Profiles();
  readonly deployer: Deployer;
  private readonly benchmarks: readonly BenchmarkRunner[];

  constructor(
    private readonly config: Config,
    prepared: PreparedRig,
    private readonly journal: Journal,
    outputFolder: string,
  ) {
    this.deployer = new Deployer(config, prepared, journal, outputFolder);
    this.benchmarks = config.benchmarks.map((each) => new BenchmarkRunner(each, config, journal));
  }

  /** Every variant once: in turn, or all together. It gives each turn before it is taken, and then what was observed in it. */
  async *run(host: Host, round: Round): AsyncGenerator<Turn | Observation[]> {
    const { deployer } = this;
    const { isSideBySide, deploysOnce } = round.pairing;
    if (!deploysOnce) await deployer.endShared(host);
    const scheduled = this.benchmarks.filter(({ benchmark }) =>
      round.purpose === 'profiles' ? benchmark.profile : !benchmark.once || round.number === 1,
    );
    const due = scheduled.filter(({ benchmark }) => !round.without.includes(benchmark.name));
    const hasWork = ({ variant }: PlacedVariant): boolean =>
      due.some(({ benchmark }) => appliesTo(benchmark, variant.label));
    // A shared deployment shows the baseline untouched only if that goes first.
    const all = balanced(deployer.placed, round.number || Number(deploysOnce ?? 0));
    const placed = (round.purpose === 'untouched' ? all.slice(0, 1) : all).filter(hasWork);
    const measure = (sides: readonly Deployed[]): Promise<() => Observation[]> => this.measure(host, sides, due, round);
    for (const group of (isSideBySide || deploysOnce) && !round.isApart ? [placed] : placed.map((side) => [side])) {
      await deployer.makeRoom(host);
      yield { round, variants: group.map(({ variant }) => variant.label) };
      const observed = await deployer[deploysOnce ? 'withShared' : 'withFresh'](host, group, round, measure);
      yield observed();
    }
    const idle = all.filter((side) => !hasWork(side));
    if (idle.length > 0) yield idle.flatMap(({ variant }) => this.observationsOf(round, variant.label, new Map()));
  }

  /** Whether some load may move between the sides in slices. */
  mayMixSides(pairing: Pairing): boolean {
    return this.benchmarks.some((runner) => !runner.isSeparate(pairing));
  }

  /** Call what it gives after `undeploy`, whose steps may count what the load has left. */
  private async measure(
    host: Host,
    sides: readonly Deployed[],
    due: readonly BenchmarkRunner[],
    round: Round,
  ): Promise<() => Observation[]> {
    const results = new Map(sides.map(({ variant }) => [variant, new Map<string, Result>()]));
    const allowsRestarts = due.some(({ benchmark }) => benchmark['allow-restarts']);
    // A system that all sides share does not say in whose turn something happened, so its state goes with the baseline's run.
    const isWatched = ({ variant }: Deployed): boolean =>
      round.pairing.deploysOnce
        ? variant === this.config.variants[0]?.label && (round.number > 0 || round.isApart === true)
        : round.purpose !== 'profiles';
    const isFresh = !round.pairing.deploysOnce;
    const watch = { allowsRestarts, isFresh, isAlone: sides.length === 1 || !isFresh };
    const systems = await Promise.all(
      sides.map((side) => (isWatched(side) ? watchSystem(host, side.deployment, watch) : undefined)),
    );
    for (const runner of due) {
      const { name } = runner.benchmark;
      const loaded = sides.filter(({ variant }) => appliesTo(runner.benchmark, variant));
      for (const group of runner.groupsOf(loaded, round)) {
        if (round.purpose === 'profiles') {
          await this.profiles.take(host, runner, group, round);
          continue;
        }
        const found = await runner.run(host, group, round).catch((error: unknown) => {
          throw error instanceof StageError ? new BenchmarkFailure(name, error) : error;
        });
        for (const [variant, result] of found) results.get(variant)?.set(name, result);
      }
    }
    const states = await Promise.all(
      sides.map(async (side, index) => {
        const state = await systems[index]?.();
        return state && { ...state, lostTexts: await this.deployer.proofs.lostTexts(host, side) };
      }),
    );
    for (const side of sides) await this.addSamples(host, side, results.get(side.variant) ?? new Map());
    return () =>
      sides.flatMap(({ variant, deployment }, index) =>
        this.observationsOf(round, variant, results.get(variant) ?? new Map(), {
          system: states[index],
          steps: stepOutputsOf(deployment),
        }),
      );
  }

  private async addSamples(host: Host, side: Deployed, results: Map<string, Result>): Promise<void> {
    const { variants, undeploy = [], teardown = [] } = this.config;
    // A later step might count what the load has written.
    const mayWrite = side.deployment.isThrownAway && undeploy.length + teardown.length === 0;
    for (const [name, result] of results) {
      const { work, sampleAnswers } = result;
      if (!work || !sampleAnswers || variants.length < 2) continue;
      await side.select?.(host);
      const sample = await this.journal.time('load', () => sampleAnswers(host, mayWrite));
      results.set(name, { ...result, work: joinWork([work, sample]) });
    }
  }

  private observationsOf(
    { number }: Round,
    variant: string,
    results: ReadonlyMap<string, BenchmarkResult>,
    ofTheRun?: Pick<Observation, 'system' | 'steps'>,
  ): Observation[] {
    const metrics = this.config.metrics.filter(({ isOnce }) => !isOnce || number === 1);
    return observe(
      { variant, round: number, sketches: sketchesOf(this.config, results), ...ofTheRun },
      metrics,
      results,
    );
  }
}
