import type { Row } from '../results/schema';
import { centreOf } from './centre';
import type { Pair } from './interim-analysis';
import { type Prior, trimmedInterval } from './interval';
import { FEWEST_ROUNDS_FOR_AN_INTERVAL } from './stopping-rule';

/** The chance that any of a metric's rows is said to have risen when none has, and the same for a fall. */
const RISK = 0.005;
const LEAST_CHANGE = Math.log(1.05);

/** Says whether a row, one of `count`, surely changed. One without a bar also gets the interval behind that. */
export function withMovement(row: Row, pairs: readonly Pair[], count: number, prior: Prior | undefined): Row {
  const scores = pairs.map(({ baseline, candidate }) => Math.log(candidate / baseline));
  if (scores.length < FEWEST_ROUNDS_FOR_AN_INTERVAL || !scores.every(Number.isFinite)) return row;
  const { estimate, low, high, kept } = trimmedInterval(scores, { low: RISK / count, high: RISK / count }, prior);
  const moved = (low * high > 0 && Math.abs(estimate) >= LEAST_CHANGE) || undefined;
  if (row.verdict) return { ...row, moved };
  const values = Object.entries(row.samples).map(([variant, samples]) => [
    variant,
    row.values[variant] === null ? null : centreOf(samples.map(Number), { kept, mean: 'geometric' }),
  ]);
  const interval: Row['interval'] = [Math.expm1(low), Math.expm1(high)];
  return {
    ...row,
    values: Object.fromEntries(values),
    delta: Math.expm1(estimate),
    scale: 'relative',
    interval,
    moved,
  };
}
