import { groupsOf } from '../groups';
import type { Results, Row } from '../results/schema';
import { joinTotals } from './totals';

/** The rows of several cells or shards as one table: metric by metric, in the order of the cells, and each total once. */
export function arrangeRows(rows: readonly Row[], cells: NonNullable<Results['cells']>, isWhole: boolean): Row[] {
  const axes = Object.keys(cells[0] ?? {});
  const keyOf = (labels: Row['cell']): string => JSON.stringify(axes.map((axis) => labels[axis]));
  const positions = new Map(cells.map((labels, index) => [keyOf(labels), index]));
  return groupsOf(rows, ({ metric }) => metric).flatMap((ofMetric) => {
    if (ofMetric[0].total)
      return groupsOf(ofMetric, ({ cell, bar }) => JSON.stringify([cell.stage, bar])).flatMap((parts) =>
        joinTotals(parts, isWhole),
      );
    const placed = ofMetric.map((row) => ({ row, at: positions.get(keyOf(row.cell)) ?? -1 }));
    return placed.sort((left, right) => left.at - right.at).map(({ row }) => row);
  });
}
