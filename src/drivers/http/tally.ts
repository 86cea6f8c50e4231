import { Recorder } from '../../measure/recorder';

/** What became of the requests so far. */
export class Tally {
  requests = 0;
  errors = 0;
  dropped = 0;
  bytes = 0;
  connectMs = 0;
  firstError: string | undefined;
  /** The time that requests have waited in vain since the last answer, added up. */
  unansweredMs = 0;
  readonly latency = new Recorder();
  readonly statuses = new Map<number, number>();
  private mediaType: string | undefined;
  /** The first part of the path of each redirect. What follows is often an id. */
  private readonly targets = new Set<string>();

  constructor(private readonly expected: readonly number[] | undefined) {}

  get contentType(): string | undefined {
    return this.targets.size === 1 ? `redirects to ${[...this.targets]}` : this.mediaType;
  }

  sampled(contentType: string | undefined, location: string | undefined): void {
    this.mediaType = contentType?.split(';')[0];
    if (location !== undefined && this.targets.size < 2)
      this.targets.add(/^(?:\w+:\/\/[^/]*)?(\/[a-z_-]*)/i.exec(location)?.[1] ?? '/');
  }

  answered(status: number, ms: number): void {
    this.requests++;
    this.unansweredMs = 0;
    this.latency.add(ms);
    this.statuses.set(status, (this.statuses.get(status) ?? 0) + 1);
    if (this.expected ? this.expected.includes(status) : status < 400) return;
    this.errors++;
    this.firstError ??= `status ${status}`;
  }

  /** A timeout comes with the time that it waited: leaving that out would make a stall look fast. */
  failed(reason: string, waitedMs?: number): void {
    this.requests++;
    this.errors++;
    this.firstError ??= reason;
    if (waitedMs === undefined) return;
    this.latency.add(waitedMs);
    this.unansweredMs += waitedMs;
  }
}
