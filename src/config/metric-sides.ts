import type { Metric } from '../analysis/metric';
import { alternativesOf, type Bar } from '../measure/bar';
import { parseUnit } from '../measure/units';
import type { Path, Problem } from '../settings/problems';
import { listed, suggestion } from '../words';
import { appliesTo, type Benchmark } from './config';
import type { MetricScale } from './metric-scale';
import type { MetricSettings } from './schema';

export interface Columns {
  readonly variants: readonly string[];
  /** For each variant that is not measured: metric label → value as written. */
  readonly recorded: ReadonlyMap<string, Readonly<Record<string, string>>>;
  readonly problems: Problem[];
}

export type Sides = Pick<Metric, 'variants' | 'baseline' | 'candidate' | 'judged' | 'recorded'>;

export function checkVariantNames(
  names: readonly string[] | undefined,
  path: Path,
  { variants, problems }: Columns,
): void {
  for (const [index, name] of (names ?? []).entries()) {
    if (variants.includes(name)) continue;
    const message = `There is no variant "${name}". ${suggestion(name, variants)}`;
    problems.push({ path: [...path, index], message, unknownName: name });
  }
}

/** Which variants a metric has a value for, and which of them its bars are about. */
export function resolveSides(
  label: string,
  { only, compare }: MetricSettings,
  used: readonly Benchmark[],
  scale: MetricScale,
  columns: Columns,
): Sides {
  const recorded = recordedValues(label, scale, columns);
  const hasValue = (variant: string): boolean =>
    columns.recorded.has(variant) ? recorded.has(variant) : used.every((benchmark) => appliesTo(benchmark, variant));
  const variants = columns.variants.filter((variant) => (only?.includes(variant) ?? true) && hasValue(variant));
  const [baseline = '', candidate = ''] = compare ?? [columns.variants[0], columns.variants.at(-1)];
  const isNarrowed = only !== undefined || used.some((benchmark) => benchmark.only !== undefined);
  const judged = (isNarrowed ? variants : [candidate]).filter((variant) => !columns.recorded.has(variant));
  const sides = { variants, baseline, candidate, judged, recorded };
  const path = ['metrics', label];
  if (variants.every((variant) => recorded.has(variant))) {
    const message = 'This metric applies to no variant that is measured. Widen "only" here or on its benchmark.';
    columns.problems.push({ path, atKey: true, message });
  } else {
    const [message] = scale.bars.flatMap(alternativesOf).flatMap((bar) => objectionTo(bar, sides) ?? []);
    if (message) columns.problems.push({ path: [...path, 'bar'], message });
  }
  return sides;
}

function objectionTo(
  { scale, text }: Bar,
  { variants, baseline, candidate, judged, recorded }: Sides,
): string | undefined {
  const isUnmeasured = scale === 'absolute' ? judged.length === 0 : recorded.has(baseline) && recorded.has(candidate);
  if (isUnmeasured)
    return `"${text}" would judge only recorded values. Name a measured variant in "only" or "compare".`;
  const lacking = [baseline, candidate].filter((side) => !variants.includes(side));
  if (scale === 'absolute' || (lacking.length === 0 && baseline !== candidate)) return undefined;
  const cause =
    baseline === candidate
      ? `both sides are "${baseline}". Compare two variants`
      : `the metric is not measured on ${listed(lacking)}. Widen "only", set "compare"`;
  return `"${text}" compares two variants, but ${cause}, or use an absolute bar.`;
}

function recordedValues(
  label: string,
  { unit, factor }: MetricScale,
  { recorded, problems }: Columns,
): Map<string, number> {
  const values = new Map<string, number>();
  for (const [variant, written] of recorded) {
    if (!Object.hasOwn(written, label)) continue;
    const [, digits, unitName = ''] =
      /^([-+]?\d*\.?\d+(?:e[-+]?\d+)?)\s*([^\d\s,.].*)?$/i.exec(written[label] ?? '') ?? [];
    const own = unitName === '' ? { base: unit, factor } : parseUnit(unitName);
    values.set(variant, (Number(digits) * own.factor) / (unitName === '%' ? 100 : 1));
    if (Number.isFinite(values.get(variant)) && own.base === unit) continue;
    const fix =
      unit === ''
        ? 'Write a plain number, or give the metric a unit.'
        : `Write a number in ${unit}, such as 1.5 ${unit}.`;
    problems.push({
      path: ['variants', variant, 'recorded', label],
      message: `"${written[label]}" is no value for ${label}. ${fix}`,
    });
  }
  return values;
}
