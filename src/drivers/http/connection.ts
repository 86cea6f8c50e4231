import { performance } from 'node:perf_hooks';
import { Client, type Dispatcher } from 'undici';
import { BodyEnds } from '../../formats/body-ends';
import { MOST_BYTES } from '../../limits';
import { fixForConnection } from '../../system/answers';
import type { KeptAnswer } from './body-sample';
import type { Tally } from './tally';
import type { Target } from './target';

const TIMED_OUT = new Error('timed out');
/** Reading the headers of every answer would slow the generator. */
const SAMPLED = { first: 500, every: 17 };
const ONE_DAY_MS = 86_400_000;
const CLOSED_BY_THE_SERVER: readonly unknown[] = ['UND_ERR_SOCKET', 'ECONNRESET', 'EPIPE'];

/**
 * One kept-alive connection with at most one request in flight. It is its own undici handler, of the older kind
 * that leaves headers unparsed, so a request allocates almost nothing.
 */
export class Connection implements Dispatcher.DispatchHandler {
  /** It has waited out the other side's slice, and the server may be closing it as idle. */
  hasRested = false;
  private readonly client: Client;
  private request: Dispatcher.DispatchOptions | undefined;
  private isOpen = false;
  /** When a request was given to it while it was closed. */
  private connectingSince: number | undefined;
  private readonly timeoutMs: number;
  private readonly hasManyPaths: boolean;
  private abort: ((error: Error) => void) | undefined;
  private intendedAt: number | undefined;
  private sentAt = 0;
  private status = 0;
  private bytes = 0;
  private kept: KeptAnswer | undefined;

  constructor(
    { origin, timeoutMs, hasManyPaths = false }: Target,
    private readonly tally: Tally,
    private readonly onFree: (connection: Connection) => void,
  ) {
    this.timeoutMs = timeoutMs;
    this.hasManyPaths = hasManyPaths;
    // One sweep over all connections replaces undici's two timers a request.
    this.client = new Client(origin, {
      headersTimeout: 0,
      bodyTimeout: 0,
      connectTimeout: timeoutMs,
      keepAliveTimeout: ONE_DAY_MS,
      // By default undici never reuses a connection whose server would keep it for 2 s or less.
      keepAliveTimeoutThreshold: 0,
      maxHeaderSize: MOST_BYTES.headers,
    });
    this.client.on('disconnect', () => {
      this.isOpen = false;
      this.connectingSince ??= performance.now();
    });
  }

  /** Latency counts from `intendedAt` when there is one, else from when the request is written. */
  send(request: Dispatcher.DispatchOptions, intendedAt?: number): void {
    this.request = request;
    this.intendedAt = intendedAt;
    this.connectingSince = this.isOpen ? undefined : performance.now();
    this.client.dispatch(request, this);
  }

  abortIfSentBefore(time: number): void {
    if (this.sentAt < time) this.abort?.(TIMED_OUT);
  }

  close(): Promise<void> {
    return this.client.destroy();
  }

  onConnect(abort: (error: Error) => void): void {
    this.abort = abort;
    this.sentAt = performance.now();
    this.isOpen = true;
    if (this.connectingSince !== undefined) this.tally.connectMs += this.sentAt - this.connectingSince;
  }

  onHeaders(status: number, headers: Buffer[]): boolean {
    if (this.tally.requests < SAMPLED.first || this.tally.requests % SAMPLED.every === 0) {
      const all = byName(headers);
      this.tally.kinds.add(all, status >= 300 ? all.get('location') : undefined);
    }
    this.status = status;
    this.bytes = 0;
    const named = status >= 200 && status < 400 && this.tally.bodies.wantsNext() ? byName(headers) : undefined;
    this.kept = named && {
      ends: new BodyEnds(),
      headers: named,
      sent: this.hasManyPaths ? this.request?.path : this.request?.body,
      isHead: this.request?.method === 'HEAD',
    };
    this.hasRested = false;
    return true;
  }

  onData(chunk: Buffer): boolean {
    this.kept?.ends.add(chunk);
    this.tally.bytes += chunk.length;
    this.bytes += chunk.length;
    return true;
  }

  onComplete(trailers: readonly (Buffer | string)[] | null): void {
    this.abort = undefined;
    this.tally.answered(this.status, this.elapsed(), this.bytes);
    if (this.kept) {
      for (const [name, value] of byName(trailers ?? [])) this.kept.headers.set(name, value);
      this.tally.bodies.add(this.kept);
    }
    this.onFree(this);
  }

  onError(error: Error & { code?: string }): void {
    this.abort = undefined;
    const { hasRested, request } = this;
    this.hasRested = false;
    if (hasRested && request && CLOSED_BY_THE_SERVER.includes(error.code)) {
      setImmediate(() => this.send(request, this.intendedAt));
      return;
    }
    const neverConnected = error.code === 'UND_ERR_CONNECT_TIMEOUT' ? this.timeoutMs : undefined;
    this.tally.failed(
      fixForConnection(error) ?? (error.message || (error.code ?? 'no answer')),
      error === TIMED_OUT ? this.elapsed() : neverConnected,
    );
    // undici may fail a request before dispatch returns, and a refused port must not become a busy loop.
    setTimeout(this.onFree, 1, this);
  }

  private elapsed(): number {
    return performance.now() - Math.min(this.sentAt, this.intendedAt ?? this.sentAt);
  }
}

/** Names and values alternate. */
function byName(headers: readonly (Buffer | string)[]): Map<string, string> {
  const all = new Map<string, string>();
  for (let at = 0; at < headers.length; at += 2) {
    const name = String(headers[at]).toLowerCase();
    all.set(name, (all.has(name) ? `${all.get(name)}, ` : '') + headers[at + 1]);
  }
  return all;
}
