import { readlinkSync, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { membersOf, procFile, statOf } from './proc';

export interface RunningProgram {
  readonly folder: string;
  /** The program, and the files among its arguments. */
  readonly files: readonly string[];
  /** As `NAME=value`, from when it started. */
  readonly environment: readonly string[];
}

/** The processes of a group that have started no others, as against the shells and launchers around them. */
export function programsIn(group: number): RunningProgram[] {
  const all = membersOf([group]);
  const parents = all.map((pid) => statOf(pid)[1]);
  return all.filter((pid) => !parents.includes(pid)).flatMap(programOf);
}

function programOf(pid: string): RunningProgram[] {
  try {
    const folder = readlinkSync(`/proc/${pid}/cwd`);
    const words = [`/proc/${pid}/exe`, ...procFile(pid, 'cmdline').split('\0')];
    const files = words.flatMap((word) => fileAt(resolve(folder, word)));
    return [{ folder, files, environment: procFile(pid, 'environ').split('\0') }];
  } catch {
    // It has ended, or belongs to another user.
    return [];
  }
}

/** Most words are no path, and some cannot be one. */
function fileAt(path: string): string[] {
  try {
    return statSync(path).isFile() ? [realpathSync(path)] : [];
  } catch {
    return [];
  }
}
