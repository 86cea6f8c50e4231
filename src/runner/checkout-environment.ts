import { existsSync } from 'node:fs';
import { delimiter, isAbsolute, join, relative } from 'node:path';
import type { Values } from '../settings/variables';
import type { Host } from '../system/host';

const SEARCH_PATHS = ['PATH', 'PYTHONPATH', 'NODE_PATH', 'CLASSPATH', 'RUBYLIB', 'PERL5LIB'];

export function isWithin(folder: string, path: string): boolean {
  return `${path}/`.startsWith(`${folder}/`);
}

/** In place of the inherited variables that would lead another checkout to the working tree's code. */
export function environmentFor({ programs }: Host, workingTree: string, checkout: string): Values {
  const ownOf = (entry: string): string[] => {
    const own = join(checkout, relative(workingTree, entry));
    return isWithin(workingTree, entry) && existsSync(own) ? [own] : [];
  };
  const paths = SEARCH_PATHS.flatMap((name) => {
    const entries = programs.inherited(name)?.split(delimiter) ?? [];
    const all = entries.flatMap((entry) => [...ownOf(entry), entry]);
    return all.length > entries.length ? [[name, all.join(delimiter)]] : [];
  });
  // Cargo takes what another checkout built there for up to date.
  const isTargetShared = isAbsolute(programs.inherited('CARGO_TARGET_DIR') ?? '');
  return { ...Object.fromEntries(paths), ...(isTargetShared && { CARGO_TARGET_DIR: join(checkout, 'target') }) };
}
