import { readdirSync, readlinkSync, statSync } from 'node:fs';

const IN_MEMORY = /^\/(dev\/shm\/|memfd:)/;
const BLOCK_BYTES = 512;

/** By inode, the size of each file that the process holds open and that lives in memory. */
export function filesInMemoryOf(pid: string): Map<number, number> {
  const files = new Map<number, number>();
  for (const descriptor of unlessGone(() => readdirSync(`/proc/${pid}/fd`)) ?? []) {
    const link = `/proc/${pid}/fd/${descriptor}`;
    const found = unlessGone(() => (IN_MEMORY.test(readlinkSync(link)) ? statSync(link) : undefined));
    if (found) files.set(found.ino, found.blocks * BLOCK_BYTES);
  }
  return files;
}

/** A server closes its connections all the time, and the process may be another user's. */
function unlessGone<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
