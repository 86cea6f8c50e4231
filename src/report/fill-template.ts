import { type Placeholder, splitTemplate } from '../formats/template';
import { firstOfEach } from '../groups';
import { nameOf, type Results } from '../results/schema';
import { deltaCell, ICONS, NOT_APPLICABLE, valueCell } from './cells';
import type { Block, Prose } from './document';
import { gistOf } from './headline';
import { pivotTable } from './pivot';

/** The author's prose with its numbers and tables. `mainTable` stands for {{table}}. */
export function fillTemplate(template: string, results: Results, mainTable: readonly Block[]): Block[] {
  const blocks: Block[] = [];
  let parts: Prose['parts'][number][] = [];
  const endProse = (): void => {
    if (parts.some((part) => typeof part !== 'string' || part.trim() !== '')) blocks.push({ kind: 'prose', parts });
    parts = [];
  };
  for (const part of splitTemplate(template)) {
    if (typeof part === 'string') parts.push(part);
    else if (part.kind !== 'table') parts.push({ text: textFor(part, results) });
    else {
      endProse();
      const pivot = results.tables?.find(({ title }) => title === part.names[0]);
      blocks.push(...(pivot ? pivotTable(pivot, results.rows, results.variants) : mainTable));
    }
  }
  endProse();
  return blocks;
}

/** The titles of the tables that it places; undefined stands for the main one. */
export function tablesPlacedBy(template: string): (string | undefined)[] {
  return splitTemplate(template).flatMap((part) =>
    typeof part !== 'string' && part.kind === 'table' ? [part.names[0]] : [],
  );
}

/** A metric with several cells gives all their values, unless it is named with one: "p99 (40, warm)". */
function textFor({ kind, names: [name, variant = ''], text }: Placeholder, results: Results): string {
  if (kind === 'verdict') return `${ICONS[results.verdict]} ${gistOf(results)}`;
  if (kind === 'unknown') return text;
  const rows = firstOfEach(
    results.rows.filter((row) => row.metric === name || nameOf(row) === name),
    nameOf,
  );
  return (
    rows.map((row) => (kind === 'value' ? valueCell(row, variant) : deltaCell(row) || NOT_APPLICABLE)).join(' / ') ||
    NOT_APPLICABLE
  );
}
