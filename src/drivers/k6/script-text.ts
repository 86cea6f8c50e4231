import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { unescape as percentDecoded } from 'node:querystring';
import jsTokens from 'js-tokens';
import type { ScriptVariables } from '../description';

const LOCAL_IMPORT = /(?:from|import|require)\s*\(?\s*["'](\.{0,2}\/[^"']+)["']/g;

/** The text of a k6 script and of every local module that it imports, by path and without comments. */
export function scriptFiles(script: string): Map<string, string> {
  const paths = new Set([script]);
  const files = new Map<string, string>();
  for (const path of paths) {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) continue;
    const tokens = Array.from(jsTokens(readFileSync(path, 'utf8')));
    const text = tokens.map(({ type, value }) => (type.endsWith('Comment') ? ' ' : value)).join('');
    files.set(path, text);
    for (const [, imported = ''] of text.matchAll(LOCAL_IMPORT))
      paths.add(resolve(dirname(path), percentDecoded(imported)));
  }
  return files;
}

/** The same as one text to search. */
export function scriptText(script: string): string {
  return [...scriptFiles(script).values()].join('\n');
}

/** The names in `new Trend('login_time', true)`, which k6 shows as milliseconds. */
export function timeTrendsIn(text: string): string[] {
  return Array.from(text.matchAll(/\bTrend\(\s*["'`](\w+)["'`]\s*,\s*true\b/g), ([, name = '']) => name);
}

const NAMED_READ = /__ENV\s*(?:\??\.\s*(\w+)|\[\s*["'](\w+)["']\s*\])|\{([^{}.]*)\}\s*=\s*__ENV\b(?!\s*[.[?])/g;
const REMOTE_MODULE = /["']https:\/\/(?!jslib\.k6\.io)[^"']+\.js["']/;

/** Besides those that it names, a script may read others by a computed name, or in a module from elsewhere. */
export function variablesReadBy(text: string): ScriptVariables {
  const names = [...text.matchAll(NAMED_READ)].flatMap(
    ([, dotted, quoted, pattern]) => (dotted ?? quoted ?? pattern)?.match(/\w+/g) ?? [],
  );
  const mayReadOthers = text.replace(NAMED_READ, '').includes('__ENV') || REMOTE_MODULE.test(text);
  return { names, uncertainText: mayReadOthers ? text : undefined };
}
