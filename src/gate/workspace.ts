import { randomBytes } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Host } from '../system/host';
import { Ledger } from '../system/ledger';
import { Programs, SETUP, tokensIn } from '../system/programs';
import { Secrets } from '../system/secrets';

export interface Surroundings extends Pick<Host, 'log'>, Partial<Pick<Host, 'keep' | 'secrets' | 'signal'>> {
  readonly environment: NodeJS.ProcessEnv;
  /** Sees to it that `cleanUpAfter` is called with this folder once this process has ended, however it ends. */
  readonly appointHeir?: (scratch: string) => void;
}

export const SCRATCH_PREFIX = 'perf-gate-';

/** Gives `work` a host. Afterwards none of its processes is left, and its folder only if the heir has work to do. */
export async function withHost<T>(surroundings: Surroundings, work: (host: Host) => Promise<T>): Promise<T> {
  const { environment, log, appointHeir, keep = () => {}, secrets = new Secrets() } = surroundings;
  const { signal = new AbortController().signal } = surroundings;
  for (const token of tokensIn(environment)) secrets.add(token);
  const scratch = mkdtempSync(join(tmpdir(), SCRATCH_PREFIX));
  const ledger = new Ledger(scratch, `PERF_GATE_OWNER_${randomBytes(4).toString('hex')}`);
  const programs = new Programs(environment, scratch, ledger);
  const sweep = (): void => {
    const isLeftToHeir = appointHeir !== undefined && !ledger.isSettled;
    // The heir's teardown may need what setup started.
    programs.killAllBut(isLeftToHeir ? SETUP : undefined);
    if (!isLeftToHeir) removeScratch(scratch);
  };
  // Every side and poll listens for the one signal, which is no leak.
  setMaxListeners(0);
  process.once('exit', sweep);
  try {
    appointHeir?.(scratch);
    return await work({ log, keep, secrets, signal, programs, ledger, scratch });
  } finally {
    await programs.stopAll();
    sweep();
    process.off('exit', sweep);
  }
}

export function removeScratch(scratch: string): void {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
}
