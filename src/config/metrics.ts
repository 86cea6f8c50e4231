import { type FieldReference, type Formula, parseFormula, referencesIn } from '../metrics/formula';
import { type Meaning, meaningOf } from '../metrics/meaning';
import { betterFor, parseUnit } from '../metrics/units';
import { type Bar, readBarWords, resolveBar } from '../verdict/bar';
import type { Detail, Metric } from '../verdict/metric';
import { listed, suggestion } from '../words';
import { appliesTo, type Benchmark } from './config';
import { closedFieldList, fieldMeaning } from './field-meanings';
import { attempt, type Path, type Problem } from './problems';
import type { MetricSettings } from './schema';

export interface MetricContext {
  readonly variants: readonly string[];
  readonly benchmarks: readonly Benchmark[];
  readonly problems: Problem[];
}

export function resolveMetric(label: string, written: MetricSettings, context: MetricContext): Metric | undefined {
  const { problems } = context;
  const path = ['metrics', label];
  const known = problems.length;
  const formula = parseFormula(written.value);
  const meaning = checkedMeaning(formula, [...path, 'value'], context);
  const details = (written.detail ?? []).map((text, index) => resolveDetail(text, [...path, 'detail', index], context));
  checkVariantNames(written.only, [...path, 'only'], context);
  checkVariantNames(written.compare, [...path, 'compare'], context);
  if (problems.length > known) return undefined;

  const words = (written.bar ?? []).map(readBarWords);
  const isBarOnAShare = words.some(
    ({ unit, direction, comparison }) => unit === 'pp' || (unit === '%' && direction === '' && comparison !== '±'),
  );
  const unitName = written.unit ?? meaning.unit ?? (isBarOnAShare ? '%' : undefined);
  const unit = parseUnit(unitName ?? '');
  if (meaning.unit && (meaning.unit !== unit.base || unit.factor !== 1)) {
    const message = `${written.value} is in ${meaning.unit}, not ${unitName}. Remove unit: a bar may use any unit.`;
    problems.push({ path: [...path, 'unit'], message });
  }
  const barContext = {
    unit: unitName,
    better: written.better ?? meaning.better ?? betterFor(unit.base),
    everyRun: written['every-run'],
  };
  const bars = words.flatMap(
    (each, index) => attempt(problems, [...path, 'bar', index], () => resolveBar(each, barContext)) ?? [],
  );
  const sides = resolveSides(formula, written, context);
  checkSides(sides, bars, path, problems);
  const deltaStyle = written.delta ?? 'percent';
  const isAssumedShare = isBarOnAShare && (written.unit ?? meaning.unit) === undefined;
  return {
    label,
    formula,
    isAssumedShare,
    unit: unit.base,
    factor: unit.factor,
    better: barContext.better,
    bars,
    ...sides,
    deltaStyle,
    details,
  };
}

export function checkVariantNames(
  names: readonly string[] | undefined,
  path: Path,
  { variants, problems }: Omit<MetricContext, 'benchmarks'>,
): void {
  for (const [index, name] of (names ?? []).entries()) {
    if (variants.includes(name)) continue;
    const message = `There is no variant "${name}". ${suggestion(name, variants)}`;
    problems.push({ path: [...path, index], message, unknownName: name });
  }
}

function resolveDetail(text: string, path: Path, context: MetricContext): Detail {
  const formula = parseFormula(text);
  const { unit = '' } = checkedMeaning(formula, path, context);
  const [first, ...others] = referencesIn(formula);
  const isOneField = others.length === 0 && (formula.kind === 'field' || formula.kind === 'or');
  return { label: first && isOneField ? first.name : text, formula, unit };
}

function checkedMeaning(formula: Formula, path: Path, { benchmarks, problems }: MetricContext): Meaning {
  const ofField = ({ benchmark: benchmarkName, name }: FieldReference): Meaning => {
    const benchmark = benchmarks.find((each) => each.name === benchmarkName);
    const meaning = benchmark && fieldMeaning(benchmark, name);
    if (!benchmark) {
      const mend = suggestion(
        benchmarkName,
        benchmarks.map((each) => each.name),
      );
      problems.push({ path, message: `There is no benchmark "${benchmarkName}". ${mend}`, unknownName: benchmarkName });
    } else if (!meaning) {
      const mend =
        benchmark.run && !benchmark.parse
          ? 'Add "parse: json" or a regex to it.'
          : suggestion(name, closedFieldList(benchmark) ?? []);
      problems.push({ path, message: `The benchmark ${benchmarkName} has no field "${name}". ${mend}` });
    }
    return meaning ?? {};
  };
  referencesIn(formula).forEach(ofField);
  const meaning = meaningOf(formula, ofField);
  if (meaning.isSeries) {
    problems.push({ path, message: 'This is a series, not one number. Wrap it in mean(), p95() or the like.' });
  }
  return meaning;
}

type Sides = Pick<Metric, 'variants' | 'baseline' | 'candidate' | 'judged'>;

function resolveSides(formula: Formula, { only, compare }: MetricSettings, context: MetricContext): Sides {
  const used = context.benchmarks.filter(({ name }) => referencesIn(formula).some((each) => each.benchmark === name));
  const variants = context.variants.filter(
    (variant) => (only?.includes(variant) ?? true) && used.every((benchmark) => appliesTo(benchmark, variant)),
  );
  const [baseline = '', candidate = ''] = compare ?? [context.variants[0], context.variants.at(-1)];
  const isNarrowed = only !== undefined || used.some((benchmark) => benchmark.only !== undefined);
  return { variants, baseline, candidate, judged: isNarrowed ? variants : [candidate] };
}

function checkSides(
  { variants, baseline, candidate }: Sides,
  bars: readonly Bar[],
  path: Path,
  problems: Problem[],
): void {
  if (variants.length === 0) {
    problems.push({
      path,
      atKey: true,
      message: 'This metric applies to no variant. Widen "only" here or on its benchmark.',
    });
    return;
  }
  const lacking = [baseline, candidate].filter((side) => !variants.includes(side));
  const comparison = bars.find((bar) => bar.scale !== 'absolute');
  if (!comparison || (lacking.length === 0 && baseline !== candidate)) return;
  const cause =
    baseline === candidate
      ? `both sides are "${baseline}". Compare two variants`
      : `the metric is not measured on ${listed(lacking)}. Widen "only", set "compare"`;
  problems.push({
    path: [...path, 'bar'],
    message: `"${comparison.text}" compares two variants, but ${cause}, or use an absolute bar.`,
  });
}
