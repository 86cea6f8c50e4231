import { type Content, element, Markup } from '../markup';
import { STYLE } from './style';

/** Not even an image in the author's prose may reach the network. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

export const GENERATOR_TAG = element('meta', { name: 'generator', content: 'perf-gate' });

/** A page that is one file. */
export function htmlDocument(
  title: string,
  content: Content,
  script?: { readonly source: string; readonly sha256: string },
): string {
  const policy = script ? `${POLICY}; script-src 'sha256-${script.sha256}'` : POLICY;
  const head = element(
    'head',
    {},
    element('meta', { charset: 'utf-8' }),
    GENERATOR_TAG,
    element('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    element('meta', { 'http-equiv': 'Content-Security-Policy', content: policy }),
    element('title', {}, title),
    element('style', {}, new Markup(STYLE)),
  );
  const body = element('body', {}, content, script && element('script', {}, new Markup(script.source)));
  return `<!doctype html>\n${element('html', { lang: 'en' }, head, body).source}\n`;
}
