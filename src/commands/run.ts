import type { Results } from '../results/schema';
import type { ShouldStop } from '../runner/cell-run';
import type { ExperimentRecord, RunEvent } from '../runner/events';
import { Experiment, type ExperimentOptions } from '../runner/experiment';
import { failureOf } from '../runner/journal';
import { mapStrings } from '../settings/variables';
import { type Host, type Stoppable, stoppable } from '../system/host';
import { type HostOptions, withHost } from '../system/with-host';
import { type Display, Progress } from './progress';
import { judgeFor, masked, type Question, resultsOf } from './results';
import type { ResultsFolder } from './results-folder';

export interface GateRequest extends Question, Pick<ExperimentOptions, 'tools' | 'clusterEnding'> {
  readonly folder: ResultsFolder;
}

/** Saving takes longer the more rows there are, so a large sweep is saved less often than after every run. */
const SAVING = { rowsPerRun: 200, atLeastEveryMs: 60_000 };

/** From a checked config to saved results. The command line and the action both come through here. */
export async function runGate(
  request: GateRequest,
  { display, ...options }: Required<Omit<HostOptions, 'keep' | 'log'>> & { readonly display: Display },
): Promise<Results> {
  const { command, config, folder } = request;
  const { secrets } = options;
  for (const value of Object.values(config.secrets)) secrets.add(value);
  const judge = judgeFor(config);
  const shouldStop: ShouldStop = (cell) =>
    (command === 'run' || cell.failedBenchmarks.size > 0) && judge.shouldStop(cell);
  const shouldProfile: ShouldStop = (cell) =>
    request.overrides.profile || (command === 'run' && judge.hasFindings(cell));
  const experiment = new Experiment(config, { ...request, shouldStop, shouldProfile });
  const resultsSoFar = (record: ExperimentRecord, hasEnded: boolean): Results =>
    masked({ ...resultsOf(request, judge, record, hasEnded), files: folder.files }, secrets);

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
  const log = (message: string): void => display.log(secrets.mask(message));
  const keep: Host['keep'] = (name, content) =>
    folder.keep(
      name.replace(/(?<=\/artifacts\/).*/s, (own) => secrets.mask(own)),
      secrets.maskFile(content),
    );
  await withHost({ ...options, log, keep }, (host) => follow(stoppable(host))).finally(() => display.close());
  const { record } = experiment;
  try {
    const results = resultsSoFar(record, true);
    if (folder.hasEarlierResults)
      log(`The run could not start, so ${folder.path} still holds an earlier run's results.`);
    else folder.save(results);
    return results;
  } catch (error) {
    // The folder still says that the run did not finish, and the report must agree with it.
    return resultsSoFar({ ...record, failure: record.failure ?? failureOf(error) }, true);
  }
}
