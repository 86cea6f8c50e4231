import { isMissing } from '../measure/fields';
import { nameOf, type Row, STOPPED } from '../results/schema';
import type { Warning } from '../warnings';
import type { Metric } from './metric';
import { decideBar, type Rule } from './stopping-rule';
import type { Samples } from './validity';

/** Unchanged code lies right on the limit of "no worse", so that test gets only a fifth of a bar's risk. */
const CAUTION = 5;
/** Once a change is surely smaller than this, no more rounds are spent on it. */
const NEGLIGIBLE = 0.01;

/** Rows that compare with a release block only a change that is itself surely worse than its base. */
export function judgeSince(
  { since, baseline: release }: Metric,
  { samples, rounds }: Samples,
  judged: readonly Row[],
  rule: Rule,
): { rows: Row[]; warnings: Warning[] } {
  const isSound = samples.every(
    ({ variant, invalid, reading, parts }) => variant === release || !(invalid || (!parts && isMissing(reading))),
  );
  const shared = { ...rule, bars: CAUTION * judged.length };
  const isFinal = rounds >= rule.maxRounds || rule.isOutOfTime === true;
  const warnings: Warning[] = [];
  const rows = judged.map((written): Row => {
    const row = { ...written, since };
    if (row.verdict === 'error' && isSound && rounds > 0) {
      const message = `${nameOf(row)} could not be judged, so nothing limits its creep: ${row.reason}.`;
      warnings.push({ code: 'since-unjudged', message });
      return { ...row, verdict: null, blocking: false };
    }
    if (row.verdict !== 'fail' && row.verdict !== 'inconclusive') return row;
    const change = changeAgainst(since?.base ?? '', row, shared);
    const isOpen = change === 'undecided' && !isFinal;
    if (row.verdict === 'inconclusive')
      return { ...row, blocking: false, reason: change === 'none' ? 'this change does not add to it' : row.reason };
    if (change === 'worse') return { ...row, reason: 'the allowance is spent, and this change adds to it' };
    return {
      ...row,
      blocking: false,
      reason: isOpen ? STOPPED : 'the allowance is spent, but this change does not surely add to it',
    };
  });
  return { rows, warnings: warnings.slice(0, 1) };
}

function changeAgainst(base: string, { samples, candidate, limits }: Row, rule: Rule): 'worse' | 'none' | 'undecided' {
  const pairs = (samples[candidate ?? ''] ?? []).map((value, round) => ({
    baseline: samples[base]?.[round] ?? Number.NaN,
    candidate: value ?? Number.NaN,
  }));
  const values = pairs.flatMap(Object.values);
  if (pairs.length === 0 || !values.every(Number.isFinite)) return 'none';
  const [side = 1] = limits?.sides ?? [];
  const scale = values.every((value) => value > 0) ? 'relative' : 'difference';
  const verdictAt = (at: number): string =>
    decideBar(
      { text: '', label: '', scale, everyRun: false, limits: [{ side, at, strict: false }] },
      false,
      pairs,
      rule,
    ).verdict;
  if (verdictAt(0) === 'fail') return 'worse';
  return verdictAt(scale === 'relative' ? side * NEGLIGIBLE : 0) === 'pass' ? 'none' : 'undecided';
}
