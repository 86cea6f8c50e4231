import { compilePattern, groupNames } from '../formats/regex';
import type { Meaning } from '../metrics/meaning';
import { REQUEST_FIELD_NAMES, requestFieldMeaning } from '../metrics/requests';
import type { BenchmarkSettings } from './benchmark-schema';

const TIME: Meaning = { unit: 'ms', better: 'lower' };
const K6_TRENDS = /^(http_req_(?!failed)\w+|(iteration|group|grpc_req|ws_session)_duration|ws_(connecting|ping))$/;
const K6_OTHERS = new Map<string, Meaning>([
  ['http_req_failed', { unit: '%', better: 'lower' }],
  ['checks', { unit: '%', better: 'higher' }],
  ['data_received', { unit: 'bytes' }],
  ['data_sent', { unit: 'bytes' }],
  ['http_reqs', { unit: '', better: 'higher' }],
  ['iterations', { unit: '', better: 'higher' }],
  ['dropped_iterations', { unit: '', better: 'lower' }],
]);

/** Every field that a benchmark can give, where that is known before it runs. */
export function closedFieldList({ http, k6, parse }: BenchmarkSettings): readonly string[] | undefined {
  if (http) return REQUEST_FIELD_NAMES;
  if (k6 || parse?.format) return undefined;
  return ['duration', ...(parse?.regex ? groupNames(compilePattern(parse.regex)) : [])];
}

/** Undefined when the benchmark cannot give such a field. */
export function fieldMeaning(benchmark: BenchmarkSettings, name: string): Meaning | undefined {
  if (benchmark.http) return requestFieldMeaning(name);
  if (benchmark.k6) return requestFieldMeaning(name) ?? k6Meaning(name.replace(/\{.*/, ''));
  if (name === 'duration') return TIME;
  if (closedFieldList(benchmark)?.includes(name) === false) return undefined;
  // A program's own "p99" may be in any unit, so only the names that imply theirs keep their meaning.
  const { unit, better } = requestFieldMeaning(name) ?? {};
  if (/^(p9\d.*|latency)$/.test(name)) return { better };
  return unit === 'ms' ? {} : { unit, better };
}

function k6Meaning(metric: string): Meaning {
  return K6_TRENDS.test(metric) ? { ...TIME, isSeries: true } : (K6_OTHERS.get(metric) ?? {});
}
