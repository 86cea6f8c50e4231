import type { Metric } from '../analysis/metric';
import { COST_FIELDS } from '../measure/cost';
import { referencesIn } from '../measure/formula';
import type { Problem } from '../settings/problems';
import type { Benchmark, Config } from './config';
import { splitField } from './field-meanings';

/** `used` are the benchmarks that the metric reads. */
export function objectionToBy(metric: Metric, [benchmark, another]: readonly Benchmark[]): string | undefined {
  const { by, formula, details, isTotal, recorded } = metric;
  if (by === undefined || !benchmark) return undefined;
  if (isTotal || recorded.size > 0) return 'A total or a recorded value is one number. Remove "by".';
  if (another)
    return `A metric with "by" reads one benchmark, and this one reads ${benchmark.name} and ${another.name}.`;
  const { objectionToBy: ofDriver, key } = benchmark.driver;
  if (!ofDriver) return `A ${key} benchmark has no endpoints or names. Remove "by".`;
  const whole = [formula, ...details.map((detail) => detail.formula)]
    .flatMap(referencesIn)
    .find(
      ({ name }) =>
        splitField(benchmark, name).collector || (COST_FIELDS.has(name) && key !== 'run') || name === 'duration',
    );
  return whole
    ? `${whole.benchmark}.${whole.name} is known only for the whole load. Give it a metric without "by".`
    : ofDriver(by);
}

/** A row keeps its endpoint among the values of its axes. */
export function checkByAgainstAxes({ metrics, cells }: Config): Problem[] {
  const taken = ['stage', ...Object.keys(cells[0]?.labels ?? {})];
  return metrics.flatMap(({ label, by = '' }) =>
    taken.includes(by)
      ? [
          {
            path: ['metrics', label, 'by'],
            message: `"${by}" also names a stage or an axis of the sweep. Rename the tag or the axis.`,
          },
        ]
      : [],
  );
}
