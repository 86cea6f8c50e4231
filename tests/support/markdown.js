import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';

/** As GitHub renders it, before its own sanitising. */
function rendered(markdown) {
  return micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
}

export function tagsIn(markdown) {
  return [...rendered(markdown).matchAll(/<([^\s/>]+)/g)].map(([, name]) => name);
}
