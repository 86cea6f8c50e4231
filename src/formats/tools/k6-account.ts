import { Recorder } from '../../measure/recorder';
import type { Traffic } from '../../measure/requests';
import { mean } from '../../measure/series';
import { type Checks, type Work, workOf } from '../../measure/work';
import { plural } from '../../words';
import { asShareOfLoad } from './k6-own-failures';
import { K6Users } from './k6-users';

export interface Point {
  readonly time: string;
  readonly value: number;
  readonly tags?: Readonly<Record<string, string>> | null;
  readonly metadata?: Readonly<Record<string, string>>;
}

/** The system tags that an account needs. */
export const NEEDED_TAGS = ['status', 'group', 'scenario', 'check', 'method', 'name', 'service', 'vu'];
/** The others that a script has unless it sets its own. */
export const DEFAULT_TAGS = 'proto subproto url error error_code tls_version expected_response'.split(' ');
export const CONNECTING = ['http_req_connecting', 'http_req_tls_handshaking'];
export const ACCOUNTED = [
  ...['http_req_duration', 'http_req_failed', ...CONNECTING, 'grpc_req_duration'],
  ...['ws_connecting', 'ws_session_duration', 'ws_msgs_received', 'grpc_streams_msgs_received'],
  ...['ws_msgs_sent', 'grpc_streams_msgs_sent'],
  ...['iteration_duration', 'dropped_iterations', 'data_received', 'checks', 'vus_max'],
];

const OF_A_USER = [
  ...['http_req_duration', 'grpc_req_duration', 'ws_connecting', 'ws_msgs_received', 'grpc_streams_msgs_received'],
  ...['ws_msgs_sent', 'grpc_streams_msgs_sent'],
  ...['data_received', 'iteration_duration'],
];

/** A script may put an id in the name of a check. */
const MOST_CHECK_NAMES = 500;

/** A load that ends in a silence of this share of it found a system that hangs, within these bounds. */
const SILENCE = { share: 0.25, leastMs: 500, enoughMs: 2000 };

/** What a k6 load attempted, what succeeded and when its last answer came, over HTTP, gRPC and WebSocket alike. */
export class K6Account {
  iterations = 0;
  readonly checks = { total: 0, failed: 0 };
  firstError: string | undefined;
  private readonly checksByName = new Map<string, { total: number; failed: number }>();
  private readonly ownFailures = new Map<string, Checks>();
  private messages: number | undefined;
  private sentMessages: number | undefined;
  private readonly latency = new Recorder();
  private readonly sessions = new Recorder();
  private readonly byUser = new K6Users();
  private connections = 0;
  private readonly statuses = new Map<number, number>();
  private readonly totals = { requests: 0, errors: 0, dropped: 0, bytes: 0, connectMs: 0 };
  private unseenFailures: string | undefined;
  /** The HTTP request whose http_req_failed has not come yet. */
  private unjudged: Point | undefined;
  /** k6 reports the bytes of every iteration that began, even one that it cut off. */
  private begun = 0;
  private users = Number.NaN;
  private workedMs = 0;
  private heldMs = 0;
  private longestMs = 0;
  private start = Number.POSITIVE_INFINITY;
  private lastAnswer = Number.NEGATIVE_INFINITY;
  private end = Number.NEGATIVE_INFINITY;

  get iterationMs(): number {
    return this.workedMs / this.iterations;
  }

  get interrupted(): number {
    return Math.max(0, this.begun - this.iterations);
  }

  /** k6 writes no sample for a request that it gives up on, so the figures of a hung system look normal. */
  get hang(): string | undefined {
    const silentMs = this.end - this.lastAnswer;
    const ofTheLoad = Math.min(SILENCE.enoughMs, SILENCE.share * (this.end - this.start));
    const hasHung = this.interrupted > 0 && silentMs > Math.max(SILENCE.leastMs, ofTheLoad, 2 * this.longestMs);
    return hasHung ? `${plural(this.interrupted, 'iteration')} hung until k6 gave up on them` : undefined;
  }

  /** `heldMs` is the part of an iteration in which it waited for its side's slice. */
  add(metric: string, point: Point, heldMs: number): void {
    const { value, tags } = point;
    if (OF_A_USER.includes(metric) && (metric !== 'ws_connecting' || tags?.status === '101'))
      this.byUser.add(metric, point.metadata?.vu, Date.parse(point.time), value);
    if (metric === 'http_req_duration') this.addHttp(point);
    else if (metric === 'http_req_failed') {
      this.unjudged = undefined;
      if (value !== 0) this.fail(tags?.error ?? (tags?.status && `status ${tags.status}`));
    } else if (CONNECTING.includes(metric)) {
      this.totals.connectMs += value;
      this.connections += Number(metric === 'http_req_connecting' && value > 0);
    } else if (metric === 'grpc_req_duration') this.addGrpc(point);
    else if (metric === 'ws_connecting') this.addSession(point);
    else if (metric === 'ws_session_duration') this.sessions.add(value);
    else if (metric.endsWith('_msgs_received')) this.addMessage(point);
    else if (metric.endsWith('_msgs_sent')) this.sentMessages = (this.sentMessages ?? 0) + value;
    else if (metric === 'dropped_iterations') this.totals.dropped += value;
    else if (metric === 'vus_max') this.users = value;
    else if (metric === 'data_received') {
      this.totals.bytes += value;
      // Without the tag, it may be that of setup().
      if (tags?.group === undefined) return;
      this.begun++;
      this.end = Math.max(this.end, Date.parse(point.time));
    } else if (metric === 'iteration_duration') {
      this.iterations++;
      this.workedMs += Math.max(0, value - heldMs);
      this.heldMs += heldMs;
      this.longestMs = Math.max(this.longestMs, value);
      this.answered(point);
    }
  }

