import { groupsOf } from '../groups';
import type { Results, Row } from './schema';
import { joinTotals } from './totals';

/** The rows of several cells or shards as one table: metric by metric, in the order of the cells, and each total once. */
export function arrangeRows(rows: readonly Row[], cells: NonNullable<Results['cells']>, isWhole: boolean): Row[] {
  const cellAt = ({ cell }: Row): number =>
    cells.findIndex((labels) => Object.entries(labels).every(([axis, label]) => cell[axis] === label));
  return groupsOf(rows, ({ metric }) => metric).flatMap((ofMetric) => {
    if (ofMetric[0].total)
      return groupsOf(ofMetric, ({ cell, bar }) => JSON.stringify([cell.stage, bar])).flatMap((parts) =>
        joinTotals(parts, isWhole),
      );
    const placed = ofMetric.map((row) => ({ row, at: cellAt(row) }));
    return placed.sort((left, right) => left.at - right.at).map(({ row }) => row);
  });
}
