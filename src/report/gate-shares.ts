import { firstOfEach } from '../groups';
import { nameOf, type Row } from '../results/schema';
import type { Block } from './document';
import { showChange } from './numbers';

/** For variants with one gate on alone: how much of each metric's whole change that gate makes. */
export function gateShares(rows: readonly Row[], alone: readonly string[]): Block[] {
  const lines = firstOfEach(rows, nameOf).flatMap((row) => {
    const [off, on] = [row.values[row.baseline ?? ''], row.values[row.candidate ?? '']];
    if (row.total || typeof off !== 'number' || typeof on !== 'number' || off <= 0) return [];
    const cells = alone.map((variant) => {
      const value = row.values[variant];
      if (typeof value !== 'number') return 'n/a';
      const share = on === off ? '' : `, ${Math.round(((value - off) / (on - off)) * 100)}% of it`.replace('-', '−');
      return `${showChange(value / off - 1)}%${share}`;
    });
    return [[nameOf(row), `${showChange(on / off - 1)}%`, ...cells]];
  });
  if (alone.length === 0 || lines.length === 0) return [];
  return [
    { kind: 'heading', text: 'What each gate buys' },
    {
      kind: 'table',
      head: ['Metric', 'All gates', ...alone],
      align: ['l', 'r', ...alone.map(() => 'r' as const)],
      rows: lines,
    },
    {
      kind: 'paragraph',
      text: 'Shares carry the noise of three values, and add up to 100% only when the gates do not affect each other.',
    },
  ];
}
