import type { Point } from './k6-account';

type Sample = readonly [metric: string, point: Point];

/** How long a busy k6 may take to notice that its time is up. */
const LATE_MS = 250;
/** A user that fails this often in that time no longer waits for anything. A longer gap then means that k6 got no CPU. */
const SPINNING = { failures: 5, longestGapMs: 20 };

/**
 * Once a scenario's time is up, every new connection and gRPC call fails at once, until k6 stops its users. Those hundreds of
 * failures are not the system's, so samples are held back from any such failure on, until the load is seen to go on.
 */
export class K6Deadline {
  private held: Sample[] = [];
  private heldMs = 0;
  private latest = 0;
  private readonly failuresByUser = new Map<string | undefined, number>();
  private isSpinning = false;
  private unfinished = 0;

  constructor(private readonly pass: (...sample: Sample) => void) {}

  add(metric: string, point: Point): void {
    if (metric === 'iteration_duration') this.unfinished--;
    else if (metric === 'data_received' && point.tags?.scenario !== undefined) this.unfinished++;
    if (this.held.length > 0 && this.isTooLate(Date.parse(point.time)))
      for (const sample of this.held.splice(0)) this.pass(...sample);
    if (this.held.length > 0 || failedAtOnce(metric, point)) this.hold(metric, point);
    else this.pass(metric, point);
  }

  private isTooLate(at: number): boolean {
    const gap = Math.max(0, at - this.latest);
    this.latest += gap;
    this.heldMs += this.isSpinning ? Math.min(gap, SPINNING.longestGapMs) : gap;
    return this.heldMs > LATE_MS;
  }

  private hold(metric: string, point: Point): void {
    if (this.held.length === 0) {
      [this.heldMs, this.latest, this.isSpinning] = [0, Date.parse(point.time), false];
      this.failuresByUser.clear();
    }
    this.held.push([metric, point]);
    if (!failedAtOnce(metric, point)) return;
    const failures = (this.failuresByUser.get(point.metadata?.vu) ?? 0) + 1;
    this.failuresByUser.set(point.metadata?.vu, failures);
    this.isSpinning ||= failures >= SPINNING.failures;
  }

  /** At the end of one k6 process's samples. Only a k6 that cut iterations off had reached its deadline. */
  end(): void {
    const late = new Set<string | undefined>();
    for (const [metric, point] of this.held.splice(0)) {
      if (this.unfinished > 0 && failedAtOnce(metric, point)) late.add(point.metadata?.vu);
      if (!late.has(point.metadata?.vu)) this.pass(metric, point);
    }
    this.unfinished = 0;
  }
}

function failedAtOnce(metric: string, { value, tags }: Point): boolean {
  if (value >= LATE_MS) return false;
  if (metric === 'http_req_duration') return tags?.status === '0' && /timeout|deadline/.test(tags.error ?? '');
  if (metric === 'ws_connecting') return tags?.status === undefined;
  // Cancelled, and deadline exceeded.
  return metric === 'grpc_req_duration' && ['1', '4'].includes(tags?.status ?? '');
}
