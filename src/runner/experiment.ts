import { inCell } from '../config/cell-config';
import { type Config, preparesEachSide } from '../config/config';
import { ExperimentError } from '../errors';
import type { ClusterEnding } from '../rigs/rig';
import { cellsOf } from '../settings/cells';
import type { Values } from '../settings/variables';
import { explained } from '../system/files';
import { type Host, withDeadline } from '../system/host';
import type { ToolSettings } from '../system/tools';
import type { Warning } from '../warnings';
import { buildRevisions } from './build';
import { CellRun, type ShouldStop, tooFewRounds } from './cell-run';
import { sameCommitWarnings } from './checkouts';
import { Cleanups } from './cleanups';
import type { ExperimentRecord, RunEvent } from './events';
import { failureOf, inStage, Journal } from './journal';
import { type Layout, layOut, placeVariants } from './layout';
import { Preflight } from './preflight';
import { type PreparedRig, RoundRunner } from './rounds';
import { Setup } from './setup';
import { provideTools, rigFor } from './tools';

export interface ExperimentOptions {
  readonly shouldStop: ShouldStop;
  readonly shouldProfile: ShouldStop;
  readonly tools: ToolSettings;
  readonly clusterEnding: ClusterEnding;
}

const SHARED_BACKEND: Warning = {
  code: 'shared-backend',
  message:
    'What setup left running serves both sides at once. If one side can fill its caches or queues for the other, move it to deploy or use "pairing: flip".',
};

/** The one orchestrator. It knows the order of things, and no statistics. */
export class Experiment {
  private readonly cells: readonly CellRun[];
  private readonly journal = new Journal();
  private readonly deadline: number;
  private readonly cleanups = new Cleanups();
  private commit: string | undefined;
  private refs: readonly string[] = [];
  private thrown: unknown;

  constructor(
    private readonly config: Config,
    private readonly options: ExperimentOptions,
  ) {
    this.cells = cellsOf([...config.cells.entries()], config.shard).map(
      ([index, cell]) => new CellRun(index, cell.labels, inCell(config, cell), this.journal, options.shouldStop),
    );
    this.deadline = performance.now() + (config.budgetMs ?? Number.POSITIVE_INFINITY);
  }

  get record(): ExperimentRecord {
    const { commit, refs, thrown } = this;
    const { warnings, facts, phases } = this.journal;
    const failure = thrown === undefined ? undefined : failureOf(thrown);
    return {
      cells: this.cells.map(({ record }) => record),
      warnings,
      facts: [...facts],
      phases,
      commit,
      refs,
      failure,
    };
  }

  /** Never throws: a failure is part of the record. It must be read to its end, which is where it cleans up. */
  async *run(host: Host): AsyncGenerator<RunEvent> {
    const { budgetMs, rounds } = this.config;
    const late = (): Error => tooFewRounds(0, rounds.min);
    const inBudget = <T>(work: (host: Host) => Promise<T>): Promise<T> =>
      budgetMs === undefined ? work(host) : withDeadline(host, this.deadline - performance.now(), late, work);
    try {
      const layout = await inBudget((limited) => this.findToolsAndCommits(limited));
      yield { kind: 'start' };
      yield* this.measure(host, await inBudget((limited) => this.prepare(limited, layout)));
    } catch (error) {
      this.thrown = explained(error);
    }
    yield { kind: 'cleanup' };
    await this.cleanups.run(host, this.journal);
    this.thrown ??= host.signal.reason;
  }

  private async findToolsAndCommits(host: Host): Promise<Layout> {
    const { config, journal, options } = this;
    const tools = await journal.time('tools', () => inStage('tools', () => provideTools(host, config, options.tools)));
    if (tools.length > 0) journal.facts.set('Tools', tools.join(', '));
    const unbuilt = await journal.time('setup', () => inStage('checkout', () => layOut(host, config)));
    const { checkouts } = unbuilt;
    this.commit = checkouts.workingTree.commit;
    this.refs = [...checkouts.byRef.values()].flatMap(({ commit }) => commit ?? []);
    for (const [ref, { commit = '' }] of checkouts.byRef) journal.facts.set(`Commit of ${ref}`, commit);
    for (const warning of sameCommitWarnings(config, checkouts)) journal.warn(warning);
    return unbuilt;
  }

