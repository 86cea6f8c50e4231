import type { Warning } from '../warnings';
import { plural } from '../words';
import type { Field } from './fields';
import { seriesFunction, summarise } from './functions';
import type { Meaning } from './meaning';
import type { Series } from './series';

/** What every load generator reports, whichever it is. */
export interface Traffic {
  readonly requests: number;
  readonly errors: number;
  readonly dropped: number;
  /** Undefined when the generator was told not to record statuses. */
  readonly statuses: ReadonlyMap<number, number> | undefined;
  readonly latency: Series;
  /** The time under load, without the other side's slices. */
  readonly activeMs: number;
  /** Of the answers, where that is known. */
  readonly bytes?: number;
  readonly leastBytes?: number;
  /** Some of the answers, by their media type and by where they redirect to. */
  readonly kinds?: ReadonlyMap<string, number>;
  readonly contents?: Contents;
  /** Spent on connections and handshakes, which is no part of `latency`. */
  readonly connectMs?: number;
  /** Why `errors` may be too low, if it may. */
  readonly unseenFailures?: string;
}

/** Ends the name of a field in an answer that was too long to read whole. */
export const IN_A_LONG_ANSWER = ' of a long answer';

/** Ends the name of a field that has different values in the items of a list. */
export const OF_VARIED_ITEMS = ' in the items';

/** In the framing of a stream of events that has comments. */
export const KEPT_ALIVE = 'layout: comments';

export const LAST_EVENT = 'the name of the last event';

/** In place of a field's name, a request's hash and a value's hash. */
export const [WHOLE_BODY, ANY_REQUEST, MANY_VALUES] = ['the body', 'any', 'others'];

/** Whether it is a field of a document, and no part of a text whose wording may change. */
export const isMember = (name: string): boolean => name.startsWith('"');

/** The values of one field in a sample of answers. */
export interface FieldValues {
  /** A list's value is that of all its items, in their order. */
  readonly kind: 'list' | 'word' | 'number' | 'other';
  /** By the hash of a request and then of a value, how many answers had it. */
  readonly byRequest: ReadonlyMap<string, ReadonlyMap<string, number>>;
}

/** Of the different answers that could have had a pattern, how many did. */
export interface Pattern {
  readonly cases: number;
  readonly held: number;
}

/** A sample of the answers with a good status, and how many of them had what in their bodies. */
export interface Contents {
  readonly answers: number;
  /** A script may discard them. */
  readonly withBodies?: number;
  readonly withErrors: number;
  /** Those of them that are so short that they say nothing else. */
  readonly errorMessages?: number;
  /** By a word or a field that tells of a failure, those that have it. */
  readonly failureMarks?: ReadonlyMap<string, number>;
  /** By the quoted path of a JSON field, or the name of a header, those in which it is neither null, 0 nor empty. */
  readonly filled: ReadonlyMap<string, number>;
  /** By such a path, how many different values they had there. */
  readonly values?: ReadonlyMap<string, number>;
  readonly valuesByRequest?: ReadonlyMap<string, FieldValues>;
  /** By what it means if one breaks, such as a list that is out of order. */
  readonly patterns?: ReadonlyMap<string, Pattern>;
  /** Those that are not what their media type says, such as JSON that breaks off. */
  readonly malformed?: number;
  /** The sizes of the unpacked bodies without their indentation and nulls, as far as they are known. */
  readonly sizes?: { readonly count: number; readonly total: number; readonly squares: number };
  /** By the name of a header, by the value of Content-Encoding, or by a layout such as being indented, those that had it. */
  readonly framing?: ReadonlyMap<string, number>;
  /** By the hash of a word, those that have it and are a page or other text. */
  readonly words?: ReadonlyMap<string, number>;
  /** Those that were too long to read whole. */
  readonly cut: number;
  /** Where they were answers to different requests: how many of those, and how many different bodies they got. */
  readonly distinctRequests?: number;
  readonly distinctBodies?: number;
}

