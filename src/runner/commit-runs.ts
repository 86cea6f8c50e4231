import { inCell } from '../config/cell-config';
import type { Config } from '../config/config';
import { ExperimentError } from '../errors';
import type { ClusterEnding } from '../rigs/rig';
import type { Host } from '../system/host';
import type { ToolSettings } from '../system/tools';
import { buildRevisions } from './build';
import { CellRun, type Questions } from './cell-run';
import { checkOut } from './checkouts';
import { Cleanups } from './cleanups';
import type { ExperimentRecord, RunEvent } from './events';
import { failureOf, inStage, Journal } from './journal';
import { imagesOf } from './layout';
import { findToolsAndCommits, type PreparedRig, startRig } from './prepare';
import { RoundRunner } from './rounds';

/** Compares one pair of commits after another on one rig, and builds each commit once. */
export class CommitRuns {
  private readonly journal = new Journal();
  private readonly cleanups = new Cleanups();
  private prepared: PreparedRig | undefined;
  private runner: RoundRunner | undefined;
  private count = 0;
  /** Of the images that the first pair brought. */
  private tags = new Set<string>();

  /** `config` has the first pair. Later ones differ from it in their variants' refs, and not in their labels. */
  async start(host: Host, config: Config, tools: ToolSettings, ending: ClusterEnding): Promise<void> {
    const { journal, cleanups } = this;
    const unbuilt = await findToolsAndCommits(host, config, tools, journal);
    const layout = await journal.time('build', () => buildRevisions(host, config, unbuilt, journal));
    this.tags = new Set(imagesOf(config, layout).map(({ tag }) => tag));
    this.prepared = await startRig(host, config, layout, { journal, cleanups, ending });
    if (!this.prepared.rig.isDisposable)
      cleanups.add('Undeploying the last run', async (cleaning) => this.runner?.deployer.uninstall(cleaning));
  }

  /** A commit that does not build or start gives a cell with a failure. */
  async compare(
    host: Host,
    config: Config,
    questions: Questions,
    onEvent: (event: RunEvent) => void,
  ): Promise<ExperimentRecord> {
    const [only] = config.cells;
    if (!this.prepared || !only) throw new Error('Commits were compared before the rig was started.');
    await this.runner?.deployer.uninstall(host);
    const journal = this.journal.withOwnWarnings();
    const cell = new CellRun(0, only.labels, inCell(config, only), journal, questions);
    try {
      this.prepared = await this.withCommitsOf(host, config, this.prepared);
      this.runner = new RoundRunner(cell.config, this.prepared, journal, `step-${++this.count}/`);
      const limitMs = config.budgetMs ?? Number.POSITIVE_INFINITY;
      for await (const event of cell.run(host, this.runner, { leftMs: limitMs, shareMs: limitMs })) onEvent(event);
    } catch (error) {
      if (host.signal.aborted || !(error instanceof ExperimentError)) throw error;
      cell.update({ failure: failureOf(error) });
    }
    const { warnings, facts, phases } = journal;
    const refs = config.variants.flatMap(({ ref }) => ref ?? []);
    return { cells: [cell.record], warnings, facts: [...facts], phases, commit: undefined, refs, failure: undefined };
  }

  async stop(host: Host): Promise<void> {
    await this.cleanups.run(host, this.journal);
    for (const { code, message } of this.journal.warnings) if (code === 'cleanup-failed') host.log(message);
  }

  private async withCommitsOf(host: Host, whole: Config, prepared: PreparedRig): Promise<PreparedRig> {
    const { layout, rig } = prepared;
    const config = { ...whole, variants: whole.variants.filter(({ ref = '' }) => !layout.checkouts.byRef.has(ref)) };
    if (config.variants.length === 0) return prepared;
    const checkouts = await inStage('checkout', () => checkOut(host, config));
    const built = await this.journal.time('build', () =>
      buildRevisions(host, config, { ...layout, checkouts }, this.journal),
    );
    const images = imagesOf(config, built).filter(({ tag }) => !this.tags.has(tag));
    await this.journal.time('cluster and images', () => inStage('images', () => rig.addImages(host, images)));
    const byRef = new Map([...layout.checkouts.byRef, ...built.checkouts.byRef]);
    return { ...prepared, layout: { ...layout, checkouts: { ...layout.checkouts, byRef } } };
  }
}
