import type { Config, Overrides } from '../config/config';
import { ExperimentError, Interrupted, messageOf } from '../errors';
import type { ExperimentState } from '../experiment/experiment';
import { StageError } from '../experiment/journal';
import type { Warning } from '../metrics/measurements';
import { describeCell } from '../plan/cells';
import { mapStrings } from '../plan/variables';
import { calibrationOf } from '../results/calibration';
import { figuresOf } from '../results/figures';
import { outcomeOf } from '../results/outcome';
import { FORMAT, type Results } from '../results/schema';
import type { Secrets } from '../system/secrets';
import { type CellJudge, spoilt } from './cell-results';
import { commandToRepeat, describeRig, overrideWarnings, pairingOf } from './describe';

/** What was asked for. */
export interface Question {
  readonly command: 'run' | 'calibrate';
  readonly config: Config;
  readonly overrides: Overrides;
  /** Known before the run. */
  readonly warnings?: readonly Warning[];
}

/** The experiment as it stands, as results. */
export function resultsOf(
  { command, config, overrides, warnings = [] }: Question,
  judge: CellJudge,
  state: ExperimentState,
  hasEnded: boolean,
): Results {
  const complete = hasEnded && state.failure === undefined;
  const assessment = judge.assess(state.cells);
  const rows = complete
    ? assessment.rows
    : assessment.rows.map((row) => (row.verdict || row.tally ? spoilt(row, 'the run did not finish') : row));
  const error = state.failure === undefined ? errorInCells(state) : errorOf(state.failure);
  const isSweep = config.cells.some(({ labels }) => Object.keys(labels).length > 0);
  return {
    format: FORMAT,
    title: config.title,
    complete,
    ...outcomeOf(rows, complete && !error),
    error,
    pairing: pairingOf(state),
    cannotInterleave: state.cells.some((cell) => cell.cannotInterleave) || undefined,
    variants: [...config.columns],
    rows,
    warnings: [
      ...warnings,
      ...overrideWarnings(config),
      ...state.journal.warnings,
      ...(complete ? assessment.warnings : []),
    ],
    rig: describeRig(config, state),
    phases: state.journal.phases.map(([name, ms]) => ({ name, ms: Math.round(ms) })),
    figures: state.cells.flatMap(({ measurements, cell }) => figuresOf(measurements, cell.labels)),
    command: commandToRepeat(command, config, overrides),
    calibration: command === 'calibrate' ? calibrationOf(rows, config.rounds.max) : undefined,
    cells: isSweep ? config.cells.map(({ labels }) => labels) : undefined,
    shard: config.shard,
    origin: { command, config: config.fingerprint, commit: state.commit, refs: [...state.refs] },
    gatesAlone: config.gatesAlone.length > 0 ? [...config.gatesAlone] : undefined,
    tables: config.tables.length > 0 ? [...config.tables] : undefined,
    template: config.template,
    files: [],
  };
}

/** The first cell that broke speaks for all, and each one's rows give its own reason. */
function errorInCells({ cells }: ExperimentState): Results['error'] {
  const broken = cells.find(({ failure, failedBenchmarks }) => failure || failedBenchmarks.size > 0);
  if (!broken) return null;
  const error = errorOf(broken.failure ?? [...broken.failedBenchmarks.values()][0]);
  const place = describeCell(broken.cell.labels);
  return place === '' ? error : { ...error, stage: `${error.stage} at ${place}` };
}

function errorOf(failure: unknown): NonNullable<Results['error']> {
  const stage = failure instanceof StageError ? failure.stage : 'the run';
  if (failure instanceof ExperimentError) return { stage, message: failure.message, output: failure.output };
  if (failure instanceof Interrupted) return { stage, message: failure.message, output: '' };
  const output = failure instanceof Error ? (failure.stack ?? '') : '';
  return { stage: 'perf-gate itself', message: `${messageOf(failure)}. Please report this.`, output };
}

/** Only free text is masked: a secret that happens to read "pass" must not break the file's own words. */
export function masked(results: Results, secrets: Secrets): Results {
  const mask = <T>(value: T): T => mapStrings(value, (text) => secrets.mask(text));
  const { error, warnings, rig, command, rows } = results;
  return {
    ...results,
    ...mask({ error, rig, command }),
    warnings: warnings.map(({ code, message }) => ({ code, message: mask(message) })),
    rows: rows.map((row) => ({
      ...row,
      ...mask({ reason: row.reason, missing: row.missing }),
      tally: row.tally && { ...row.tally, fault: mask(row.tally.fault) },
    })),
  };
}
