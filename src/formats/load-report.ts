import { type Breakdown, ENDPOINT, MOST_PARTS, onlyBy, type Part } from '../measure/breakdown';
import type { Field } from '../measure/fields';
import { measured, seriesFunction } from '../measure/functions';
import type { Meaning } from '../measure/meaning';
import { droppedArrivals, isLatencyField, requestField, requestFieldMeaning, type Traffic } from '../measure/requests';
import { type Series, seriesOf } from '../measure/series';
import { parseUnit } from '../measure/units';
import { type Checks, stallLimitOf, workOf } from '../measure/work';
import type { Warning } from '../warnings';
import { FormatError, type Parsed, severalReports } from './parsed';
import { ANY_PERCENTILE, fieldIn, lacking, type ToolOutput } from './tool-output';

/** What a load tool says of its run, with times in ms. */
export interface ToolSummary extends Pick<Traffic, 'bytes' | 'connectMs' | 'unseenFailures'> {
  readonly requests: number;
  readonly errors: number;
  readonly activeMs: number;
  readonly dropped?: number;
  readonly omitsFailures?: boolean;
  readonly omitsHangs?: boolean;
  /** Given by a tool that says nothing of the requests that were never answered. */
  readonly connections?: number;
  readonly statuses?: ReadonlyMap<number, number>;
  /** For a tool that reports each endpoint too. */
  readonly endpoints?: ReadonlyMap<string, ToolSummary>;
  /** Every answer's time, or else the tool's own figures by their request field: mean, p99 and so on. */
  readonly latency: Series | ReadonlyMap<string, number | null | undefined>;
  /** How to make the tool print those that it did not. */
  readonly forMorePercentiles?: string;
  readonly firstError?: string;
  /** The tool's other fields. */
  readonly more?: Parsed;
  readonly flaw?: string;
  readonly warnings?: readonly Warning[];
}

export function loadMeaning(name: string): Meaning {
  return requestFieldMeaning(name) ?? {};
}

export function percentileName(percent: string | number): string {
  return `p${String(Number(percent)).replace('.', '_')}`;
}

/** The ms in `1.5ms`, `0.0031 secs` or Go's `1m2.5s`; undefined for anything else, such as NaN. */
export function readTime(text: string | undefined): number | undefined {
  const units: Record<string, string> = { sec: 's', secs: 's', seconds: 's', m: 'min' };
  const parts = [...(text ?? '').matchAll(/([\d.]+)\s*(ns|[uµμ\uFFFD]s|ms|seconds|secs?|s|min|m|h)/g)];
  if (parts.length === 0) return undefined;
  return parts.reduce((ms, [, amount, unit = '']) => ms + Number(amount) * parseUnit(units[unit] ?? unit).factor, 0);
}

/** The bytes in `400 bytes`, `27.17KB` or `1.2 MiB`. Load tools count in powers of 1024. */
export function readSize(text: string | undefined): number | undefined {
  const [, amount, prefix = ''] = /([\d.]+) ?([KMGT]?)i?(?:B|bytes)/.exec(text ?? '') ?? [];
  return amount === undefined ? undefined : Number(amount) * 1024 ** ['', 'K', 'M', 'G', 'T'].indexOf(prefix);
}

export function statusesOf(counts: Iterable<readonly [string, number]>): Map<number, number> {
  return new Map(
    [...counts].filter(([status]) => /^\d+$/.test(status)).map(([status, count]) => [Number(status), count]),
  );
}

export function countWhere<Key>(
  counts: Iterable<readonly [Key, number]>,
  matters: (key: Key) => boolean = () => true,
): number {
  return [...counts].reduce((total, [key, count]) => total + (matters(key) ? count : 0), 0);
}

