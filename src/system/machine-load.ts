import os from 'node:os';

const SAMPLE_MS = 250;

/** Does `work`, and gives the share of this machine's cores that was in use in its busier moments. */
export async function withMachineLoad<T>(work: () => Promise<T>): Promise<{ result: T; busyShare: number }> {
  const read = (): { busyMs: number; at: number } => ({
    busyMs: os.cpus().reduce((total, { times }) => total + times.user + times.nice + times.sys + times.irq, 0),
    at: performance.now(),
  });
  const shares: number[] = [];
  let last = read();
  const sample = (): void => {
    const now = read();
    shares.push((now.busyMs - last.busyMs) / (now.at - last.at) / os.availableParallelism());
    last = now;
  };
  const timer = setInterval(sample, SAMPLE_MS);
  const result = await work().finally(() => clearInterval(timer));
  if (shares.length === 0) sample();
  // The highest are those of a load tool that starts, or writes its results.
  return { result, busyShare: shares.sort((left, right) => left - right)[Math.floor(shares.length * 0.75)] ?? 1 };
}
