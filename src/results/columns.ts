import { isMissing, type Measurements, type MetricReading } from '../metrics/measurements';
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

/** By variant, over the rounds that every variant has finished. */
export function columnsOf(metric: Metric, { runs, rounds }: Measurements): Map<string, Column> {
  return new Map(
    metric.variants.map((variant) => {
      const own = runs.filter((run) => run.variant === variant && run.round <= rounds);
      const readings = own.flatMap((run) => run.metrics.get(metric.label) ?? []);
      const samples = readings.map(({ reading }) => (isMissing(reading) ? null : reading.value));
      const first = (reasonOf: (each: MetricReading) => string | undefined): string | undefined => {
        const index = readings.findIndex(reasonOf);
        const found = readings[index];
        return found && `${variant}, round ${index + 1}: ${reasonOf(found)}`;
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
