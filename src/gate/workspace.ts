import { setMaxListeners } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Host } from '../system/host';
import { Programs } from '../system/programs';

export type Surroundings = Omit<Host, 'programs' | 'scratch'> & { readonly environment: NodeJS.ProcessEnv };

/** Gives `work` a host, and afterwards leaves none of its processes or temporary files. */
export async function withHost<T>(
  { environment, ...rest }: Surroundings,
  work: (host: Host) => Promise<T>,
): Promise<T> {
  const scratch = mkdtempSync(join(tmpdir(), 'perf-gate-'));
  const programs = new Programs(environment, scratch);
  const sweep = (): void => {
    programs.killAll();
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  };
  // Every side and poll listens for the one signal, which is no leak.
  setMaxListeners(0);
  process.once('exit', sweep);
  try {
    return await work({ ...rest, programs, scratch });
  } finally {
    await programs.stopAll();
    sweep();
    process.off('exit', sweep);
  }
}