  private async prepare(host: Host, unbuilt: Layout): Promise<PreparedRig> {
    const { config, journal, options } = this;
    const layout = await journal.time('build', () => buildRevisions(host, config, unbuilt, journal));
    const rig = rigFor(config, layout, options.clusterEnding);
    // Without setup nothing can change what is rendered, so a fatal experiment is refused before its cluster is made.
    if (config.setup.length === 0) await this.preflight(host, layout, {});

    this.cleanups.add('Removing the cluster or its namespaces', async (cleaning) => rig.stop?.(cleaning));
    journal.facts.set(
      'Runs on',
      await journal.time('cluster and images', () => inStage('cluster and images', () => rig.start(host))),
    );
    const setup = new Setup(host, config, layout, rig);
    await journal.time('setup', () => inStage('setup', () => setup.run(host, this.cleanups, journal)));
    if (config.pairing.isSideBySide && setup.deployment.isRunning && preparesEachSide(config))
      journal.warn(SHARED_BACKEND);
    if (config.setup.length > 0) await this.preflight(host, layout, setup.deployment.saved);
    return { layout, rig, setup: setup.deployment };
  }

  private async preflight(host: Host, layout: Layout, saved: Values): Promise<void> {
    const errors: unknown[] = [];
    for (const cell of this.cells) {
      const { config, journal } = cell;
      const preflight = new Preflight(config, placeVariants(layout, config.variants), layout.variables.with(saved));
      const check = async (): Promise<void> => {
        journal.warnOfEach(await preflight.checkGatesReach(host));
        // Under flip too, so that the report does not advise what cannot be done.
        await preflight.checkSidesCanCoexist(host).catch((error: unknown) => {
          if (config.pairing.isSideBySide || host.signal.aborted || !(error instanceof ExperimentError)) throw error;
          cell.update({ cannotInterleave: true });
        });
      };
      try {
        await journal.time('setup', () => inStage('checks before the first deploy', check));
      } catch (error) {
        this.abandon(host, cell, error);
        errors.push(error);
      }
    }
    if (errors.length === this.cells.length) throw errors[0];
  }

  private async *measure(host: Host, prepared: PreparedRig): AsyncGenerator<RunEvent> {
    let runner: RoundRunner | undefined;
    if (!prepared.rig.isDisposable)
      this.cleanups.add('Undeploying the last run', async (cleaning) => runner?.uninstall(cleaning));
    const runnable = this.cells.filter(({ record }) => !record.failure);
    for (const [index, cell] of runnable.entries()) {
      try {
        await runner?.uninstall(host);
        runner = new RoundRunner(cell.config, prepared, cell.journal, cell.place && `cell-${cell.record.index + 1}/`);
        const leftMs = this.deadline - performance.now();
        const [start, shareMs] = [performance.now(), leftMs / (runnable.length - index)];
        yield* cell.run(host, runner, { leftMs, shareMs });
        if (cell.config.benchmarks.some(({ profile }) => profile) && this.options.shouldProfile(cell.record))
          yield* cell.profile(host, runner, start + shareMs - performance.now());
      } catch (error) {
        this.abandon(host, cell, error);
      }
    }
  }

  /** A cell that breaks does not take the others with it. */
  private abandon(host: Host, cell: CellRun, error: unknown): void {
    if (this.config.cells.length === 1 || host.signal.aborted || !(error instanceof ExperimentError)) throw error;
    host.log(`${cell.place}: ${error.message}`);
    cell.update({ failure: failureOf(error) });
  }
}
