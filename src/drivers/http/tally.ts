import { AnswerKinds } from '../../formats/answer-kinds';
import { Recorder } from '../../measure/recorder';
import { BodySample } from './body-sample';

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
  readonly kinds = new AnswerKinds();

  constructor(private readonly expected: readonly number[] | undefined) {}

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
