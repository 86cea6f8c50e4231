import type { Series } from './series';
import type { Sketch } from './sketch';

/** The events behind a share, such as 31 of 212,877. */
export interface Counts {
  readonly part: number;
  readonly whole: number;
}

export interface Missing {
  readonly missing: string;
  /** The source was read and simply has no such name: the one gap that `or()` may fill. */
  readonly absent?: boolean;
}

export interface Measured {
  readonly value: number;
  readonly counts?: Counts;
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

export interface Warning {
  readonly code: string;
  readonly message: string;
}

export interface MetricReading {
  readonly reading: Reading;
  readonly details: readonly Reading[];
  /** What this run adds to each total() in the formula. */
  readonly addends?: readonly Reading[];
  /** Why the number, though present, must not be judged. */
  readonly invalid?: string;
}

/** One fresh deployment of one variant. Discarded rounds leave none. */
export interface Run {
  readonly round: number;
  readonly variant: string;
  /** By metric key; a metric that does not apply to the variant has no entry. */
  readonly metrics: ReadonlyMap<string, MetricReading>;
  readonly sketches?: readonly Sketch[];
}

export interface Measurements {
  readonly runs: readonly Run[];
  /** Rounds in which every variant has run. */
  readonly rounds: number;
}
