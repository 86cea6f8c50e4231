import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';

const TREE = 'tree';
const SPECIAL_IN_URL = /[%#?\\\p{Cc}]/u;

/** A module that k6 loads before the script. */
export interface Prelude {
  readonly text: string;
  /** The specifiers in the script that are to import this module instead. k6 then runs a copy of the script. */
  readonly replaces?: RegExp;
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
  mkdirSync(copyOf(dirname(script)), { recursive: true });
  for (let below = script; below !== dirname(below); below = dirname(below)) {
    const parent = dirname(below);
    for (const path of entriesOf(parent)) if (path !== below) symlinkSync(path, copyOf(path));
  }
  const first = `./${basename(folder)}-first.js`;
  const place = (path: string): void =>
    prelude?.replaces
      ? writeFileSync(path, readFileSync(script, 'utf8').replace(prelude.replaces, first))
      : symlinkSync(script, path);
  place(copyOf(script));
  const entry = copyOf(join(dirname(script), `${basename(folder)}.js`));
  let specifier = prelude?.replaces ? `./${basename(script)}` : script;
  // k6 reads an import as a URL, and k6 1.2 also as a path. No escaping suits both, so such a script gets a plainer name.
  if (SPECIAL_IN_URL.test(script)) {
    specifier = `./${basename(folder)}-script${extname(script) === '.ts' ? '.ts' : '.js'}`;
    place(join(dirname(entry), specifier));
  }
  if (prelude) writeFileSync(join(dirname(entry), first), prelude.text, { flag: 'wx' });
  writeFileSync(entry, (prelude ? `import '${first}';` : '') + textFor(specifier), { flag: 'wx' });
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
