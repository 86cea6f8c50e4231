import { type Config, preparesEachSide } from '../config/config';
import type { Pairing } from '../config/schema';
import { ExperimentError, messageOf } from '../errors';
import type { Measurements, Run } from '../metrics/measurements';
import { Deployment } from '../rig/deployment';
import type { Rig } from '../rig/rig';
import { Charts } from '../rig/steps/charts';
import { forCleanup, type Host, withDeadline } from '../system/host';
import type { ToolSettings } from '../system/tools';
import { plural } from '../words';
import { RestlessSide } from './alternation';
import { inStage, Journal, StageError } from './journal';
import { type Layout, layOut } from './layout';
import { Preflight } from './preflight';
import { provideTools, rigFor } from './provisions';
import { RoundRunner } from './rounds';

export interface ExperimentOptions {
  readonly shouldStop: (measurements: Measurements) => boolean;
  /** Called after every run. */
  readonly onProgress: (state: ExperimentState) => void;
  readonly tools: ToolSettings;
  readonly keepCluster: boolean;
  /** Takes over the duty to delete the kind cluster, and is told its name before it exists. */
  readonly handOverCluster?: (name: string) => void;
}

export interface ExperimentState {
  readonly measurements: Measurements;
  readonly journal: Journal;
  readonly pairing: Pairing;
  readonly commit: string | undefined;
  /** The budget ended it, so its last round is the final look. */
  readonly isOutOfTime: boolean;
  /** Whatever was thrown, if it did not end as planned. */
  readonly failure: unknown;
}

class OutOfTime extends Error {}

/** The one orchestrator. It knows the order of things, and no statistics. */
export class Experiment implements ExperimentState {
  measurements: Measurements = { runs: [], rounds: 0 };
  readonly journal = new Journal();
  pairing: Pairing;
  commit: string | undefined;
  isOutOfTime = false;
  failure: unknown;
  private readonly config: Config;
  private readonly options: ExperimentOptions;
  private readonly deadline: number;
  /** Run last to first, whatever happened. */
  private readonly cleanups: { what: string; work: (host: Host) => Promise<void> }[] = [];

  constructor(config: Config, options: ExperimentOptions) {
    this.config = config;
    this.options = options;
    this.pairing = config.pairing;
    this.deadline = performance.now() + (config.budgetMs ?? Number.POSITIVE_INFINITY);
  }

  /** Never throws: a failure is part of the outcome. */
  async run(host: Host): Promise<void> {
    const { budgetMs, rounds } = this.config;
    const work = async (limited: Host): Promise<void> => this.measure(limited, await this.prepare(limited));
    try {
      await (budgetMs === undefined ? work(host) : withDeadline(host, budgetMs, () => new OutOfTime(), work));
    } catch (error) {
      if (!(error instanceof OutOfTime)) this.failure = error;
      else if (this.measurements.rounds >= rounds.min) this.isOutOfTime = true;
      else {
        const message = `The budget allows ${plural(this.measurements.rounds, 'round')}, and a verdict needs ${rounds.min}. Raise it, or shorten the benchmarks.`;
        this.failure = new StageError('budget', new ExperimentError(message));
      }
    }
    // Cleaning up may be cut short by a kill, and the rounds so far must be on disk by then.
    if (this.failure !== undefined)
      this.cleanups.push({ what: 'Saving the results', work: async () => this.options.onProgress(this) });
    for (const { what, work: cleanUp } of this.cleanups.reverse()) {
      await this.journal
        .time('teardown', () => cleanUp(forCleanup(host)))
        .catch((error: unknown) => {
          this.journal.warn(
            { code: 'cleanup-failed', message: `${what} failed, so something may be left behind: ${messageOf(error)}` },
            what,
          );
        });
    }
  }

