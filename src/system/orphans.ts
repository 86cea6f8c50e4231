import { setTimeout as delay } from 'node:timers/promises';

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
