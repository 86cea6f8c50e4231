import type { Work } from '../measure/work';
import { rounded } from '../words';

/** One benchmark's work on the baseline and on another side, in one round. */
export type Pair = readonly [baseline: Work, other: Work];

/** A difference between two runs, as what each side had. */
export type Difference = (pair: Pair) => readonly [string, string] | undefined;

export const MOST_MOVED_SHARE = 0.1;
export const FAILURE_FACTOR = 5;
export const FEWEST_EVENTS = 5;
export const STANDARD_ERRORS = 3;

/** For a quantity of which one side has `factor` times as much, and at least `least` more. */
export function ratio(
  read: (work: Work) => number | undefined,
  factor: number,
  least: (pair: Pair) => number,
  show: (value: number) => string,
): Difference {
  return (pair) => {
    const [first = Number.NaN, second = Number.NaN] = pair.map(read);
    const [low, high] = [Math.min(first, second), Math.max(first, second)];
    return high > factor * low && high - low >= least(pair) && Number.isFinite(high)
      ? [show(first), show(second)]
      : undefined;
  };
}

export const perRequest =
  (key: 'errors' | 'bytes' | 'connectMs' | 'requestMs' | 'uncountedMs' | 'messages' | 'reconnections') =>
  (work: Work): number =>
    (work[key] ?? Number.NaN) / work.requests;

/** A slower side makes fewer of everything. Output of no known tool may not count its requests. */
export const paceOf = ([first, second]: Pair): number =>
  second.requests < first.requests ? second.requests / first.requests : 1;

export function sizeOf(bytes: number): string {
  if (bytes >= 1e6) return `${rounded(bytes / 1e6)} MB`;
  return bytes < 1000 ? `${Math.round(bytes)} B` : `${rounded(bytes / 1000)} kB`;
}

export function isInAThird(count: number, rounds: readonly unknown[]): boolean {
  return count * 3 >= rounds.length;
}

export function statusName(status: number): string {
  return status === 0 ? 'status 0 (no answer)' : `status ${status}`;
}

/** The baseline's values and the other side's, round by round. */
export function bySide(pairs: readonly Pair[], read: (work: Work) => number): [number[], number[]] {
  return [pairs.map(([first]) => read(first)), pairs.map(([, second]) => read(second))];
}
