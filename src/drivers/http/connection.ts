import { performance } from 'node:perf_hooks';
import { Client, type Dispatcher } from 'undici';
import type { Tally } from './tally';
import type { Target } from './target';

const TIMED_OUT = new Error('timed out');
const ONE_DAY_MS = 86_400_000;

/**
 * One kept-alive connection with at most one request in flight. It is its own undici handler, of the older kind
 * that leaves headers unparsed, so a request allocates almost nothing.
 */
export class Connection implements Dispatcher.DispatchHandler {
  private readonly client: Client;
  private readonly timeoutMs: number;
  private abort: ((error: Error) => void) | undefined;
  private intendedAt: number | undefined;
  private sentAt = 0;
  private status = 0;

  constructor(
    { origin, timeoutMs }: Target,
    private readonly tally: Tally,
    private readonly onFree: (connection: Connection) => void,
  ) {
    this.timeoutMs = timeoutMs;
    // One sweep over all connections replaces undici's two timers a request.
    this.client = new Client(origin, {
      headersTimeout: 0,
      bodyTimeout: 0,
      connectTimeout: timeoutMs,
      keepAliveTimeout: ONE_DAY_MS,
    });
  }

  /** Latency counts from `intendedAt` when there is one, else from when the request is written. */
  send(request: Dispatcher.DispatchOptions, intendedAt?: number): void {
    this.intendedAt = intendedAt;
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
  }

  onHeaders(status: number): boolean {
    this.status = status;
    return true;
  }

  onData(): boolean {
    return true;
  }

  onComplete(): void {
    this.abort = undefined;
    this.tally.answered(this.status, this.elapsed());
    this.onFree(this);
  }

  onError(error: Error & { code?: string }): void {
    this.abort = undefined;
    const neverConnected = error.code === 'UND_ERR_CONNECT_TIMEOUT' ? this.timeoutMs : undefined;
    this.tally.failed(
      error.message || (error.code ?? 'no answer'),
      error === TIMED_OUT ? this.elapsed() : neverConnected,
    );
    // undici may fail a request before dispatch returns, and a refused port must not become a busy loop.
    setTimeout(this.onFree, 1, this);
  }

  private elapsed(): number {
    return performance.now() - Math.min(this.sentAt, this.intendedAt ?? this.sentAt);
  }
}
