import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';

const LOCAL_IMPORT = /(?:from|import|require)\s*\(?\s*["'](\.{0,2}\/[^"']+)["']/g;

/** A k6 script and every local module that it imports, as one text to search. */
export function scriptText(script: string): string {
  const files = new Set([script]);
  let all = '';
  for (const file of files) {
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) continue;
    const text = readFileSync(file, 'utf8');
    all += `${text}\n`;
    for (const [, imported = ''] of text.matchAll(LOCAL_IMPORT)) files.add(resolve(dirname(file), imported));
  }
  return all;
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
