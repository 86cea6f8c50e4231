import { type BarWords, impliedUnit, readAlternatives, resolveBar } from '../measure/bar';
import { centreOf, deltaOf } from './centre';
import { checkInvariant } from './invariant';
import { bestOf, decideBar, FEWEST_ROUNDS_FOR_AN_INTERVAL } from './stopping-rule';

export interface JudgeInput {
  /** One number a round: times in ms, sizes in bytes, shares as fractions. May be empty for an absolute bar. */
  readonly baseline: readonly number[];
  readonly candidate: readonly number[];
  /** Such as "under 10% higher" or "at least 99%". */
  readonly bar: string;
  /** Needed only by bars that say better, worse or regression. */
  readonly better?: 'lower' | 'higher';
  /** The most rounds that would have been run. Default: the length of the arrays. */
  readonly maxRounds?: number;
  /** How many bars the whole gate has. Default: 1. */
  readonly bars?: number;
}

export interface Judgement {
  readonly verdict: 'pass' | 'fail' | 'inconclusive' | 'error';
  readonly blocking: boolean;
  /** Candidate / baseline - 1; null where there is none. */
  readonly delta: number | null;
  /** Of the relative change, the difference or the candidate's value, as the bar asks; null below three rounds. */
  readonly interval: readonly [number, number] | null;
  /** The rounds that the gate would have used. */
  readonly rounds: number;
  /** Why the verdict is "error"; else null. */
  readonly reason: string | null;
}

/**
 * Judges paired rounds as the gate would, with an interim analysis after each.
 * Throws on a bar or arguments that make no sense; missing or unusable numbers give the verdict "error".
 */
export function judge(input: JudgeInput): Judgement {
  return bestOf(
    readAlternatives(input.bar).map((words) => judgeAlone(input, words)),
    (each) => each,
  );
}

function judgeAlone(input: JudgeInput, words: BarWords): Judgement {
  const { baseline, candidate, better, maxRounds = Math.max(1, candidate.length), bars = 1 } = input;
  const unit = impliedUnit(words);
  const bar = resolveBar(words, { unit, better });
  for (const [name, value] of Object.entries({ maxRounds, bars })) {
    if (!Number.isInteger(value) || value < 1) throw new RangeError(`${name} must be a whole number from 1.`);
  }
  if (baseline.length !== candidate.length && (bar.scale !== 'absolute' || baseline.length > 0)) {
    throw new RangeError(`Rounds are paired, but baseline has ${baseline.length} and candidate ${candidate.length}.`);
  }
  const numbers = [...baseline, ...candidate];
  if (candidate.length === 0) return unanswered('There are no rounds.');
  if (!numbers.every(Number.isFinite)) return unanswered('A round is missing or not a finite number.');
  if (bar.scale === 'relative' && numbers.some((value) => value < 0)) {
    return unanswered('A relative bar cannot judge negative values. Use a difference, such as "at most 5 higher".');
  }
  const isMeantAsAShare = unit === '%' && bar.limits.every(({ at }) => at <= 1);
  if (isMeantAsAShare && numbers.some((value) => value > 1))
    return unanswered('The bar takes the values for fractions, and one is above 1. Divide percentages by 100.');

  if (bar.everyRun) {
    const rounds = candidate.slice(0, maxRounds);
    const firstBreach = rounds.findIndex((value) => !checkInvariant(bar, [value]).holds);
    const blocking = firstBreach >= 0;
    const used = blocking ? firstBreach + 1 : rounds.length;
    return { verdict: blocking ? 'fail' : 'pass', blocking, delta: null, interval: null, rounds: used, reason: null };
  }
  const pairs = candidate.map((value, index) => ({ baseline: baseline[index] ?? Number.NaN, candidate: value }));
  const { verdict, blocking, interval, rounds, analysis } = decideBar(bar, unit === '%', pairs, {
    minRounds: FEWEST_ROUNDS_FOR_AN_INTERVAL,
    maxRounds,
    bars: bars + bar.limits.length - 1,
    onInconclusive: 'auto',
  });
  const delta = deltaOf(centreOf(baseline, analysis), centreOf(candidate, analysis));
  return { verdict, blocking, delta, interval, rounds, reason: null };
}

function unanswered(reason: string): Judgement {
  return { verdict: 'error', blocking: true, delta: null, interval: null, rounds: 0, reason };
}
