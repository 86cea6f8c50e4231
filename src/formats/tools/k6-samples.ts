import { type Breakdown, ENDPOINT, type Part, type Parts } from '../../measure/breakdown';
import { type Field, isMissing, isSeries } from '../../measure/fields';
import { Recorder } from '../../measure/recorder';
import { describesFailures, requestField, requestFieldMeaning, type Traffic } from '../../measure/requests';
import { seriesOf } from '../../measure/series';
import type { Checks, Work } from '../../measure/work';
import type { Warning } from '../../warnings';
import { listed } from '../../words';
import { otherFields } from '../other-fields';
import { ACCOUNTED, CONNECTING, K6Account, type Point } from './k6-account';
import { ANSWER_METRIC, type WrittenAnswer, workOfAnswers } from './k6-answers';
import { K6Deadline } from './k6-deadline';
import { OutcomeTags } from './k6-outcome-tags';
import { outcomeCounted, unreadRates } from './k6-own-failures';
import { type Columns, joinColumns, K6Parts, tallyOf, trafficOf } from './k6-parts';
import { fieldOfType, mismatchOf, type Selector, selectorOf } from './k6-selection';

type Line =
  | {
      readonly type: 'Metric';
      readonly metric: string;
      readonly data: { readonly type: string; readonly contains?: string };
    }
  | { readonly type: 'Point'; readonly metric: string; readonly data: Point };

interface Selection extends Selector {
  readonly values: Recorder;
  /** Some tags that it did not match, to help with a wrong one. */
  readonly others: Set<string>;
  count: number;
  sum: number;
  last: number;
}

/** On an iteration's samples: the ms that it was held back before it began. */
export const HELD_METADATA = 'perf_gate_held';
/** On the requests with which k6 tells the gate of its start and end. A script's systemTags may leave out their group. */
export const SYNC_TAG = 'perf_gate_sync';

const MOST_NAMED = 12;
const POINT_PREFIX = '{"metric":"';
const BUILT_IN = /^(http_req|grpc_|ws_|data_|iteration|group_duration)/;
const OUTSIDE_THE_LOAD = 'failed requests in setup() or teardown()';

