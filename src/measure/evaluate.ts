import { type Field, isMissing, isSeries, type Measured, type Reading } from './fields';
import type { FieldReference, Formula, Operator } from './formula';
import { summarise } from './functions';
import { count, mapSeries, type Series, seriesOf, sum } from './series';

export type LookUp = (reference: FieldReference) => Field;

const ARITHMETIC: Record<Operator, (left: number, right: number) => number> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
};

/** One run's number for a formula, or why there is none. */
export function evaluate(formula: Formula, lookUp: LookUp): Reading {
  const field = fieldOf(formula, lookUp);
  if (!isSeries(field)) return field;
  const [only] = field.values;
  if (only !== undefined && count(field) === 1) return { value: only };
  return {
    missing: `the formula gives ${count(field)} samples, not one number; if they measure one thing, wrap it in mean(), p95() or the like`,
  };
}

/** One run's share of a total. */
export function evaluateSum(formula: Formula, lookUp: LookUp): Reading {
  const field = fieldOf(formula, lookUp);
  return isSeries(field) ? { value: sum(field) } : field;
}

function fieldOf(formula: Formula, lookUp: LookUp): Field {
  switch (formula.kind) {
    case 'number':
      return { value: formula.value };
    case 'field':
      return lookUp(formula);
    case 'or': {
      const first = fieldOf(formula.first, lookUp);
      return isMissing(first) && first.absent && !first.hasParts ? fieldOf(formula.fallback, lookUp) : first;
    }
    case 'summary': {
      const of = fieldOf(formula.of, lookUp);
      return isMissing(of) ? of : summarise(formula.name, formula.summary, isSeries(of) ? of : seriesOf([of.value]));
    }
    case 'total':
      return { missing: 'a total is only known over all runs' };
    case 'arithmetic':
      return combine(formula.operator, fieldOf(formula.left, lookUp), fieldOf(formula.right, lookUp));
  }
}

function combine(operator: Operator, left: Field, right: Field): Field {
  // A failed source outranks an absent name, so that or() cannot paper over it.
  if (isMissing(right) && !right.absent) return right;
  if (isMissing(left)) return left;
  if (isMissing(right)) return right;
  const apply = ARITHMETIC[operator];
  if (isSeries(left)) {
    return isSeries(right) ? pairUp(left, right, apply) : mapEach(left, (value) => apply(value, right.value), true);
  }
  if (isSeries(right)) return mapEach(right, (value) => apply(left.value, value), operator !== '/');
  return combineNumbers(operator, left, right);
}

function combineNumbers(operator: Operator, left: Measured, right: Measured): Reading {
  const apply = ARITHMETIC[operator];
  const value = apply(left.value, right.value);
  if (!Number.isFinite(value)) return { missing: 'the formula divides by zero' };
  const thin = left.thin ?? right.thin;
  if (operator === '-' && left.value === 1 && right.counts) {
    return { value, counts: { part: right.counts.whole - right.counts.part, whole: right.counts.whole } };
  }
  if (operator === '*' && (left.bucketMean ?? right.bucketMean) !== undefined)
    return { value, thin, bucketMean: (left.bucketMean ?? left.value) * (right.bucketMean ?? right.value) };
  const isCount = ({ value: number }: Measured): boolean => Number.isInteger(number) && number >= 0;
  const isShareOfEvents = operator === '/' && isCount(left) && isCount(right) && value <= 1;
  if (isShareOfEvents) return { value, thin, counts: { part: left.value, whole: right.value } };
  const pooled =
    left.pooled?.map((each, index) => apply(each, right.pooled?.[index] ?? right.value)) ??
    right.pooled?.map((each) => apply(left.value, each));
  return { value, thin, pooled };
}

function mapEach(series: Series, change: (value: number) => number, isLinear: boolean): Field {
  const mapped = mapSeries(series, change);
  // A histogram's last bucket is infinite to begin with.
  if (mapped.values.some((value, index) => !Number.isFinite(value) && Number.isFinite(series.values[index])))
    return { missing: 'the formula divides by zero' };
  return isLinear && series.exactMean !== undefined
    ? { ...mapped, exactMean: change(series.exactMean), bounds: series.bounds?.map(change) }
    : mapped;
}

function pairUp(left: Series, right: Series, apply: (left: number, right: number) => number): Field {
  if (left.weights || right.weights || left.values.length !== right.values.length) {
    return { missing: `series of ${count(left)} and ${count(right)} samples cannot be paired; summarise each first` };
  }
  return finite(mapSeries(left, (value, index) => apply(value, right.values[index] ?? Number.NaN)));
}

function finite(series: Series): Field {
  return series.values.every(Number.isFinite) ? series : { missing: 'the formula divides by zero' };
}
