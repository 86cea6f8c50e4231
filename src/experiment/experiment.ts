import { inCell } from '../config/cell-config';
import { type Config, preparesEachSide } from '../config/config';
import { ExperimentError, messageOf } from '../errors';
import { cellsOf, describeCell } from '../plan/cells';
import type { ClusterEnding } from '../rig/cluster/cluster-rig';
import { Deployment } from '../rig/deployment';
import type { Rig } from '../rig/rig';
import { Charts } from '../rig/steps/charts';
import { explained } from '../system/files';
import { forCleanup, type Host, withDeadline } from '../system/host';
import { SETUP } from '../system/programs';
import type { ToolSettings } from '../system/tools';
import { CellRun, type CellState, type Oversight, tooFewRounds } from './cell-run';
import { sameCommitWarnings } from './checkouts';
import { inStage, Journal } from './journal';
import { type Layout, layOut, seatsOf } from './layout';
import { Preflight } from './preflight';
import { provideTools, rigFor } from './provisions';
import { RoundRunner, type Venue } from './rounds';
import { Teardown } from './teardown';

export interface ExperimentOptions extends Pick<Oversight, 'shouldStop' | 'onTurn'> {
  /** Called after every run. */
  readonly onProgress: (state: ExperimentState) => void;
  readonly tools: ToolSettings;
  readonly clusterEnding: ClusterEnding;
}

export interface ExperimentState {
  /** Those of this shard, begun or not. */
  readonly cells: readonly CellState[];
  readonly journal: Journal;
  readonly commit: string | undefined;
  /** The commit of each variant's ref. */
  readonly refs: readonly string[];
  /** Whatever was thrown, if it did not end as planned. */
  readonly failure: unknown;
}

/** The one orchestrator. It knows the order of things, and no statistics. */
export class Experiment implements ExperimentState {
  readonly cells: readonly CellRun[];
  readonly journal = new Journal();
  commit: string | undefined;
  refs: readonly string[] = [];
  failure: unknown;
  private readonly config: Config;
  private readonly options: ExperimentOptions;
  private readonly deadline: number;
  /** Run last to first, whatever happened. */
  private readonly cleanups: { what: string; work: (host: Host) => Promise<void> }[] = [];

  constructor(config: Config, options: ExperimentOptions) {
    this.config = config;
    this.options = options;
    const oversight = { ...options, journal: this.journal, onProgress: () => options.onProgress(this) };
    this.cells = cellsOf(config.cells, config.shard).map((cell) => new CellRun(cell, inCell(config, cell), oversight));
    this.deadline = performance.now() + (config.budgetMs ?? Number.POSITIVE_INFINITY);
  }

  /** Never throws: a failure is part of the outcome. */
  async run(host: Host): Promise<void> {
    const { budgetMs, rounds } = this.config;
    const prepare = (limited: Host): Promise<Venue> => this.prepare(limited);
    try {
      const late = (): Error => tooFewRounds(0, rounds.min);
      await this.measure(
        host,
        await (budgetMs === undefined ? prepare(host) : withDeadline(host, budgetMs, late, prepare)),
      );
    } catch (error) {
      this.failure = explained(error);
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
    this.failure ??= host.signal.reason;
  }

  private async prepare(host: Host): Promise<Venue> {
    const { config, journal, options } = this;
    const tools = await journal.time('tools', () => inStage('tools', () => provideTools(host, config, options.tools)));
    if (tools.length > 0) journal.facts.set('Tools', tools.join(', '));
    const layout = await journal.time('setup', () => inStage('checkout', () => layOut(host, config)));
    this.commit = layout.checkouts.workingTree.commit;
    this.refs = [...layout.checkouts.byRef.values()].flatMap(({ commit }) => commit ?? []);
    for (const [ref, { commit = '' }] of layout.checkouts.byRef) journal.facts.set(`Commit of ${ref}`, commit);
    for (const warning of sameCommitWarnings(config, layout.checkouts)) journal.warn(warning);
    const rig = rigFor(config, layout, options.clusterEnding);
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

    return { layout, rig, setup, journal };
  }

  private async setUp(
    host: Host,
    { setupSite: site, variables }: Layout,
    rig: Rig,
    charts: Charts,
  ): Promise<Deployment> {
    const { folder, expose, setup: steps, teardown: lastSteps } = this.config;
    const setup = new Deployment({
      name: SETUP,
      folder,
      configFolder: folder,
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
    const teardown = new Teardown(lastSteps, setup);
    teardown.owe(host);
    this.cleanups.push({ what: 'Undoing setup', work: undo });
    for (const step of lastSteps.toReversed())
      this.cleanups.push({ what: 'A teardown step', work: (cleaning) => teardown.perform(cleaning, step) });
    if (steps.length === 0) return setup;
    host.log('Setup');
    await this.journal.time('setup', () =>
      inStage('setup', async () => {
        for (const step of steps) await setup.perform(host, [step]).finally(() => teardown.owe(host));
        await setup.settle(host);
      }),
    );
    if (this.config.pairing === 'interleave' && setup.isRunning && preparesEachSide(this.config)) {
      const message =
        'What setup left running serves both sides at once. If one side can fill its caches or queues for the other, move it to deploy or use "pairing: flip".';
      this.journal.warn({ code: 'shared-backend', message });
    }
    return setup;
  }

  private async preflight(host: Host, layout: Layout, charts: Charts, saved: Deployment['saved']): Promise<void> {
    for (const cellRun of this.cells) {
      const { config } = cellRun;
      const preflight = new Preflight(config, seatsOf(layout, config.variants), layout.variables.with(saved), charts);
      const check = async (): Promise<void> => {
        for (const warning of await preflight.checkGatesReach(host)) this.journal.warn(warning, warning.message);
        if (config.pairing === 'interleave') await preflight.checkSidesCanCoexist(host);
      };
      await this.within(host, cellRun, () =>
        this.journal.time('setup', () => inStage('checks before the first deploy', check)),
      );
    }
    if (this.cells.every(({ failure }) => failure)) throw this.cells[0]?.failure;
  }

  private async measure(host: Host, venue: Venue): Promise<void> {
    let runner: RoundRunner | undefined;
    const uninstall = async (cleaning: Host): Promise<void> =>
      venue.rig.isDisposable ? undefined : runner?.uninstall(cleaning);
    this.cleanups.push({ what: 'Undeploying the last run', work: uninstall });
    const hopeful = this.cells.filter(({ failure }) => !failure);
    for (const [index, cellRun] of hopeful.entries()) {
      await this.within(host, cellRun, async () => {
        await runner?.uninstall(host);
        runner = new RoundRunner(
          cellRun.config,
          venue,
          this.journal.place && `cell-${this.config.cells.indexOf(cellRun.cell) + 1}/`,
        );
        const leftMs = this.deadline - performance.now();
        await cellRun.run(host, runner, { leftMs, shareMs: leftMs / (hopeful.length - index) });
      });
    }
  }

  /** A cell that breaks does not take the others with it. */
  private async within(host: Host, cellRun: CellRun, work: () => Promise<void>): Promise<void> {
    this.journal.place = describeCell(cellRun.cell.labels);
    try {
      await work();
    } catch (error) {
      if (this.config.cells.length === 1 || host.signal.aborted || !(error instanceof ExperimentError)) throw error;
      host.log(`${this.journal.place}: ${error.message}`);
      cellRun.failure = error;
    } finally {
      this.journal.place = '';
    }
  }
}
