import { evaluate } from '../metrics/evaluate';
import { rewrite, totalsIn } from '../metrics/formula';
import { isMissing, type Measurements, type MetricReading, type Run } from '../metrics/measurements';
import type { Metric } from '../verdict/metric';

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
export function roundsOf({ isOnce, formula }: Metric, { rounds }: Measurements): number {
  return isOnce || totalsIn(formula).length > 0 ? Math.min(1, rounds) : rounds;
}

/** By variant, over the rounds that every variant has finished. */
export function columnsOf(metric: Metric, measurements: Measurements): Map<string, Column> {
  const { rounds } = measurements;
  const isTotal = totalsIn(metric.formula).length > 0;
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
  const same = value !== undefined ? { reading: { value }, details: [] } : totalOver(runs, metric);
  if (same) return Array.from({ length: roundsOf(metric, measurements) }, () => same);
  return runs.flatMap((run) => (run.variant === variant && run.metrics.get(metric.key)) || []);
}

/** Undefined for a metric that is no total. */
function totalOver(runs: readonly Run[], { formula, key, factor }: Metric): MetricReading | undefined {
  const sums = totalsIn(formula).map(() => 0);
  if (sums.length === 0) return undefined;
  let invalid: string | undefined;
  for (const { variant, round, metrics } of runs) {
    const own = metrics.get(key);
    invalid ??= own?.invalid && `${variant}, round ${round}: ${own.invalid}`;
    for (const [index, addend] of (own?.addends ?? []).entries()) {
      if (isMissing(addend))
        return { reading: { missing: `${variant}, round ${round}: ${addend.missing}` }, details: [], invalid };
      sums[index] = (sums[index] ?? 0) + addend.value;
    }
  }
  const summed = rewrite(formula, ({ kind }) =>
    kind === 'total' ? { kind: 'number', value: sums.shift() ?? Number.NaN } : undefined,
  );
  const reading = evaluate(summed, () => ({ missing: 'a field is outside total()' }));
  return { reading: isMissing(reading) ? reading : { value: reading.value * factor }, details: [], invalid };
}
