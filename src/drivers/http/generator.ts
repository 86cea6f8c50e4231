import { performance } from 'node:perf_hooks';
import type { Dispatcher } from 'undici';
import { type Host, unlessStopped } from '../../system/host';
import { Connection } from './connection';
import type { LoadResult } from './load-result';
import { Tally } from './tally';
import type { Target } from './target';

/** Timers fire in whole milliseconds. An arrival that is due before the next one is sent now, rather than late. */
const TIMER_MS = 1;
/** A count of requests could take hours to time out one by one, so it is given up after this silence, or three timeouts. */
const GIVE_UP_MS = 10_000;

/** Load on one target, which can be paused and resumed without losing its connections. */
export class Generator {
  activeMs = 0;
  /** The part of `activeMs` in which this process had no time to spare. */
  private busyMs = 0;
  private readonly tally: Tally;
  private readonly requests: readonly Dispatcher.DispatchOptions[];
  private readonly connections: Connection[] = [];
  private readonly free: Connection[] = [];
  private sent = 0;
  private onFree: () => void = () => {};

  constructor(private readonly target: Target) {
    this.requests = target.requests.map(({ body, ...rest }) => ({ ...rest, body: body && Buffer.from(body) }));
    this.tally = new Tally(target.expected);
  }

  get isDone(): boolean {
    const { durationMs, mostRequests } = this.target;
    return this.activeMs >= durationMs || this.sent + this.tally.dropped >= mostRequests || this.hasGivenUp;
  }

  private get silentMs(): number {
    return this.tally.unansweredMs / Math.max(1, this.connections.length);
  }

  private get hasGivenUp(): boolean {
    const { durationMs, timeoutMs } = this.target;
    return !Number.isFinite(durationMs) && this.silentMs >= Math.max(GIVE_UP_MS, 3 * timeoutMs);
  }

  /** Sends until this much active time has passed in all, and then waits for the answers. */
  async runUntil(host: Pick<Host, 'signal'>, activeMs: number): Promise<void> {
    const { rate, durationMs, timeoutMs } = this.target;
    const ms = Math.min(activeMs, durationMs) - this.activeMs;
    if (ms <= 0) return;
    for (const connection of this.connections) connection.hasRested = true;
    const sweep = setInterval(() => this.abortOverdue(), Math.min(timeoutMs / 10, 100));
    const start = performance.now();
    const idleBefore = performance.nodeTiming.idleTime;
    const stopper = new AbortController();
    try {
      await unlessStopped(
        host,
        rate === undefined ? this.closedLoop(start + ms) : this.openLoop(rate, start, ms, stopper.signal),
      );
    } finally {
      this.onFree = () => {};
      stopper.abort();
      clearInterval(sweep);
    }
    const elapsed = performance.now() - start;
    this.busyMs += elapsed - (performance.nodeTiming.idleTime - idleBefore);
    // The last arrival of an open loop owns the gap after it, too.
    this.activeMs += rate === undefined ? elapsed : Math.max(elapsed, ((this.sent + this.tally.dropped) / rate) * 1000);
  }

  result(): LoadResult {
    const { requests, errors, dropped, statuses, bytes, connectMs, kinds, leastBytes, latency, firstError } =
      this.tally;
    const { activeMs, busyMs, silentMs } = this;
    return {
      traffic: {
        requests,
        errors,
        dropped,
        statuses,
        bytes,
        connectMs,
        kinds: kinds.counts,
        contents: this.tally.bodies.contents(),
        leastBytes,
        latency: latency.series(),
        activeMs,
      },
      busy: busyMs / activeMs,
      firstError,
      silentMs,
    };
  }

  async close(): Promise<void> {
    await Promise.all(this.connections.map((connection) => connection.close()));
  }

  private closedLoop(end: number): Promise<void> {
    return new Promise((resolve) => {
      this.onFree = () => {
        while (this.hasRoom() && this.sent < this.target.mostRequests && performance.now() < end && !this.hasGivenUp)
          this.send();
        if (this.free.length === this.connections.length) resolve();
      };
      this.onFree();
    });
  }

  /** Arrivals keep to their timetable whatever the answers do. One that finds no connection waits, and its wait counts. */
  private openLoop(rate: number, start: number, ms: number, stopped: AbortSignal): Promise<void> {
    const arrivals = Math.min(this.target.mostRequests, Math.ceil((ms * rate) / 1000));
    let next = 0;
    let timer: NodeJS.Timeout | undefined;
    stopped.addEventListener('abort', () => clearTimeout(timer));
    return new Promise((resolve) => {
      const onTimer = (): void => {
        timer = undefined;
        this.onFree();
      };
      this.onFree = () => {
        const now = performance.now();
        for (; next < arrivals; next++) {
          const due = start + (next * 1000) / rate;
          if (due > now + TIMER_MS) {
            timer ??= setTimeout(onTimer, due - now - TIMER_MS);
            return;
          }
          if (now - due > this.target.timeoutMs) this.tally.dropped++;
          else if (this.hasRoom()) this.send(due);
          else return;
        }
        if (this.free.length === this.connections.length) resolve();
      };
      this.onFree();
    });
  }

  private hasRoom(): boolean {
    return this.free.length > 0 || this.connections.length < this.target.concurrency;
  }

  private send(intendedAt?: number): void {
    const request = this.requests[this.sent++ % this.requests.length];
    if (request) (this.free.pop() ?? this.connect()).send(request, intendedAt);
  }

  private connect(): Connection {
    const connection = new Connection(this.target, this.tally, (freed) => {
      this.free.push(freed);
      this.onFree();
    });
    this.connections.push(connection);
    return connection;
  }

  private abortOverdue(): void {
    const limit = performance.now() - this.target.timeoutMs;
    for (const connection of this.connections) connection.abortIfSentBefore(limit);
  }
}
