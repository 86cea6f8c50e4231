import { once } from 'node:events';
import { createServer } from 'node:net';
import { type Host, sleep } from './host';

/** An abstract socket, which the kernel frees however its owner ends. Only Linux has them. */
const LOCK = '\0perf-gate-images';

/** Gates on one machine share Docker's tags, so each must have packed its images before another builds its own. */
export async function withBuildLock<T>(host: Host, work: () => Promise<T>): Promise<T> {
  for (let attempt = 0; process.platform === 'linux'; attempt++) {
    const lock = createServer((socket) => socket.destroy()).listen(LOCK);
    const refusal = await once(lock, 'listening').then(
      () => undefined,
      ({ code }: NodeJS.ErrnoException) => code,
    );
    if (refusal !== 'EADDRINUSE') return work().finally(() => lock.close());
    if (attempt === 0) host.log('Waiting for another gate on this machine to build its images');
    await sleep(host, 200);
  }
  return work();
}
