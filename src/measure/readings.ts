import { firstOfEach } from '../groups';
import { type Breakdown, ENDPOINT, NAME, type Part, partsIn } from './breakdown';
import { evaluate, evaluateSum, type LookUp } from './evaluate';
import { type Fields, isAbsent, isMissing, isSeries, type Missing } from './fields';
import { type Formula, referencesIn, totalsIn } from './formula';
import {
  haveSameLabels,
  type Labels,
  type LoadReport,
  type MetricReading,
  type Observation,
  type PartReading,
} from './observations';
import type { LoadProfile } from './profile';
import { count, percentile, type Series } from './series';
import type { Checks, Work } from './work';

const OF_A_SUMMARY = /(?<![a-z])(p\d+|median|mean|avg)(?![a-z\d])/;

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
  /** It has a row for each endpoint, or each of something else, of the one benchmark that it reads. */
  readonly by?: string;
}

/** What one benchmark found on one side. */
export interface BenchmarkResult extends LoadReport {
  readonly fields: Fields;
  readonly latency?: Series;
  readonly breakdown?: Breakdown;
  readonly profile?: LoadProfile | Missing;
}

const FEWEST_SAMPLES_FOR_A_TREND = 60;
const FEWEST_SAMPLES_FOR_AN_END = 18;

/** The fields of a benchmark that any formula asks for. */
export function wantedFields(
  metrics: readonly Pick<MetricFormula, 'formula' | 'details'>[],
  benchmark: string,
): string[] {
  const formulas = metrics.flatMap(({ formula, details }) => [formula, ...details.map((detail) => detail.formula)]);
  const references = formulas.flatMap(referencesIn).filter((reference) => reference.benchmark === benchmark);
  return [...new Set(references.map(({ name }) => name))];
}

/** What any metric breaks this benchmark down by. */
export function wantedDimensions(metrics: readonly MetricFormula[], benchmark: string): string[] {
  const own = metrics.filter(({ formula }) => referencesIn(formula).some((each) => each.benchmark === benchmark));
  return [...new Set(own.flatMap(({ by }) => by ?? []))];
}

/** Boils one run down to a number for each metric, so that its samples need not be kept. */
export function observe(
  { variant, round, sketches, system, steps }: Pick<Observation, 'variant' | 'round' | 'sketches' | 'system' | 'steps'>,
  metrics: readonly MetricFormula[],
  results: ReadonlyMap<string, BenchmarkResult>,
): Observation[] {
  const whole = new Map([...results].filter(([, { isCut }]) => !isCut));
  const read = (metric: MetricFormula): MetricReading => ({
    ...readMetric(metric, whole),
    ...readParts(metric, whole),
  });
  const loads = new Map<string, LoadReport>();
  for (const [name, result] of results) {
    const { source, attempts, work, flaw, isCut, warnings, cost, saved, latency, breakdown, fields } = result;
    const wanted = wantedFields(metrics, name);
    const endpoints = new Map([...partsIn(breakdown, ENDPOINT)].map(([each, part]) => [each, medianOf(part)]));
    const byEndpoint = new Map(
      [...endpoints].map(([each, { tally }]) => [
        each,
        {
          total: tally?.requests ?? 0,
          failed: tally?.failed ?? 0,
          isUnknown: tally?.isUnknown,
          statuses: tally?.statuses,
          sizes: tally?.sizes,
          polls: tally?.polls,
        },
      ]),
    );
    loads.set(name, {
      source,
      attempts,
      work: work && {
        byEndpoint,
        samples: new Map([
          ...sampleCounts(wanted, fields),
          ...samplesByName(wanted, breakdown, wantedDimensions(metrics, name)),
        ]),
        lowest: lowestValues(wanted, fields, work),
        replicas: replicasWith(wanted, fields),
        ...work,
      },
      flaw,
      isCut,
      warnings,
      cost,
      saved,
      endpoints,
      startRatio: startRatioOf(latency),
      lateP75Ms: lateP75Of(latency),
    });
  }
  const own = metrics.filter(({ variants }) => variants.includes(variant));
  const parts = firstOfEach([{ labels: {} }, ...own], ({ labels }) => JSON.stringify(labels));
  return parts.map((part, index) => ({
    variant,
    round,
    labels: part.labels,
    readings: new Map(own.filter((each) => haveSameLabels(each, part)).map((each) => [each.label, read(each)])),
    loads,
    sketches: index === 0 ? sketches : [],
    ...(index === 0 && { system, steps }),
  }));
}

function sampleCounts(names: readonly string[], fields: Fields): Map<string, number> {
  return new Map(
    names.flatMap((name) => {
      // Memory is sampled by the clock, so a faster side has fewer samples of it.
      if (name.endsWith('.memory')) return [];
      const field = fields(name);
      if (isSeries(field)) return [[name, count(field)]];
      return 'isSampleCount' in field ? [[name, field.value]] : [];
    }),
  );
}

