import { appliesTo, type Config } from '../config/config';
import type { Pairing } from '../config/schema';
import type { Deployed } from '../drivers/driver';
import type { Run } from '../metrics/measurements';
import { balanced } from '../plan/order';
import { Deployment } from '../rig/deployment';
import type { Rig } from '../rig/rig';
import { followedBy, forCleanup, type Host, together } from '../system/host';
import { listed } from '../words';
import { BenchmarkRunner } from './benchmark-runner';
import { ClosingSteps } from './closing-steps';
import { inStage, type Journal, StageError } from './journal';
import { artifactsVariable, type Layout, type Seat, seatsOf, variablesOf } from './layout';
import { type Finding, readingsOf, wantedFields } from './readings';
import { sketchesOf } from './sketches';

export interface Round {
  /** From 1; 0 when discarded. */
  readonly number: number;
  readonly name: string;
  readonly pairing: Pairing;
  /** The benchmarks that have failed. */
  readonly without: readonly string[];
}

/** The runs that are about to be deployed. */
export interface Turn {
  readonly round: Round;
  readonly variants: readonly string[];
}

/** A rig that is up and set up. */
export interface Venue {
  readonly layout: Layout;
  readonly rig: Rig;
  readonly setup: Deployment;
  readonly journal: Journal;
}

export class BenchmarkFailure extends StageError {
  readonly benchmark: string;

  constructor(benchmark: string, cause: StageError) {
    super(cause.stage, cause);
    this.benchmark = benchmark;
  }
}

interface LiveSide extends Deployed {
  readonly undeploy: ClosingSteps;
}

/** Runs the rounds of one cell. */
export class RoundRunner {
  private readonly config: Config;
  private readonly layout: Layout;
  private readonly seats: readonly Seat[];
  private readonly outputFolder: string;
  private readonly rig: Rig;
  private readonly setup: Deployment;
  private readonly journal: Journal;
  private readonly benchmarks: readonly BenchmarkRunner[];
  /** Left in place until the next run needs the room, so that a verdict never waits for it. */
  private installed: Deployed[] = [];
  /** The variant of each run that has been removed. */
  private readonly removed: string[] = [];
  private readonly checkedForLeftovers = new Set<string>();

  constructor(config: Config, { layout, rig, setup, journal }: Venue, outputFolder: string) {
    this.seats = seatsOf(layout, config.variants);
    this.outputFolder = outputFolder;
    this.config = config;
    this.layout = layout;
    this.rig = rig;
    this.setup = setup;
    this.journal = journal;
    this.benchmarks = config.benchmarks.map(
      (each) => new BenchmarkRunner(each, wantedFields(config.metrics, each.name), journal),
    );
  }

  /** Every variant once: in turn, or all together. */
  async *run(host: Host, round: Round, onTurn: (turn: Turn) => void): AsyncGenerator<Run[]> {
    const scheduled = this.benchmarks.filter(({ benchmark }) => !benchmark.once || round.number === 1);
    const due = scheduled.filter(({ benchmark }) => !round.without.includes(benchmark.name));
    const hasWork = ({ variant }: Seat): boolean => due.some(({ benchmark }) => appliesTo(benchmark, variant.label));
    const all = balanced(this.seats, round.number);
    const seats = all.filter(hasWork);
    for (const group of round.pairing === 'interleave' ? [seats] : seats.map((seat) => [seat])) {
      await this.uninstall(host);
      await this.warnOfLeftovers();
      onTurn({ round, variants: group.map(({ variant }) => variant.label) });
      yield await this.runTogether(host, group, due, round);
    }
    const idle = all.filter((seat) => !hasWork(seat));
    if (idle.length > 0) yield idle.map(({ variant }) => this.runOf(round, variant.label, new Map()));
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

  warnOfWarming(): void {
    for (const benchmark of this.benchmarks) benchmark.warnOfWarming();
  }

  /** Listing a whole cluster is slow, and a side that leaves something does so in its first run too. */
  private async warnOfLeftovers(): Promise<void> {
    const unchecked = this.removed.splice(0).filter((variant) => !this.checkedForLeftovers.has(variant));
    if (unchecked.length === 0) return;
    for (const variant of unchecked) this.checkedForLeftovers.add(variant);
    const left = await this.journal.time('undeploy', () => inStage('undeploy', () => this.rig.leftovers()));
    const message = `${listed(left)} appeared during a run and outlived it, so later runs do not start from the same state. If the gate makes that, delete it in "undeploy", or make it once in "setup".`;
    if (left.length > 0) this.journal.warn({ code: 'leftovers', message }, message);
  }

  private async runTogether(
    host: Host,
    seats: readonly Seat[],
    due: readonly BenchmarkRunner[],
    round: Round,
  ): Promise<Run[]> {
    const sides = seats.map((seat) => this.sideFor(host, seat, round));
    this.installed = sides;
    const measure = async (): Promise<Run[]> => {
      await this.journal.time('deploy', () => this.deploy(host, sides));
      const findings = new Map(sides.map(({ variant }) => [variant, new Map<string, Finding>()]));
      for (const runner of due) {
        const { name } = runner.benchmark;
        const loaded = sides.filter(({ variant }) => appliesTo(runner.benchmark, variant));
        if (loaded.length === 0) continue;
        const found = await runner.run(host, loaded, round.number > 0).catch((error: unknown) => {
          throw error instanceof StageError ? new BenchmarkFailure(name, error) : error;
        });
        for (const [variant, finding] of found) findings.get(variant)?.set(name, finding);
      }
      return [...findings].map(([variant, found]) => this.runOf(round, variant, found));
    };
    // Like teardown, it is not cut short by a signal or by the budget.
    return followedBy(host, measure, () => this.journal.time('undeploy', () => this.end(forCleanup(host), sides)));
  }

  private runOf({ number }: Round, variant: string, found: ReadonlyMap<string, Finding>): Run {
    const metrics = this.config.metrics.filter(({ isOnce }) => !isOnce || number === 1);
    return {
      round: number,
      variant,
      metrics: readingsOf(metrics, variant, found),
      sketches: sketchesOf(this.config, found),
    };
  }

  private async end(host: Host, sides: readonly LiveSide[]): Promise<void> {
    const failures: unknown[] = [];
    for (const { variant, undeploy } of sides)
      await inStage(`undeploy of ${variant}`, () => undeploy.performAll(host)).catch((error) => failures.push(error));
    const warnings = await Promise.all(sides.map(({ deployment }) => deployment.end(host)));
    this.journal.warnOfEach(warnings.flat());
    if (failures.length > 0) throw failures[0];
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

  private sideFor(host: Host, seat: Seat, { number, name, pairing }: Round): LiveSide {
    const slug = (text: string): string =>
      text
        .toLowerCase()
        .replace(/[^a-z0-9]+/g, '-')
        .replace(/^-|-$/g, '');
    const run = `${this.outputFolder}${slug(name)}/${this.seats.indexOf(seat) + 1}-${slug(seat.variant.label)}`;
    const global = this.layout.variables.with({ ...this.setup.saved, ...artifactsVariable(host, this.config, run) });
    const deployment = new Deployment({
      name: run,
      folder: seat.checkout.folder,
      configFolder: this.config.folder,
      site: seat.site,
      variables: variablesOf(global, seat, number),
      expose: this.config.expose,
      charts: this.setup.charts,
      installation: this.rig.install(seat.site, pairing === 'interleave'),
      shared: this.setup,
    });
    return {
      variant: seat.variant.label,
      deployment,
      undeploy: new ClosingSteps(deployment, 'undeploy', this.config.undeploy),
    };
  }
}
