import { definitionsOf } from '../config/definitions';
import { withReleases } from '../config/releases';
import type { Results } from '../results/schema';
import type { Questions } from '../runner/cell-run';
import type { ExperimentRecord, RunEvent } from '../runner/events';
import { Experiment, type ExperimentOptions } from '../runner/experiment';
import { failureOf } from '../runner/journal';
import { mapStrings } from '../settings/variables';
import { type Stoppable, stoppable } from '../system/host';
import { type HostOptions, withHost } from '../system/with-host';
import { adviceFor, againstItself } from './calibrate';
import { findLatestTag } from './latest-tag';
import { type Display, Progress } from './progress';
import { judgeFor, masked, type Question, resultsOf } from './results';
import { keeperFor, type ResultsFolder } from './results-folder';
import { SAVED_RUN, textOfRun } from './saved-run';

export interface GateRequest extends Question, Pick<ExperimentOptions, 'tools' | 'clusterEnding'> {
  readonly folder: ResultsFolder;
  /** It goes on after the verdict, for a history that is as exact as it can be. */
  readonly takesAllRounds?: boolean;
}

export type GateOptions = Required<Omit<HostOptions, 'keep' | 'log'>> & { readonly display: Display };

/** Saving takes longer the more rows there are, so a large sweep is saved less often than after every run. */
const SAVING = { rowsPerRun: 200, atLeastEveryMs: 60_000 };

/** From a checked config to saved results. The command line and the action both come through here. */
export async function runGate(asked: GateRequest, { display, ...options }: GateOptions): Promise<Results> {
  const { command, folder, overrides } = asked;
  const { secrets } = options;
  for (const value of Object.values(asked.config.secrets)) secrets.add(value);
  const log = (message: string): void => display.log(secrets.mask(message));
  const { tag, warnings } =
    command === 'run'
      ? await findLatestTag(asked.config, { ...options, log, deferCleanup: undefined })
      : { warnings: [] };
  const config = command === 'run' ? withReleases(asked.config, tag) : againstItself(asked.config);
  const request = { ...asked, config, warnings: [...(asked.warnings ?? []), ...warnings] };
  const judge = judgeFor(config);
  const mayStopEarly = command === 'run' && !asked.takesAllRounds;
  const questions: Questions = {
    shouldStop: (cell) =>
      (mayStopEarly || cell.failedBenchmarks.size > 0 || (command === 'run' && judge.hasError(cell))) &&
      judge.shouldStop(cell),
    shouldConfirm: (cell) => command === 'run' && judge.needsConfirming(cell),
    hiddenByPairing: (cell, apart) => judge.hiddenByPairing(cell, apart),
    lastingEffect: (cell, untouched) => judge.lastingEffect(cell, untouched),
    shouldProfile: (cell) => overrides.profile || (command === 'run' && judge.hasFindings(cell)),
  };
  const experiment = new Experiment(config, { ...request, questions });
  const definitions = definitionsOf(asked.config);
  const resultsSoFar = (record: ExperimentRecord, hasEnded: boolean): Results =>
    masked({ ...resultsOf(request, judge, record, hasEnded), definitions, files: folder.files }, secrets);

  const progress = new Progress(config);
  const runsPerSave = (config.cells.length * config.metrics.length) / SAVING.rowsPerRun;
  let unsaved = { runs: 0, since: performance.now() };
  const onEvent = (event: RunEvent): void => {
    if (event.kind === 'start') folder.save(resultsSoFar(experiment.record, false));
    else if (event.kind === 'cleanup') display.close();
    else if (event.kind === 'turn') {
      const status = progress.statusAt(event.turn, event.cell, judge.assessCell(event.cell).rows);
      display.show(mapStrings(status, (text) => secrets.mask(text)));
    } else if (++unsaved.runs >= runsPerSave || performance.now() - unsaved.since > SAVING.atLeastEveryMs) {
      folder.saveProgress(resultsSoFar(experiment.record, false));
      unsaved = { runs: 0, since: performance.now() };
    }
  };
  const follow = async ({ host, stop }: Stoppable): Promise<void> => {
    for await (const event of experiment.run(host)) {
      try {
        onEvent(event);
      } catch (error) {
        stop(error);
      }
    }
  };

  if (!folder.hasEarlierResults) folder.save(resultsSoFar(experiment.record, false));
  await withHost({ ...options, log, keep: keeperFor(folder, secrets) }, (host) => follow(stoppable(host))).finally(() =>
    display.close(),
  );
  const { record } = experiment;
  try {
    const saved = textOfRun({ record, overrides, experiment: config.experiment, latestTag: tag }, secrets);
    if (saved && command === 'run') folder.keep(SAVED_RUN, saved);
    const measured = resultsSoFar(record, true);
    const results = command === 'run' ? measured : { ...measured, advice: adviceFor(asked.config, measured, record) };
    if (folder.hasEarlierResults)
      log(`The run could not start, so ${folder.path} still holds an earlier run's results.`);
    else folder.save(results);
    return results;
  } catch (error) {
    // The folder still says that the run did not finish, and the report must agree with it.
    return resultsSoFar({ ...record, failure: record.failure ?? failureOf(error) }, true);
  }
}
