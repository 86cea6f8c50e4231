import { constants, readdirSync, readlinkSync, statSync } from 'node:fs';
import { membersOf, procFile } from './proc';

const NAMED_AS_A_LOG = /\.(log|err|out)$|_log$/;

interface OpenFile {
  readonly path: string;
  readonly descriptor: number;
  readonly flags: number;
}

/** The regular files that these process groups hold open to read and write, as a database does and a log does not. */
export function filesOpenIn(groups: readonly number[]): Set<string> {
  return pathsWhere(
    groups,
    ({ descriptor, flags }) => descriptor > 2 && (flags & constants.O_RDWR) !== 0 && (flags & constants.O_APPEND) === 0,
  );
}

/** The files that their output goes to, and those that they write and call a log. */
export function logsOpenIn(groups: readonly number[]): Set<string> {
  return pathsWhere(
    groups,
    ({ path, descriptor, flags }) =>
      (flags & (constants.O_WRONLY | constants.O_RDWR)) !== 0 && (descriptor <= 2 || NAMED_AS_A_LOG.test(path)),
  );
}

function pathsWhere(groups: readonly number[], matches: (file: OpenFile) => boolean): Set<string> {
  const all = membersOf(groups).flatMap(filesOf);
  return new Set(all.filter(matches).map(({ path }) => path));
}

function filesOf(pid: string): OpenFile[] {
  const flagsOf = (descriptor: string): number =>
    Number.parseInt(/^flags:\s*(\d+)/m.exec(procFile(pid, `fdinfo/${descriptor}`))?.[1] ?? '', 8);
  try {
    return readdirSync(`/proc/${pid}/fd`).flatMap((descriptor) => {
      const link = `/proc/${pid}/fd/${descriptor}`;
      return isLinkedFile(link)
        ? { path: readlinkSync(link), descriptor: Number(descriptor), flags: flagsOf(descriptor) }
        : [];
    });
  } catch {
    // It has ended, or belongs to another user.
    return [];
  }
}

function isLinkedFile(link: string): boolean {
  const found = statSync(link, { throwIfNoEntry: false });
  return found?.isFile() === true && found.nlink > 0;
}
