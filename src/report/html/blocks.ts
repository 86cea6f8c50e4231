import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import type { Block, Table } from '../document';
import { markdownOfProse } from '../markdown';
import { type Content, element, Markup } from '../markup';
import { changeBars } from './change-bars';

export function htmlOf(block: Block): Content {
  switch (block.kind) {
    case 'heading':
      return element('h2', {}, block.text);
    case 'paragraph':
      return element('p', {}, block.text);
    case 'code':
      return element('pre', {}, block.text);
    case 'prose':
      // micromark escapes raw HTML, and drops links that would run a script.
      return new Markup(micromark(markdownOfProse(block), { extensions: [gfm()], htmlExtensions: [gfmHtml()] }));
    case 'list':
      return element(
        'ul',
        {},
        block.items.map((item) => element('li', {}, item)),
      );
    case 'warnings':
      return block.items.map((item) => element('p', { class: 'warning' }, `⚠️ ${item}`));
    case 'table':
      return tableOf(block);
  }
}

/** On a phone the verdicts would be scrolled out of sight, so there each of their rows is a card. */
function tableOf({ head, align, rows, hasVerdicts, changes }: Table): Markup {
  const bars = changes && changeBars(changes);
  const line = (name: 'th' | 'td', cells: readonly string[], index = -1): Markup =>
    element(
      'tr',
      { class: changes?.[index]?.moved ? 'moved' : undefined },
      cells.map((cell, at) =>
        element(name, { class: align[at], 'data-head': hasVerdicts ? head[at] : undefined }, cell),
      ),
      bars && element(name, { class: 'change' }, bars[index]),
    );
  const body = rows.map((cells, index) => line('td', cells, index));
  const parts = [element('thead', {}, line('th', head)), element('tbody', {}, body)];
  return element('div', { class: 'scroll' }, element('table', { class: hasVerdicts ? 'cards' : undefined }, parts));
}
