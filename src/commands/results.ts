import { calibrationOf } from '../analysis/calibration';
import { figuresOf } from '../analysis/figures';
import { GateJudge } from '../analysis/gate';
import { outcomeOf } from '../analysis/outcome';
import { compareProfiles } from '../analysis/profile/comparison';
import { costRows, endpointRows } from '../analysis/unasked';
import { inCell } from '../config/cell-config';
import type { Config, Overrides } from '../config/config';
import type { CellRecord, Failure } from '../measure/observations';
import { FORMAT, type Results, type Row } from '../results/schema';
import type { ExperimentRecord } from '../runner/events';
import { describeCell } from '../settings/cells';
import { mapStrings } from '../settings/variables';
import type { Secrets } from '../system/secrets';
import type { Warning } from '../warnings';
import { commandToRepeat, describeRig, overrideWarnings, pairingOf } from './describe-run';

/** What was asked for. */
export interface Question {
  readonly command: 'run' | 'calibrate';
  readonly config: Config;
  readonly overrides: Overrides;
  /** Known before the run. */
  readonly warnings?: readonly Warning[];
}

export function judgeFor(config: Config): GateJudge {
  const maxErrors = new Map(config.benchmarks.map((benchmark) => [benchmark.name, benchmark['max-errors']]));
  const cells = config.cells.map((cell) => ({ ...inCell(config, cell), labels: cell.labels, maxErrors }));
  return new GateJudge(cells, (config.shard?.count ?? 1) === 1);
}

/** The experiment as it stands, as results. */
export function resultsOf(
  { command, config, overrides, warnings = [] }: Question,
  judge: GateJudge,
  record: ExperimentRecord,
  hasEnded: boolean,
): Results {
  const complete = hasEnded && record.failure === undefined;
  const { rows, warnings: ofCells } = judge.assess(record.cells, complete);
  const error = record.failure ?? errorInCells(record.cells);
  const isSweep = config.cells.some(({ labels }) => Object.keys(labels).length > 0);
  return {
    format: FORMAT,
    title: config.title,
    complete,
    ...outcomeOf(rows, complete && !error),
    error,
    pairing: pairingOf(record),
    cannotInterleave: record.cells.some((cell) => cell.cannotInterleave) || undefined,
    variants: [...config.columns],
    rows,
    warnings: [...warnings, ...overrideWarnings(config), ...record.warnings, ...ofCells],
    rig: describeRig(config, record),
    phases: record.phases.map(([name, ms]) => ({ name, ms: Math.round(ms) })),
    figures: record.cells.flatMap(figuresOf),
    ...(complete && findingsOf(record.cells, config.columns)),
    command: commandToRepeat(command, config, overrides),
    calibration: command === 'calibrate' ? calibrationOf(rows, config.rounds.max) : undefined,
    cells: isSweep ? config.cells.map(({ labels }) => labels) : undefined,
    shard: config.shard,
    origin: { command, config: config.fingerprint, commit: record.commit, edits: record.edits, refs: [...record.refs] },
    commits: record.commits && { ...record.commits },
    gatesAlone: config.gatesAlone.length > 0 ? [...config.gatesAlone] : undefined,
    tables: config.tables.length > 0 ? [...config.tables] : undefined,
    template: config.template,
    files: [],
  };
}

/** What the gate found beside its metrics. Nothing is kept of a kind that has no entry. */
function findingsOf(
  cells: readonly CellRecord[],
  variants: readonly string[],
): Pick<Results, 'endpoints' | 'costs' | 'profiles'> {
  const sound = cells
    .filter(({ failure }) => !failure)
    .map((cell) => ({ cell, endpoints: endpointRows(cell, variants) }));
  const all = {
    endpoints: sound.flatMap(({ endpoints }) => endpoints),
    costs: sound.flatMap(({ cell }) => costRows(cell, variants)),
    profiles: sound.flatMap(({ cell, endpoints }) => compareProfiles(cell, endpoints)),
  };
  return Object.fromEntries(Object.entries(all).filter(([, entries]) => entries.length > 0));
}

/** The first cell that broke speaks for all, and each one's rows give its own reason. */
function errorInCells(cells: readonly CellRecord[]): Failure | null {
  for (const { failure, failedBenchmarks, labels } of cells) {
    const [error] = failure ? [failure] : failedBenchmarks.values();
    const place = describeCell(labels);
    if (error) return place === '' ? error : { ...error, stage: `${error.stage} at ${place}` };
  }
  return null;
}

/** Only free text is masked: a secret that happens to read "pass" must not break the file's own words. */
export function masked(results: Results, secrets: Secrets): Results {
  const mask = <T>(value: T): T => mapStrings(value, (text) => secrets.mask(text));
  const { error, warnings, rig, command, cells, figures, rows, endpoints, costs, profiles, commits, bisection } =
    results;
  const maskRow = (row: Row): Row => ({
    ...row,
    ...mask({ reason: row.reason, missing: row.missing, cell: row.cell }),
    tally: row.tally && { ...row.tally, fault: mask(row.tally.fault) },
  });
  return {
    ...results,
    ...mask({ error, rig, command, cells, profiles }),
    commits: commits && { ...commits, subject: mask(commits.subject) },
    bisection: bisection && {
      ...bisection,
      subject: mask(bisection.subject),
      steps: bisection.steps.map((step) => ({ ...step, ...mask({ subject: step.subject, reason: step.reason }) })),
    },
    figures: figures?.map((figure) => ({ ...figure, cell: mask(figure.cell) })),
    warnings: warnings.map(({ code, message }) => ({ code, message: mask(message) })),
    rows: rows.map(maskRow),
    endpoints: endpoints?.map(maskRow),
    costs: costs?.map(maskRow),
  };
}
