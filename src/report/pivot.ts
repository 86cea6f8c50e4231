import type { Row } from '../results/schema';
import { valueCell } from './cells';
import type { Table } from './document';

export function isStaged({ cell }: Row): boolean {
  return cell.stage !== undefined;
}

/** A line for each stage and variant, and a column for each metric. Metrics with other stages get another table. */
export function stageTables(rows: readonly Row[], variants: readonly string[]): Table[] {
  const byStages = new Map<string, Row[]>();
  for (const row of rows) {
    const key = JSON.stringify(
      distinct(rows.filter(({ metric }) => metric === row.metric).map(({ cell }) => cell.stage)),
    );
    byStages.set(key, [...(byStages.get(key) ?? []), row]);
  }
  return [...byStages.values()].map((group) => tableOf(group, variants));
}

function tableOf(rows: readonly Row[], allVariants: readonly string[]): Table {
  const metrics = distinct(rows.map(({ metric }) => metric));
  const variants = allVariants.filter((variant) => rows.some((row) => valueCell(row, variant) !== 'n/a'));
  const lines = distinct(rows.map(({ cell }) => cell.stage ?? '')).flatMap((stage) =>
    variants.map((variant) => {
      const cells = metrics.map((metric) => {
        const row = rows.find((each) => each.metric === metric && each.cell.stage === stage);
        return row ? valueCell(row, variant) : '';
      });
      return [stage, variant, ...cells];
    }),
  );
  return {
    kind: 'table',
    head: ['Stage', 'Variant', ...metrics],
    align: ['l', 'l', ...metrics.map(() => 'r' as const)],
    rows: lines,
  };
}

function distinct<T>(values: readonly T[]): T[] {
  return [...new Set(values)];
}
