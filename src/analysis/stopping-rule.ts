import type { Bar } from '../measure/bar';
import { analyse, type InterimAnalysis, isGuard, type Pair, type Question } from './interim-analysis';
import { GAP, isOftenFarWorse, roundsApart, roundsFarFromSteady, roundsFarPast } from './intermittent';
import type { Prior } from './interval';

export type OnInconclusive = 'auto' | 'block' | 'allow';

export interface Rule {
  readonly minRounds: number;
  readonly maxRounds: number;
  /** How many statistical limits the whole gate has: any of them can fail it, so they share the risk. */
  readonly bars: number;
  readonly onInconclusive: OnInconclusive;
  /** Time ran out, so the last round given is the final analysis. */
  readonly isOutOfTime?: boolean;
  /** All rounds ran on one deployment. */
  readonly sharesDeployment?: boolean;
  /** For a row that is one of many. */
  readonly priorAfter?: (rounds: number) => Prior | undefined;
}

export interface Decision {
  readonly verdict: 'pass' | 'fail' | 'inconclusive';
  readonly blocking: boolean;
  /** The rounds that the decision rests on. */
  readonly rounds: number;
  readonly analysis: InterimAnalysis;
  /** Null when there were too few rounds to give one. */
  readonly interval: readonly [number, number] | null;
}

export const ALPHA = 0.05;
export const DEFAULT_MAX_ROUNDS = 12;
export const FEWEST_ROUNDS_FOR_AN_INTERVAL = 3;
/** Enough for rounds whose differences have a correlation of 0.5 with the one before. */
const SHARED_WIDENING = Math.sqrt(3);
/** Rounds that are all this many times past a limit are no noise, however far apart they lie. */
const BEYOND_DOUBT = 3;
const [TO_BLOCK, TO_GO_ON] = [
  { rounds: 4, oneIn: 3, margin: 0.5 },
  { rounds: 2, oneIn: 4, margin: 1 },
];
const SEVERITY = { pass: 0, inconclusive: 1, fail: 2 };

/** Replays the interim analyses of one or more rounds in order, and stops where the gate would. */
export function decideBar(bar: Bar, isShare: boolean, pairs: readonly Pair[], rule: Rule): Decision {
  const decisions = bar.limits.map((limit) => decideLimit({ scale: bar.scale, limit, isShare }, pairs, rule));
  const worst = worstOf(decisions);
  if (bar.isFloor && worst.verdict === 'inconclusive' && worst.interval && isFarPast(bar, pairs))
    return { ...worst, verdict: 'fail', blocking: true };
  if (bar.isFloor && worst.verdict === 'inconclusive' && rule.onInconclusive === 'auto' && isOftenPast(bar, pairs))
    return { ...worst, blocking: true };
  const [upper, lower] = decisions;
  if (
    worst.verdict !== 'pass' ||
    !upper?.interval ||
    !lower?.interval ||
    upper.analysis.scale !== lower.analysis.scale
  ) {
    return worst;
  }
  // The two guards of "within" each vouch for one end.
  return { ...worst, interval: [lower.interval[0], upper.interval[1]] };
}

/** A large difference scatters widely, so its interval would reach down to a floor that no round came near. */
function isFarPast({ limits }: Bar, pairs: readonly Pair[]): boolean {
  return limits.some(
    ({ side, at }) => side * at > 0 && pairs.every(({ baseline, candidate }) => (candidate - baseline) / at > 2),
  );
}

/** The percentage beside a floor must block too, so the floor needs less evidence than a bar of its own. */
function isOftenPast({ scale, limits }: Bar, pairs: readonly Pair[]): boolean {
  const least = Math.max(FEWEST_ROUNDS_FOR_AN_INTERVAL, pairs.length / TO_BLOCK.oneIn);
  return limits.some((limit) => roundsFarFromSteady(scale, limit, pairs, TO_BLOCK.margin).length >= least);
}

/** The decision that speaks for several: the most severe, and of those the one that saw the most rounds. */
export function worstOf<T extends Pick<Decision, 'verdict' | 'blocking' | 'rounds'>>(decisions: readonly T[]): T {
  const rank = (decision: T): number => SEVERITY[decision.verdict] * 2 + Number(decision.blocking);
  return decisions.reduce((worst, next) =>
    (rank(next) - rank(worst) || next.rounds - worst.rounds) > 0 ? next : worst,
  );
}

/** Of bars that are joined by "or": the mildest decision, and of those the first. An ERROR in any stands. */
export function bestOf<T>(all: readonly T[], outcomeOf: (each: T) => { verdict: string | null; blocking: boolean }): T {
  const rank = (each: T): number => {
    const { verdict, blocking } = outcomeOf(each);
    return ['error', 'pass', 'inconclusive', 'fail'].indexOf(verdict ?? '') * 2 + Number(blocking);
  };
  return all.reduce((best, next) => (rank(next) < rank(best) ? next : best));
}

