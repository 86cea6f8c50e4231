import { stringify } from 'csv-stringify/sync';
import { type Results, variantsOf } from '../../results/schema';

const ABOUT_THE_ROW = ['unit', 'bar', 'delta', 'scale', 'interval_low', 'interval_high', 'rounds', 'verdict', 'reason'];

/** A line for each row and variant, in the units of results.json. What is missing is empty. */
export function renderCsv({ rows, variants }: Results): string {
  const axes = [...new Set(rows.flatMap(({ cell }) => Object.keys(cell)))];
  const lines = rows.flatMap((row) => {
    const { metric, cell, values, unit, bar, delta, scale, interval, rounds, verdict, reason } = row;
    const own = variants.filter((variant) => variantsOf(row).includes(variant));
    const sides = row.total || own.length === 0 ? [own.at(-1) ?? ''] : own;
    return sides.map((variant) => {
      const isCandidate = variant === (row.judged ?? row.candidate) || sides.length === 1;
      const judgement = isCandidate ? [delta, scale, interval?.[0], interval?.[1]] : [null, null, null, null];
      const place = axes.map((axis) => cell[axis]);
      return [
        metric,
        ...place,
        row.total ? '' : variant,
        values[variant],
        unit,
        bar,
        ...judgement,
        rounds,
        verdict,
        reason,
      ];
    });
  });
  return stringify([['metric', ...axes, 'variant', 'value', ...ABOUT_THE_ROW], ...lines], { cast: { string: inert } });
}

/** A spreadsheet runs a cell that starts like a formula. The library's own guard would spoil negative numbers too. */
function inert(text: string): string {
  return /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(text) && !Number.isFinite(Number(text)) ? `'${text}` : text;
}
