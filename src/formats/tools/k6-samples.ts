import { type Field, isMissing, isSeries } from '../../measure/fields';
import { Recorder } from '../../measure/recorder';
import { describesFailures, requestFieldMeaning } from '../../measure/requests';
import type { Warning } from '../../warnings';
import { listed } from '../../words';
import { ACCOUNTED, CONNECTING, K6Account, type Point } from './k6-account';

type Line =
  | { readonly type: 'Metric'; readonly metric: string; readonly data: { readonly type: string } }
  | { readonly type: 'Point'; readonly metric: string; readonly data: Point };

/** A metric, or the part of it that has certain tags: `http_req_duration{name:login}`. */
interface Selection {
  readonly name: string;
  readonly metric: string;
  readonly tags: readonly (readonly [string, string])[];
  readonly values: Recorder;
  /** Some tags that it did not match, to help with a wrong one. */
  readonly others: Set<string>;
  count: number;
  sum: number;
  nonZero: number;
  last: number;
}

/** On an iteration's samples: the ms that it was held back before it began. */
export const HELD_METADATA = 'perf_gate_held';
/** On the requests with which k6 tells the gate of its start and end. A script's systemTags may leave out their group. */
export const SYNC_TAG = 'perf_gate_sync';

const MOST_NAMED = 12;
const POINT_PREFIX = '{"metric":"';
const BUILT_IN = /^(http_req|grpc_|ws_|data_|iteration|group_duration)/;

/** Reads the lines of k6's `--out json` one by one, keeping the load's account and the metrics that were asked for. */
export class K6Samples {
  readonly account = new K6Account();
  private readonly selections: Selection[];
  private readonly needed: Set<string>;
  private readonly types = new Map<string, string>();

  constructor(wanted: readonly string[]) {
    this.selections = wanted.map(selectionOf);
    this.needed = new Set([...ACCOUNTED, ...this.selections.map(({ metric }) => metric)]);
  }

  add(text: string): void {
    // Most lines are of no interest, and need not be parsed to see that.
    const named = text.startsWith(POINT_PREFIX)
      ? text.slice(POINT_PREFIX.length, text.indexOf('"', POINT_PREFIX.length))
      : undefined;
    if (text === '' || (named !== undefined && (!this.needed.has(named) || this.addsNothing(named, text)))) return;
    const line: Line = JSON.parse(text);
    if (line.type === 'Metric') this.types.set(line.metric, line.data.type);
    else if (!line.data.tags?.[SYNC_TAG]) this.addPoint(line.metric, line.data);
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
    const { count, sum, nonZero, last, values, others } = selection;
    const hint = others.size > 0 ? `; there are ${listed([...others])}` : '';
    if (count === 0) return { missing: `no sample of k6 matches ${name}${hint}`, absent: true };
    if (type === 'trend') return values.series();
    if (type === 'rate') return { value: nonZero / count, counts: { part: nonZero, whole: count } };
    return { value: type === 'counter' ? sum : last };
  }

  private addsNothing(metric: string, text: string): boolean {
    return (
      CONNECTING.includes(metric) &&
      text.includes('"value":0,') &&
      !this.selections.some((each) => each.metric === metric)
    );
  }

  private addPoint(metric: string, point: Point): void {
    const held = metric === 'iteration_duration' ? Number(point.metadata?.[HELD_METADATA] ?? 0) : 0;
    const value = Math.max(point.value - held, Math.min(0, point.value));
    // A script may name a group of its own "setup". Only iterations have a scenario.
    const isLoad = point.tags?.scenario !== undefined || !/^::(setup|teardown)(::|$)/.test(point.tags?.group ?? '');
    for (const selection of this.selections) {
      if (selection.metric !== metric) continue;
      const other = selection.tags.find(([tag, wanted]) => !isMatch(point.tags?.[tag], wanted));
      if (other && isLoad && selection.others.size < MOST_NAMED)
        selection.others.add(`${other[0]}:${pathOf(point.tags?.[other[0]] ?? '')}`);
      if (other) continue;
      if (!isLoad && BUILT_IN.test(metric) && !selection.tags.some(([tag]) => tag === 'group')) continue;
      selection.values.add(value);
      selection.count++;
      selection.sum += value;
      selection.nonZero += Number(value !== 0);
      selection.last = value;
    }
    if (isLoad) this.account.add(metric, point, held);
  }
}

/** A script may give a metric of its own the name of a request field. For failures, whichever counts some is believed. */
export function k6Field(name: string, ofRequests: (name: string) => Field, ofScript: (name: string) => Field): Field {
  if (!requestFieldMeaning(name)) return ofScript(name);
  const own = ofScript(name);
  const countsFailures = describesFailures(name) && !isMissing(own) && (isSeries(own) || own.value !== 0);
  return countsFailures ? own : ofRequests(name);
}

export function ambiguousFields(wanted: readonly string[], ofScript: (name: string) => Field): Warning[] {
  const names = wanted.filter((name) => requestFieldMeaning(name) && !isMissing(ofScript(name)));
  const quoted = (suffix: string): string => listed(names.map((name) => `"${name}${suffix}"`));
  const message = `has a metric of its own named ${quoted('')}, as perf-gate has a request field. Rename it, or write ${quoted('{}')} for the script's.`;
  return names.length > 0 ? [{ code: 'ambiguous-field', message }] : [];
}

/** A URL's host and port differ from side to side, so a path alone matches it. */
function isMatch(tag: string | undefined, wanted: string): boolean {
  return tag === wanted || (tag !== undefined && wanted.startsWith('/') && pathOf(tag) === wanted);
}

function pathOf(tag: string): string {
  return /^\w+:\/\/[^/]*([^?]*)/.exec(tag)?.[1] ?? tag;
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
  return { name, metric, tags, values: new Recorder(), others: new Set(), count: 0, sum: 0, nonZero: 0, last: 0 };
}