export function isOwnMetric(name: string): boolean {
  return !BUILT_IN.test(name) && !/^(checks|vus|dropped_iterations$|browser_)|\{/.test(name);
}

/** Reads the lines of k6's `--out json` one by one, keeping the load's account and the metrics that were asked for. */
export class K6Samples {
  readonly account = new K6Account();
  private readonly answers: WrittenAnswer[] = [];
  private readonly selections: Selection[];
  private readonly needed: Set<string>;
  private readonly types = new Map<string, string>();
  private readonly outcomes = new Map<string, string>();
  /** The sums of the script's own metrics, but not of its times. */
  private readonly counted = new Map<string, number>();
  private readonly outcomeTags = new OutcomeTags();
  private readonly rates = new Map<string, Checks>();
  private readonly deadline = new K6Deadline((metric, point) => this.addPoint(metric, point));
  private tagNames: string[] = [];
  private readonly dimensions: ReadonlyMap<string, K6Parts>;

  /** `by` names the tags to keep the samples apart by, beside the endpoint. */
  constructor(
    private readonly wanted: readonly string[],
    by: readonly string[] = [],
    hosts: ReadonlyMap<string, string> = new Map(),
  ) {
    this.selections = wanted.map((name) => ({
      ...selectorOf(name),
      values: new Recorder(),
      others: new Set(),
      count: 0,
      sum: 0,
      last: 0,
    }));
    this.dimensions = new Map([ENDPOINT, ...by].map((each) => [each, new K6Parts(each, hosts)]));
    this.needed = new Set([...ACCOUNTED, ANSWER_METRIC, ...this.selections.map(({ metric }) => metric)]);
  }

  add(text: string): void {
    // Most lines are of no interest, and need not be parsed to see that.
    const named = text.startsWith(POINT_PREFIX)
      ? text.slice(POINT_PREFIX.length, text.indexOf('"', POINT_PREFIX.length))
      : undefined;
    if (text === '' || (named !== undefined && (!this.needed.has(named) || this.addsNothing(named, text)))) return;
    const line: Line = JSON.parse(text);
    if (line.metric === ANSWER_METRIC) this.addAnswer(line);
    else if (line.type === 'Metric') this.addMetric(line.metric, line.data.type, line.data.contains === 'time');
    else if (!line.data.tags?.[SYNC_TAG]) this.deadline.add(line.metric, line.data);
  }

  /** After the last line of each k6 process. */
  end(): void {
    this.deadline.end();
  }

  work(): Work {
    const { failureFields = [], resultFields } = otherFields([...this.counted], this.wanted);
    const work = { ...this.account.work(), ...workOfAnswers(this.answers) };
    return {
      ...work,
      kinds: new Map([...(work.kinds ?? []), ...this.outcomeTags.kinds]),
      failureFields: new Map([...failureFields, ...this.outcomeTags.failed]),
      ownRates: unreadRates(this.rates, this.wanted),
      resultFields,
    };
  }

  field(name: string): Field {
    const selection = this.selections.find((each) => each.name === name);
    const type = selection && this.types.get(selection.metric);
    if (!selection || !type) {
      return {
        missing: `k6 reported no "${name}"; it has the request fields, such as rps and p95, and ${listed([...this.types.keys()].sort())}`,
        absent: true,
      };
    }
    const { count, values, others } = selection;
    const hint = others.size > 0 ? `; there are ${listed([...others])}` : '';
    if (count === 0) return { missing: `no sample of k6 matches ${name}${hint}`, absent: true };
    return fieldOfType(type, values.series(), selection);
  }

  breakdown(): Breakdown {
    const traffic = this.account.traffic();
    const partsOf = (dimension: K6Parts): Parts =>
      new Map([...dimension.parts()].map(([name, columns]) => [name, this.partOf(columns, traffic)]));
    const all = new Map([...this.dimensions].map(([by, dimension]) => [by, partsOf(dimension)]));
    return (by) => {
      const parts = all.get(by);
      return parts?.size
        ? parts
        : {
            missing: `no sample of k6 has ${by === ENDPOINT ? 'a URL' : `the tag "${by}"; a request has ${listed(this.tagNames) || 'none'}`}`,
          };
    };
  }

  /** The requests to all endpoints but these. */
  without(endpoints: ReadonlySet<string>): Part & { readonly traffic: Traffic } {
    const all = [...(this.dimensions.get(ENDPOINT)?.parts() ?? [])];
    const columns = joinColumns(all.flatMap(([name, each]) => (endpoints.has(name) ? [] : each)));
    const whole = this.account.traffic();
    return { ...this.partOf(columns, whole), traffic: trafficOf(columns, whole) };
  }

  private partOf(columns: Columns, whole: Traffic): Part {
    const traffic = trafficOf(columns, whole);
    const fields = (name: string): Field => {
      if (requestFieldMeaning(name))
        return traffic.requests > 0 ? requestField(traffic, name) : { missing: 'no request was made', absent: true };
      const [values, type] = [columns.get(name), this.types.get(selectorOf(name).metric)];
      if (values && type) return fieldOfType(type, seriesOf(values));
      const ofAll = this.field(name);
      return isMissing(ofAll) ? ofAll : { missing: `the samples of ${name} do not have that tag`, absent: true };
    };
    return { fields, tally: tallyOf(columns) };
  }

  private addsNothing(metric: string, text: string): boolean {
    return (
      CONNECTING.includes(metric) &&
      text.includes('"value":0,') &&
      !this.selections.some((each) => each.metric === metric)
    );
  }

  private addAnswer(line: Line): void {
    const json = line.type === 'Point' && line.data.metadata?.[ANSWER_METRIC];
    if (json) this.answers.push([json, line.data.tags?.group ?? '']);
  }

  private addMetric(metric: string, type: string, isTime: boolean): void {
    this.types.set(metric, type);
    if (isOwnMetric(metric) && !isTime) {
      this.needed.add(metric);
      this.counted.set(metric, this.counted.get(metric) ?? 0);
    }
    const outcome = outcomeCounted(metric, type, this.wanted);
    if (!outcome) return;
    this.needed.add(metric);
    this.outcomes.set(metric, outcome);
  }

  private addToRate(metric: string, value: number): void {
    const { total = 0, failed = 0 } = this.rates.get(metric) ?? {};
    this.rates.set(metric, { total: total + 1, failed: failed + 1 - value });
  }

  private countOutcomeTags(metric: string, { tags }: Point): void {
    const readers = this.selections.filter((each) => each.metric === metric);
    // Metrics that pick their tags have left the failures out, or count them.
    if (readers.length === 0 || readers.some((each) => each.tags.length === 0))
      this.outcomeTags.add(metric, tags ?? {});
  }

  private addPoint(metric: string, point: Point): void {
    const held = metric === 'iteration_duration' ? Number(point.metadata?.[HELD_METADATA] ?? 0) : 0;
    const own = Math.max(point.value - held, Math.min(0, point.value));
    const value = this.types.get(metric) === 'rate' ? Number(own !== 0) : own;
    // A script may name a group of its own "setup". Only iterations have a scenario.
    const isLoad = point.tags?.scenario !== undefined || !/^::(setup|teardown)(::|$)/.test(point.tags?.group ?? '');
    for (const selection of this.selections) {
      if (selection.metric !== metric) continue;
      const other = mismatchOf(selection, point);
      if (other && isLoad && selection.others.size < MOST_NAMED) selection.others.add(other);
      if (other) continue;
      if (!isLoad && BUILT_IN.test(metric) && !selection.tags.some(([tag]) => tag === 'group')) continue;
      selection.values.add(value);
      selection.count++;
      selection.sum += value;
      selection.last = value;
      if (isLoad) for (const parts of this.dimensions.values()) parts.add(selection.name, point, value);
    }
    if (isOwnMetric(metric)) this.countOutcomeTags(metric, point);
    // A check in teardown() may be the audit of the whole load.
    if (metric === 'checks') this.account.addCheck(point);
    const outcome = this.outcomes.get(metric);
    if (outcome) this.account.addOwnFailure(metric, outcome === 'failures' ? value : 1 - value);
    const counter = !isLoad && metric === 'http_req_failed' ? OUTSIDE_THE_LOAD : this.counted.has(metric) && metric;
    if (counter) this.counted.set(counter, (this.counted.get(counter) ?? 0) + value);
    if (!isLoad) return;
    if (this.types.get(metric) === 'rate' && this.counted.has(metric)) this.addToRate(metric, value);
    if (this.tagNames.length === 0 && metric.endsWith('_req_duration')) this.tagNames = Object.keys(point.tags ?? {});
    this.account.add(metric, point, held);
    for (const parts of this.dimensions.values()) parts.addRequest(metric, point);
  }
}

/** A script may give a metric of its own the name of a request field. For failures, whichever counts some is believed. */
export function k6Field(name: string, ofRequests: (name: string) => Field, ofScript: (name: string) => Field): Field {
  if (!requestFieldMeaning(name)) return ofScript(name);
  const own = ofScript(name);
  const hasFailures = describesFailures(name) && !isMissing(own) && (isSeries(own) || own.value !== 0);
  return hasFailures ? own : ofRequests(name);
}

export function ambiguousFields(wanted: readonly string[], ofScript: (name: string) => Field): Warning[] {
  const names = wanted.filter((name) => requestFieldMeaning(name) && !isMissing(ofScript(name)));
  const quoted = (suffix: string): string => listed(names.map((name) => `"${name}${suffix}"`));
  const message = `has a metric of its own named ${quoted('')}, as perf-gate has a request field. Rename it, or write ${quoted('{}')} for the script's.`;
  return names.length > 0 ? [{ code: 'ambiguous-field', message }] : [];
}
