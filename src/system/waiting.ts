import type { Host } from './host';

const FIRST_MS = 5000;
const EVERY_MS = 30_000;

/** Does `work`, and if that takes long, logs what it is waiting for. */
export async function logWhileWaiting<T>({ log }: Host, what: () => string, work: () => Promise<T>): Promise<T> {
  const start = performance.now();
  const say = (): void => {
    log(`Still waiting after ${Math.round((performance.now() - start) / 1000)} s: ${what()}`);
    timer = setTimeout(say, EVERY_MS);
  };
  let timer = setTimeout(say, FIRST_MS);
  try {
    return await work();
  } finally {
    clearTimeout(timer);
  }
}