/** A program's own summary may have a `min` beside the figure that is read. */
function lowestValues(names: readonly string[], fields: Fields, { fastestMs }: Work): Map<string, number> {
  return new Map(
    names.flatMap((name) => {
      const field = fields(name);
      if (isSeries(field) && count(field) > 1)
        return [[name, field.values.reduce((least, each) => Math.min(least, each))]];
      const min = fastestMs === undefined && OF_A_SUMMARY.test(name) && fields(name.replace(OF_A_SUMMARY, 'min'));
      const value = min && (isSeries(min) ? min.values[0] : 'value' in min && min.value);
      return typeof value === 'number' ? [[name, value]] : [];
    }),
  );
}

/** Results with one name are pooled, so the loss of one would go unseen. */
function samplesByName(
  names: readonly string[],
  breakdown: Breakdown | undefined,
  by: readonly string[],
): [string, number][] {
  return [...(by.includes(NAME) ? partsIn(breakdown, NAME) : [])].flatMap(([part, { fields }]) =>
    [...sampleCounts(names, fields)].map(([name, samples]): [string, number] => [`${name} in ${part}`, samples]),
  );
}

function replicasWith(names: readonly string[], fields: Fields): Map<string, Checks> {
  return new Map(
    names.flatMap((name) => {
      const field = fields(name);
      const { part = 0, whole } = ('replicas' in field && field.replicas) || {};
      return whole ? [[name, { total: whole, failed: whole - part }]] : [];
    }),
  );
}

type Sources = ReadonlyMap<string, Pick<BenchmarkResult, 'source' | 'fields' | 'breakdown'>>;

function readMetric({ formula, factor, details }: MetricFormula, sources: Sources): MetricReading {
  const lookUp: LookUp = ({ benchmark, name }) => {
    const result = sources.get(benchmark);
    const field = result?.fields(name) ?? { missing: 'nothing ran' };
    return isMissing(field) ? { ...field, missing: `in ${result?.source ?? benchmark}, ${field.missing}` } : field;
  };
  const reading = evaluate(formula, lookUp);
  return {
    reading: isMissing(reading)
      ? reading
      : {
          ...reading,
          value: reading.value * factor,
          ...(reading.bucketMean && { bucketMean: reading.bucketMean * factor }),
        },
    details: details.map((detail) => evaluate(detail.formula, lookUp)),
    absent: referencesIn(formula).flatMap((each) => (isAbsent(lookUp(each)) ? each.name : [])),
    addends: totalsIn(formula).map((addend) => evaluateSum(addend, lookUp)),
  };
}

function readParts(metric: MetricFormula, sources: Sources): Partial<MetricReading> {
  const { benchmark = '' } = referencesIn(metric.formula)[0] ?? {};
  const { source, breakdown } = sources.get(benchmark) ?? {};
  if (metric.by === undefined || source === undefined) return {};
  const parts = breakdown?.(metric.by) ?? { missing: `the output cannot be broken down by ${metric.by}` };
  if ('missing' in parts) return { reading: { missing: `in ${source}, ${parts.missing}` } };
  const readPart = ({ fields, tally, meaning }: Part): PartReading => ({
    ...readMetric(metric, new Map([[benchmark, { source, fields }]])),
    tally,
    meaning,
  });
  return { parts: new Map([...parts].map(([name, part]) => [name, readPart(part)])) };
}

function medianOf({ fields, tally }: Part): PartReading {
  const field = fields('p50');
  const [fastestMs, meanMs, p90Ms] = ['min', 'mean', 'p90']
    .map((name) => fields(name))
    .map((each) => ('value' in each ? each.value : undefined));
  const reading = isSeries(field) ? { value: percentile(field, 50) } : field;
  return { reading, details: [], tally, fastestMs, meanMs, p90Ms };
}

export function startRatioOf(latency: Series | undefined): number | undefined {
  if (!latency || latency.weights || latency.values.length < FEWEST_SAMPLES_FOR_A_TREND) return undefined;
  const third = Math.floor(latency.values.length / 3);
  const middleOf = (values: Float64Array): number => percentile({ values }, 50);
  return middleOf(latency.values.subarray(0, third)) / middleOf(latency.values.subarray(-third));
}

function lateP75Of(latency: Series | undefined): number | undefined {
  if (!latency || latency.weights || latency.values.length < FEWEST_SAMPLES_FOR_AN_END) return undefined;
  return percentile({ values: latency.values.subarray(-Math.floor(latency.values.length / 3)) }, 75);
}
