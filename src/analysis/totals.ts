import { evaluate } from '../measure/evaluate';
import { isMissing, type Reading } from '../measure/fields';
import { type Formula, parseFormula, rewrite } from '../measure/formula';
import { type Row, STOPPED, variantsOf } from '../results/schema';
import { checkInvariant } from './invariant';

const AWAITS_MERGE = 'a total is judged when the shards are merged';

/** The formula, with these sums for its total() calls from left to right. */
export function evaluateTotal(formula: Formula, sums: readonly number[], factor: number): Reading {
  const left = [...sums];
  const summed = rewrite(formula, ({ kind }) =>
    kind === 'total' ? { kind: 'number', value: left.shift() ?? Number.NaN } : undefined,
  );
  const reading = evaluate(summed, () => ({ missing: 'a field is outside total()' }));
  return isMissing(reading) ? reading : { value: reading.value * factor };
}

/** Joins the rows that several cells or shards have for one total and bar. `isWhole` is false while shards are lacking. */
export function joinTotals(parts: readonly Row[], isWhole: boolean): Row[] {
  const [first] = parts;
  if (!first?.tally) return [...parts];
  const joined: Row = { ...first, cell: first.cell.stage === undefined ? {} : { stage: first.cell.stage } };
  const variants = parts.flatMap(variantsOf);
  const onEach = <T>(value: T): Record<string, T> => Object.fromEntries(variants.map((variant) => [variant, value]));
  const nothing = Object.fromEntries(Object.keys(first.values).map((variant) => [variant, null]));
  const broken = (reason: string): Row[] => {
    const outcome = first.bar === null ? {} : { verdict: 'error' as const, blocking: true };
    return [
      {
        ...joined,
        ...outcome,
        values: nothing,
        missing: onEach(reason),
        reason,
        tally: { ...tally, sums: null, fault: reason },
      },
    ];
  };
  const { tally } = first;
  const lacking = parts.find((part) => !part.tally?.sums || (part.bar !== null && part.tally.fault));
  if (lacking) return broken(lacking.tally?.fault ?? 'a part of it is missing');

  const sums = (tally.sums ?? []).map((_, index) =>
    parts.reduce((total, part) => total + (part.tally?.sums?.[index] ?? 0), 0),
  );
  const reading = evaluateTotal(parseFormula(tally.formula), sums, tally.factor);
  if (isMissing(reading) && isWhole) return broken(reading.missing);
  const value = isMissing(reading) ? null : reading.value;
  const isCutShort = parts.some((part) => part.tally?.isCutShort);
  const row: Row = {
    ...joined,
    values: { ...nothing, ...onEach(value) },
    missing: {},
    reason: null,
    blocking: false,
    tally: { ...tally, sums, isCutShort },
  };
  if (first.bar === null) return [row];
  if (!isWhole || value === null) return [{ ...row, verdict: 'inconclusive', reason: AWAITS_MERGE }];
  if (isCutShort) return [{ ...row, verdict: 'inconclusive', reason: STOPPED }];
  const { holds } = checkInvariant({ limits: tally.limits }, [value]);
  return [{ ...row, verdict: holds ? 'pass' : 'fail', blocking: !holds }];
}
