import type { Config, Overrides } from '../config/config';
import { ExperimentError, Interrupted, messageOf } from '../errors';
import { Experiment, type ExperimentOptions, type ExperimentState } from '../experiment/experiment';
import { StageError } from '../experiment/journal';
import { mapStrings } from '../plan/variables';
import { renderMarkdown } from '../report/markdown';
import { assess, shouldStop } from '../results/assess';
import { calibrationOf } from '../results/calibration';
import { ResultsFolder } from '../results/folder';
import { outcomeOf } from '../results/outcome';
import { FORMAT, type Results, type Row } from '../results/schema';
import type { Secrets } from '../system/secrets';
import { againstItself } from './calibrating';
import { commandToRepeat, describeRig, overrideWarnings } from './describe';
import { type Surroundings, withHost } from './workspace';

export interface GateRequest extends Pick<ExperimentOptions, 'tools' | 'keepCluster' | 'handOverCluster'> {
  readonly command: 'run' | 'calibrate';
  readonly config: Config;
  readonly overrides: Overrides;
  readonly out: string;
}

/** From a checked config to saved results. The command line and the action both come through here. */
export async function runGate(written: GateRequest, surroundings: Omit<Surroundings, 'keep'>): Promise<Results> {
  const isCalibration = written.command === 'calibrate';
  const request = isCalibration ? { ...written, config: againstItself(written.config) } : written;
  const { config } = request;
  const { secrets } = surroundings;
  for (const value of Object.values(config.secrets)) secrets.add(value);
  const folder = new ResultsFolder(request.out);
  const save = (state: ExperimentState, hasEnded: boolean): Results => {
    const results = masked({ ...resultsOf(request, state, hasEnded), files: folder.files }, secrets);
    folder.save(results, renderMarkdown(results));
    return results;
  };

  const experiment = new Experiment(config, {
    ...request,
    shouldStop: (measurements) => !isCalibration && shouldStop(config, measurements),
    onProgress: (state) => save(state, false),
  });
  // An earlier run's PASS must not outlive the start of this one.
  save(experiment, false);
  const log = (message: string): void => surroundings.log(secrets.mask(message));
  await withHost({ ...surroundings, log, keep: (name, text) => folder.keep(name, secrets.mask(text)) }, (host) =>
    experiment.run(host),
  );
  return save(experiment, true);
}

function resultsOf({ command, config, overrides }: GateRequest, state: ExperimentState, hasEnded: boolean): Results {
  const complete = hasEnded && state.failure === undefined;
  const assessment = assess(config, state.measurements, state.isOutOfTime);
  const unfinished = (row: Row): Row =>
    row.verdict ? { ...row, verdict: 'error', blocking: true, reason: 'the run did not finish' } : row;
  const rows = complete ? assessment.rows : assessment.rows.map(unfinished);
  return {
    format: FORMAT,
    title: config.title,
    complete,
    ...outcomeOf(rows, complete),
    error: state.failure === undefined ? null : errorOf(state.failure),
    pairing: state.pairing,
    variants: [...config.columns],
    rows,
    warnings: [...overrideWarnings(config), ...state.journal.warnings, ...(complete ? assessment.warnings : [])],
    rig: describeRig(config, state),
    phases: [...state.journal.phaseMs].map(([name, ms]) => ({ name, ms: Math.round(ms) })),
    command: commandToRepeat(command, config, overrides),
    calibration: command === 'calibrate' ? calibrationOf(rows, config.rounds.max) : undefined,
    files: [],
  };
}

function errorOf(failure: unknown): NonNullable<Results['error']> {
  const stage = failure instanceof StageError ? failure.stage : 'the run';
  if (failure instanceof ExperimentError) return { stage, message: failure.message, output: failure.output };
  if (failure instanceof Interrupted) return { stage, message: failure.message, output: '' };
  const output = failure instanceof Error ? (failure.stack ?? '') : '';
  return { stage: 'perf-gate itself', message: `${messageOf(failure)}. Please report this.`, output };
}

/** Only free text is masked: a secret that happens to read "pass" must not break the file's own words. */
function masked(results: Results, secrets: Secrets): Results {
  const mask = <T>(value: T): T => mapStrings(value, (text) => secrets.mask(text));
  const { error, warnings, rig, command, rows } = results;
  return {
    ...results,
    ...mask({ error, rig, command }),
    warnings: warnings.map(({ code, message }) => ({ code, message: mask(message) })),
    rows: rows.map((row) => ({ ...row, ...mask({ reason: row.reason, missing: row.missing }) })),
  };
}
