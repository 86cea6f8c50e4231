import { firstOfEach } from '../groups';
import { referencesIn } from '../measure/formula';
import type { CellRecord, Failure, Labels, Observation } from '../measure/observations';
import { type Row, variantsOf } from '../results/schema';
import { describeCell } from '../settings/cells';
import type { WarningCode } from '../warnings';
import { hiddenRows } from './apart';
import { arrangeRows } from './arrange';
import { type Assessment, assess, type Criteria, shouldStop } from './assess';
import { lastingEffect } from './lasting-effect';
import { loadWarnings } from './load-warnings';
import { countBars } from './metric';
import { endpointRows } from './unasked';

/** One cell of the whole gate, with what it is judged by. */
export interface CellCriteria extends Omit<Criteria, 'bars'> {
  readonly labels: Labels;
}

/** These are about the config, and the same in every cell. */
const OF_THE_CONFIG: readonly WarningCode[] = ['single-measurement', 'bar-backwards', 'no-tolerance'];

/** Judges the cells of one gate. Every bar of every cell, in other shards too, shares the risk of a wrong FAIL. */
export class GateJudge {
  private readonly bars: number;
  /** Results are saved between runs, when only one cell has changed. */
  private readonly assessed = new WeakMap<CellRecord, Assessment>();

  /** `isWhole` is false for one shard of several. */
  constructor(
    private readonly cells: readonly CellCriteria[],
    private readonly isWhole: boolean,
  ) {
    this.bars = countBars(cells.flatMap(({ metrics }) => metrics));
  }

  shouldStop(record: CellRecord): boolean {
    // The gate is an ERROR by now, so the other bars get only their first analysis.
    const criteria = this.criteriaOf(record);
    if (record.failedBenchmarks.size > 0 && record.rounds >= criteria.rounds.min) return true;
    // One cell of several cannot tell how a total will end.
    const metrics = criteria.metrics.filter(({ isTotal }) => !isTotal || this.cells.length === 1);
    return shouldStop({ ...criteria, metrics }, record);
  }

  /** With `isFinished` false, whatever the rounds so far showed is no verdict. */
  assess(records: readonly CellRecord[], isFinished: boolean): Assessment {
    const assessments = records.map((record) => this.assessCell(record));
    const all = assessments.flatMap((each) => each.rows);
    const rows =
      this.cells.length === 1
        ? all
        : arrangeRows(
            all,
            this.cells.map(({ labels }) => labels),
            this.isWhole,
          );
    const ofRows = isFinished ? assessments.flatMap((each) => each.warnings) : [];
    return {
      warnings: [...loadWarnings(records), ...firstOfEach(ofRows, ({ message }) => message)],
      rows: rows.map((row) =>
        !isFinished && (row.verdict || row.tally) ? withError(row, 'the run did not finish') : row,
      ),
    };
  }

  hasError(record: CellRecord): boolean {
    return this.assessCell(record).rows.some(({ verdict }) => verdict === 'error');
  }

  /** Whether a verdict could be wrong if the pairing has made the change look smaller than it is. */
  needsConfirming(record: CellRecord): boolean {
    const isOverGuard = ({ blocking, limits }: Row): boolean =>
      blocking &&
      (limits?.at ?? []).some((at, index) => limits?.scale !== 'absolute' && at * (limits?.sides?.[index] ?? 1) > 0);
    const { rows } = this.assessCell(record);
    return rows.some(({ verdict }) => verdict) && !this.hasError(record) && !rows.some(isOverGuard);
  }

  /** The names of the rows that `apart`, one round with a side at a time, contradicts. */
  hiddenByPairing(record: CellRecord, apart: readonly Observation[]): string[] {
    const observations = apart.map((each) => ({ ...each, round: 1 }));
    const criteria = { ...this.criteriaOf(record), rounds: { min: 1, max: 1 } };
    return hiddenRows(this.assessCell(record).rows, assessAnew(criteria, { ...record, observations, rounds: 1 }).rows);
  }

  /** What has become worse for the baseline since `untouched`, unless the gate has failed all the same. */
  lastingEffect(record: CellRecord, untouched: readonly Observation[]): string | undefined {
    const isDecided = this.assessCell(record).rows.some(({ verdict }) => verdict === 'fail' || verdict === 'error');
    return isDecided ? undefined : lastingEffect(this.criteriaOf(record), record, untouched);
  }

  /** Whether there is something that a profile could explain. */
  hasFindings(record: CellRecord): boolean {
    const { rows } = this.assessCell(record);
    if (this.hasError(record)) return false;
    return [...rows, ...endpointRows(record, this.criteriaOf(record).columns)].some((row) => row.blocking || row.moved);
  }

  assessCell(record: CellRecord): Assessment {
    const assessment = this.assessed.get(record) ?? assessAnew(this.criteriaOf(record), record);
    this.assessed.set(record, assessment);
    return assessment;
  }

  private criteriaOf({ index }: CellRecord): Criteria {
    const cell = this.cells[index];
    if (!cell) throw new RangeError(`The sweep has no cell ${index}.`);
    return { ...cell, bars: this.bars };
  }
}

function assessAnew(criteria: Criteria, record: CellRecord): Assessment {
  const { labels, failure, failedBenchmarks } = record;
  const { rows, warnings } = assess(criteria, record);
  const failureBehind = ({ metric }: Row): Failure | undefined => {
    if (failure || failedBenchmarks.size === 0) return failure;
    const formulas = criteria.metrics.flatMap(({ label, formula }) => (label === metric ? formula : []));
    return formulas.flatMap(referencesIn).flatMap(({ benchmark }) => failedBenchmarks.get(benchmark) ?? [])[0];
  };
  const place = describeCell(labels);
  return {
    rows: rows
      .filter((row) => !row.total || variantsOf(row).length > 0)
      .map((row) => {
        const [placed, cause] = [{ ...row, cell: { ...labels, ...row.cell } }, failureBehind(row)];
        return cause ? withError(placed, `error in ${cause.stage}: ${cause.message.replace(/\.$/, '')}`) : placed;
      }),
    warnings: (failure ? [] : warnings).map(({ code, message }) => ({
      code,
      message: place && !OF_THE_CONFIG.includes(code) ? `${place}: ${message}` : message,
    })),
  };
}

function withError(row: Row, reason: string): Row {
  const tally = row.tally && { ...row.tally, sums: null, fault: reason };
  return row.verdict ? { ...row, tally, verdict: 'error', blocking: true, reason } : { ...row, tally, reason };
}
