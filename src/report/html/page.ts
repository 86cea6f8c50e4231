import { isArtifact, type Results } from '../../results/schema';
import { compose } from '../compose';
import type { Section } from '../document';
import { type Content, element, type Markup } from '../markup';
import { htmlOf } from './blocks';
import flameGraphScript from './browser/flame-graph.ts?script';
import { chartSections } from './charts';
import { htmlDocument } from './html-document';
import { flameGraphs } from './profiles';

/** One file. Its only script is that of the flame graphs, if it has any. */
export function renderHtml(results: Results): string {
  const { headline, blocks, findings = [], sections } = compose(results);
  const graphs = flameGraphs(results);
  const titled = ({ title, blocks: inner }: Section): [string, Content[]] => [title, inner.map(htmlOf)];
  const details = sections.map(({ title, blocks: inner }) =>
    element('details', {}, element('summary', {}, title), inner.map(htmlOf)),
  );
  const all: [title: string, content: Content[]][] = [
    ...findings.map(titled),
    ['Profile', graphs],
    ['Rounds', chartSections(results)],
    ['Details', [...details, ...fileLinks(results)]],
  ];
  const parts = all.filter(([, content]) => content.length > 0);
  const body = [
    element('header', { class: results.verdict }, element('h1', {}, headline)),
    element(
      'nav',
      {},
      parts.map(([title]) => element('a', { href: `#${title.toLowerCase()}` }, title)),
    ),
    element(
      'main',
      {},
      blocks.map(htmlOf),
      parts.map(([title, content]) =>
        element('section', { id: title.toLowerCase() }, element('h2', {}, title), content),
      ),
    ),
  ];
  return htmlDocument(headline, body, graphs.length > 0 ? flameGraphScript : undefined);
}

/** They lead somewhere while the page is in the results folder. */
function fileLinks({ files }: Results): Markup[] {
  const isProfile = (file: string): boolean =>
    /^runs(\/[\w-]+)+\.(pprof|cpuprofile|folded)$/.test(file) && !isArtifact(file);
  return Object.entries({ 'Raw profiles': files.filter(isProfile), Artifacts: files.filter(isArtifact) }).flatMap(
    ([title, own]) => {
      const links = own.map((file) => {
        const href = file.replace(/[%#? ]/g, encodeURIComponent);
        return element('li', {}, element('a', { href }, file.replace('runs/', '').replace('/artifacts/', ': ')));
      });
      return links.length > 0 ? element('details', {}, element('summary', {}, title), element('ul', {}, links)) : [];
    },
  );
}
