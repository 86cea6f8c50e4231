import { isMissing } from '../measure/fields';
import { nameOf, type Row, STOPPED } from '../results/schema';
import type { Warning } from '../warnings';
import { isGuard, type Pair } from './interim-analysis';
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
    const pairs = pairsAgainst(since?.base ?? '', row);
    if (row.blocking && row.verdict === 'inconclusive' && blocksAlone(pairs, row, rule)) return row;
    const change = changeIn(pairs, row, shared);
    const isOpen = change === 'undecided' && !isFinal;
    if (row.verdict === 'inconclusive')
      return { ...row, blocking: false, reason: change === 'none' ? 'this change does not add to it' : row.reason };
    if (change === 'worse' || (isFinal && blocksAlone(pairs, row, rule)))
      return { ...row, reason: 'the allowance is spent, and this change adds to it' };
    return {
      ...row,
      blocking: false,
      reason: isOpen ? STOPPED : 'the allowance is spent, but this change does not surely add to it',
    };
  });
  return { rows, warnings: warnings.slice(0, 1) };
}

/** Empty if a round lacks a number. */
function pairsAgainst(base: string, { samples, candidate }: Row): Pair[] {
  const pairs = (samples[candidate ?? ''] ?? []).map((value, round) => ({
    baseline: samples[base]?.[round] ?? Number.NaN,
    candidate: value ?? Number.NaN,
  }));
  return pairs.flatMap(Object.values).every(Number.isFinite) ? pairs : [];
}

/** A change that is far slower in only some deployments is never surely worse, and may yet take the whole allowance. */
function blocksAlone(pairs: readonly Pair[], { limits }: Row, rule: Rule): boolean {
  const [side = 1, at = 0] = [limits?.sides?.[0], limits?.at[0]];
  const limit = { side, at, strict: false };
  if (!limits || pairs.length === 0 || !isGuard(limits.scale, limit) || rule.onInconclusive === 'allow') return false;
  const bar = { text: '', label: '', scale: limits.scale, everyRun: false, limits: [limit] };
  return decideBar(bar, false, pairs, { ...rule, onInconclusive: 'auto' }).blocking;
}

function changeIn(pairs: readonly Pair[], { limits }: Row, rule: Rule): 'worse' | 'none' | 'undecided' {
  if (pairs.length === 0) return 'none';
  const values = pairs.flatMap(Object.values);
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
