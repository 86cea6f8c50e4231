import { appliesTo, type Config } from '../config/config';
import type { Pairing } from '../config/schema';
import type { Deployed } from '../drivers/driver';
import type { Run } from '../metrics/measurements';
import { balanced } from '../plan/order';
import { Deployment } from '../rig/deployment';
import type { Rig } from '../rig/rig';
import { type Host, together } from '../system/host';
import { BenchmarkRunner } from './benchmark-runner';
import { inStage, type Journal } from './journal';
import { type Layout, type Seat, seatsOf, variablesOf } from './layout';
import { type Finding, readingsOf, wantedFields } from './readings';
import { sketchesOf } from './sketches';

export interface Round {
  /** From 1; 0 when discarded. */
  readonly number: number;
  readonly name: string;
  readonly pairing: Pairing;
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
    const due = this.benchmarks.filter(({ benchmark }) => !benchmark.once || round.number === 1);
    const hasWork = ({ variant }: Seat): boolean => due.some(({ benchmark }) => appliesTo(benchmark, variant.label));
    const all = balanced(this.seats, round.number);
    const seats = all.filter(hasWork);
    for (const group of round.pairing === 'interleave' ? [seats] : seats.map((seat) => [seat])) {
      await this.uninstall(host);
      onTurn({ round, variants: group.map(({ variant }) => variant.label) });
      yield await this.runTogether(host, group, due, round);
    }
    const idle = all.filter((seat) => !hasWork(seat));
    if (idle.length > 0)
      yield idle.map(({ variant }) => ({ round: round.number, variant: variant.label, metrics: new Map() }));
  }

  async uninstall(host: Host): Promise<void> {
    const tasks = this.installed.map(
      ({ variant, deployment }) =>
        (shared: Host) =>
          inStage(`undeploy of ${variant}`, () => deployment.uninstall(shared)),
    );
    await this.journal.time('undeploy', () => together(host, tasks));
    this.installed = [];
  }

  warnOfWarming(): void {
    for (const benchmark of this.benchmarks) benchmark.warnOfWarming();
  }

  private async runTogether(
    host: Host,
    seats: readonly Seat[],
    due: readonly BenchmarkRunner[],
    round: Round,
  ): Promise<Run[]> {
    const sides = seats.map((seat) => this.sideFor(seat, round));
    this.installed = sides;
    try {
      await this.journal.time('deploy', () => this.deploy(host, sides));
      const findings = new Map(sides.map(({ variant }) => [variant, new Map<string, Finding>()]));
      for (const runner of due) {
        const loaded = sides.filter(({ variant }) => appliesTo(runner.benchmark, variant));
        if (loaded.length === 0) continue;
        for (const [variant, finding] of await runner.run(host, loaded, round.number > 0)) {
          findings.get(variant)?.set(runner.benchmark.name, finding);
        }
      }
      const metrics = this.config.metrics.filter(({ isOnce }) => !isOnce || round.number === 1);
      return [...findings].map(([variant, found]) => ({
        round: round.number,
        variant,
        metrics: readingsOf(metrics, variant, found),
        sketches: sketchesOf(this.config, found),
      }));
    } finally {
      await this.journal.time('undeploy', () =>
        Promise.all(sides.map(({ deployment }) => deployment.stopProcesses(host))),
      );
    }
  }

  private async deploy(host: Host, sides: readonly Deployed[]): Promise<void> {
    const each = (work: (host: Host, deployment: Deployment) => Promise<void>): ((host: Host) => Promise<void>)[] =>
      sides.map(
        ({ variant, deployment }) =>
          (shared) =>
            inStage(`deploy of ${variant}`, () => work(shared, deployment)),
      );
    const { deploy } = this.config;
    const tasks = each((shared, deployment) => deployment.perform(shared, deploy));
    // A command that runs to its end may write a file that a later step reads, so such deploys must not overlap.
    const mayShareFiles = deploy.some(({ run, background }) => run !== undefined && !background);
    if (mayShareFiles) for (const task of tasks) await task(host);
    else await together(host, tasks);
    await together(
      host,
      each((shared, deployment) => deployment.settle(shared)),
    );
  }

  private sideFor(seat: Seat, { number, name, pairing }: Round): Deployed {
    const slug = (text: string): string =>
      text
        .toLowerCase()
        .replace(/[^a-z0-9]+/g, '-')
        .replace(/^-|-$/g, '');
    const deployment = new Deployment({
      name: `${this.outputFolder}${slug(name)}/${this.seats.indexOf(seat) + 1}-${slug(seat.variant.label)}`,
      folder: seat.checkout.folder,
      configFolder: this.config.folder,
      site: seat.site,
      variables: variablesOf(this.layout.variables.with(this.setup.saved), seat, number),
      expose: this.config.expose,
      charts: this.setup.charts,
      installation: this.rig.install(seat.site, pairing === 'interleave'),
      shared: this.setup,
    });
    return { variant: seat.variant.label, deployment };
  }
}
