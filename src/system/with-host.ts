import { randomBytes } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CleanupList } from './cleanup-list';
import type { Host } from './host';
import { Ports } from './ports';
import { Programs, SETUP, tokensIn } from './programs';
import { Secrets } from './secrets';

export interface HostOptions extends Pick<Host, 'log'>, Partial<Pick<Host, 'keep' | 'secrets' | 'signal'>> {
  readonly environment: NodeJS.ProcessEnv;
  /** Sees to it that `cleanUpAfter` is called with this folder once this process has ended, however it ends. */
  readonly deferCleanup?: (scratch: string) => void;
}

export const SCRATCH_PREFIX = 'perf-gate-';

/** Gives `work` a host. Afterwards none of its processes is left, and its folder only if cleanup was deferred and has work to do. */
export async function withHost<T>(options: HostOptions, work: (host: Host) => Promise<T>): Promise<T> {
  const { environment, log, deferCleanup, keep = () => {}, secrets = new Secrets() } = options;
  const { signal = new AbortController().signal } = options;
  for (const token of tokensIn(environment)) secrets.add(token);
  const scratch = mkdtempSync(join(tmpdir(), SCRATCH_PREFIX));
  const cleanupList = new CleanupList(scratch, `PERF_GATE_OWNER_${randomBytes(4).toString('hex')}`);
  const programs = new Programs(environment, scratch, cleanupList);
  const ports = new Ports();
  const finish = (): void => {
    const isDeferred = deferCleanup !== undefined && !cleanupList.isEmpty;
    // The deferred teardown may need what setup started.
    programs.killAllBut(isDeferred ? SETUP : undefined);
    if (!isDeferred) removeScratch(scratch);
  };
  // Every side and poll listens for the one signal, which is no leak.
  setMaxListeners(Number.POSITIVE_INFINITY);
  process.once('exit', finish);
  try {
    deferCleanup?.(scratch);
    return await work({ log, keep, secrets, signal, programs, ports, cleanupList, scratch, cache: new Map() });
  } finally {
    await programs.stopAll();
    finish();
    ports.release();
    process.off('exit', finish);
  }
}

export function removeScratch(scratch: string): void {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
}
