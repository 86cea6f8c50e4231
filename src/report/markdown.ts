import { markdownTable } from 'markdown-table';
import { type Results, worstFirst } from '../results/schema';
import { plural, printable } from '../words';
import { compose } from './compose';
import type { Block, Prose, ReportDocument } from './document';

export interface Room {
  readonly characters: number;
  /** Markdown that says where the whole report is. */
  readonly rest: string;
}

const WORD_JOINER = '\u2060';
const LONGEST_WHEN_CUT = 500;

export function renderMarkdown(results: Results): string {
  return markdownOf(compose(results));
}

/** Drops the folded sections, then the rows that matter least, until the report fits. */
export function renderMarkdownWithin(results: Results, { characters, rest }: Room): string {
  const whole = compose(results);
  const full = markdownOf(whole);
  if (full.length <= characters) return full;
  const rows = worstFirst(results.rows);
  for (let shown = rows.length; ; shown = Math.floor(shown * 0.7)) {
    const { blocks } = compose({
      ...results,
      template: undefined,
      tables: undefined,
      rows: rows.slice(0, shown),
      warnings: results.warnings.slice(0, shown + 1),
    });
    const omitted = shown < rows.length ? `${plural(rows.length - shown, 'more row')} and the details` : 'The details';
    const text = `${markdownOf({ headline: clip(whole.headline), blocks: blocks.map(clipBlock), sections: [] })}\n${omitted} did not fit here. ${rest}\n`;
    if (text.length <= characters || shown === 0) return text;
  }
}

/** Text from configs, logs and pods must stay text: no markup, link, image or mention. */
export function escapeMarkdown(text: string): string {
  return printable(text)
    .replace(/\s+/g, ' ')
    .replace(/[\\`*[\]|~$]|(?<![\p{L}\d])_|_(?![\p{L}\d])|<(?![\d\s])|&(?=#?\w+;)/gu, (found) =>
      found === '<' ? '&lt;' : `\\${found}`,
    )
    .replace(/^\s*([#>]|[+-](?=[ -]|$)|\d+(?=[.)](?: |$)))/, (found) =>
      /\d/.test(found) ? `${found}\\` : `\\${found.trim()}`,
    )
    .replace(/@(?=\S)|#(?=\d)|:(?=\/\/)|www(?=\.)/gi, `$&${WORD_JOINER}`);
}

function markdownOf({ headline, blocks, sections }: ReportDocument): string {
  const folded = sections.map(({ title, blocks: inner }) =>
    [`<details><summary>${title}</summary>`, ...inner.map(markdownOfBlock), '</details>'].join('\n\n'),
  );
  return `${[`### ${escapeMarkdown(headline)}`, ...blocks.map(markdownOfBlock), ...folded].join('\n\n')}\n`;
}

export function markdownOfProse({ parts }: Prose): string {
  return parts
    .map((part) => (typeof part === 'string' ? part : escapeMarkdown(part.text)))
    .join('')
    .trim();
}

function markdownOfBlock(block: Block): string {
  switch (block.kind) {
    case 'heading':
      return `#### ${escapeMarkdown(block.text)}`;
    case 'prose':
      return markdownOfProse(block);
    case 'paragraph':
      return escapeMarkdown(block.text);
    case 'list':
      return block.items.map((item) => `- ${escapeMarkdown(item)}`).join('\n');
    case 'warnings':
      return block.items.map((item) => `> ⚠️ ${escapeMarkdown(item)}`).join('\n>\n');
    case 'code': {
      const longestRun = Math.max(2, ...(block.text.match(/`+/g) ?? []).map((run) => run.length));
      const fence = '`'.repeat(longestRun + 1);
      return `${fence}\n${printable(block.text)}\n${fence}`;
    }
    case 'table': {
      const cells = [block.head, ...block.rows].map((row) => row.map(escapeMarkdown));
      return markdownTable(cells, { align: [...block.align], alignDelimiters: false });
    }
  }
}

function clip(text: string, most = LONGEST_WHEN_CUT): string {
  return text.length > most ? `${text.slice(0, most)}…` : text;
}

function clipBlock(block: Block): Block {
  if (block.kind === 'prose') return block;
  if (block.kind === 'table')
    return {
      ...block,
      head: block.head.map((cell) => clip(cell)),
      rows: block.rows.map((row) => row.map((cell) => clip(cell))),
    };
  return 'items' in block
    ? { ...block, items: block.items.map((item) => clip(item)) }
    : { ...block, text: clip(block.text, 10 * LONGEST_WHEN_CUT) };
}
