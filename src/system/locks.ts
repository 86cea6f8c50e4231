import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { type Host, sleep } from './host';

/** Gives the function that frees it, or undefined if it is taken. It is an abstract socket, which the kernel frees however its owner ends, and which only Linux has. */
export async function tryLock(name: string): Promise<(() => void) | undefined> {
  if (process.platform !== 'linux') return () => {};
  const id = createHash('sha256').update(name).digest('hex');
  const lock = createServer((socket) => socket.destroy()).listen(`\0perf-gate-${id}`);
  const refusal = await once(lock, 'listening').then(
    () => undefined,
    ({ code }: NodeJS.ErrnoException) => code,
  );
  return refusal === 'EADDRINUSE' ? undefined : () => void lock.close();
}

/** Gates on one machine share Docker's tags, so each must have packed its images before another builds its own. */
export async function withBuildLock<T>(host: Host, work: () => Promise<T>): Promise<T> {
  for (let attempt = 0; ; attempt++) {
    const release = await tryLock('images');
    if (release) return work().finally(release);
    if (attempt === 0) host.log('Waiting for another gate on this machine to build its images');
    await sleep(host, 200);
  }
}
