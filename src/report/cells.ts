import { type Row, STOPPED, type Verdict, variantsOf } from '../results/schema';
import { showChange, showDifference, showRatio, showValue } from './numbers';

/** With `deltas`, it stands for several rows. */
export type ShownRow = Row & { readonly deltas?: readonly number[] };

export const NOT_APPLICABLE = 'n/a';

export const ICONS: Record<Verdict, string> = { pass: '✅', fail: '❌', inconclusive: '🟡', error: '🚨', none: '📊' };

function limitsOn(row: Row, scale: Row['scale']): readonly number[] {
  return row.limits?.scale === scale ? row.limits.at : [];
}

/** A total belongs to no variant, and is shown once. */
export function valueCells(row: ShownRow, variants: readonly string[]): string[] {
  if (row.deltas) return variants.map(() => '');
  if (row.since) {
    const [, ...others] = variants.map((variant) => valueCell(row, variant));
    return [`${valueCell(row, row.baseline ?? '')} at ${row.baseline}`, ...others];
  }
  const last = variants.findLast((variant) => variantsOf(row).includes(variant));
  return variants.map((variant) => (row.total && variant !== last ? '' : valueCell(row, variant)));
}

export function valueCell(row: Row, variant: string): string {
  const value = row.values[variant];
  if (typeof value !== 'number')
    return row.missing?.[variant] || row.samples[variant]?.length ? 'not captured' : NOT_APPLICABLE;
  const details = (row.details ?? []).map(({ label, unit, values, ranges }) => {
    const mean = values[variant];
    if (typeof mean !== 'number') return `${label} not captured`;
    const ends = new Set((ranges?.[variant] ?? [mean]).map((end) => showValue(end, unit)));
    return `${[...ends].join(' to ')} ${label}`;
  });
  const shown = showValue(value, row.unit, limitsOn(row, 'absolute'));
  if (row.recorded?.includes(variant)) return `${shown} (recorded)`;
  return details.length > 0 ? `${shown} (${details.join(', ')})` : shown;
}

export function barCell({ bar, barLabel, everyRun, total }: Row): string {
  return `${barLabel ?? bar}${everyRun && !total && !barLabel?.startsWith('=') ? ' in every run' : ''}`;
}

export function deltaCell(row: ShownRow): string {
  if (row.deltas) return rangeOfChanges(row.deltas, row);
  const baseline = row.values[row.baseline ?? ''];
  const candidate = row.values[row.candidate ?? ''];
  if (typeof baseline !== 'number' || typeof candidate !== 'number' || row.baseline === row.candidate || row.total)
    return '';
  const withInterval = (text: string, show: (end: number) => string, scale: Row['scale']): string => {
    const ends = row.scale === scale ? row.interval?.map(show) : undefined;
    return ends && ends[0] !== ends[1] ? `${text} (${ends.join(' to ')})` : text;
  };
  if (row.scale === 'difference' || row.delta === null) {
    const show = (difference: number): string => showDifference(difference, row.unit, limitsOn(row, 'difference'));
    return withInterval(show(candidate - baseline), show, 'difference');
  }
  const isRatio = row.deltaStyle === 'ratio';
  const show = (change: number): string => (isRatio ? showRatio : showChange)(change, limitsOn(row, 'relative'));
  return withInterval(`${show(row.delta)}${isRatio ? '×' : '%'}`, show, 'relative');
}

export function rangeOfChanges(deltas: readonly number[], row: Row): string {
  const ends = deltas.length === 0 ? [] : [Math.min(...deltas), Math.max(...deltas)];
  return [...new Set(ends.map((delta) => `${showChange(delta, limitsOn(row, 'relative'))}%`))].join(' to ');
}

export function verdictCell({ verdict, blocking, reason, since }: Row): string {
  if (verdict === null) return '';
  if (since && verdict === 'fail' && !blocking) return `${ICONS.inconclusive} FAIL (does not block)`;
  const note = verdict !== 'inconclusive' ? '' : reason === STOPPED ? ' (stopped)' : blocking ? ' (blocks)' : '';
  return `${ICONS[verdict]} ${verdict.toUpperCase()}${note}`;
}

/** The interval of an absolute bar, which has no place in the Delta column. */
export function absoluteInterval(row: Row): string | undefined {
  const ends = row.scale === 'absolute' ? row.interval : null;
  return ends?.map((end) => showValue(end, row.unit, limitsOn(row, 'absolute'))).join(' to ');
}
