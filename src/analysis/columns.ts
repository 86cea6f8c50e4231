import { isMissing } from '../measure/fields';
import { totalsIn } from '../measure/formula';
import type { Metric } from './metric';
import { evaluateTotal } from './totals';
import type { Sample, Samples } from './validity';

/** One metric on one variant, round by round. */
export interface Column {
  readonly variant: string;
  readonly readings: readonly Sample[];
  readonly samples: readonly (number | null)[];
  /** Empty unless every round has one. */
  readonly numbers: readonly number[];
  readonly missing: string | undefined;
  readonly invalid: string | undefined;
}

/** The rounds that a metric has a number for. */
export function roundsOf({ isOnce, isTotal }: Metric, { rounds }: Samples): number {
  return isOnce || isTotal ? Math.min(1, rounds) : rounds;
}

/** By variant, over the rounds that every variant has finished. */
export function columnsOf(metric: Metric, all: Samples): Map<string, Column> {
  const { rounds } = all;
  const { isTotal } = metric;
  return new Map(
    metric.variants.map((variant) => {
      const readings = readingsOn(variant, metric, all);
      const samples = readings.map(({ reading }) => (isMissing(reading) ? null : reading.value));
      const first = (reasonOf: (each: Sample) => string | undefined): string | undefined => {
        const index = readings.findIndex(reasonOf);
        const found = readings[index];
        return found && (isTotal ? reasonOf(found) : `${variant}, round ${index + 1}: ${reasonOf(found)}`);
      };
      const unmeasured = readings.length === 0 ? `${variant} was not measured` : undefined;
      const missing =
        rounds === 0
          ? 'no round was finished'
          : (first(({ reading }) => (isMissing(reading) ? reading.missing : undefined)) ?? unmeasured);
      const numbers = missing ? [] : samples.filter((sample) => sample !== null);
      const [reason, ...others] = readings.map(({ invalid }) => invalid);
      // What the rounds show together is no fault of the first.
      const isOfAll = reason && others.length > 0 && others.every((each) => each === reason);
      const invalid = isOfAll ? `${variant}: ${reason}` : first((each) => each.invalid);
      return [variant, { variant, readings, samples, numbers, missing, invalid }];
    }),
  );
}

function readingsOn(variant: string, metric: Metric, all: Samples): Sample[] {
  const value = metric.recorded.get(variant);
  const same = value !== undefined ? { reading: { value } } : metric.isTotal && totalOver(metric, all);
  if (!same) return all.samples.filter((sample) => sample.variant === variant);
  return Array.from({ length: roundsOf(metric, all) }, (_, index) => ({
    ...same,
    details: [],
    variant,
    round: index + 1,
  }));
}

/** What each total() in the formula comes to; null, with the fault, if a run lacks its part. */
export function tallyOf({ formula }: Metric, { samples, rounds }: Samples): { sums: number[] | null; fault?: string } {
  const sums = totalsIn(formula).map(() => 0);
  let fault: string | undefined;
  for (const { variant, round, invalid, addends = [] } of samples) {
    fault ??= invalid && `${variant}, round ${round}: ${invalid}`;
    for (const [index, addend] of addends.entries()) {
      if (isMissing(addend)) return { sums: null, fault: fault ?? `${variant}, round ${round}: ${addend.missing}` };
      sums[index] = (sums[index] ?? 0) + addend.value;
    }
  }
  return rounds > 0 ? { sums, fault } : { sums: null, fault: 'no round was finished' };
}

function totalOver(metric: Metric, all: Samples): Pick<Sample, 'reading' | 'invalid'> {
  const { sums, fault } = tallyOf(metric, all);
  if (!sums) return { reading: { missing: fault ?? '' } };
  return { reading: evaluateTotal(metric.formula, sums, metric.factor), invalid: fault };
}
