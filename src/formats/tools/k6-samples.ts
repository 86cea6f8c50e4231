import type { Field } from '../../measure/fields';
import { Recorder } from '../../measure/recorder';
import type { Traffic } from '../../measure/requests';
import { listed } from '../../words';

interface Point {
  readonly time: string;
  readonly value: number;
  readonly tags?: Readonly<Record<string, string>> | null;
  readonly metadata?: Readonly<Record<string, string>>;
}

type Line =
  | { readonly type: 'Metric'; readonly metric: string; readonly data: { readonly type: string } }
  | { readonly type: 'Point'; readonly metric: string; readonly data: Point };

/** A metric, or the part of it that has certain tags: `http_req_duration{name:login}`. */
interface Selection {
  readonly name: string;
  readonly metric: string;
  readonly tags: readonly (readonly [string, string])[];
  readonly values: Recorder;
  count: number;
  sum: number;
  nonZero: number;
  last: number;
}

/** On an iteration's samples: the ms that it was held back before it began. */
export const HELD_METADATA = 'perf_gate_held';
/** On the requests with which k6 tells the gate of its start and end. A script's systemTags may leave out their group. */
export const SYNC_TAG = 'perf_gate_sync';

const LEAST_SILENCE_MS = 2000;
const POINT_PREFIX = '{"metric":"';
const ALWAYS_READ = [
  'http_req_duration',
  'http_req_failed',
  'iteration_duration',
  'dropped_iterations',
  'vus',
  'checks',
];
const BUILT_IN = /^(http_req|data_|iteration|group_duration)/;

/** Reads the lines of k6's `--out json` one by one, keeping the request fields and the metrics that were asked for. */
export class K6Samples {
  iterations = 0;
  readonly checks = { total: 0, failed: 0 };
  firstError: string | undefined;
  private readonly selections: Selection[];
  private readonly needed: Set<string>;
  private readonly types = new Map<string, string>();
  private readonly latency = new Recorder();
  private readonly statuses = new Map<number, number>();
  private requests = 0;
  private errors = 0;
  private dropped = 0;
  private workedMs = 0;
  private heldMs = 0;
  private start = Number.POSITIVE_INFINITY;
  private end = Number.NEGATIVE_INFINITY;
  private longestMs = 0;
  private lastActive = 0;

  constructor(wanted: readonly string[]) {
    this.selections = wanted.map(selectionOf);
    this.needed = new Set([...ALWAYS_READ, ...this.selections.map(({ metric }) => metric)]);
  }

  get iterationMs(): number {
    return this.workedMs / this.iterations;
  }

  /** Whether users were still at work long after the last answer. k6 writes no sample for a request that it gives up on. */
  get endedInSilence(): boolean {
    return this.iterations > 0 && this.lastActive - this.end > Math.max(LEAST_SILENCE_MS, 2 * this.longestMs);
  }

  add(text: string): void {
    // Four lines in five are of no interest, and need not be parsed to see that.
    const named = text.startsWith(POINT_PREFIX)
      ? text.slice(POINT_PREFIX.length, text.indexOf('"', POINT_PREFIX.length))
      : undefined;
    if (text === '' || (named !== undefined && !this.needed.has(named))) return;
    const line: Line = JSON.parse(text);
    if (line.type === 'Metric') this.types.set(line.metric, line.data.type);
    else if (!line.data.tags?.[SYNC_TAG]) this.addPoint(line.metric, line.data);
  }

  traffic(): Traffic {
    const { requests, errors, dropped } = this;
    const activeShare = this.heldMs > 0 ? this.workedMs / (this.workedMs + this.heldMs) : 1;
    const statuses = this.statuses.size > 0 ? this.statuses : undefined;
    return {
      requests,
      errors,
      dropped,
      statuses,
      latency: this.latency.series(),
      activeMs: (this.end - this.start) * activeShare,
    };
  }

  /** A trend gives a series, a counter its sum, a rate a share, and a gauge its last value. */
  field(name: string): Field {
    const selection = this.selections.find((each) => each.name === name);
    const type = selection && this.types.get(selection.metric);
    if (!selection || !type) {
      return {
        missing: `k6 reported no "${name}"; it has the request fields, such as rps and p95, and ${listed([...this.types.keys()].sort())}`,
        absent: true,
      };
    }
    const { count, sum, nonZero, last, values } = selection;
    if (count === 0) return { missing: `no sample of k6 matches ${name}`, absent: true };
    if (type === 'trend') return values.series();
    if (type === 'rate') return { value: nonZero / count, counts: { part: nonZero, whole: count } };
    return { value: type === 'counter' ? sum : last };
  }

  private addPoint(metric: string, point: Point): void {
    const held = metric === 'iteration_duration' ? Number(point.metadata?.[HELD_METADATA] ?? 0) : 0;
    const value = Math.max(point.value - held, Math.min(0, point.value));
    const isLoad = !/^::(setup|teardown)(::|$)/.test(point.tags?.group ?? '');
    for (const selection of this.selections) {
      if (selection.metric !== metric || !selection.tags.every(([tag, wanted]) => point.tags?.[tag] === wanted))
        continue;
      if (!isLoad && BUILT_IN.test(metric) && !selection.tags.some(([tag]) => tag === 'group')) continue;
      selection.values.add(value);
      selection.count++;
      selection.sum += value;
      selection.nonZero += Number(value !== 0);
      selection.last = value;
    }
    if (!isLoad) return;
    if (metric === 'http_req_duration') this.addRequest(point);
    else if (metric === 'checks') {
      this.checks.total++;
      this.checks.failed += Number(value === 0);
    } else if (metric === 'http_req_failed' && value !== 0) {
      this.errors++;
      this.firstError ??= point.tags?.error ?? (point.tags?.status && `status ${point.tags.status}`);
    } else if (metric === 'dropped_iterations') this.dropped += value;
    else if (metric === 'vus' && value > 0) this.lastActive = Date.parse(point.time);
    else if (metric === 'iteration_duration') {
      this.iterations++;
      this.workedMs += value;
      this.longestMs = Math.max(this.longestMs, value);
      this.heldMs += held;
      this.span(point);
    }
  }

  private addRequest(point: Point): void {
    this.requests++;
    this.span(point);
    const status = Number(point.tags?.status);
    if (status >= 0) this.statuses.set(status, (this.statuses.get(status) ?? 0) + 1);
    // k6 gives a connection that failed a duration of 0, which is no answer at all.
    if (status !== 0 || point.value > 0) this.latency.add(point.value);
  }

  private span({ time, value }: Point): void {
    const end = Date.parse(time);
    this.start = Math.min(this.start, end - value);
    this.end = Math.max(this.end, end);
  }
}

function selectionOf(name: string): Selection {
  const [, metric = name, filter = ''] = /^(.*?)\{(.*)\}$/.exec(name) ?? [];
  const unquoted = (text: string): string => text.trim().replace(/^(["'])(.*)\1$/, '$2');
  const tags = filter
    .split(',')
    .filter(Boolean)
    .map((pair): [string, string] => {
      const [tag = '', ...value] = pair.split(':');
      return [unquoted(tag), unquoted(value.join(':'))];
    });
  return { name, metric, tags, values: new Recorder(), count: 0, sum: 0, nonZero: 0, last: 0 };
}
