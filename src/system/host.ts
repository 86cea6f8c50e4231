import { setTimeout as delay } from 'node:timers/promises';
import { Interrupted } from '../errors';
import type { Ledger } from './ledger';
import type { Programs } from './programs';
import type { Secrets } from './secrets';

const AFTER_MS = { interrupted: 2000, stopped: 60_000 };

/** The machine that the gate runs on, as one piece of work sees it. */
export interface Host {
  readonly log: (message: string) => void;
  readonly programs: Programs;
  readonly ledger: Ledger;
  readonly secrets: Secrets;
  /** A private folder that is removed at the end. */
  readonly scratch: string;
  /** Saves raw output in the results folder. */
  readonly keep: (name: string, content: string | Buffer) => void;
  readonly signal: AbortSignal;
}

export async function sleep({ signal }: Pick<Host, 'signal'>, ms: number): Promise<void> {
  await delay(ms, undefined, { signal }).catch(() => signal.throwIfAborted());
}

/** Does `work` with a host that is also stopped, with the error given, after `ms`. */
export async function withDeadline<T>(
  host: Host,
  ms: number,
  late: () => Error,
  work: (host: Host) => Promise<T>,
): Promise<T> {
  return withStop(host, async (limited, stop) => {
    const timer = setTimeout(() => stop(late()), ms);
    try {
      return await work(limited);
    } finally {
      clearTimeout(timer);
    }
  });
}

/** Runs tasks side by side. The first failure stops the others, and is thrown once they have all ended. */
export async function together<T>(host: Host, tasks: readonly ((host: Host) => Promise<T>)[]): Promise<T[]> {
  return withStop(host, async (shared, stop) => {
    const running = tasks.map((task) => task(shared));
    await Promise.all(running.map((each) => each.catch(stop)));
    shared.signal.throwIfAborted();
    return Promise.all(running);
  });
}

/** AbortSignal.any would do, but on Node 20 it can be garbage-collected while still in use. */
export async function withStop<T>(
  host: Host,
  work: (host: Host, stop: (reason: unknown) => void) => Promise<T>,
): Promise<T> {
  host.signal.throwIfAborted();
  const controller = new AbortController();
  const forward = (): void => controller.abort(host.signal.reason);
  host.signal.addEventListener('abort', forward);
  try {
    return await work({ ...host, signal: controller.signal }, (reason) => controller.abort(reason));
  } finally {
    host.signal.removeEventListener('abort', forward);
  }
}

/** For undoing things, which must go on after the work itself was stopped. */
export function forCleanup(host: Host): Host {
  return { ...host, signal: new AbortController().signal };
}

/** Does `after` however `work` ends. Once the gate is interrupted it gets only a moment, since a cancelled step has seconds left. */
export async function followedBy<T>(
  host: Host,
  work: () => Promise<T>,
  after: (host: Host) => Promise<void>,
): Promise<T> {
  let result: T;
  try {
    result = await work();
  } catch (error) {
    const { aborted, reason } = host.signal;
    const late = (): Error => new Error('Out of time.');
    const ms = reason instanceof Interrupted ? AFTER_MS.interrupted : AFTER_MS.stopped;
    // The first failure is the one to report.
    await (aborted ? withDeadline(forCleanup(host), ms, late, after) : after(host)).catch(() => {});
    throw error;
  }
  await after(host);
  return result;
}

/** Settles as `promise` does, or rejects as soon as the host is stopped. */
export async function unlessStopped<T>({ signal }: Pick<Host, 'signal'>, promise: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const onAbort = (): void => reject(signal.reason);
    if (signal.aborted) onAbort();
    signal.addEventListener('abort', onAbort);
    promise.then(resolve, reject).finally(() => signal.removeEventListener('abort', onAbort));
  });
}

/** Asks until `look` gives something. Undefined if it has not after `ms`. */
export async function poll<T>(
  host: Host,
  { ms, everyMs }: { ms: number; everyMs: number },
  look: () => Promise<T | undefined | false> | T | undefined | false,
): Promise<T | undefined> {
  for (const deadline = performance.now() + ms; ; await sleep(host, everyMs)) {
    const found = await look();
    if (found || performance.now() > deadline) return found || undefined;
  }
}
