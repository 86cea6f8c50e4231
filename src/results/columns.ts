import type { Metric } from '../config/metric';
import { totalsIn } from '../metrics/formula';
import { isMissing, type Measurements, type MetricReading } from '../metrics/measurements';
import { evaluateTotal } from './totals';

/** One metric on one variant, round by round. */
export interface Column {
  readonly variant: string;
  readonly readings: readonly MetricReading[];
  readonly samples: readonly (number | null)[];
  /** Empty unless every round has one. */
  readonly numbers: readonly number[];
  readonly missing: string | undefined;
  readonly invalid: string | undefined;
}

/** The rounds that a metric has a number for. */
export function roundsOf({ isOnce, isTotal }: Metric, { rounds }: Measurements): number {
  return isOnce || isTotal ? Math.min(1, rounds) : rounds;
}

/** By variant, over the rounds that every variant has finished. */
export function columnsOf(metric: Metric, measurements: Measurements): Map<string, Column> {
  const { rounds } = measurements;
  const { isTotal } = metric;
  return new Map(
    metric.variants.map((variant) => {
      const readings = readingsOn(variant, metric, measurements);
      const samples = readings.map(({ reading }) => (isMissing(reading) ? null : reading.value));
      const first = (reasonOf: (each: MetricReading) => string | undefined): string | undefined => {
        const index = readings.findIndex(reasonOf);
        const found = readings[index];
        return found && (isTotal ? reasonOf(found) : `${variant}, round ${index + 1}: ${reasonOf(found)}`);
      };
      const missing =
        rounds === 0
          ? 'no round was finished'
          : first(({ reading }) => (isMissing(reading) ? reading.missing : undefined));
      const numbers = missing ? [] : samples.filter((sample) => sample !== null);
      return [variant, { variant, readings, samples, numbers, missing, invalid: first(({ invalid }) => invalid) }];
    }),
  );
}

function readingsOn(variant: string, metric: Metric, measurements: Measurements): MetricReading[] {
  const runs = measurements.runs.filter(({ round }) => round <= measurements.rounds);
  const value = metric.recorded.get(variant);
  const same =
    value !== undefined ? { reading: { value }, details: [] } : metric.isTotal && totalOver(metric, measurements);
  if (same) return Array.from({ length: roundsOf(metric, measurements) }, () => same);
  return runs.flatMap((run) => (run.variant === variant && run.metrics.get(metric.key)) || []);
}

/** What each total() in the formula comes to; null, with the fault, if a run lacks its part. */
export function tallyOf(
  { formula, key }: Metric,
  { runs, rounds }: Measurements,
): { sums: number[] | null; fault?: string } {
  const sums = totalsIn(formula).map(() => 0);
  let fault: string | undefined;
  for (const { variant, round, metrics } of runs.filter((run) => run.round <= rounds)) {
    const own = metrics.get(key);
    fault ??= own?.invalid && `${variant}, round ${round}: ${own.invalid}`;
    for (const [index, addend] of (own?.addends ?? []).entries()) {
      if (isMissing(addend)) return { sums: null, fault: fault ?? `${variant}, round ${round}: ${addend.missing}` };
      sums[index] = (sums[index] ?? 0) + addend.value;
    }
  }
  return rounds > 0 ? { sums, fault } : { sums: null, fault: 'no round was finished' };
}

function totalOver(metric: Metric, measurements: Measurements): MetricReading {
  const { sums, fault } = tallyOf(metric, measurements);
  if (!sums) return { reading: { missing: fault ?? '' }, details: [] };
  return { reading: evaluateTotal(metric.formula, sums, metric.factor), details: [], invalid: fault };
}
