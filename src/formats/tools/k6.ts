import * as z from 'zod';
import type { Meaning } from '../../measure/meaning';
import { requestFieldMeaning } from '../../measure/requests';
import type { Checks } from '../../measure/work';
import type { Warning } from '../../warnings';
import type { Format, RawOutput } from '../format';
import { documentLike } from '../json';
import { loadFindings, percentileName } from '../load-report';
import { otherFields } from '../other-fields';
import { FormatError, type Parsed } from '../parsed';
import { fieldIn, type ToolOutput } from '../tool-output';
import { CONNECTING } from './k6-account';
import { asShareOfLoad, outcomeCounted, unreadRates } from './k6-own-failures';
import { ambiguousFields, isOwnMetric, K6Samples, k6Field } from './k6-samples';

const TRENDS = /^(http_req_(?!failed)\w+|(iteration|group|grpc_req|ws_session)_duration|ws_(connecting|ping))$/;
const OTHERS = new Map<string, Meaning>([
  ['http_req_failed', { unit: '%', better: 'lower' }],
  ['checks', { unit: '%', better: 'higher' }],
  ['data_received', { unit: 'bytes' }],
  ['data_sent', { unit: 'bytes' }],
  ['http_reqs', { unit: '', better: 'higher' }],
  ['iterations', { unit: '', better: 'higher' }],
  ['dropped_iterations', { unit: '', better: 'lower' }],
]);

/** Of a request field, a metric, or a summary's figure such as `iteration_duration.p95`. */
export function k6Meaning(name: string): Meaning {
  const [metric = '', figure] = name.replace(/\{.*\}/, '').split('.');
  if (TRENDS.test(metric) && figure !== 'count') return { unit: 'ms', better: 'lower', isSeries: figure === undefined };
  return requestFieldMeaning(name) ?? (figure === undefined ? OTHERS.get(metric) : undefined) ?? {};
}

const anyObject = z.record(z.string(), z.unknown());
const named = z.array(z.object({ name: z.string(), values: anyObject }));
const machineReadable = z.object({
  config: z.object({ duration: z.number() }),
  results: z.object({ metrics: named, checks: z.object({ metrics: named.nullish() }).nullish() }),
});
/** `--summary-export` has each metric's figures at its top, and `handleSummary` under `values`. */
const exported = z.object({
  metrics: z
    .record(z.string(), anyObject)
    .refine((metrics) => 'data_sent' in metrics || 'http_reqs' in metrics || 'iterations' in metrics),
});

const HIDDEN_FAILURES: Warning = {
  code: 'errors-uncounted',
  message:
    'is a summary, which does not say whether gRPC calls or WebSocket sessions failed. Read the lines of "--out json".',
};

const ONLY_HTTP =
  'a summary gives the request fields only for HTTP; read the lines of "--out json", or a figure such as grpc_req_duration.p95';

type Figures = Readonly<Record<string, number | undefined>>;

export const k6: Format = {
  expects: 'a k6 summary as JSON, or the lines of "--out json". Use --summary-export FILE, and read that file',
  meaning: k6Meaning,
  read(raw) {
    const output = readK6(raw);
    return output && withThrown(output, raw);
  },
};

/** k6 only logs an iteration that throws, and exits with 0. */
function withThrown(output: ToolOutput, { text, stderr }: RawOutput): ToolOutput {
  const thrown = `${text}\n${stderr}`.match(/level=error .* executor=/g)?.length ?? 0;
  const { total = 1, failed = 0 } = output.attempts ?? {};
  const iterations = Math.max(thrown, output.work?.iterations ?? 0);
  return thrown / iterations > failed / total
    ? { ...output, attempts: { total: iterations, failed: thrown, noun: 'iteration', example: 'the script threw' } }
    : output;
}

