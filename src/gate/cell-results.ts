import { inCell } from '../config/cell-config';
import type { Config } from '../config/config';
import { countBars } from '../config/metric';
import type { CellState } from '../experiment/cell-run';
import { StageError } from '../experiment/journal';
import { firstOfEach } from '../groups';
import { referencesIn } from '../metrics/formula';
import { type Cell, describeCell } from '../plan/cells';
import { arrangeRows } from '../results/arrange';
import { type Assessment, assess, type Criteria, shouldStop } from '../results/assess';
import { type Row, variantsOf } from '../results/schema';

/** Judges the cells of one gate. Every bar of every cell, in other shards too, shares the risk of a wrong FAIL. */
export class CellJudge {
  private readonly config: Config;
  private readonly bars: number;
  /** Results are saved after every run, in which only one cell has changed. */
  private readonly latest = new Map<Cell, { state: CellState; assessment: Assessment }>();

  constructor(config: Config) {
    this.config = config;
    this.bars = countBars(config.cells.flatMap((cell) => inCell(config, cell).metrics));
  }

  shouldStop({ config, measurements }: CellState): boolean {
    // One cell of several cannot tell how a total will end.
    const metrics = config.metrics.filter(({ isTotal }) => !isTotal || this.config.cells.length === 1);
    return shouldStop({ ...this.criteriaOf(config), metrics }, measurements);
  }

  assess(cells: readonly CellState[]): Assessment {
    const assessments = cells.map((cell) => this.assessIfChanged(cell));
    const rows = assessments.flatMap((each) => each.rows);
    const warnings = firstOfEach(
      assessments.flatMap((each) => each.warnings),
      ({ message }) => message,
    );
    const { cells: all, shard } = this.config;
    return {
      warnings,
      rows:
        all.length === 1
          ? rows
          : arrangeRows(
              rows,
              all.map(({ labels }) => labels),
              (shard?.count ?? 1) === 1,
            ),
    };
  }

  private assessIfChanged(state: CellState): Assessment {
    const known = this.latest.get(state.cell);
    const keys = ['measurements', 'isOutOfTime', 'failure', 'failedBenchmarks'] as const;
    if (known && keys.every((key) => known.state[key] === state[key])) return known.assessment;
    const assessment = this.assessOne(state);
    this.latest.set(state.cell, { state: { ...state }, assessment });
    return assessment;
  }

  private assessOne({ cell, config, measurements, isOutOfTime, failure, failedBenchmarks }: CellState): Assessment {
    const { rows, warnings } = assess(this.criteriaOf(config), measurements, isOutOfTime);
    const placed = rows
      .filter((row) => !row.total || variantsOf(row).length > 0)
      .map((row) => ({ ...row, cell: { ...cell.labels, ...row.cell } }));
    if (failure) return { rows: placed.map((row) => spoilt(row, reasonOf(failure))), warnings: [] };
    const withFailure = (row: Row): Row => {
      const formulas = config.metrics.flatMap(({ label, formula }) => (label === row.metric ? formula : []));
      const [failed] = formulas.flatMap(referencesIn).flatMap(({ benchmark }) => failedBenchmarks.get(benchmark) ?? []);
      return failed ? spoilt(row, reasonOf(failed)) : row;
    };
    const place = describeCell(cell.labels);
    const isOfTheConfig = (code: string): boolean => /^(single-measurement|bar-backwards|no-tolerance)$/.test(code);
    return {
      rows: failedBenchmarks.size > 0 ? placed.map(withFailure) : placed,
      warnings: warnings.map(({ code, message }) => ({
        code,
        message: place && !isOfTheConfig(code) ? `${place}: ${message}` : message,
      })),
    };
  }

  private criteriaOf(config: Config): Criteria {
    return { ...config, bars: this.bars };
  }
}

function reasonOf(failure: Error): string {
  return `${failure instanceof StageError ? `error in ${failure.stage}: ` : ''}${failure.message.replace(/\.$/, '')}`;
}

/** Whatever the rounds so far showed, they are no verdict. */
export function spoilt(row: Row, reason: string): Row {
  const tally = row.tally && { ...row.tally, sums: null, fault: reason };
  return row.verdict ? { ...row, tally, verdict: 'error', blocking: true, reason } : { ...row, tally, reason };
}
