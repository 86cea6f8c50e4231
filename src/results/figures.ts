import { groupsOf } from '../groups';
import type { Measurements } from '../metrics/measurements';
import { percentile, seriesOf } from '../metrics/series';
import type { Point, Sketch } from '../metrics/sketch';
import type { Figure } from './schema';

/** The sketches of a cell's runs, side by side. */
export function figuresOf({ runs }: Measurements, cell: Figure['cell']): Figure[] {
  const all = runs.flatMap(({ variant, sketches = [] }) => sketches.map((sketch) => ({ ...sketch, variant })));
  return groupsOf(all, ({ kind, name }) => `${kind} ${name}`).map((same) => {
    const { kind, name, unit } = same[0];
    const sides = groupsOf(same, ({ variant }) => variant).map((rounds) => [
      rounds[0].variant,
      (kind === 'trace' ? rounds[0].points : medianOf(rounds)).map(([x, y]) => [x, Number(y.toPrecision(5))]),
    ]);
    return { kind, name, unit, cell, points: Object.fromEntries(sides) };
  });
}

/** Of each percentile that every round has. */
function medianOf(rounds: readonly Sketch[]): Point[] {
  return groupsOf(
    rounds.flatMap(({ points }) => points),
    ([x]) => String(x),
  )
    .filter((same) => same.length === rounds.length)
    .map((same) => [same[0][0], percentile(seriesOf(same.map(([, y]) => y)), 50)]);
}
