import { inCell } from '../config/cell-config';
import type { Config } from '../config/config';
import { ExperimentError } from '../errors';
import type { ClusterEnding } from '../rigs/rig';
import { cellsOf } from '../settings/cells';
import type { Values } from '../settings/variables';
import { explained } from '../system/files';
import { type Host, withDeadline } from '../system/host';
import type { ToolSettings } from '../system/tools';
import { buildRevisions } from './build';
import { CellRun, type Questions, tooFewRounds } from './cell-run';
import { commitsOf, editsIn, sameCommitWarnings } from './checkouts';
import { Cleanups } from './cleanups';
import type { Commits, ExperimentRecord, RunEvent } from './events';
import { failureOf, inStage, Journal } from './journal';
import { type Layout, placeVariants } from './layout';
import { Preflight } from './preflight';
import { findToolsAndCommits, type PreparedRig, startRig } from './prepare';
import { reachWarnings } from './reach-warnings';
import { RoundRunner } from './rounds';
import { unloadedChanges } from './unloaded-change';

export interface ExperimentOptions {
  readonly questions: Questions;
  readonly tools: ToolSettings;
  readonly clusterEnding: ClusterEnding;
}

/** The one orchestrator. It knows the order of things, and no statistics. */
export class Experiment {
  private readonly cells: readonly CellRun[];
  private readonly journal = new Journal();
  private readonly deadline: number;
  private readonly cleanups = new Cleanups();
  private commit: string | undefined;
  private refs: readonly string[] = [];
  private edits: string | undefined;
  private commits: Commits | undefined;
  private thrown: unknown;

  constructor(
    private readonly config: Config,
    private readonly options: ExperimentOptions,
  ) {
    this.cells = cellsOf([...config.cells.entries()], config.shard).map(
      ([index, cell]) => new CellRun(index, cell.labels, inCell(config, cell), this.journal, options.questions),
    );
    this.deadline = performance.now() + (config.budgetMs ?? Number.POSITIVE_INFINITY);
  }

  get record(): ExperimentRecord {
    const { commit, edits, refs, commits, thrown } = this;
    const { warnings, facts, phases } = this.journal;
    const failure = thrown === undefined ? undefined : failureOf(thrown);
    return {
      cells: this.cells.map(({ record }) => record),
      warnings,
      facts: [...facts],
      phases,
      commit,
      edits,
      refs,
      commits,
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
      const layout = await inBudget((limited) => this.begin(limited));
      yield { kind: 'start' };
      yield* this.measure(host, await inBudget((limited) => this.prepare(limited, layout)));
    } catch (error) {
      this.thrown = explained(error);
    }
    yield { kind: 'cleanup' };
    await this.cleanups.run(host, this.journal);
    this.thrown ??= host.signal.reason;
  }

  private async begin(host: Host): Promise<Layout> {
    const { config, journal, options } = this;
    const unbuilt = await findToolsAndCommits(host, config, options.tools, journal);
    const { checkouts } = unbuilt;
    this.commit = checkouts.workingTree.commit;
    if (config.shard) this.edits = await editsIn(host, config.folder);
    this.commits = commitsOf(config, checkouts);
    this.refs = [...checkouts.byRef.values()].flatMap(({ commit }) => commit ?? []);
    for (const [ref, { commit = '' }] of checkouts.byRef) journal.facts.set(`Commit of ${ref}`, commit);
    for (const warning of sameCommitWarnings(config, checkouts)) journal.warn(warning);
    return unbuilt;
  }

  private async prepare(host: Host, unbuilt: Layout): Promise<PreparedRig> {
    const { config, journal, options } = this;
    const layout = await journal.time('build', () => buildRevisions(host, config, unbuilt, journal));
    // Without setup nothing can change what is rendered, so a fatal experiment is refused before its cluster is made.
    if (config.setup.length === 0) await this.preflight(host, layout, {});

    const prepared = await startRig(host, config, layout, {
      journal,
      cleanups: this.cleanups,
      ending: options.clusterEnding,
    });
    if (config.setup.length > 0) await this.preflight(host, layout, prepared.setup.saved);
    return prepared;
  }

  private async preflight(host: Host, layout: Layout, saved: Values): Promise<void> {
    const errors: unknown[] = [];
    for (const cell of this.cells) {
      const { config, journal } = cell;
      const [sides, variables] = [placeVariants(layout, config.variants), layout.variables.with(saved)];
      const preflight = new Preflight(config, sides, variables);
      const check = async (): Promise<void> => {
        journal.warnOfEach(await preflight.checkGatesReach(host));
        // Under flip too, so that the report does not advise what cannot be done.
        await preflight.checkSidesCanCoexist(host).catch((error: unknown) => {
          if (config.pairing.isSideBySide || host.signal.aborted || !(error instanceof ExperimentError)) throw error;
          cell.update({ cannotInterleave: true });
        });
        if (await preflight.sidesShareAFolder(host)) cell.update({ sharesAFolder: true });
        if (cell === this.cells[0])
          journal.warnOfEach(await reachWarnings(host, { config, layout: { ...layout, variables }, sides, preflight }));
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
      this.cleanups.add('Undeploying the last run', async (cleaning) => runner?.deployer.uninstall(cleaning));
    const runnable = this.cells.filter(({ record }) => !record.failure);
    for (const [index, cell] of runnable.entries()) {
      try {
        await runner?.deployer.uninstall(host);
        runner = new RoundRunner(cell.config, prepared, cell.journal, cell.place && `cell-${cell.record.index + 1}/`);
        const leftMs = this.deadline - performance.now();
        yield* cell.run(host, runner, { leftMs, shareMs: leftMs / (runnable.length - index) });
        const sides = placeVariants(prepared.layout, cell.config.variants);
        const preflight = new Preflight(cell.config, sides, prepared.layout.variables.with(prepared.setup.saved));
        if (!cell.config.pairing.deploysOnce)
          cell.journal.warnOfEach(await unloadedChanges(host, preflight, sides, cell.record));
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
