import { tellsOfFailure, tellsOfWork } from '../measure/field-names';
import { isMissing, type Reading } from '../measure/fields';
import { type Formula, referencesIn } from '../measure/formula';
import { requestFieldMeaning } from '../measure/requests';
import { nameOf } from '../results/schema';
import type { Warning } from '../warnings';
import { rounded } from '../words';
import { FAILURE_FACTOR } from './difference';
import { average } from './interval';
import type { Metric } from './metric';
import type { Sample, Samples } from './validity';

// A field that a metric reads is left to that metric. Without a bar, it would then be watched by nothing.

const LOSS_FACTOR = 3;

/** For the counts of failures and of work that this metric only shows. */
export function unbarredWarnings(metric: Metric, { samples }: Samples, all: readonly Metric[]): Warning[] {
  const fieldsIn = (formula: Formula): string[] =>
    referencesIn(formula).map((each) => `${each.benchmark}.${each.name}`);
  const barred = new Set(all.flatMap(({ bars, formula }) => (bars.length > 0 ? fieldsIn(formula) : [])));
  const figures = [
    { ...metric, read: ({ reading }: Sample): Reading | undefined => reading },
    ...metric.details.map((detail, at) => ({ ...detail, read: ({ details }: Sample) => details[at] })),
  ];
  return figures.flatMap(({ label, formula, unit, read }): Warning[] => {
    // A load's own requests are compared in any case.
    const own = referencesIn(formula).filter(
      ({ benchmark, name }) => !barred.has(`${benchmark}.${name}`) && !requestFieldMeaning(name),
    );
    if (own.length === 0 || unit === 'ms' || metric.by !== undefined) return [];
    const [usual = [], other = []] = [metric.baseline, metric.candidate].map((side) =>
      samples.flatMap((sample) => (sample.variant === side ? numberIn(read(sample)) : [])),
    );
    const names = [label, ...own.map(({ name }) => name)];
    const isWorse = names.some(tellsOfFailure)
      ? Math.min(...other) > FAILURE_FACTOR * Math.max(...usual)
      : names.some(tellsOfWork) && Math.max(...other) * LOSS_FACTOR < Math.min(...usual);
    const show = (values: number[]): string => rounded(average(values));
    const message = `${nameOf({ metric: label, cell: metric.labels })} is ${show(other)} on ${metric.candidate} against ${show(usual)} on ${metric.baseline}, and has no bar. Unless that is intended, the times cannot be compared.`;
    return isWorse && usual.length > 0 && other.length > 0 && Math.min(...usual) >= 0
      ? [{ code: 'different-work', message }]
      : [];
  });
}

function numberIn(reading: Reading | undefined): number {
  return reading && !isMissing(reading) ? reading.value : Number.NaN;
}
