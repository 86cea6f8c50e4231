import { firstOfEach } from '../groups';
import { evaluate, evaluateSum, type LookUp } from './evaluate';
import { type Fields, isAbsent, isMissing } from './fields';
import { type Formula, referencesIn, totalsIn } from './formula';
import { haveSameLabels, type Labels, type LoadReport, type MetricReading, type Observation } from './observations';
import { percentile, type Series } from './series';

/** How to get a metric's number from a run. */
export interface MetricFormula {
  readonly label: string;
  /** The part of a run that it is about, such as a stage. With the label, they are unique. */
  readonly labels: Labels;
  readonly formula: Formula;
  /** Turns the formula's value into the base unit. */
  readonly factor: number;
  readonly details: readonly { readonly formula: Formula }[];
  /** The variants that it has a value for. */
  readonly variants: readonly string[];
}

/** What one benchmark found on one side. */
export interface BenchmarkResult extends LoadReport {
  readonly fields: Fields;
  readonly latency?: Series;
}

const FEWEST_SAMPLES_FOR_A_TREND = 60;

/** The fields of a benchmark that any formula asks for. */
export function wantedFields(
  metrics: readonly Pick<MetricFormula, 'formula' | 'details'>[],
  benchmark: string,
): string[] {
  const formulas = metrics.flatMap(({ formula, details }) => [formula, ...details.map((detail) => detail.formula)]);
  const references = formulas.flatMap(referencesIn).filter((reference) => reference.benchmark === benchmark);
  return [...new Set(references.map(({ name }) => name))];
}

/** Boils one run down to a number for each metric, so that its samples need not be kept. */
export function observe(
  { variant, round, sketches }: Pick<Observation, 'variant' | 'round' | 'sketches'>,
  metrics: readonly MetricFormula[],
  results: ReadonlyMap<string, BenchmarkResult>,
): Observation[] {
  const lookUp: LookUp = ({ benchmark, name }) => {
    const result = results.get(benchmark);
    const field = result?.fields(name) ?? { missing: 'nothing ran' };
    return isMissing(field) ? { ...field, missing: `in ${result?.source ?? benchmark}, ${field.missing}` } : field;
  };
  const read = ({ formula, factor, details }: MetricFormula): MetricReading => {
    const reading = evaluate(formula, lookUp);
    return {
      reading: isMissing(reading) ? reading : { ...reading, value: reading.value * factor },
      details: details.map((detail) => evaluate(detail.formula, lookUp)),
      absent: referencesIn(formula).flatMap((each) => (isAbsent(lookUp(each)) ? each.name : [])),
      addends: totalsIn(formula).map((addend) => evaluateSum(addend, lookUp)),
    };
  };
  const loads = new Map<string, LoadReport>();
  for (const [name, { source, attempts, work, flaw, warnings, latency }] of results)
    loads.set(name, { source, attempts, work, flaw, warnings, startRatio: startRatioOf(latency) });
  const own = metrics.filter(({ variants }) => variants.includes(variant));
  const parts = firstOfEach([{ labels: {} }, ...own], ({ labels }) => JSON.stringify(labels));
  return parts.map((part, index) => ({
    variant,
    round,
    labels: part.labels,
    readings: new Map(own.filter((each) => haveSameLabels(each, part)).map((each) => [each.label, read(each)])),
    loads,
    sketches: index === 0 ? sketches : [],
  }));
}

export function startRatioOf(latency: Series | undefined): number | undefined {
  if (!latency || latency.weights || latency.values.length < FEWEST_SAMPLES_FOR_A_TREND) return undefined;
  const third = Math.floor(latency.values.length / 3);
  const medianOf = (values: Float64Array): number => percentile({ values }, 50);
  return medianOf(latency.values.subarray(0, third)) / medianOf(latency.values.subarray(-third));
}
