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

/** Whether it reads variables in a way that hides which: by a computed name, or in a module from elsewhere. */
export function mayReadAnyVariable(text: string): boolean {
  return (
    /__ENV(?!\s*\??\.\s*\w|\s*\[\s*["']\w+["']\s*\])/.test(text) ||
    /["']https:\/\/(?!jslib\.k6\.io)[^"']+\.js["']/.test(text)
  );
}
