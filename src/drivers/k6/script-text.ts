import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { unescape as percentDecoded } from 'node:querystring';

const LOCAL_IMPORT = /(?:from|import|require)\s*\(?\s*["'](\.{0,2}\/[^"']+)["']/g;

/** The text of a k6 script and of every local module that it imports, by path. */
export function scriptFiles(script: string): Map<string, string> {
  const paths = new Set([script]);
  const files = new Map<string, string>();
  for (const path of paths) {
    if (!statSync(path, { throwIfNoEntry: false })?.isFile()) continue;
    const text = readFileSync(path, 'utf8');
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

const NAMED_READ = /__ENV\s*(?:\??\.\s*(\w+)|\[\s*["'](\w+)["']\s*\])|\{([^{}.]*)\}\s*=\s*__ENV\b(?!\s*[.[?])/g;
const REMOTE_MODULE = /["']https:\/\/(?!jslib\.k6\.io)[^"']+\.js["']/;

/** The variables that a script reads by name, and whether it may read others: by a computed name, or in a module from elsewhere. */
export function variablesReadBy(text: string): { names: string[]; mayReadOthers: boolean } {
  const names = [...text.matchAll(NAMED_READ)].flatMap(
    ([, dotted, quoted, pattern]) => (dotted ?? quoted ?? pattern)?.match(/\w+/g) ?? [],
  );
  return { names, mayReadOthers: text.replace(NAMED_READ, '').includes('__ENV') || REMOTE_MODULE.test(text) };
}
