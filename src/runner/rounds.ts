import { appliesTo, type Config } from '../config/config';
import { Deployment } from '../deployment/deployment';
import type { Deployed } from '../drivers/driver';
import { balanced } from '../drivers/order';
import type { Observation } from '../measure/observations';
import { type BenchmarkResult, observe } from '../measure/readings';
import type { Rig } from '../rigs/rig';
import { followedBy, forCleanup, type Host, together, tryAll } from '../system/host';
import { listed } from '../words';
import { BenchmarkRunner } from './benchmark-runner';
import { ClosingSteps } from './closing-steps';
import type { Round, Turn } from './events';
import { inStage, type Journal, StageError } from './journal';
import { artifactsVariable, type Layout, type PlacedVariant, placeVariants, variablesOf } from './layout';
import { Profiles } from './profiles';
import { recheckProofs } from './proofs';
import { sketchesOf } from './sketches';

/** A rig that is up and set up. */
export interface PreparedRig {
  readonly layout: Layout;
  readonly rig: Rig;
  readonly setup: Deployment;
}

export class BenchmarkFailure extends StageError {
  constructor(
    readonly benchmark: string,
    cause: StageError,
  ) {
    super(cause.stage, cause);
  }
}

interface LiveSide extends Deployed {
  readonly undeploy: ClosingSteps;
}

/** Runs the rounds of one cell. */
export class RoundRunner {
  readonly profiles = new Profiles();
  private readonly placed: readonly PlacedVariant[];
  private readonly benchmarks: readonly BenchmarkRunner[];
  /** Left in place until the next run needs the room, so that a verdict never waits for it. */
  private installed: Deployed[] = [];
  /** The variant of each run that has been removed. */
  private readonly removed: string[] = [];
  private readonly checkedForLeftovers = new Set<string>();

  constructor(
    private readonly config: Config,
    private readonly prepared: PreparedRig,
    private readonly journal: Journal,
    private readonly outputFolder: string,
  ) {
    this.placed = placeVariants(prepared.layout, config.variants);
    this.benchmarks = config.benchmarks.map((each) => new BenchmarkRunner(each, config, journal));
  }

  /** Every variant once: in turn, or all together. It gives each turn before it is taken, and then what was observed in it. */
  async *run(host: Host, round: Round): AsyncGenerator<Turn | Observation[]> {
    const scheduled = this.benchmarks.filter(({ benchmark }) =>
      round.isForProfiles ? benchmark.profile : !benchmark.once || round.number === 1,
    );
    const due = scheduled.filter(({ benchmark }) => !round.without.includes(benchmark.name));
    const hasWork = ({ variant }: PlacedVariant): boolean =>
      due.some(({ benchmark }) => appliesTo(benchmark, variant.label));
    const all = balanced(this.placed, round.number);
    const placed = all.filter(hasWork);
    for (const group of round.pairing.isSideBySide ? [placed] : placed.map((side) => [side])) {
      await this.uninstall(host);
      await this.warnOfLeftovers();
      yield { round, variants: group.map(({ variant }) => variant.label) };
      yield await this.runTogether(host, group, due, round);
    }
    const idle = all.filter((side) => !hasWork(side));
    if (idle.length > 0) yield idle.flatMap(({ variant }) => this.observationsOf(round, variant.label, new Map()));
  }

  async uninstall(host: Host): Promise<void> {
    const tasks = this.installed.map(
      ({ variant, deployment }) =>
        (shared: Host) =>
          inStage(`undeploy of ${variant}`, () => deployment.uninstall(shared)),
    );
    await this.journal.time('undeploy', () => together(host, tasks));
    this.removed.push(...this.installed.map(({ variant }) => variant));
    this.installed = [];
  }

  /** Listing a whole cluster is slow, and a side that leaves something does so in its first run too. */
  private async warnOfLeftovers(): Promise<void> {
    const unchecked = this.removed.splice(0).filter((variant) => !this.checkedForLeftovers.has(variant));
    if (unchecked.length === 0) return;
    for (const variant of unchecked) this.checkedForLeftovers.add(variant);
    const left = await this.journal.time('undeploy', () =>
      inStage('undeploy', async () => (await this.prepared.rig.leftovers?.()) ?? []),
    );
    const message = `${listed(left)} appeared during a run and outlived it, so later runs do not start from the same state. If the gate makes that, delete it in "undeploy", or make it once in "setup".`;
    if (left.length > 0) this.journal.warn({ code: 'leftovers', message }, message);
  }

