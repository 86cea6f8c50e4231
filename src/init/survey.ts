import { type Dirent, existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { readText } from '../system/files';

/** A repository's files. Paths start from its folder. */
export interface Survey {
  readonly folder: string;
  /** Shallow ones first. */
  readonly files: readonly string[];
  /** Empty for a file that is missing, unreadable or too large to be written by hand. */
  readonly read: (path: string) => string;
  /** What the project calls itself, the likeliest first. */
  readonly names: readonly string[];
}

const NOT_THE_PROJECTS =
  /^(\.(?!docker$|k8s$|helm$|deploy$).*|node_modules|vendor|third_party|dist|target|perf-gate-results)$/;
const DEEPEST = 6;
const MOST_FILES = 50_000;
const LARGEST_FILE_BYTES = 1e6;

export function survey(folder: string): Survey {
  const read = (path: string): string => {
    try {
      return readText(join(folder, path), LARGEST_FILE_BYTES).replace(/\r\n?/g, '\n');
    } catch {
      return '';
    }
  };
  const declared = [
    /^module\s+\S*?([\w.-]+)(\/v\d+)?\s*$/m.exec(read('go.mod'))?.[1],
    /^\s*"name": *"(?:@[^/"]+\/)?([^"]+)"/m.exec(read('package.json'))?.[1],
    /^name *= *"([^"]+)"/m.exec(read('Cargo.toml') + read('pyproject.toml'))?.[1],
    /^\s*url *= *\S*?([\w.-]+?)(\.git)?\/?$/m.exec(read('.git/config'))?.[1],
  ];
  return { folder, files: filesIn(folder), read, names: [...declared.flatMap((name) => name ?? []), basename(folder)] };
}

/** The top of the git repository that holds the folder, or else the folder. */
export function repositoryOf(folder: string): string {
  for (let above = folder; above !== dirname(above); above = dirname(above))
    if (existsSync(join(above, '.git'))) return above;
  return folder;
}

/** Links are not followed. */
function filesIn(folder: string): string[] {
  const [files, folders] = [[] as string[], ['.']];
  for (const inner of folders) {
    if (files.length > MOST_FILES || inner.split('/').length > DEEPEST) break;
    for (const entry of entriesOf(join(folder, inner))) {
      if (entry.isFile()) files.push(join(inner, entry.name));
      else if (entry.isDirectory() && !NOT_THE_PROJECTS.test(entry.name)) folders.push(join(inner, entry.name));
    }
  }
  return files;
}

/** A database's data folder often belongs to another user. */
function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
