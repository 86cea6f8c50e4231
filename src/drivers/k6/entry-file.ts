import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join, relative } from 'node:path';

const TREE = 'tree';
const PRELUDE = 'prelude.js';
const SPECIAL_IN_URL = /[%#?\\\p{Cc}]/u;

/** A module that k6 loads before the script. */
export interface Prelude {
  readonly text: string;
  /** In copies of these files, k6 imports this module in place of the specifiers that match. */
  readonly importers: readonly string[];
  readonly replaces: RegExp;
}

/**
 * Writes the module that k6 runs in the script's place into the temporary `folder`, and gives its path.
 * `textFor` is told how to import the script.
 *
 * k6 looks for the files of k6/net/grpc and k6/experimental/fs beside the module that it was started with. The script's own
 * folder may be read-only and must stay clean, so the module goes into a copy of it that is made of links. k6 resolves ".."
 * in a path's text without following links, so each folder above is copied likewise.
 */
export function writeEntryFile(
  folder: string,
  script: string,
  textFor: (specifier: string) => string,
  prelude?: Prelude,
): string {
  const copyOf = (path: string): string => join(folder, TREE, path);
  const preludeFrom = (path: string): string => relative(dirname(copyOf(path)), join(folder, PRELUDE));
  const importers = prelude?.importers ?? [];
  const place = (path: string, at = copyOf(path)): void =>
    prelude && importers.includes(path)
      ? writeFileSync(at, readFileSync(path, 'utf8').replace(prelude.replaces, preludeFrom(path)), { flag: 'wx' })
      : symlinkSync(path, at);
  const files = [script, ...importers];
  const folders = new Set(files.map((path) => dirname(path)));
  for (const each of folders) folders.add(dirname(each));
  for (const each of folders) mkdirSync(copyOf(each), { recursive: true });
  for (const path of new Set([...files, ...[...folders].flatMap(entriesOf)])) if (!folders.has(path)) place(path);
  const entry = copyOf(join(dirname(script), `${basename(folder)}.js`));
  let specifier = importers.length > 0 ? `./${basename(script)}` : script;
  // k6 reads an import as a URL, and k6 1.2 also as a path. No escaping suits both, so such a script gets a plainer name.
  if (SPECIAL_IN_URL.test(script)) {
    specifier = `./${basename(folder)}-script${extname(script) === '.ts' ? '.ts' : '.js'}`;
    place(script, join(dirname(entry), specifier));
  }
  if (prelude) writeFileSync(join(folder, PRELUDE), prelude.text, { flag: 'wx' });
  writeFileSync(entry, (prelude ? `import '${preludeFrom(script)}';` : '') + textFor(specifier), { flag: 'wx' });
  return entry;
}

/** Makes k6's messages name the user's own files, not the links to them. */
export function withRealPaths(message: string, folder: string): string {
  return message.replaceAll(join(folder, TREE), '');
}

function entriesOf(folder: string): string[] {
  try {
    return readdirSync(folder).map((name) => join(folder, name));
  } catch {
    // One may be allowed through a folder, such as /home, and not to list it.
    return [];
  }
}
