import { setTimeout as delay } from 'node:timers/promises';
import { Interrupted } from '../errors';
import type { CleanupList } from './cleanup-list';
import type { Ports } from './ports';
import type { Programs } from './programs';
import type { Secrets } from './secrets';

const AFTER_MS = { interrupted: 2000, stopped: 60_000 };

/** The machine that the gate runs on, as one piece of work sees it. */
export interface Host {
  readonly log: (message: string) => void;
  readonly programs: Programs;
  readonly cleanupList: CleanupList;
  readonly secrets: Secrets;
  readonly ports: Ports;
  /** A private folder that is removed at the end. */
  readonly scratch: string;
  /** Saves raw output in the results folder. */
  readonly keep: (name: string, content: string | Buffer) => void;
  readonly signal: AbortSignal;
  readonly cache: Map<unknown, unknown>;
}

/** What `make` gives, made once for the whole gate. */
export function cached<T>(host: Host, make: (host: Host) => T): T {
  if (!host.cache.has(make)) host.cache.set(make, make(host));
  return host.cache.get(make) as T;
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

export interface Stoppable {
  readonly host: Host;
  readonly stop: (reason: unknown) => void;
  /** To be called once the work is over. */
  readonly release: () => void;
}

/** AbortSignal.any would do, but on Node 20 it can be garbage-collected while still in use. */
export function stoppable(host: Host): Stoppable {
  const controller = new AbortController();
  const forward = (): void => controller.abort(host.signal.reason);
  if (host.signal.aborted) forward();
  host.signal.addEventListener('abort', forward);
  return {
    host: { ...host, signal: controller.signal },
    stop: (reason) => controller.abort(reason),
    release: () => host.signal.removeEventListener('abort', forward),
  };
}

export async function withStop<T>(outer: Host, work: (host: Host, stop: Stoppable['stop']) => Promise<T>): Promise<T> {
  outer.signal.throwIfAborted();
  const { host, stop, release } = stoppable(outer);
  return work(host, stop).finally(release);
}

/** Runs every task in turn, even after a failure, and then throws the first. */
export async function tryAll(tasks: readonly (() => Promise<unknown>)[]): Promise<void> {
  const failures: unknown[] = [];
  for (const task of tasks) await task().catch((error: unknown) => failures.push(error));
  if (failures.length > 0) throw failures[0];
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

/** Asks until `check` gives something. Undefined if it has not after `ms`. */
export async function poll<T>(
  host: Host,
  { ms, everyMs }: { ms: number; everyMs: number },
  check: () => Promise<T | undefined | false> | T | undefined | false,
): Promise<T | undefined> {
  for (const deadline = performance.now() + ms; ; await sleep(host, everyMs)) {
    const found = await check();
    if (found || performance.now() > deadline) return found || undefined;
  }
}
