import type { Bar } from './bar';

export interface InvariantResult {
  readonly holds: boolean;
  /** The index of the value that is furthest over the bar, or nearest to it. */
  readonly worst: number;
}

/** Only the last bits of a float may differ: a count that is off by one must fail. */
const TOLERANCE = 1e-12;

export function checkInvariant(bar: Pick<Bar, 'limits'>, values: readonly number[]): InvariantResult {
  const excesses = values.map((value) => Math.max(...bar.limits.map(({ side, at }) => side * (value - at))));
  const holds = values.every((value) =>
    bar.limits.every(({ side, at, strict }) =>
      Math.abs(value - at) <= TOLERANCE * Math.abs(at) ? !strict : side * (value - at) < 0,
    ),
  );
  return { holds, worst: excesses.indexOf(Math.max(...excesses)) };
}
