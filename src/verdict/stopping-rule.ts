import type { Bar } from './bar';
import { isGuard, type Look, look, type Pair, type Question } from './look';

export type OnInconclusive = 'auto' | 'block' | 'allow';

export interface Rule {
  readonly minRounds: number;
  readonly maxRounds: number;
  /** How many statistical limits the whole gate has: any of them can fail it, so they share the risk. */
  readonly bars: number;
  readonly onInconclusive: OnInconclusive;
  /** Time ran out, so the last round given is the final look. */
  readonly isOutOfTime?: boolean;
}

export interface Decision {
  readonly verdict: 'pass' | 'fail' | 'inconclusive';
  readonly blocking: boolean;
  /** The rounds that the decision rests on; later ones cannot change it. */
  readonly rounds: number;
  readonly look: Look;
  /** Null when there were too few rounds to give one. */
  readonly interval: readonly [number, number] | null;
}

const ALPHA = 0.05;
export const FEWEST_ROUNDS_FOR_AN_INTERVAL = 3;
const SEVERITY = { pass: 0, inconclusive: 1, fail: 2 };

/** Replays the looks at one or more rounds in order, and stops where the gate would. */
export function decideBar(bar: Bar, isShare: boolean, pairs: readonly Pair[], rule: Rule): Decision {
  const decisions = bar.limits.map((limit) => decideLimit({ scale: bar.scale, limit, isShare }, pairs, rule));
  const worst = worstOf(decisions);
  const [upper, lower] = decisions;
  if (worst.verdict !== 'pass' || !upper?.interval || !lower?.interval || upper.look.scale !== lower.look.scale) {
    return worst;
  }
  // The two guards of "within" each vouch for one end.
  return { ...worst, interval: [lower.interval[0], upper.interval[1]] };
}

/** The decision that speaks for several: the most severe, and of those the one that saw the most rounds. */
export function worstOf<T extends Pick<Decision, 'verdict' | 'blocking' | 'rounds'>>(decisions: readonly T[]): T {
  const rank = (decision: T): number => SEVERITY[decision.verdict] * 2 + Number(decision.blocking);
  return decisions.reduce((worst, next) =>
    (rank(next) - rank(worst) || next.rounds - worst.rounds) > 0 ? next : worst,
  );
}

function decideLimit(question: Question, allPairs: readonly Pair[], rule: Rule): Decision {
  const pairs = allPairs.slice(0, rule.maxRounds);
  const firstLook = Math.max(rule.minRounds, FEWEST_ROUNDS_FOR_AN_INTERVAL);
  if (pairs.length < firstLook) return decideWithoutInterval(question, pairs, rule);
  for (let rounds = firstLook; ; rounds++) {
    const isLatest = rounds === pairs.length;
    const isFinal = rounds === rule.maxRounds || (isLatest && rule.isOutOfTime);
    const tail = isFinal ? ALPHA / 2 : ALPHA / rule.maxRounds;
    const seen = look(question, pairs.slice(0, rounds), { low: tail / rule.bars, high: tail });
    const decision = { rounds, look: seen, interval: seen.interval };
    if (seen.verdict !== 'undecided') return { ...decision, verdict: seen.verdict, blocking: seen.verdict === 'fail' };
    if (isLatest) return { ...decision, verdict: 'inconclusive', blocking: blocks(question, seen, rule) };
  }
}

function decideWithoutInterval(question: Question, pairs: readonly Pair[], rule: Rule): Decision {
  const seen = look(question, pairs, undefined);
  const decision = { rounds: pairs.length, look: seen, interval: null };
  if ((pairs.length === rule.maxRounds || rule.isOutOfTime) && seen.verdict !== 'undecided') {
    return { ...decision, verdict: seen.verdict, blocking: seen.verdict === 'fail' };
  }
  return { ...decision, verdict: 'inconclusive', blocking: blocks(question, seen, rule) };
}

function blocks({ scale, limit }: Question, seen: Look, { onInconclusive }: Rule): boolean {
  if (onInconclusive !== 'auto') return onInconclusive === 'block';
  return !isGuard(scale, limit) || (seen.isOverLimit && seen.isSurelyWorse);
}
