import stringWidth from 'string-width';
import type { Results } from '../results/schema';
import { printable } from '../words';
import { compose } from './compose';
import type { Block, ReportDocument, Table } from './document';

/** A table that is wider than `columns` is given row by row. */
export function renderText(results: Results, columns = Number.POSITIVE_INFINITY): string {
  return textOfDocument(compose(results), columns);
}

export function textOfDocument(
  { headline, blocks, sections }: ReportDocument,
  columns = Number.POSITIVE_INFINITY,
): string {
  const textsOf = (some: readonly Block[]): string[] => some.map((block) => textOf(block, columns));
  const below = sections.map(
    ({ title, blocks: inner }) => `${title}\n${'─'.repeat(title.length)}\n${textsOf(inner).join('\n\n')}`,
  );
  return `${printable([headline, ...textsOf(blocks), ...below].join('\n\n'))}\n`;
}

function textOf(block: Block, columns: number): string {
  switch (block.kind) {
    case 'prose':
      return block.parts
        .map((part) => (typeof part === 'string' ? part : part.text))
        .join('')
        .trim();
    case 'heading':
    case 'paragraph':
      return block.text;
    case 'code':
      return block.text.replace(/^/gm, '    ');
    case 'list':
      return block.items.map((item) => `- ${item}`).join('\n');
    case 'warnings':
      return block.items.map((item) => `Warning: ${item}`).join('\n');
    case 'table':
      return layOut(block, columns);
  }
}

function layOut(table: Table, columns: number): string {
  const { head, align, rows } = table;
  const lines = [head, ...rows];
  const widths = head.map((_, column) => lines.reduce((most, line) => Math.max(most, widthOf(line[column] ?? '')), 0));
  if (widths.reduce((total, width) => total + width + 2, -2) > columns) return stacked(table, columns);
  const pad = (cell: string, column: number): string => {
    const space = ' '.repeat((widths[column] ?? 0) - widthOf(cell));
    return align[column] === 'r' ? space + cell : cell + space;
  };
  return lines.map((line) => line.map(pad).join('  ').trimEnd()).join('\n');
}

/** Each row's first cell, and under it the others with their headings, as many on a line as fit. */
function stacked({ head, rows }: Table, columns: number): string {
  const lines: string[] = [];
  for (const [title = '', ...cells] of rows) {
    lines.push(title, '');
    for (const [index, cell] of cells.entries()) {
      const entry = cell && `  ${head[index + 1]}: ${cell}`;
      lines.push(widthOf(lines.at(-1) + entry) <= columns || lines.at(-1) === '' ? lines.pop() + entry : entry);
    }
  }
  return lines.join('\n');
}

/** The library takes microseconds for each character. */
function widthOf(text: string): number {
  return /^[ -~−≥≤±×µ†]*$/.test(text) ? text.length : stringWidth(text);
}
