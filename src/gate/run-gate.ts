import { Experiment, type ExperimentOptions, type ExperimentState } from '../experiment/experiment';
import { mapStrings } from '../plan/variables';
import type { Results } from '../results/schema';
import { CellJudge } from './cell-results';
import { masked, type Question, resultsOf } from './gather';
import { type Display, Progress } from './progress';
import type { ResultsFolder } from './results-folder';
import { type Surroundings, withHost } from './workspace';

export interface GateRequest extends Question, Pick<ExperimentOptions, 'tools' | 'clusterEnding'> {
  readonly folder: ResultsFolder;
}

/** From a checked config to saved results. The command line and the action both come through here. */
export async function runGate(
  request: GateRequest,
  { display, ...surroundings }: Required<Omit<Surroundings, 'keep' | 'log'>> & { readonly display: Display },
): Promise<Results> {
  const isCalibration = request.command === 'calibrate';
  const { config, folder } = request;
  const { secrets } = surroundings;
  for (const value of Object.values(config.secrets)) secrets.add(value);
  const judge = new CellJudge(config);
  const resultsSoFar = (state: ExperimentState, hasEnded: boolean): Results =>
    masked({ ...resultsOf(request, judge, state, hasEnded), files: folder.files }, secrets);

  const progress = new Progress(config);
  const experiment: Experiment = new Experiment(config, {
    ...request,
    shouldStop: (cell) => !isCalibration && judge.shouldStop(cell),
    onTurn: (turn, cell) => {
      const status = progress.statusAt(turn, cell, experiment.cells, judge.assess([cell]).rows);
      display.show(mapStrings(status, (text) => secrets.mask(text)));
    },
    onEnd: () => display.close(),
    onProgress: (state) => folder.saveProgress(resultsSoFar(state, false)),
  });
  folder.save(resultsSoFar(experiment, false));
  const log = (message: string): void => display.log(secrets.mask(message));
  await withHost(
    { ...surroundings, log, keep: (name, content) => folder.keep(name, secrets.maskFile(content)) },
    (host) => experiment.run(host),
  ).finally(() => display.close());
  try {
    const results = resultsSoFar(experiment, true);
    folder.save(results);
    return results;
  } catch (error) {
    // The folder still says that the run did not finish, and the report must agree with it.
    return resultsSoFar({ ...experiment, failure: experiment.failure ?? error }, true);
  }
}
