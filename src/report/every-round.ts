import { nameOf, type Row } from '../results/schema';
import type { Block, Table } from './document';
import { showValue } from './numbers';

export function everyRound(rows: readonly Row[], variants: readonly string[]): Block[] {
  const byMetric = new Map(rows.map((row) => [nameOf(row), row]));
  const asides = new Set(rows.flatMap((row) => (row.setAside ?? []).map((round) => `${round} ${nameOf(row)}`)));
  const lines = [...byMetric.values()].flatMap((row) =>
    variants
      .filter((variant) => row.samples[variant]?.length)
      .map((variant) => {
        const cells = (row.samples[variant] ?? []).map((sample, index) => {
          const shown = sample === null ? 'not captured' : showValue(sample, row.unit);
          return asides.has(`${index + 1} ${nameOf(row)}`) ? `${shown} †` : shown;
        });
        return [nameOf(row), variant, ...cells];
      }),
  );
  const count = lines.reduce((most, line) => Math.max(most, line.length - 2), 0);
  const numbers = Array.from({ length: count }, (_, index) => String(index + 1));
  const table: Table = {
    kind: 'table',
    head: ['Metric', 'Variant', ...numbers],
    align: ['l', 'l', ...numbers.map(() => 'r' as const)],
    rows: lines,
  };
  const notes = [
    ...(asides.size > 0
      ? ['† Set aside: from six rounds on, the highest and lowest sixth do not count in the estimate.']
      : []),
    ...rows
      .filter((row) => row.interval && row.rounds < count)
      .map((row) => `${nameOf(row)} was decided after round ${row.rounds}.`),
  ];
  return notes.length > 0 ? [table, { kind: 'list', items: notes }] : [table];
}
