import { setTimeout as delay } from 'node:timers/promises';
import { processIds, procFile } from './proc';

/** How long a process has to end by itself after SIGTERM. */
export const GRACE_MS = 2000;

/** Whether it reached anything. A negative id is a process group. */
export function signal(id: number, name: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(id, name);
  } catch {
    return false;
  }
}

/** A daemon leaves its process group, but keeps its environment. Finds nothing where there is no /proc. */
export function markedProcesses(marker: string, isWanted: (owner: string) => boolean): number[] {
  return processIds().filter((id) => {
    const owner = ownerOf(marker, id);
    return owner !== undefined && id !== process.pid && isWanted(owner);
  });
}

export function ownerOf(marker: string, id: number): string | undefined {
  return new RegExp(`(?:^|\\0)${marker}=([^\\0]*)`).exec(procFile(id, 'environ'))?.[1];
}

/** Asks first, and then kills. `find` is asked again, since one may fork as it goes. */
export async function endAll(find: () => readonly number[]): Promise<void> {
  const start = performance.now();
  let left = find();
  for (const id of left) signal(id, 'SIGTERM');
  while (left.length > 0 && performance.now() < start + 2 * GRACE_MS) {
    await delay(20);
    left = find();
    if (performance.now() > start + GRACE_MS) for (const id of left) signal(id, 'SIGKILL');
  }
}