/** The sum of a sample's unpacked sizes, and that of their squares. They are NaN unless every answer has a size. */
export function sizesIn({ sizes, answers }: Contents): { total: number; squares: number } {
  return sizes?.count === answers ? sizes : { total: Number.NaN, squares: Number.NaN };
}

export interface Attempts {
  readonly total: number;
  readonly failed: number;
  readonly noun: 'request' | 'iteration';
  /** What went wrong with one of them. */
  readonly example?: string;
}

const MEANINGS = new Map<string, Meaning>([
  ['requests', { unit: '', better: 'higher' }],
  ['errors', { unit: '', better: 'lower' }],
  ['error_rate', { unit: '%', better: 'lower' }],
  ['dropped', { unit: '', better: 'lower' }],
  ['rps', { unit: 'req/s', better: 'higher' }],
  ['connect_time', { unit: 'ms', better: 'lower' }],
  ['latency', { unit: 'ms', better: 'lower', isSeries: true }],
]);
const STATUS = /^status\.(\d{3})$/;
const LATENCY_SUMMARY = /^(mean|median|min|max|p\d.*)$/;

export const REQUEST_FIELD_NAMES: readonly string[] = [
  ...MEANINGS.keys(),
  ...['status[429]', 'mean', 'min', 'max', 'p50', 'p90', 'p95', 'p99', 'p99_9'],
];

/** Undefined when `name` is not a request field. */
export function requestFieldMeaning(name: string): Meaning | undefined {
  if (STATUS.test(name)) return { unit: '' };
  if (LATENCY_SUMMARY.test(name) && seriesFunction(name)) return { unit: 'ms', better: 'lower' };
  return MEANINGS.get(name);
}

export function isLatencyField(name: string): boolean {
  return requestFieldMeaning(name)?.unit === 'ms' && name !== 'connect_time';
}

/** A program's own "p99" may be in any unit, so only the names that imply theirs keep their meaning. */
export function ownFieldMeaning(name: string): Meaning {
  const { unit, better } = requestFieldMeaning(name) ?? {};
  if (/^(p9\d.*|latency)$/.test(name)) return { better };
  return unit === 'ms' ? {} : { unit, better };
}

export function droppedArrivals({ dropped }: Traffic, fix: string): Warning[] {
  if (dropped === 0) return [];
  const message = `could not send ${plural(dropped, 'arrival')} in a run, so the system got less load than was asked for. ${fix}`;
  return [{ code: 'dropped-arrivals', message }];
}

/** Whether a field counts failures, and so stays meaningful when many requests failed. */
export function describesFailures(name: string): boolean {
  return /^(errors|error_rate|dropped|status\.\d+|(http_req_failed|checks)(\{.*)?)$/.test(name);
}

export function requestField(traffic: Traffic, name: string): Field {
  const { requests, errors, latency, statuses } = traffic;
  if (!requestFieldMeaning(name)) return { missing: `there is no "${name}"`, absent: true };
  if (requests === 0) return { missing: 'no request was made' };
  if (traffic.unseenFailures && (name === 'errors' || name === 'error_rate'))
    return { missing: traffic.unseenFailures };
  if (name === 'connect_time')
    return traffic.connectMs === undefined
      ? { missing: 'the time to connect was not recorded' }
      : { value: traffic.connectMs / requests };
  if (name === 'requests' || name === 'errors' || name === 'dropped') return { value: traffic[name] };
  if (name === 'error_rate') return { value: errors / requests, counts: { part: errors, whole: requests } };
  if (name === 'rps')
    return traffic.activeMs > 0
      ? { value: ((requests - errors) / traffic.activeMs) * 1000 }
      : { missing: 'the length of the load is not known' };
  const status = STATUS.exec(name)?.[1];
  if (status) return statuses ? { value: statuses.get(Number(status)) ?? 0 } : { missing: 'no status was recorded' };
  if (latency.values.length === 0) return { missing: 'no request was answered' };
  const summary = seriesFunction(name);
  return summary ? summarise(name, summary, latency) : latency;
}
