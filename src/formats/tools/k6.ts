import * as z from 'zod';
import type { Meaning } from '../../measure/meaning';
import { requestFieldMeaning } from '../../measure/requests';
import type { Format, RawOutput } from '../format';
import { documentLike } from '../json';
import { loadFindings, percentileName } from '../load-report';
import { FormatError, type Parsed } from '../parsed';
import type { ToolOutput } from '../tool-output';
import { K6Samples } from './k6-samples';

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

type Figures = Readonly<Record<string, number | undefined>>;

export const k6: Format = {
  expects: 'a k6 summary as JSON, or the lines of "--out json". Use --summary-export FILE, and read that file',
  meaning: k6Meaning,
  read(raw) {
    if (/^\{"type":"Metric","data":\{|^\{"metric":"[^"]*","type":"Point"/m.test(raw.text)) return fromLines(raw);
    const { config, results } = documentLike(machineReadable, raw) ?? {};
    if (config && results) {
      const all = [...results.metrics, ...(results.checks?.metrics ?? [])];
      const metrics = all.map(
        ({ name, values }) => [name.replace('checks_succeeded', 'checks'), numbersIn(values)] as const,
      );
      return fromSummary(new Map(metrics), config.duration * 1000);
    }
    const found = documentLike(exported, raw);
    if (!found) return undefined;
    const metrics = new Map(
      Object.entries(found.metrics).map(([name, each]) => [name, numbersIn(each.values ?? each)]),
    );
    const { count = 0, rate = 1 } = metrics.get('http_reqs') ?? {};
    return fromSummary(metrics, (count / rate) * 1000);
  },
};

function numbersIn(figures: object): Figures {
  const renamed = (name: string): string =>
    ({ avg: 'mean', med: 'p50' })[name] ?? name.replace(/^p\((.*)\)$/, (_, percent: string) => percentileName(percent));
  return Object.fromEntries(
    Object.entries(figures).flatMap(([name, value]) => (typeof value === 'number' ? [[renamed(name), value]] : [])),
  );
}

function fromSummary(metrics: ReadonlyMap<string, Figures>, activeMs: number): ToolOutput {
  const more: Parsed = new Map();
  for (const [metric, figures] of metrics) {
    const whole = 'mean' in figures || 'p50' in figures ? undefined : (figures.count ?? figures.value ?? figures.rate);
    if (whole !== undefined) more.set(metric, [whole]);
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
  return withOtherProtocols(findings, requests, metrics.get('iterations')?.count ?? 0);
}

function fromLines({ text, wanted }: RawOutput): ToolOutput {
  const samples = new K6Samples(wanted.filter((name) => !requestFieldMeaning(name)));
  for (const [index, line] of text.split('\n').entries()) {
    if (!/^\{"(type|metric)":/.test(line)) continue;
    try {
      if (!line.trimEnd().endsWith('}')) throw new SyntaxError();
      samples.add(line);
    } catch {
      throw new FormatError(`has broken or cut-off JSON on line ${index + 1}`);
    }
  }
  const traffic = samples.traffic();
  const activeMs = traffic.requests > 0 ? traffic.activeMs : 0;
  const findings = loadFindings({ ...traffic, activeMs, firstError: samples.firstError }, k6Meaning);
  const field: ToolOutput['field'] = (name) => (requestFieldMeaning(name) ? findings.field(name) : samples.field(name));
  return withOtherProtocols({ ...findings, field }, traffic.requests, samples.iterations);
}

/** A script may do its work without one HTTP request. */
function withOtherProtocols(findings: ToolOutput, requests: number, iterations: number): ToolOutput {
  return requests > 0 ? findings : { ...findings, attempts: { total: iterations, failed: 0, noun: 'iteration' } };
}
