import { nameOf, type Row, SINGLE_MEASUREMENT, STOPPED } from '../results/schema';
import { listed } from '../words';
import { absoluteInterval, barCell, deltaCell, valueCells, verdictCell } from './cells';
import type { Block, Table } from './document';
import { axesOf } from './pivot';

/** The metric, with the pair where it is not the first column and the last, and then its place along each axis. */
function titlesOf(row: Row, variants: readonly string[], axes: readonly string[]): string[] {
  const { metric, cell, baseline, candidate, total, by } = row;
  const isUsual = row.since || !baseline || !candidate || (baseline === variants[0] && candidate === variants.at(-1));
  const part = by === undefined ? '' : `, ${cell[by]}`;
  const stage = cell.stage === undefined ? part : ` (${cell.stage})`;
  const scope = total ? ', over all runs' : isUsual ? '' : ` (${candidate} against ${baseline})`;
  return [metric + stage + scope, ...axes.map((axis) => cell[axis] ?? '')];
}

export function verdictTable(rows: readonly Row[], variants: readonly string[]): Table {
  const axes = axesOf(rows);
  return {
    kind: 'table',
    hasVerdicts: true,
    head: ['Metric', ...axes, 'Bar', ...variants, 'Delta', 'Verdict'],
    align: ['l', ...axes.map(() => 'l' as const), 'l', ...variants.map(() => 'r' as const), 'r', 'l'],
    rows: rows.map((row) => [
      ...titlesOf(row, variants, axes),
      barCell(row),
      ...valueCells(row, variants),
      deltaCell(row),
      verdictCell(row),
    ]),
  };
}

export function plainTable(rows: readonly Row[], variants: readonly string[]): Block[] {
  const axes = axesOf(rows);
  const table: Table = {
    kind: 'table',
    head: ['Metric', ...axes, ...variants, 'Delta'],
    align: ['l', ...axes.map(() => 'l' as const), ...variants.map(() => 'r' as const), 'r'],
    rows: rows.map((row) => [...titlesOf(row, variants, axes), ...valueCells(row, variants), deltaCell(row)]),
  };
  return [table, ...notesOn(rows)];
}

/** Each reason once, with all the metrics that share it. */
export function notesOn(rows: readonly Row[]): Block[] {
  const byReason = new Map<string, Set<string>>();
  for (const row of rows) {
    const reason = row.reason ?? Object.values(row.missing ?? {})[0];
    if (!reason || reason === STOPPED || reason === SINGLE_MEASUREMENT) continue;
    const interval = row.verdict === 'inconclusive' && absoluteInterval(row);
    const text = interval ? `it lies within ${interval}; ${reason}` : reason;
    byReason.set(text, (byReason.get(text) ?? new Set()).add(nameOf(row)));
  }
  const items = [...byReason].map(([reason, metrics]) => `${listed([...metrics])}: ${reason}.`);
  return items.length > 0 ? [{ kind: 'list', items }] : [];
}
