import type { Fields, Missing } from './fields';
import type { Meaning } from './meaning';

/** One endpoint, scenario or named result of a run. */
export interface Part {
  readonly fields: Fields;
  /** Where its results differ in unit from those of other parts. */
  readonly meaning?: Meaning;
  readonly tally?: RequestTally;
}

export interface RequestTally {
  readonly requests: number;
  readonly failed: number;
  /** Every request failed with a status that says that there is no such endpoint. */
  readonly isUnknown: boolean;
  /** The bytes of its small answers and of its large ones, where enough are known. The very largest may include a handshake. */
  readonly sizes?: { readonly small: number; readonly large: number };
  readonly statuses?: ReadonlyMap<number, number>;
  /** By status, the answers which said that a job was not done, so that the script asked again. */
  readonly polls?: ReadonlyMap<number, number>;
}

export type Parts = ReadonlyMap<string, Part>;

/** Splits a run along one dimension, which is what a metric's `by` names. */
export type Breakdown = (by: string) => Parts | Missing;

export const ENDPOINT = 'endpoint';
export const NAME = 'name';
export const MOST_PARTS = 200;

export function onlyBy(dimension: string, parts: () => Parts): Breakdown {
  return (by) => (by === dimension ? parts() : { missing: `the results have no "${by}"; use "by: ${dimension}"` });
}

export function partsIn(breakdown: Breakdown | undefined, by: string): Parts {
  const parts = breakdown?.(by);
  return parts && !('missing' in parts) ? parts : new Map();
}