  traffic(): Traffic {
    this.judgeByStatus();
    const activeShare = this.heldMs > 0 ? this.workedMs / (this.workedMs + this.heldMs) : 1;
    const latency = this.latency.series();
    return {
      ...this.totals,
      statuses: this.statuses.size > 0 ? this.statuses : undefined,
      // A session lasts as long as its script likes, which would drown the times of real requests.
      latency: latency.values.length > 0 ? latency : this.sessions.series(),
      activeMs: (this.end - this.start) * activeShare,
      unseenFailures: this.unseenFailures,
    };
  }

  work(): Work {
    const { iterations, messages, sentMessages, checks, checksByName } = this;
    const traffic = this.traffic();
    const sessions = this.sessions.series();
    const offeredMs = traffic.activeMs * this.users;
    const attempts = Math.max(iterations, traffic.requests);
    const justBegun = 1 + Math.ceil((2 * this.longestMs * iterations) / (this.end - this.start) || 0);
    return {
      ...workOf(traffic),
      ...{
        iterations,
        messages,
        sentMessages,
        checks,
        checksByName,
        offeredMs,
        cutOff: this.interrupted,
        iterationMs: this.workedMs,
      },
      stuck: this.byUser.stuck(Math.max(SILENCE.leastMs, 2 * this.longestMs), justBegun),
      ownFailures: new Map([...this.ownFailures].map(([name, each]) => [name, asShareOfLoad(each, attempts)])),
      sessionsByMessages: this.byUser.sessionsByMessages,
      replies: this.byUser.replies,
      sessionMs: this.latency.series().values.length > 0 && sessions.values.length > 0 ? mean(sessions) : undefined,
      reconnections: Math.max(0, this.connections - this.users),
    };
  }

  addOwnFailure(metric: string, value: number): void {
    const { total = 0, failed = 0 } = this.ownFailures.get(metric) ?? {};
    this.ownFailures.set(metric, { total: total + 1, failed: failed + value });
  }

  addCheck({ value, tags }: Point): void {
    const name = tags?.check ?? '';
    const named = this.checksByName.get(name) ?? { total: 0, failed: 0 };
    if (this.checksByName.size < MOST_CHECK_NAMES) this.checksByName.set(name, named);
    for (const tally of [this.checks, named]) {
      tally.total++;
      tally.failed += Number(value === 0);
    }
  }

  private addMessage(point: Point): void {
    this.messages = (this.messages ?? 0) + point.value;
    this.answered({ ...point, value: 0 });
  }

  private addHttp(point: Point): void {
    this.judgeByStatus();
    this.unjudged = point;
    const status = this.count(point);
    if (status >= 0) this.statuses.set(status, (this.statuses.get(status) ?? 0) + 1);
    // k6 gives a connection that failed a duration of 0, which is no answer at all.
    if (status !== 0 || point.value > 0) this.latency.add(point.value);
  }

  private addGrpc(point: Point): void {
    const status = this.count(point);
    this.latency.add(point.value);
    if (Number.isNaN(status)) this.unseenFailures = 'the gRPC calls have no status; keep that in systemTags';
    else if (status !== 0) this.fail(`gRPC status ${status}`);
  }

  private addSession(point: Point): void {
    const status = this.count(point);
    this.totals.connectMs += point.value;
    this.messages ??= 0;
    if (status > 0) this.statuses.set(status, (this.statuses.get(status) ?? 0) + 1);
    if (status !== 101) this.fail(status > 0 ? `WebSocket handshake status ${status}` : 'no WebSocket connection');
  }

  /** Only the script knows whether it expects a 404, but none measures a server that is down or broken. */
  private judgeByStatus(): void {
    if (!this.unjudged) return;
    const status = Number(this.unjudged.tags?.status);
    if (status === 0 || status >= 500) this.fail(`status ${status}`);
    this.unseenFailures = 'the script sets its response callback to null, so k6 does not say which requests failed';
    this.unjudged = undefined;
  }

  /** Gives its status, or NaN. */
  private count(point: Point): number {
    this.totals.requests++;
    this.answered(point);
    return Number(point.tags?.status);
  }

  private fail(reason: string | undefined): void {
    this.totals.errors++;
    this.firstError ??= reason;
  }

  private answered({ time, value }: Point): void {
    const at = Date.parse(time);
    this.start = Math.min(this.start, at - value);
    this.lastAnswer = Math.max(this.lastAnswer, at);
    this.end = Math.max(this.end, at);
  }
}
