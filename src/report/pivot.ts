import { groupsOf } from '../groups';
import type { Pivot, Row } from '../results/schema';
import { deltaCell, NOT_APPLICABLE, valueCell } from './cells';
import type { Table } from './document';

/** One shown number, with its label along every dimension. */
interface Fact {
  readonly place: Readonly<Record<string, string>>;
  readonly text: string;
}

export function isStaged({ cell }: Row): boolean {
  return cell.stage !== undefined;
}

/** The sweep's axes, in order. */
export function axesOf(rows: readonly Row[]): string[] {
  return distinct(rows.flatMap(({ cell, by }) => Object.keys(cell).filter((axis) => axis !== by))).filter(
    (axis) => axis !== 'stage',
  );
}

/** A line for each stage and variant, and a column for each metric. Metrics with other stages get another table. */
export function stageTables(rows: readonly Row[], variants: readonly string[]): Table[] {
  const byMetric = groupsOf(rows, ({ metric }) => metric);
  return groupsOf(byMetric, (own) => JSON.stringify(distinct(own.map(({ cell }) => cell.stage)))).flatMap((alike) =>
    pivotTable({ rows: [...axesOf(rows), 'stage', 'variant'], columns: ['metric'] }, alike.flat(), variants),
  );
}

/** A dimension that varies and is not placed is added to the rows, so that no two numbers share a cell. Empty without numbers. */
export function pivotTable(pivot: Omit<Pivot, 'title'>, rows: readonly Row[], variants: readonly string[]): Table[] {
  const {
    metrics,
    where = {},
    rows: down = [],
    columns: across = down.includes('variant') ? ['metric'] : ['variant'],
  } = pivot;
  const chosen = metrics ? metrics.flatMap((label) => rows.filter(({ metric }) => metric === label)) : rows;
  const facts = chosen
    .flatMap((row) => factsOf(row, variants, across.includes('variant')))
    .filter(({ place }) => Object.entries(where).every(([name, label]) => place[name] === label));
  const varying = distinct(facts.flatMap(({ place }) => Object.keys(place))).filter(
    (name) => distinct(facts.map(({ place }) => place[name])).length > 1,
  );
  const side = distinct([...down, ...varying]).filter((name) => !across.includes(name));
  const labelsOf = (names: readonly string[], { place }: Fact): string[] => names.map((name) => place[name] ?? '');
  const groups = (names: readonly string[]): [Fact, ...Fact[]][] =>
    groupsOf(facts, (fact) => JSON.stringify(labelsOf(names, fact))).filter((group) =>
      group.some(({ text }) => text !== NOT_APPLICABLE && text !== ''),
    );
  const headOf = (fact: Fact): string => labelsOf(across, fact).filter(Boolean).join(', ');
  const heads = groups(across).map(([first]) => headOf(first));
  const lines = groups(side).map((line) => [
    ...labelsOf(side, line[0]),
    ...heads.map((head) => line.find((fact) => headOf(fact) === head)?.text ?? ''),
  ]);
  const head = [
    ...side.map((name) => name.replace(/^(metric|variant|stage)$/, (word) => word[0]?.toUpperCase() + word.slice(1))),
    ...heads,
  ];
  const align = [...side.map(() => 'l' as const), ...heads.map(() => 'r' as const)];
  return lines.length > 0 ? [{ kind: 'table', head, align, rows: lines }] : [];
}

function factsOf(row: Row, variants: readonly string[], hasDelta: boolean): Fact[] {
  const at = (variant: string, text: string): Fact => ({ place: { metric: row.metric, ...row.cell, variant }, text });
  const values = variants.map((variant) => at(variant, valueCell(row, variant)));
  if (row.total)
    return values
      .filter(({ text }) => text !== NOT_APPLICABLE)
      .slice(0, 1)
      .map(({ text }) => at('All runs', text));
  return hasDelta ? [...values, at('Delta', deltaCell(row))] : values;
}

function distinct<T>(values: readonly T[]): T[] {
  return [...new Set(values)];
}
