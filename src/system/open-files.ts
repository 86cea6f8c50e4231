import { constants, readdirSync, readlinkSync, statSync } from 'node:fs';
import { membersOf, procFile } from './proc';

/** The regular files that these process groups hold open to read and write, as a database does and a log does not. */
export function filesOpenIn(groups: readonly number[]): Set<string> {
  return new Set(membersOf(groups).flatMap(filesOf));
}

function filesOf(pid: string): string[] {
  const isReadWrite = (descriptor: string): boolean => {
    const flags = Number.parseInt(/^flags:\s*(\d+)/m.exec(procFile(pid, `fdinfo/${descriptor}`))?.[1] ?? '', 8);
    return (flags & constants.O_RDWR) !== 0 && (flags & constants.O_APPEND) === 0;
  };
  try {
    return readdirSync(`/proc/${pid}/fd`)
      .filter((descriptor) => Number(descriptor) > 2)
      .map((descriptor) => [descriptor, `/proc/${pid}/fd/${descriptor}`] as const)
      .filter(([descriptor, link]) => isLinkedFile(link) && isReadWrite(descriptor))
      .map(([, link]) => readlinkSync(link));
  } catch {
    // It has ended, or belongs to another user.
    return [];
  }
}

function isLinkedFile(link: string): boolean {
  const found = statSync(link, { throwIfNoEntry: false });
  return found?.isFile() === true && found.nlink > 0;
}
