import type { Metric } from '../config/metric';
import { evaluate, evaluateSum, type LookUp } from '../metrics/evaluate';
import { referencesIn, totalsIn } from '../metrics/formula';
import { type Fields, isMissing, type MetricReading } from '../metrics/measurements';
import { describesFailures } from '../metrics/requests';
import type { Series } from '../metrics/series';

/** What one benchmark found on one side. */
export interface Finding {
  /** Its name in messages. */
  readonly source: string;
  readonly fields: Fields;
  readonly latency?: Series;
  readonly invalid: string | undefined;
  /** Requests were made and counted, so their failures can be judged even when nothing else can. */
  readonly hadTraffic: boolean;
}

/** The fields of a benchmark that any formula asks for. */
export function wantedFields(metrics: readonly Pick<Metric, 'formula' | 'details'>[], benchmark: string): string[] {
  const formulas = metrics.flatMap(({ formula, details }) => [formula, ...details.map((detail) => detail.formula)]);
  const references = formulas.flatMap(referencesIn).filter((reference) => reference.benchmark === benchmark);
  return [...new Set(references.map(({ name }) => name))];
}

/** Boils one run down to a number for each metric, so that its samples need not be kept. */
export function readingsOf(
  metrics: readonly Metric[],
  variant: string,
  findings: ReadonlyMap<string, Finding>,
): Map<string, MetricReading> {
  const lookUp: LookUp = ({ benchmark, name }) => {
    const finding = findings.get(benchmark);
    const field = finding?.fields(name) ?? { missing: 'nothing ran' };
    return isMissing(field) ? { ...field, missing: `in ${finding?.source ?? benchmark}, ${field.missing}` } : field;
  };
  const read = (metric: Metric): MetricReading => {
    const reading = evaluate(metric.formula, lookUp);
    return {
      reading: isMissing(reading) ? reading : { ...reading, value: reading.value * metric.factor },
      details: metric.details.map(({ formula }) => evaluate(formula, lookUp)),
      addends: totalsIn(metric.formula).map((addend) => evaluateSum(addend, lookUp)),
      invalid: invalidityOf(metric, findings),
    };
  };
  return new Map(
    metrics.filter(({ variants }) => variants.includes(variant)).map((metric) => [metric.key, read(metric)]),
  );
}

function invalidityOf({ formula }: Metric, findings: ReadonlyMap<string, Finding>): string | undefined {
  const references = referencesIn(formula);
  const names = references.map(({ name }) => name);
  const isAboutFailures =
    names.some(describesFailures) && names.every((name) => describesFailures(name) || name === 'requests');
  const spoilt = references
    .map(({ benchmark }) => findings.get(benchmark))
    .find((finding) => finding?.invalid && !(isAboutFailures && finding.hadTraffic));
  return spoilt && `in ${spoilt.source}, ${spoilt.invalid}`;
}
