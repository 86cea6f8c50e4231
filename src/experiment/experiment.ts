import { inCell } from '../config/cell-config';
import { type Config, preparesEachSide } from '../config/config';
import { ExperimentError } from '../errors';
import { cellsOf, describeCell } from '../plan/cells';
import type { ClusterEnding } from '../rig/cluster/cluster-rig';
import type { Deployment } from '../rig/deployment';
import { Charts } from '../rig/steps/charts';
import { explained } from '../system/files';
import { type Host, withDeadline } from '../system/host';
import type { ToolSettings } from '../system/tools';
import { buildRevisions } from './build';
import { CellRun, type CellState, type Oversight, tooFewRounds } from './cell-run';
import { sameCommitWarnings } from './checkouts';
import { Cleanups } from './cleanups';
import { inStage, Journal } from './journal';
import { type Layout, layOut, seatsOf } from './layout';
import { Preflight } from './preflight';
import { provideTools, rigFor } from './provisions';
import { RoundRunner, type Venue } from './rounds';
import { Setup } from './setup';

export interface ExperimentOptions extends Pick<Oversight, 'shouldStop' | 'onTurn'> {
  /** Called after every run. */
  readonly onProgress: (state: ExperimentState) => void;
  /** Called before it cleans up. */
  readonly onEnd: () => void;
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

const SHARED_BACKEND = {
  code: 'shared-backend',
  message:
    'What setup left running serves both sides at once. If one side can fill its caches or queues for the other, move it to deploy or use "pairing: flip".',
};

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
  private readonly cleanups = new Cleanups();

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
    this.options.onEnd();
    await this.cleanups.run(host, this.journal);
    this.failure ??= host.signal.reason;
  }

  private async prepare(host: Host): Promise<Venue> {
    const { config, journal, options } = this;
    const tools = await journal.time('tools', () => inStage('tools', () => provideTools(host, config, options.tools)));
    if (tools.length > 0) journal.facts.set('Tools', tools.join(', '));
    const unbuilt = await journal.time('setup', () => inStage('checkout', () => layOut(host, config)));
    const { checkouts } = unbuilt;
    this.commit = checkouts.workingTree.commit;
    this.refs = [...checkouts.byRef.values()].flatMap(({ commit }) => commit ?? []);
    for (const [ref, { commit = '' }] of checkouts.byRef) journal.facts.set(`Commit of ${ref}`, commit);
    for (const warning of sameCommitWarnings(config, checkouts)) journal.warn(warning);
    const layout = await journal.time('build', () => buildRevisions(host, config, unbuilt, journal));
    const rig = rigFor(config, layout, options.clusterEnding);
    const charts = new Charts();
    // Without setup nothing can change what is rendered, so a hopeless experiment is refused before its cluster is made.
    if (config.setup.length === 0) await this.preflight(host, layout, charts, {});

    this.cleanups.add('Removing the cluster or its namespaces', (cleaning) => rig.stop(cleaning));
    journal.facts.set(
      'Runs on',
      await journal.time('cluster and images', () => inStage('cluster and images', () => rig.start(host))),
    );
    const setup = new Setup(config, layout, rig, charts);
    await journal.time('setup', () => inStage('setup', () => setup.run(host, this.cleanups, journal)));
    if (config.pairing === 'interleave' && setup.deployment.isRunning && preparesEachSide(config))
      journal.warn(SHARED_BACKEND);
    if (config.setup.length > 0) await this.preflight(host, layout, charts, setup.deployment.saved);
    return { layout, rig, setup: setup.deployment, journal };
  }

  private async preflight(host: Host, layout: Layout, charts: Charts, saved: Deployment['saved']): Promise<void> {
    for (const cellRun of this.cells) {
      const { config } = cellRun;
      const preflight = new Preflight(config, seatsOf(layout, config.variants), layout.variables.with(saved), charts);
      const check = async (): Promise<void> => {
        this.journal.warnOfEach(await preflight.checkGatesReach(host));
        // Under flip too, so that the report does not advise what cannot be done.
        await preflight.checkSidesCanCoexist(host).catch((error: unknown) => {
          if (config.pairing === 'interleave' || host.signal.aborted || !(error instanceof ExperimentError))
            throw error;
          cellRun.cannotInterleave = true;
        });
      };
      await this.within(host, cellRun, () =>
        this.journal.time('setup', () => inStage('checks before the first deploy', check)),
      );
    }
    if (this.cells.every(({ failure }) => failure)) throw this.cells[0]?.failure;
  }

  private async measure(host: Host, venue: Venue): Promise<void> {
    let runner: RoundRunner | undefined;
    if (!venue.rig.isDisposable)
      this.cleanups.add('Undeploying the last run', async (cleaning) => runner?.uninstall(cleaning));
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