function decideLimit(question: Question, allPairs: readonly Pair[], rule: Rule): Decision {
  const pairs = allPairs.slice(0, rule.maxRounds);
  const firstAnalysis = Math.max(rule.minRounds, FEWEST_ROUNDS_FOR_AN_INTERVAL);
  if (pairs.length < firstAnalysis) return decideWithoutInterval(question, pairs, rule);
  for (let rounds = firstAnalysis; ; rounds++) {
    const isLatest = rounds === pairs.length;
    const isFinal = rounds === rule.maxRounds || (isLatest && rule.isOutOfTime);
    const tail = isFinal ? ALPHA / 2 : ALPHA / rule.maxRounds;
    const analysis = analyse({ ...question, prior: rule.priorAfter?.(rounds) }, pairs.slice(0, rounds), {
      low: tail / rule.bars,
      high: tail,
      widening: rule.sharesDeployment ? SHARED_WIDENING : 1,
    });
    const decision = { rounds, analysis: analysis, interval: analysis.interval };
    if (analysis.verdict === 'fail') return { ...decision, verdict: 'fail', blocking: true };
    // A gain in the other deployments does not make up for those that are far worse.
    if (analysis.verdict === 'pass' && !hasTwoSpeeds(question, pairs.slice(0, rounds), isFinal ? TO_BLOCK : TO_GO_ON)) {
      // The gate may have gone on for another bar, and met deployments that are far worse.
      const far = roundsFarPast(question.scale, question.limit, pairs);
      const later = far.filter((round) => round > rounds).map((round) => round - 1);
      if (later.length > 0 && (far.length > 1 || isOftenFarWorse(question.scale, question.limit, pairs))) continue;
      const dissenting = [...analysis.dissenting, ...later];
      return { ...decision, analysis: { ...analysis, dissenting }, verdict: 'pass', blocking: false };
    }
    const range = rangeBeyondDoubt(question, pairs.slice(0, rounds));
    if (range) return { ...decision, interval: range, verdict: 'fail', blocking: true };
    if (isLatest) return { ...decision, verdict: 'inconclusive', blocking: blocks(question, pairs, analysis, rule) };
  }
}

/** The least and the greatest change of a round, if all are far past the limit. */
function rangeBeyondDoubt({ scale, limit }: Question, pairs: readonly Pair[]): [number, number] | undefined {
  const ratios = pairs.map(({ baseline, candidate }) => candidate / baseline);
  const isFarPast = (ratio: number): boolean =>
    ratio > 0 && Number.isFinite(ratio) && (ratio / (1 + limit.at)) ** limit.side > BEYOND_DOUBT;
  return scale === 'relative' && isGuard(scale, limit) && ratios.every(isFarPast)
    ? [Math.min(...ratios) - 1, Math.max(...ratios) - 1]
    : undefined;
}

function decideWithoutInterval(question: Question, pairs: readonly Pair[], rule: Rule): Decision {
  const analysis = analyse(question, pairs, undefined);
  const decision = { rounds: pairs.length, analysis: analysis, interval: null };
  if ((pairs.length === rule.maxRounds || rule.isOutOfTime) && analysis.verdict !== 'undecided') {
    return { ...decision, verdict: analysis.verdict, blocking: analysis.verdict === 'fail' };
  }
  return { ...decision, verdict: 'inconclusive', blocking: blocks(question, pairs, analysis, rule) };
}

/** Whether so many rounds stand out beyond the limit. */
function hasTwoSpeeds({ scale, limit }: Question, pairs: readonly Pair[], least: typeof TO_BLOCK): boolean {
  const groups = isGuard(scale, limit)
    ? [roundsFarFromSteady(scale, limit, pairs, least.margin), roundsApart(scale, limit, pairs, GAP.toBlock)]
    : [roundsFarPast(scale, limit, pairs)];
  return groups.some(({ length }) => length >= Math.max(least.rounds, pairs.length / least.oneIn));
}

function blocks(
  question: Question,
  pairs: readonly Pair[],
  analysis: InterimAnalysis,
  { onInconclusive }: Rule,
): boolean {
  if (onInconclusive !== 'auto') return onInconclusive === 'block';
  const { scale, limit } = question;
  if (!isGuard(scale, limit) || hasTwoSpeeds(question, pairs, TO_BLOCK)) return true;
  const far = roundsFarFromSteady(scale, limit, pairs).length;
  return (
    analysis.isOverLimit &&
    (analysis.isSurelyWorse || far >= Math.max(3, pairs.length / 4) || isOftenFarWorse(scale, limit, pairs))
  );
}
