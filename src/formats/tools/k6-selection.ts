import type { Field } from '../../measure/fields';
import { count, type Series, sum } from '../../measure/series';
import type { Point } from './k6-account';

/** A metric, or the part of it that has certain tags: `http_req_duration{name:login}`. */
export interface Selector {
  readonly name: string;
  readonly metric: string;
  readonly tags: readonly (readonly [string, string])[];
}

export function selectorOf(name: string): Selector {
  const [, metric = name, filter = ''] = /^(.*?)\{(.*)\}$/.exec(name) ?? [];
  const unquoted = (text: string): string => text.trim().replace(/^(["'])(.*)\1$/, '$2');
  const tags = filter
    .split(',')
    .filter(Boolean)
    .map((pair): [string, string] => {
      const [tag = '', ...value] = pair.split(':');
      return [unquoted(tag), unquoted(value.join(':'))];
    });
  return { name, metric, tags };
}

/** The first of the selector's tags that the point does not match, as the point has it. */
export function mismatchOf({ tags }: Selector, point: Point): string | undefined {
  const [tag] = tags.find(([each, wanted]) => !isMatch(point.tags?.[each], wanted)) ?? [];
  return tag === undefined ? undefined : `${tag}:${pathOf(point.tags?.[tag] ?? '')}`;
}

/** A URL's host and port differ from side to side, so a path alone matches it. */
function isMatch(tag: string | undefined, wanted: string): boolean {
  return tag === wanted || (tag !== undefined && wanted.startsWith('/') && pathOf(tag) === wanted);
}

function pathOf(tag: string): string {
  return /^\w+:\/\/[^/]*([^?]*)/.exec(tag)?.[1] ?? tag;
}

/** A trend gives a series, a counter its sum, a rate a share, and a gauge its last value. */
export function fieldOfType(type: string, series: Series, exact?: { sum: number; last: number }): Field {
  if (type === 'trend') return series;
  const [part, whole] = [exact?.sum ?? sum(series), count(series)];
  if (type === 'rate') return { value: part / whole, counts: { part, whole } };
  return { value: type === 'counter' ? part : (exact?.last ?? series.values.at(-1) ?? Number.NaN) };
}
