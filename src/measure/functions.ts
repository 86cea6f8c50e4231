import type { Reading } from './fields';
import { count, drift, mean, percentile, type Series, slope, stddev, sum } from './series';

export interface SeriesFunction {
  readonly apply: (series: Series) => number;
  /** The unit of the result: that of the samples, a fraction, or none. */
  readonly unit: 'same' | 'share' | 'none';
  readonly fewestSamples: number;
  readonly needsOrder?: boolean;
  readonly percent?: number;
}

const FEWEST_IN_A_TAIL = 2;
const MOST_POOLED = 500;

const NAMED = new Map<string, SeriesFunction>([
  ['mean', { apply: mean, unit: 'same', fewestSamples: 1 }],
  ['median', { apply: (series) => percentile(series, 50), unit: 'same', fewestSamples: 1 }],
  ['min', { apply: (series) => percentile(series, 0), unit: 'same', fewestSamples: 1 }],
  ['max', { apply: (series) => percentile(series, 100), unit: 'same', fewestSamples: 1 }],
  ['sum', { apply: sum, unit: 'same', fewestSamples: 1 }],
  ['count', { apply: count, unit: 'none', fewestSamples: 1 }],
  ['stddev', { apply: stddev, unit: 'same', fewestSamples: 2 }],
  ['cv', { apply: (series) => stddev(series) / mean(series), unit: 'share', fewestSamples: 2 }],
  ['drift', { apply: drift, unit: 'share', fewestSamples: 2, needsOrder: true }],
  ['slope', { apply: slope, unit: 'same', fewestSamples: 2, needsOrder: true }],
]);

export const FUNCTION_NAMES: readonly string[] = ['or', 'total', ...NAMED.keys(), 'p95', 'p99', 'p99_9'];

export function seriesFunction(name: string): SeriesFunction | undefined {
  if (!/^p(100|\d{1,2}(_\d+)?)$/.test(name)) return NAMED.get(name);
  const percent = Number(name.slice(1).replace('_', '.'));
  return { apply: (series) => percentile(series, percent), unit: 'same', fewestSamples: 1, percent };
}

export function samplesNeededFor(percent: number): number {
  const tail = Math.min(percent, 100 - percent) / 100;
  return tail === 0 || tail > 0.1 + 1e-9 ? 1 : Math.round(FEWEST_IN_A_TAIL / tail);
}

export function summarise(name: string, summary: SeriesFunction, series: Series): Reading {
  const samples = count(series);
  if (samples < summary.fewestSamples) {
    return { missing: `${name} needs ${summary.fewestSamples} or more samples, and there were ${samples}` };
  }
  if (summary.needsOrder && series.weights) {
    return {
      missing: `${name} needs samples in order, which is lost in a histogram, among several pods, and beyond a million samples`,
    };
  }
  if (series.isEstimated && /^(min|max|stddev|cv)$/.test(name)) {
    return { missing: `${name} cannot be told from a histogram's buckets; use a percentile` };
  }
  const value = summary.apply(series);
  if (!Number.isFinite(value)) {
    const isOffTheScale = series.values.includes(Number.POSITIVE_INFINITY);
    return { missing: `${name} ${isOffTheScale ? "lies beyond the histogram's last bucket" : 'divides by zero'}` };
  }
  const reading = measured(value, summary.percent, samples);
  if (series.isPrinted && summary.unit === 'same' && summary.fewestSamples === 1 && samples <= MOST_POOLED)
    return { ...reading, pooled: [...series.values] };
  const bucketMean = summary.percent !== undefined || name === 'median' ? meanAround(value, series) : undefined;
  return bucketMean === undefined ? reading : { ...reading, bucketMean };
}

/** A mean that moves with the values in this one's bucket, if the histogram's exact sum is mostly down to them. */
function meanAround(value: number, series: Series): number | undefined {
  const { bounds, exactMean, values, weights } = series;
  if (!bounds || exactMean === undefined) return undefined;
  const bucketOf = (each: number): number => bounds.findIndex((bound) => each <= bound);
  if (bucketOf(value) === bucketOf(percentile(series, 50))) return exactMean;
  const own = { count: 0, least: 0, leeway: 0 };
  const others = { ...own };
  for (const [index, each] of values.entries()) {
    const [bucket, weight] = [bucketOf(each), weights?.[index] ?? 1];
    const [lower = 0, upper = 0] = [bounds[bucket - 1], bounds[bucket]];
    const totals = bucket === bucketOf(value) ? own : others;
    totals.count += weight;
    totals.least += weight * lower;
    if (weight > 0) totals.leeway += weight * (upper - lower);
  }
  return own.leeway > 2 * others.leeway ? (sum(series) - others.least) / own.count : undefined;
}

/** A percentile is marked when it rests on too few samples. */
export function measured(value: number, percent: number | undefined, samples: number): Reading {
  return percent !== undefined && samples < samplesNeededFor(percent)
    ? { value, thin: { percent, samples } }
    : { value };
}
