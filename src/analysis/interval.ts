import normalQuantile from '@stdlib/stats-base-dists-normal-quantile';
import studentQuantile from '@stdlib/stats-base-dists-t-quantile';
import type { Counts } from '../measure/fields';

/** The one-sided error that each end of an interval may have. */
export interface Tails {
  readonly low: number;
  readonly high: number;
  /** How much wider it must be because the rounds are not independent. */
  readonly widening?: number;
}

/** The variance of a round in rows like this one, and the degrees of freedom that it is worth. */
export interface Prior {
  readonly variance: number;
  readonly degrees: number;
}

export interface Interval {
  readonly estimate: number;
  readonly low: number;
  readonly high: number;
  readonly standardError: number;
  /** Indexes of the rounds that the estimate is the mean of. */
  readonly kept: readonly number[];
}

const NO_PRIOR: Prior = { variance: 0, degrees: 0 };

export function average(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0) / values.length;
}

/** Each takes a search, and many rows ask for the same few. */
const quantiles = new Map<string, number>();

/** The Student-t value that is exceeded with probability `tail`. */
export function tQuantile(tail: number, degrees: number): number {
  const key = `${tail} ${degrees}`;
  const quantile = quantiles.get(key) ?? studentQuantile(1 - tail, degrees);
  quantiles.set(key, quantile);
  return quantile;
}

/** A trimmed mean with its winsorised standard error: one round in six may go from each end. */
export function trimmedInterval(values: readonly number[], tails: Tails, prior?: Prior): Interval {
  return intervalWithout(Math.floor(values.length / 6), values, tails, prior);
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

function intervalWithout(trim: number, values: readonly number[], tails: Tails, prior = NO_PRIOR): Interval {
  const sorted = values.map((value, index) => ({ value, index })).sort((left, right) => left.value - right.value);
  const kept = sorted.slice(trim, sorted.length - trim);
  const least = kept[0]?.value ?? Number.NaN;
  const most = kept.at(-1)?.value ?? Number.NaN;
  // Ties would leave no spread, and the rounds that differ would vanish from a perfectly sure interval.
  if (trim > 0 && least === most) return intervalWithout(0, values, tails, prior);

  const estimate = least === most ? least : average(kept.map(({ value }) => value));
  const winsorised = values.map((value) => Math.min(most, Math.max(least, value)));
  const centre = average(winsorised);
  const squares = winsorised.reduce((total, value) => total + (value - centre) ** 2, 0);
  const own = least === most ? 0 : squares / (kept.length * (kept.length - 1));
  const degrees = kept.length - 1 + prior.degrees;
  // A row that looks quieter than its peers may only have been lucky. One that looks noisier is believed.
  const shortfall = Math.max(0, prior.variance / values.length - own);
  const standardError = Math.sqrt(own + (shortfall && (shortfall * prior.degrees) / degrees));
  const reach = (tail: number): number =>
    standardError === 0 ? 0 : tQuantile(tail, degrees) * standardError * (tails.widening ?? 1);
  return {
    estimate,
    low: estimate - reach(tails.low),
    high: estimate + reach(tails.high),
    standardError,
    kept: kept.map(({ index }) => index).sort((left, right) => left - right),
  };
}

export function rangeOf(values: readonly number[]): number {
  return Math.max(...values) - Math.min(...values);
}
