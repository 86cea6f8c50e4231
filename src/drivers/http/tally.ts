import { endpointOf } from '../../measure/endpoints';
import { Recorder } from '../../measure/recorder';
import { BodySample } from './body-sample';

const MOST_TARGETS = 4;
/** How a proxy says that it answers in place of an upstream that failed. */
const MARKS_A_FALLBACK =
  /^(x-[\w-]+|(cf-)?cache-status): (.*[ =])?(stale|degraded|fallback|placeholder)(?![\w-])|^x-[\w-]*(stale|degraded|fallback): (true|yes|1)$|^warning: 11[01]/i;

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
  readonly bodies = new BodySample();
  leastBytes: number | undefined;
  private readonly types = new Map<string, number>();
  private readonly targets = new Map<string, number>();

  constructor(private readonly expected: readonly number[] | undefined) {}

  /** Targets that keep changing hold ids, and say nothing. */
  get kinds(): Map<string, number> {
    return new Map([...this.types, ...(this.targets.size > MOST_TARGETS ? [] : this.targets)]);
  }

  /** By name in lower case. */
  sampled(status: number, headers: ReadonlyMap<string, string>): void {
    const [contentType, location] = [headers.get('content-type'), status >= 300 ? headers.get('location') : undefined];
    const count = (all: Map<string, number>, name: string): unknown => all.set(name, (all.get(name) ?? 0) + 1);
    if (contentType) count(this.types, `answers of the type ${contentType.split(';')[0]}`);
    for (const [name, value] of headers)
      if (MARKS_A_FALLBACK.test(`${name}: ${value}`))
        count(this.types, `answers marked as stale or degraded by ${name}`);
    if (location === undefined || this.targets.size > MOST_TARGETS) return;
    const path = endpointOf('to', URL.parse(location, 'http://host')?.href ?? '');
    count(this.targets, `redirects ${path}${/\?[a-z_-]+(?=[=&]|$)/i.exec(location) ?? ''}`);
  }

  answered(status: number, ms: number, bytes: number): void {
    if (status === 200) this.leastBytes = Math.min(this.leastBytes ?? bytes, bytes);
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
