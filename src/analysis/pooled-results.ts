import { isMissing } from '../measure/fields';
import { rounded } from '../words';
import type { Column } from './columns';
import type { Metric } from './metric';
import { STEADY } from './steady-loss';

const FAR_WORSE = 2;
/** Among many values, a few are far worse by chance. */
const LEAST_SHARE = 0.01;
/** Up to so many values are compared round by round, so that a machine's drift does not hide a change. */
const FEW = 10;

/** A program that prints equally many values in each run may print a result of its own in each place. */
export function hiddenResult({ baseline, candidate, bars }: Metric, columns: readonly Column[]): string | undefined {
  const [before = [], after = []] = [baseline, candidate].map((side) =>
    columns
      .find(({ variant }) => variant === side)
      ?.readings.map(({ reading }) => (isMissing(reading) ? [] : (reading.pooled ?? []))),
  );
  const [first = []] = before;
  if (after.length < STEADY.rounds || [...before, ...after].some(({ length }) => length !== first.length))
    return undefined;
  const directions = bars.flatMap(({ limits }) => limits.map(({ side }) => side));
  const factorAt = (place: number, direction: number): number => {
    const [usual = [], own = []] = [before, after].map((runs) => runs.map((run) => (run[place] ?? 0) ** direction));
    const apart = Math.min(...usual) > 0 ? Math.min(...own) / Math.max(...usual) || 0 : 0;
    const inEachRound = Math.min(...own.map((value, round) => value / (usual[round] ?? Number.NaN))) || 0;
    return first.length <= FEW && apart > 1 ? inEachRound : apart;
  };
  const factors = first.map((_, place) => Math.max(0, ...directions.map((each) => factorAt(place, each))));
  const worst = Math.max(0, ...factors);
  const change = Number.isFinite(worst) ? `${rounded(worst)} times worse` : '0';
  return factors.filter((factor) => factor > FAR_WORSE).length > LEAST_SHARE * Math.max(1, first.length - 1)
    ? `pools ${first.length} values, and number ${factors.indexOf(worst) + 1} of them is ${change} on ${candidate} in every round. If they are different results, give each a name and a bar.`
    : undefined;
}
