import type { Metric } from '../analysis/metric';
import { readAlternatives, resolveAlternatives } from '../measure/bar';
import type { Meaning } from '../measure/meaning';
import { betterFor, parseUnit } from '../measure/units';
import { attempt, type Path, type Problem } from '../settings/problems';
import type { MetricSettings } from './schema';

export type MetricScale = Pick<Metric, 'unit' | 'factor' | 'better' | 'bars' | 'isAssumedShare'>;

/** A metric's unit and bars, from what was written and what its formula is known to mean. */
export function resolveScale(written: MetricSettings, meaning: Meaning, path: Path, problems: Problem[]): MetricScale {
  const words = (written.bar ?? []).map(readAlternatives);
  const isBarOnAShare = words
    .flat()
    .some(
      ({ unit, direction, comparison }) => unit === 'pp' || (unit === '%' && direction === '' && comparison !== '±'),
    );
  const unitName = written.unit ?? meaning.unit ?? (isBarOnAShare ? '%' : undefined);
  const unit = parseUnit(unitName ?? '');
  if (meaning.unit && !meaning.isAssumed && (meaning.unit !== unit.base || unit.factor !== 1)) {
    const message = `${written.value} is in ${meaning.unit}, not ${unitName}. Remove unit: a bar may use any unit.`;
    problems.push({ path: [...path, 'unit'], message });
  }
  const better = written.better ?? meaning.better ?? betterFor(unit.base);
  const context = { unit: unitName, better, everyRun: written['every-run'] };
  return {
    unit: unit.base,
    factor: unit.factor,
    better,
    bars: words.flatMap(
      (each, index) => attempt(problems, [...path, 'bar', index], () => resolveAlternatives(each, context)) ?? [],
    ),
    isAssumedShare: isBarOnAShare && (written.unit ?? meaning.unit) === undefined,
  };
}
