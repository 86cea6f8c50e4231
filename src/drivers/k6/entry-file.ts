import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';

const TREE = 'tree';
const SPECIAL_IN_URL = /[%#?\\\p{Cc}]/u;

/**
 * Writes the module that k6 runs in the script's place into the temporary `folder`, and gives its path.
 * `textFor` is told how to import the script.
 *
 * k6 looks for the files of k6/net/grpc and k6/experimental/fs beside the module that it was started with. The script's own
 * folder may be read-only and must stay clean, so the module goes into a copy of it that is made of links. k6 resolves ".."
 * in a path's text without following links, so each folder above is copied likewise.
 */
export function writeEntryFile(folder: string, script: string, textFor: (specifier: string) => string): string {
  const copyOf = (path: string): string => join(folder, TREE, path);
  mkdirSync(copyOf(dirname(script)), { recursive: true });
  for (let below = script; below !== dirname(below); below = dirname(below)) {
    const parent = dirname(below);
    for (const path of entriesOf(parent)) if (path !== below) symlinkSync(path, copyOf(path));
  }
  symlinkSync(script, copyOf(script));
  const entry = copyOf(join(dirname(script), `${basename(folder)}.js`));
  let specifier = script;
  // k6 reads an import as a URL, and k6 1.2 also as a path. No escaping suits both, so such a script gets a plainer name.
  if (SPECIAL_IN_URL.test(script)) {
    specifier = `./${basename(folder)}-script${extname(script) === '.ts' ? '.ts' : '.js'}`;
    symlinkSync(script, join(dirname(entry), specifier));
  }
  writeFileSync(entry, textFor(specifier), { flag: 'wx' });
  return entry;
}

/** Makes k6's messages name the user's own files, not the links to them. */
export function withRealPaths(message: string, folder: string): string {
  return message.replaceAll(join(folder, TREE), '');
}

function entriesOf(folder: string): Set<string> {
  try {
    return new Set(readdirSync(folder).map((name) => join(folder, name)));
  } catch {
    // One may be allowed through a folder, such as /home, and not to list it.
    return new Set();
  }
}
