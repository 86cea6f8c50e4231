import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { isArtifact, type Results } from '../../results/schema';
import { compose } from '../compose';
import type { Block, Table } from '../document';
import { markdownOfProse } from '../markdown';
import { type Content, element, Markup } from '../markup';
import { chartSections } from './charts';
import { STYLE } from './style';

/** Not even an image in the author's prose may reach the network. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

export const GENERATOR_TAG = element('meta', { name: 'generator', content: 'perf-gate' });

/** One file, with no script. */
export function renderHtml(results: Results): string {
  const { headline, blocks, sections } = compose(results);
  const head = element(
    'head',
    {},
    element('meta', { charset: 'utf-8' }),
    GENERATOR_TAG,
    element('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    element('meta', { 'http-equiv': 'Content-Security-Policy', content: POLICY }),
    element('title', {}, headline),
    element('style', {}, new Markup(STYLE)),
  );
  const folded = sections.map(({ title, blocks: inner }) =>
    element('details', {}, element('summary', {}, title), inner.map(htmlOf)),
  );
  const body = element(
    'body',
    {},
    element('h1', {}, headline),
    blocks.map(htmlOf),
    chartSections(results),
    folded,
    artifactLinks(results),
  );
  return `<!doctype html>\n${element('html', { lang: 'en' }, head, body).source}\n`;
}

/** They lead somewhere while the page is in the results folder. */
function artifactLinks({ files }: Results): Markup[] {
  const links = files.filter(isArtifact).map((file) => {
    const href = file.replace(/[%#? ]/g, encodeURIComponent);
    return element('li', {}, element('a', { href }, file.replace('runs/', '').replace('/artifacts/', ': ')));
  });
  return links.length > 0
    ? [element('details', {}, element('summary', {}, 'Artifacts'), element('ul', {}, links))]
    : [];
}

function htmlOf(block: Block): Content {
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
function tableOf({ head, align, rows, hasVerdicts }: Table): Markup {
  const line = (name: 'th' | 'td', cells: readonly string[]): Markup =>
    element(
      'tr',
      {},
      cells.map((cell, at) =>
        element(name, { class: align[at], 'data-head': hasVerdicts ? head[at] : undefined }, cell),
      ),
    );
  const body = rows.map((cells) => line('td', cells));
  const parts = [element('thead', {}, line('th', head)), element('tbody', {}, body)];
  return element('div', { class: 'scroll' }, element('table', { class: hasVerdicts ? 'cards' : undefined }, parts));
}
