import { stripVTControlCharacters } from 'node:util';
import stringWidth from 'string-width';
import type { Results } from '../results/schema';
import { compose } from './compose';
import type { Block, Table } from './document';

export function renderText(results: Results): string {
  const { headline, blocks, sections } = compose(results);
  const below = sections.flatMap(({ title, blocks: inner }) => [
    `${title}\n${'─'.repeat(title.length)}\n${inner.map(textOf).join('\n\n')}`,
  ]);
  return `${stripVTControlCharacters([headline, ...blocks.map(textOf), ...below].join('\n\n'))}\n`;
}

function textOf(block: Block): string {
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
      return layOut(block);
  }
}

function layOut({ head, align, rows }: Table): string {
  const lines = [head, ...rows];
  const widths = head.map((_, column) =>
    lines.reduce((most, line) => Math.max(most, stringWidth(line[column] ?? '')), 0),
  );
  const pad = (cell: string, column: number): string => {
    const space = ' '.repeat((widths[column] ?? 0) - stringWidth(cell));
    return align[column] === 'r' ? space + cell : cell + space;
  };
  return lines.map((line) => line.map(pad).join('  ').trimEnd()).join('\n');
}