/** Gives every load tool the same request fields, with the same meanings. */
export function loadFindings(report: ToolSummary, meaning: ToolOutput['meaning'] = loadMeaning): ToolOutput {
  const { requests, errors, activeMs, latency, statuses, endpoints, dropped = 0, more = new Map() } = report;
  if (![requests, errors, activeMs].every(Number.isFinite)) throw new FormatError('is cut off before its totals');
  const figures = latency instanceof Map ? (latency as Figures) : undefined;
  const series = figures ? seriesOf([]) : (latency as Series);
  const traffic: Traffic = { ...report, statuses, dropped, latency: series };
  const names = [
    ...['requests', 'errors', 'error_rate', 'rps', 'dropped'],
    ...[...(statuses?.keys() ?? [])].map((status) => `status[${status}]`),
    ...(figures?.keys() ?? ['latency', 'mean', 'min', 'max', ANY_PERCENTILE]),
    ...more.keys(),
  ];
  const field = (name: string): Field => {
    if (!requestFieldMeaning(name)) return more.has(name) ? fieldIn(more, name) : lacking(name, names);
    if (!figures || !isLatencyField(name) || requests === 0) return requestField(traffic, name);
    const known = name === 'median' ? 'p50' : name;
    if (figures.has(known)) return figureOf(known, figures, requests);
    const absence = lacking(name, names);
    return report.forMorePercentiles
      ? { ...absence, missing: `${absence.missing}; ${report.forMorePercentiles}` }
      : absence;
  };
  return {
    field,
    names,
    meaning,
    attempts: { total: requests, failed: errors, noun: 'request', example: report.firstError },
    work: {
      ...workOf(traffic),
      ...(figures && {
        requestMs: (figures.get('mean') ?? Number.NaN) * requests,
        stalledMs: stalledMsIn(figures, requests),
        fastestMs: figures.get('min') ?? undefined,
        medianMs: figures.has('min') ? undefined : (figures.get('p50') ?? undefined),
      }),
      ...(endpoints && { byEndpoint: new Map([...endpoints].map(([name, each]) => [name, checksOf(each)])) }),
      omitsFailures: report.omitsFailures,
      omitsHangs: report.omitsHangs,
      offeredMs: report.connections && report.connections * activeMs,
    },
    breakdown: endpoints && breakdownOf(endpoints),
    flaw: report.flaw,
    warnings: [...droppedArrivals(traffic, 'Lower the rate, or allow more users.'), ...(report.warnings ?? [])],
  };
}

function checksOf({ requests, errors, bytes, statuses }: ToolSummary): Checks {
  return { total: requests, failed: errors, bytes, statuses };
}

function breakdownOf(endpoints: ReadonlyMap<string, ToolSummary>): Breakdown {
  if (endpoints.size > MOST_PARTS)
    return () => ({ missing: `there are over ${MOST_PARTS} endpoints; give the requests names without ids` });
  const partOf = (each: ToolSummary): Part => ({
    fields: loadFindings(each).field,
    tally: { requests: each.requests, failed: each.errors, isUnknown: false },
  });
  return onlyBy(ENDPOINT, () => new Map([...endpoints].map(([name, each]) => [name, partOf(each)])));
}

type Figures = ReadonlyMap<string, number | null | undefined>;

/** A summary shows a stall by its maximum, and the time that it took by how far the mean lies above the median. */
function stalledMsIn(figures: Figures, requests: number): number {
  const [mean = 0, median = 0, max = 0] = ['mean', 'p50', 'max'].map((name) => figures.get(name) ?? Number.NaN);
  return max > stallLimitOf(median) ? Math.max(0, mean - median) * requests : 0;
}

function figureOf(name: string, figures: Figures, samples: number): Field {
  const value = figures.get(name);
  if (typeof value !== 'number' || !Number.isFinite(value)) return { missing: `the tool gave no number for ${name}` };
  if (value === 0 && name !== 'min')
    return { missing: `the tool printed ${name} as 0, which is below what it can show` };
  return measured(value, seriesFunction(name)?.percent, samples);
}

/** Whether the text holds a report with this heading. The figures of two would be mixed up. */
export function hasOneReport(text: string, heading: RegExp): boolean {
  const { length } = [...text.matchAll(heading)];
  if (length > 1) throw severalReports(length);
  return length === 1;
}
