import type { Series } from './series';

/** The events behind a share, such as 31 of 212,877. */
export interface Counts {
  readonly part: number;
  readonly whole: number;
}

export interface Missing {
  readonly missing: string;
  /** The source was read and simply has no such name: the one gap that `or()` may fill. */
  readonly absent?: boolean;
  /** The name is that of an object, so `or()` must not fill it after all. */
  readonly hasParts?: boolean;
}

export interface Measured {
  readonly value: number;
  readonly counts?: Counts;
  /** For a histogram's percentile: a mean from the exact sum, which shows a move within the percentile's bucket. */
  readonly bucketMean?: number;
  /** For a gauge that is summed: how many replicas were scraped, and how many of them had it. */
  readonly replicas?: Counts;
  /** Whether it is the number of samples behind a mean, as a histogram's _count is. */
  readonly isSampleCount?: boolean;
  /** For a summary of a few printed values: what it would be for each of them alone. */
  readonly pooled?: readonly number[];
  /** Set when a percentile rests on too few samples. */
  readonly thin?: { readonly percent: number; readonly samples: number };
}

export type Reading = Measured | Missing;
export type Field = Reading | Series;

/** Looks up what one benchmark measured in one run, by a dotted name. */
export type Fields = (name: string) => Field;

export function isMissing(field: Field): field is Missing {
  return 'missing' in field;
}

export function isSeries(field: Field): field is Series {
  return 'values' in field;
}

export function isAbsent(field: Field): boolean {
  return isMissing(field) && field.absent === true;
}
