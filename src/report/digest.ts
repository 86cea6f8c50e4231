import { groupsOf } from '../groups';
import type { Row } from '../results/schema';
import { barCell, rangeOfChanges, verdictCell } from './cells';
import type { Table } from './document';

/** A line for each bar of a sweep, in place of one for each of its cells. `rows` have the worst first. */
export function digestOf(rows: readonly Row[]): Table {
  const lines = groupsOf(rows, ({ metric, bar }) => JSON.stringify([metric, bar])).map((same) => {
    const [worst] = same;
    const deltas = same.flatMap(({ delta }) => delta ?? []);
    return [
      worst.metric,
      barCell(worst),
      `${same.filter(({ verdict }) => verdict === 'pass').length} of ${same.length}`,
      rangeOfChanges(deltas, worst),
      verdictCell(worst),
    ];
  });
  return {
    kind: 'table',
    hasVerdicts: true,
    head: ['Metric', 'Bar', 'Cells cleared', 'Deltas', 'Verdict'],
    align: ['l', 'l', 'r', 'r', 'l'],
    rows: lines,
  };
}
