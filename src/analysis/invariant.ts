import { type Bar, meets } from '../measure/bar';

export interface InvariantResult {
  readonly holds: boolean;
  /** The index of the value that is furthest over the bar, or nearest to it. */
  readonly worst: number;
}

export function checkInvariant(bar: Pick<Bar, 'limits'>, values: readonly number[]): InvariantResult {
  const excesses = values.map((value) => Math.max(...bar.limits.map(({ side, at }) => side * (value - at))));
  const holds = values.every((value) => meets(bar, value));
  return { holds, worst: excesses.indexOf(Math.max(...excesses)) };
}