  private async runTogether(
    host: Host,
    placed: readonly PlacedVariant[],
    due: readonly BenchmarkRunner[],
    round: Round,
  ): Promise<Observation[]> {
    const sides = placed.map((side) => this.sideFor(host, side, round));
    this.installed = sides;
    const measure = async (): Promise<Observation[]> => {
      await this.journal.time('deploy', () => this.deploy(host, sides));
      if (sides.length > 1) await recheckProofs(host, this.config, sides, 'once both sides were up');
      const results = new Map(sides.map(({ variant }) => [variant, new Map<string, BenchmarkResult>()]));
      for (const runner of due) {
        const { name } = runner.benchmark;
        const loaded = sides.filter(({ variant }) => appliesTo(runner.benchmark, variant));
        if (loaded.length === 0) continue;
        if (round.isForProfiles) {
          await this.profiles.take(host, runner, loaded, round);
          continue;
        }
        const found = await runner.run(host, loaded, round).catch((error: unknown) => {
          throw error instanceof StageError ? new BenchmarkFailure(name, error) : error;
        });
        for (const [variant, result] of found) results.get(variant)?.set(name, result);
      }
      await recheckProofs(host, this.config, sides, 'after the load');
      return [...results].flatMap(([variant, found]) => this.observationsOf(round, variant, found));
    };
    // Like teardown, it is not cut short by a signal or by the budget.
    return followedBy(host, measure, () => this.journal.time('undeploy', () => this.end(forCleanup(host), sides)));
  }

  private observationsOf(
    { number }: Round,
    variant: string,
    results: ReadonlyMap<string, BenchmarkResult>,
  ): Observation[] {
    const metrics = this.config.metrics.filter(({ isOnce }) => !isOnce || number === 1);
    return observe({ variant, round: number, sketches: sketchesOf(this.config, results) }, metrics, results);
  }

  private end(host: Host, sides: readonly LiveSide[]): Promise<void> {
    return tryAll([
      ...sides.map(
        ({ variant, undeploy }) =>
          () =>
            inStage(`undeploy of ${variant}`, () => undeploy.performAll(host)),
      ),
      async () =>
        this.journal.warnOfEach((await Promise.all(sides.map(({ deployment }) => deployment.end(host)))).flat()),
    ]);
  }

  private async deploy(host: Host, sides: readonly LiveSide[]): Promise<void> {
    const each = (work: (host: Host, side: LiveSide) => Promise<void>): ((host: Host) => Promise<void>)[] =>
      sides.map((side) => (shared) => inStage(`deploy of ${side.variant}`, () => work(shared, side)));
    const { deploy } = this.config;
    const tasks = each((shared, { deployment, undeploy }) =>
      deployment.prepare(shared, deploy, () => undeploy.record(shared)),
    );
    // A command that runs to its end may write a file that a later step reads, so such deploys must not overlap.
    const mayShareFiles = deploy.some(({ run, background }) => run !== undefined && !background);
    if (mayShareFiles) for (const task of tasks) await task(host);
    else await together(host, tasks);
    await together(
      host,
      each(async (shared, { deployment, undeploy }) => {
        await deployment.settle(shared);
        undeploy.record(shared);
      }),
    );
  }

  private sideFor(host: Host, side: PlacedVariant, { number, name, pairing }: Round): LiveSide {
    const slug = (text: string): string =>
      text
        .toLowerCase()
        .replace(/[^a-z0-9]+/g, '-')
        .replace(/^-|-$/g, '');
    const run = `${this.outputFolder}${slug(name)}/${this.placed.indexOf(side) + 1}-${slug(side.variant.label)}`;
    const { layout, rig, setup } = this.prepared;
    const global = layout.variables.with({ ...setup.saved, ...artifactsVariable(host, this.config, run) });
    const deployment = new Deployment({
      name: run,
      folder: side.checkout.folder,
      configFolder: this.config.folder,
      site: side.site,
      variables: variablesOf(global, side, number),
      expose: this.config.expose,
      installation: rig.install?.(host, side.site, pairing.isSideBySide),
      shared: setup,
    });
    return {
      variant: side.variant.label,
      deployment,
      undeploy: new ClosingSteps(deployment, 'undeploy', this.config.undeploy),
    };
  }
}