function readK6(raw: RawOutput): ToolOutput | undefined {
  if (/^\{"type":"Metric","data":\{|^\{"metric":"[^"]*","type":"Point"/m.test(raw.text)) return fromLines(raw);
  const { config, results } = documentLike(machineReadable, raw) ?? {};
  if (config && results) {
    const all = [...results.metrics, ...(results.checks?.metrics ?? [])];
    const metrics = all.map(
      ({ name, values }) => [name.replace('checks_succeeded', 'checks'), numbersIn(values)] as const,
    );
    return fromSummary(new Map(metrics), config.duration * 1000, raw.wanted);
  }
  const found = documentLike(exported, raw);
  if (!found) return undefined;
  const metrics = new Map(Object.entries(found.metrics).map(([name, each]) => [name, numbersIn(each.values ?? each)]));
  const { count = 0, rate = 1 } = metrics.get('http_reqs') ?? {};
  const output = fromSummary(metrics, (count / rate) * 1000, raw.wanted);
  return { ...output, work: output.work && { ...output.work, crossed: crossedIn(found) } };
}

/** `--summary-export` writes true for a threshold that was crossed, and `handleSummary` gets `{ok: false}`. */
export function crossedIn(summary: unknown): string[] | undefined {
  const { metrics } = exported.safeParse(summary).data ?? {};
  return (
    metrics &&
    Object.entries(metrics).flatMap(([metric, { thresholds }]) =>
      Object.entries(thresholds ?? {}).flatMap(([limit, each]) =>
        each === true || each?.ok === false ? `${metric} (${limit})` : [],
      ),
    )
  );
}

function numbersIn(figures: object): Figures {
  const renamed = (name: string): string =>
    ({ avg: 'mean', med: 'p50' })[name] ?? name.replace(/^p\((.*)\)$/, (_, percent: string) => percentileName(percent));
  return Object.fromEntries(
    Object.entries(figures).flatMap(([name, value]) => (typeof value === 'number' ? [[renamed(name), value]] : [])),
  );
}

function fromSummary(metrics: ReadonlyMap<string, Figures>, activeMs: number, wanted: readonly string[]): ToolOutput {
  const more: Parsed = new Map();
  for (const [metric, figures] of metrics) {
    if (hasNoSamples(figures)) continue;
    const whole = 'mean' in figures || 'p50' in figures ? undefined : (figures.count ?? figures.value ?? figures.rate);
    if (whole !== undefined) more.set(metric, [whole]);
    if (whole !== undefined && requestFieldMeaning(metric)) more.set(`${metric}{}`, [whole]);
    for (const [name, value = Number.NaN] of Object.entries(figures)) more.set(`${metric}.${name}`, [value]);
  }
  const requests = metrics.get('http_reqs')?.count ?? 0;
  // The metric is true for a request that failed, so its "passes" are the failures.
  const { passes, matches = passes } = metrics.get('http_req_failed') ?? {};
  const findings = loadFindings(
    {
      requests,
      errors: matches ?? 0,
      dropped: metrics.get('dropped_iterations')?.count,
      activeMs,
      latency: new Map(Object.entries(metrics.get('http_req_duration') ?? {}).filter(([name]) => name !== 'count')),
      more,
      forMorePercentiles: 'summaryTrendStats chooses the percentiles',
      flaw:
        requests > 0 && matches === undefined
          ? 'the summary has no http_req_failed, so failures are unknown'
          : undefined,
    },
    k6Meaning,
  );
  const { passes: good = 0, fails: failed = 0 } = metrics.get('checks') ?? {};
  const iterations = metrics.get('iterations')?.count ?? 0;
  const work = {
    ...findings.work,
    requests,
    errors: matches,
    iterations,
    connectMs: CONNECTING.reduce((total, name) => total + (metrics.get(name)?.mean ?? 0) * requests, 0),
    omitsHangs: true,
    bytes: metrics.get('data_received')?.count,
    checks: { total: good + failed, failed },
    ...otherFields(
      [...metrics].flatMap(([name, { count, mean }]) =>
        count && mean === undefined && isOwnMetric(name) ? [[name, count]] : [],
      ),
      wanted,
    ),
    ownRates: unreadRates(
      [...metrics].flatMap(([name, { passes, fails = 0 }]) =>
        passes !== undefined && isOwnMetric(name) ? [[name, { total: passes + fails, failed: fails }] as const] : [],
      ),
      wanted,
    ),
    ownFailures: ownFailuresIn(metrics, Math.max(requests, iterations), wanted),
  };
  const hidden = metrics.has('grpc_req_duration') || metrics.has('ws_sessions') ? [HIDDEN_FAILURES] : [];
  const field: ToolOutput['field'] = (name) =>
    requests === 0 && hidden.length > 0 && requestFieldMeaning(name) ? { missing: ONLY_HTTP } : findings.field(name);
  const ofScript: ToolOutput['field'] = (name) =>
    requestFieldMeaning(name) ? fieldIn(more, name) : findings.field(name);
  return completed({ ...findings, field, work, warnings: [...findings.warnings, ...hidden] }, ofScript, wanted);
}

function ownFailuresIn(
  metrics: ReadonlyMap<string, Figures>,
  attempts: number,
  wanted: readonly string[],
): Map<string, Checks> {
  const own = [...metrics].flatMap(([name, { mean, count, passes = count ?? 0, fails = 0 }]): [string, Checks][] => {
    const isWhole = mean === undefined && !name.includes('{');
    const outcome = isWhole && outcomeCounted(name, count === undefined ? 'rate' : 'counter', wanted);
    const failed = outcome === 'failures' ? passes : fails;
    return outcome ? [[name, asShareOfLoad({ total: passes + fails, failed }, attempts)]] : [];
  });
  return new Map(own);
}

/** k6 writes zeros for a trend or a rate that has a threshold and no samples. */
function hasNoSamples(figures: Figures): boolean {
  const isTrendOrRate = 'mean' in figures || 'p50' in figures || 'passes' in figures;
  return isTrendOrRate && Object.values(figures).every((value) => value === 0);
}

function fromLines({ text, wanted, by }: RawOutput): ToolOutput {
  const samples = new K6Samples(wanted, by);
  for (const [index, line] of text.split('\n').entries()) {
    if (!/^\{"(type|metric)":/.test(line)) continue;
    try {
      if (!line.trimEnd().endsWith('}')) throw new SyntaxError();
      samples.add(line);
    } catch {
      throw new FormatError(`has broken or cut-off JSON on line ${index + 1}`);
    }
  }
  samples.end();
  const { account } = samples;
  const traffic = account.traffic();
  const activeMs = traffic.requests > 0 ? traffic.activeMs : 0;
  const findings = loadFindings(
    { ...traffic, activeMs, firstError: account.firstError, flaw: account.hang },
    k6Meaning,
  );
  return completed(
    { ...findings, work: samples.work(), breakdown: samples.breakdown() },
    (name) => samples.field(name),
    wanted,
  );
}

/** With the script's own metrics. A script may also do its work without one request. */
function completed(findings: ToolOutput, ofScript: ToolOutput['field'], wanted: readonly string[]): ToolOutput {
  const { requests = 0, iterations = 0 } = findings.work ?? {};
  return {
    ...findings,
    field: (name) => k6Field(name, findings.field, ofScript),
    attempts: requests > 0 ? findings.attempts : { total: iterations, failed: 0, noun: 'iteration' },
    warnings: [...findings.warnings, ...ambiguousFields(wanted, ofScript)],
  };
}