  private async prepare(host: Host): Promise<RoundRunner> {
    const { config, journal, options } = this;
    const tools = await journal.time('tools', () => inStage('tools', () => provideTools(host, config, options.tools)));
    if (tools.length > 0) journal.facts.set('Tools', tools.join(', '));
    const layout = await layOut(host, config);
    this.commit = layout.commit;
    const rig = rigFor(config, layout, { keep: options.keepCluster, handOver: options.handOverCluster });
    const charts = new Charts();
    // Without setup nothing can change what is rendered, so a hopeless experiment is refused before its cluster is made.
    if (config.setup.length === 0) await this.preflight(host, layout, charts, {});

    this.cleanups.push({ what: 'Removing the cluster or its namespaces', work: (cleaning) => rig.stop(cleaning) });
    journal.facts.set(
      'Runs on',
      await journal.time('cluster and images', () => inStage('cluster and images', () => rig.start(host))),
    );
    const setup = await this.setUp(host, layout, rig, charts);
    if (config.setup.length > 0) await this.preflight(host, layout, charts, setup.saved);

    const runner = new RoundRunner(config, layout, rig, setup, journal);
    const uninstall = async (cleaning: Host): Promise<void> => {
      runner.warnOfWarming();
      if (!rig.isDisposable) await runner.uninstall(cleaning);
    };
    this.cleanups.push({ what: 'Undeploying the last run', work: uninstall });
    return runner;
  }

  private async setUp(
    host: Host,
    { setupSite: site, variables }: Layout,
    rig: Rig,
    charts: Charts,
  ): Promise<Deployment> {
    const { folder, expose, setup: steps, teardown } = this.config;
    const setup = new Deployment({
      name: 'setup',
      folder,
      site,
      variables,
      expose,
      charts,
      installation: rig.install(site, false),
    });
    const undo = async (cleaning: Host): Promise<void> => {
      await setup.stopProcesses(cleaning);
      if (!rig.isDisposable) await setup.uninstall(cleaning);
    };
    this.cleanups.push(
      { what: 'Undoing setup', work: undo },
      ...teardown
        .toReversed()
        .map((step) => ({ what: 'A teardown step', work: (cleaning: Host) => setup.perform(cleaning, [step]) })),
    );
    if (steps.length === 0) return setup;
    host.log('Setup');
    await this.journal.time('setup', () =>
      inStage('setup', async () => {
        await setup.perform(host, steps);
        await setup.settle(host);
      }),
    );
    if (this.pairing === 'interleave' && setup.isRunning && preparesEachSide(this.config)) {
      const message =
        'What setup left running serves both sides at once. If one side can fill its caches or queues for the other, move it to deploy or use "pairing: flip".';
      this.journal.warn({ code: 'shared-backend', message });
    }
    return setup;
  }

  private preflight(
    host: Host,
    { seats, variables }: Layout,
    charts: Charts,
    saved: Deployment['saved'],
  ): Promise<void> {
    const preflight = new Preflight(this.config, seats, variables.with(saved), charts);
    return this.journal.time('setup', () =>
      inStage('checks before the first deploy', async () => {
        for (const warning of await preflight.checkGatesReach(host)) this.journal.warn(warning, warning.message);
        if (this.pairing === 'interleave') await preflight.checkSidesCanCoexist(host);
      }),
    );
  }

  private async measure(host: Host, runner: RoundRunner): Promise<void> {
    const { discard, max } = this.config.rounds;
    let lastRoundMs = 0;
    for (let index = 1; this.measurements.rounds < max; index++) {
      const start = performance.now();
      if (start + lastRoundMs > this.deadline && this.measurements.rounds >= this.config.rounds.min)
        throw new OutOfTime();
      const number = index <= discard ? 0 : this.measurements.rounds + 1;
      try {
        await this.runRound(host, runner, number, number === 0 ? `Discarded round ${index}` : `Round ${number}`);
      } catch (error) {
        if (!(error instanceof RestlessSide)) throw error;
        this.fallBackToFlip(host, error);
      }
      if (this.measurements.rounds > 0 && this.options.shouldStop(this.measurements)) return;
      lastRoundMs = performance.now() - start;
    }
  }

  private async runRound(host: Host, runner: RoundRunner, number: number, name: string): Promise<void> {
    for await (const finished of runner.run(host, { number, name, pairing: this.pairing })) {
      if (number === 0) continue;
      const runs: Run[] = [...this.measurements.runs, ...finished];
      this.measurements = { runs, rounds: Math.floor(runs.length / this.config.variants.length) };
      this.options.onProgress(this);
    }
  }

  /** Rounds taken side by side are dropped whatever they showed, so this is no second chance at a verdict. */
  private fallBackToFlip(host: Host, { message: cause }: RestlessSide): void {
    const message = `${cause}, which would slow the other side and hide its own cost. The sides were measured one at a time instead.`;
    host.log(message);
    this.journal.warn({ code: 'idle-cpu', message });
    for (const { name } of this.config.benchmarks) this.journal.facts.delete(`Load of ${name}`);
    this.pairing = 'flip';
    this.measurements = { runs: [], rounds: 0 };
  }
}
