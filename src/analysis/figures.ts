import { groupsOf } from '../groups';
import type { CellRecord } from '../measure/observations';
import { percentile, seriesOf } from '../measure/series';
import type { Point, Sketch } from '../measure/sketch';
import type { Figure } from '../results/schema';

/** The sketches of a cell's runs, side by side. */
export function figuresOf({ observations, labels: cell }: CellRecord): Figure[] {
  const all = observations.flatMap(({ variant, sketches }) => sketches.map((sketch) => ({ ...sketch, variant })));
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
