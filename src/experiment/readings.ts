import { evaluate, type LookUp } from '../metrics/evaluate';
import { referencesIn } from '../metrics/formula';
import { isMissing, type MetricReading } from '../metrics/measurements';
import { describesFailures } from '../metrics/requests';
import type { Metric } from '../verdict/metric';
import type { Finding } from './benchmark-runner';

/** The fields of a benchmark that any formula asks for. */
export function wantedFields(metrics: readonly Metric[], benchmark: string): string[] {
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
    const field = findings.get(benchmark)?.fields(name) ?? { missing: 'the benchmark did not run' };
    return isMissing(field) ? { ...field, missing: `in ${benchmark}, ${field.missing}` } : field;
  };
  const read = (metric: Metric): MetricReading => {
    const reading = evaluate(metric.formula, lookUp);
    return {
      reading: isMissing(reading) ? reading : { ...reading, value: reading.value * metric.factor },
      details: metric.details.map(({ formula }) => evaluate(formula, lookUp)),
      invalid: invalidityOf(metric, findings),
    };
  };
  return new Map(
    metrics.filter(({ variants }) => variants.includes(variant)).map((metric) => [metric.label, read(metric)]),
  );
}

function invalidityOf({ formula }: Metric, findings: ReadonlyMap<string, Finding>): string | undefined {
  const references = referencesIn(formula);
  const names = references.map(({ name }) => name);
  const isAboutFailures =
    names.some(describesFailures) && names.every((name) => describesFailures(name) || name === 'requests');
  return references
    .map(({ benchmark }) => findings.get(benchmark))
    .find((finding) => finding?.invalid && !(isAboutFailures && finding.hadTraffic))?.invalid;
}
