import type { Detail, Metric } from '../analysis/metric';
import { type FieldReference, type Formula, parseFormula, referencesIn, rewrite, totalsIn } from '../measure/formula';
import { type Meaning, meaningOf } from '../measure/meaning';
import type { Path, Problem } from '../settings/problems';
import { suggestion } from '../words';
import { objectionToBy } from './check-by';
import type { Benchmark } from './config';
import { fieldMeaning, knownFields, splitField } from './field-meanings';
import { resolveScale } from './metric-scale';
import { type Columns, checkVariantNames, resolveSides } from './metric-sides';
import { resolveAllowance } from './releases';
import type { MetricSettings } from './schema';

export interface MetricContext extends Columns {
  readonly benchmarks: readonly Benchmark[];
}

/** One metric, or one for each stage of the benchmark that it reads; none if it makes no sense. */
export function resolveMetric(label: string, written: MetricSettings, context: MetricContext): Metric[] {
  const { problems } = context;
  const path = ['metrics', label];
  const known = problems.length;
  const formula = parseFormula(written.value);
  const meaning = checkedMeaning(formula, [...path, 'value'], context);
  const details = (written.detail ?? []).map((text, index) => resolveDetail(text, [...path, 'detail', index], context));
  checkVariantNames(written.only, [...path, 'only'], context);
  checkVariantNames(written.compare, [...path, 'compare'], context);
  if (problems.length > known) return [];

  const used = context.benchmarks.filter(({ name }) => referencesIn(formula).some((each) => each.benchmark === name));
  const scale = resolveScale(written, meaning, path, problems);
  if (scale.factor !== 1 && formula.kind !== 'arithmetic' && used.some(({ driver }) => driver.convertsUnits)) {
    const message = 'This format gives times in ms and sizes in bytes, whatever the file says. Use one of those.';
    problems.push({ path: [...path, 'unit'], message });
  }
  const metric: Metric = {
    label,
    labels: {},
    by: written.by,
    formula,
    ...scale,
    ...resolveSides(label, written, used, scale, context),
    isTotal: totalsIn(formula).length > 0,
    text: written.value,
    isOnce: used.some(({ once }) => once),
    deltaStyle: written.delta ?? 'percent',
    details,
  };
  const objection = objectionToBy(metric, used);
  if (objection) problems.push({ path: [...path, 'by'], message: objection });
  const allowance = resolveAllowance(written, metric, meaning, problems);
  return perStage(metric.isTotal ? asTotal(metric, used, problems) : { ...metric, allowance }, context);
}

/** There is only one of it, so there are no sides and no statistics. */
function asTotal(metric: Metric, used: readonly Benchmark[], problems: Problem[]): Metric {
  if (new Set(used.map(({ once = false, only }) => JSON.stringify([once, only?.toSorted()]))).size > 1) {
    const message =
      'These benchmarks differ in "once" or "only", so some runs would be left out. Give each a total of its own.';
    problems.push({ path: ['metrics', metric.label, 'value'], message });
  }
  if (
    metric.details.length > 0 ||
    metric.recorded.size > 0 ||
    metric.bars.some(({ scale, or }) => or || scale !== 'absolute')
  ) {
    const message =
      'A total is one number for the whole gate. Give it no detail, no recorded value, and only a bar such as "exactly 0".';
    problems.push({ path: ['metrics', metric.label], atKey: true, message });
  }
  return { ...metric, bars: metric.bars.map((bar) => ({ ...bar, everyRun: true })) };
}

function perStage(metric: Metric, { benchmarks, problems }: MetricContext): Metric[] {
  const lacksStage = (part: Formula, benchmark: Benchmark): part is FieldReference =>
    part.kind === 'field' && part.benchmark === benchmark.name && splitField(benchmark, part.name).stage === undefined;
  const references = [metric, ...metric.details].flatMap(({ formula }) => referencesIn(formula));
  const [staged, another] = benchmarks.filter(
    (each) => each.driver.stages && references.some((part) => lacksStage(part, each)),
  );
  if (!staged) return [metric];
  for (const variant of metric.recorded.keys()) {
    const message = `This has a row for each stage, and one recorded value cannot stand for all. Name a stage in the formula: ${staged.name}["${staged.driver.stages?.[0]}"].`;
    problems.push({ path: ['variants', variant, 'recorded', metric.label], message });
  }
  if (another) {
    const message = `This has a row for each stage of ${staged.name}, so it must name one stage of ${another.name}: ${another.name}["${another.driver.stages?.[0]}"].`;
    problems.push({ path: ['metrics', metric.label, 'value'], message });
  }
  return (staged.driver.stages ?? []).map((stage) => {
    const at = (formula: Formula): Formula =>
      rewrite(formula, (part) => (lacksStage(part, staged) ? { ...part, name: `${stage}.${part.name}` } : undefined));
    const details = metric.details.map((detail) => ({ ...detail, formula: at(detail.formula) }));
    return { ...metric, labels: { stage }, formula: at(metric.formula), details };
  });
}

function resolveDetail(text: string, path: Path, context: MetricContext): Detail {
  const formula = parseFormula(text);
  const { unit = '' } = checkedMeaning(formula, path, context);
  if (totalsIn(formula).length > 0)
    context.problems.push({ path, message: 'A total is no detail. Make it a metric of its own.' });
  const [first, ...others] = referencesIn(formula);
  if (!first || others.length > 0 || (formula.kind !== 'field' && formula.kind !== 'or'))
    return { label: text, formula, unit };
  const { collect = {} } = context.benchmarks.find(({ name }) => name === first.benchmark) ?? {};
  const [head = '', ...rest] = first.name.split('.');
  return { label: Object.hasOwn(collect, head) ? rest.join('.') : first.name, formula, unit };
}

function checkedMeaning(formula: Formula, path: Path, { benchmarks, problems }: MetricContext): Meaning {
  const ofField = ({ benchmark: benchmarkName, name }: FieldReference): Meaning => {
    const benchmark = benchmarks.find((each) => each.name === benchmarkName);
    const meaning = benchmark && fieldMeaning(benchmark, name);
    if (!benchmark) {
      const fix = suggestion(
        benchmarkName,
        benchmarks.map((each) => each.name),
      );
      problems.push({ path, message: `There is no benchmark "${benchmarkName}". ${fix}`, unknownName: benchmarkName });
    } else if (!meaning) {
      const hint = benchmark.collect && name.includes('.') ? undefined : benchmark.driver.fieldHint;
      const fix = hint ?? suggestion(name, knownFields(benchmark));
      problems.push({ path, message: `The benchmark ${benchmarkName} has no field "${name}". ${fix}` });
    }
    return meaning ?? {};
  };
  const meaning = meaningOf(formula, ofField);
  referencesIn(formula).forEach(ofField);
  if (meaning.isSeries) {
    problems.push({ path, message: 'This is a series, not one number. Wrap it in mean(), p95() or the like.' });
  }
  return meaning;
}
