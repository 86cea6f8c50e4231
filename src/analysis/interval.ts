import normalQuantile from '@stdlib/stats-base-dists-normal-quantile';
import studentQuantile from '@stdlib/stats-base-dists-t-quantile';
import type { Counts } from '../measure/fields';

/** The one-sided error that each end of an interval may have. */
export interface Tails {
  readonly low: number;
  readonly high: number;
}

export interface Interval {
  readonly estimate: number;
  readonly low: number;
  readonly high: number;
  readonly standardError: number;
  /** Indexes of the rounds that the estimate is the mean of. */
  readonly kept: readonly number[];
}

export function average(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0) / values.length;
}

/** The Student-t value that is exceeded with probability `tail`. */
export function tQuantile(tail: number, degrees: number): number {
  return studentQuantile(1 - tail, degrees);
}

/** A trimmed mean with its winsorised standard error: one round in six may go from each end. */
export function trimmedInterval(values: readonly number[], tails: Tails): Interval {
  return intervalWithout(Math.floor(values.length / 6), values, tails);
}

export function plainInterval(values: readonly number[], tails: Tails): Interval {
  return intervalWithout(0, values, tails);
}

/** For a share of bad events. It is never trimmed, since a burst of errors is the signal. */
export function shareInterval(shares: readonly number[], counts: Counts | undefined, tails: Tails): Interval {
  const plain = plainInterval(shares, tails);
  const { estimate } = plain;
  const onLogitScale = (end: number): number => {
    if (estimate === 0 || estimate === 1) return estimate;
    const logit = Math.log(estimate / (1 - estimate)) + (end - estimate) / (estimate * (1 - estimate));
    return 1 / (1 + Math.exp(-logit));
  };
  const low = onLogitScale(plain.low);
  const high = onLogitScale(plain.high);
  if (!counts) return { ...plain, low, high };
  // Rounds that agree prove little when each holds few events.
  const zOf = (tail: number): number => normalQuantile(1 - tail, 0, 1);
  return {
    ...plain,
    low: Math.min(low, Math.max(0, wilson(counts, -zOf(tails.low)))),
    high: Math.max(high, Math.min(1, wilson(counts, zOf(tails.high)))),
  };
}

function wilson({ part, whole }: Counts, z: number): number {
  return (part + z ** 2 / 2 + z * Math.sqrt(part * (1 - part / whole) + z ** 2 / 4)) / (whole + z ** 2);
}

function intervalWithout(trim: number, values: readonly number[], tails: Tails): Interval {
  const sorted = values.map((value, index) => ({ value, index })).sort((left, right) => left.value - right.value);
  const kept = sorted.slice(trim, sorted.length - trim);
  const least = kept[0]?.value ?? Number.NaN;
  const most = kept.at(-1)?.value ?? Number.NaN;
  // Ties would leave no spread, and the rounds that differ would vanish from a perfectly sure interval.
  if (trim > 0 && least === most) return intervalWithout(0, values, tails);

  const estimate = least === most ? least : average(kept.map(({ value }) => value));
  const winsorised = values.map((value) => Math.min(most, Math.max(least, value)));
  const centre = average(winsorised);
  const squares = winsorised.reduce((total, value) => total + (value - centre) ** 2, 0);
  const standardError = least === most ? 0 : Math.sqrt(squares / (kept.length * (kept.length - 1)));
  const reach = (tail: number): number => (standardError === 0 ? 0 : tQuantile(tail, kept.length - 1) * standardError);
  return {
    estimate,
    low: estimate - reach(tails.low),
    high: estimate + reach(tails.high),
    standardError,
    kept: kept.map(({ index }) => index).sort((left, right) => left - right),
  };
}
