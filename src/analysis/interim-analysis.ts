import type { Limit, Scale } from '../measure/bar';
import type { Counts } from '../measure/fields';
import {
  average,
  type Interval,
  type Prior,
  plainInterval,
  shareInterval,
  type Tails,
  trimmedInterval,
} from './interval';

/** One round's numbers. An absolute bar ignores the baseline. */
export interface Pair {
  readonly baseline: number;
  readonly candidate: number;
  /** The events behind the candidate's share, where known. */
  readonly counts?: Counts;
}

/** What is being asked of the rounds. */
export interface Question {
  readonly scale: Scale;
  readonly limit: Limit;
  /** The metric is a fraction, such as an error rate. */
  readonly isShare: boolean;
  /** For the logarithm of candidate over baseline. */
  readonly prior?: Prior;
}

/** What the rounds so far say about one limit. */
export interface InterimAnalysis {
  readonly verdict: 'pass' | 'fail' | 'undecided';
  /** What `interval` is of. A relative bar falls back to a difference when it meets a zero. */
  readonly scale: Scale;
  readonly interval: readonly [number, number];
  readonly mean: 'geometric' | 'arithmetic';
  readonly kept: readonly number[];
  /** Rounds left out of the estimate that lie on the other side of the limit. */
  readonly dissenting: readonly number[];
  /** The standard deviation of one round: a fraction where the mean is geometric, else in the metric's unit. */
  readonly noise: number;
  readonly roundsNeeded: number;
  readonly isOverLimit: boolean;
  readonly isSurelyWorse: boolean;
}

/** The rounds as one number each, where larger is worse. */
interface Frame {
  readonly scores: readonly number[];
  readonly limit: number;
  readonly interval: Interval;
  readonly scale: Scale;
  readonly mean: InterimAnalysis['mean'];
  /** Turns a score back into what the user is shown. */
  readonly show: (score: number) => number;
  /** The low end of the candidate's worsening, where that is not the interval's own. */
  readonly leastWorsening?: number;
}

const TOLERANCE = 1e-9;

/** Without `tails` there is no interval, and the estimate alone decides. */
export function analyse(question: Question, pairs: readonly Pair[], tails: Tails | undefined): InterimAnalysis {
  const frame = frameOf(question, pairs, tails ?? { low: 0.5, high: 0.5 });
  const { estimate, standardError, kept } = frame.interval;
  const { low, high } = tails ? frame.interval : { low: estimate, high: estimate };
  const ends = [frame.show(low), frame.show(high)];
  const noise = standardError * Math.sqrt(pairs.length);
  // Under a guard, a gain that is not sure is more likely no change at all.
  const likely = isGuard(question.scale, question.limit) && frame.limit > 0 ? Math.max(0, estimate) : estimate;
  return {
    verdict: allZeroVerdict(question, pairs) ?? decide(low, high, frame, question.limit),
    scale: frame.scale,
    interval: [Math.min(...ends), Math.max(...ends)],
    mean: frame.mean,
    kept,
    dissenting: frame.scores.flatMap((score, index) =>
      !kept.includes(index) && score > frame.limit !== estimate > frame.limit ? [index] : [],
    ),
    noise,
    roundsNeeded: Math.ceil(3 + 13 * (noise / (likely - frame.limit)) ** 2),
    isOverLimit: estimate > frame.limit,
    isSurelyWorse: (frame.leastWorsening ?? low) > 0,
  };
}

/** A comparison that unchanged code satisfies, as against a promised improvement or an absolute limit. */
export function isGuard(scale: Scale, { side, at }: Limit): boolean {
  return scale !== 'absolute' && side * at > 0;
}

function decide(low: number, high: number, frame: Frame, { strict }: Limit): InterimAnalysis['verdict'] {
  // A wild round that was set aside must not widen the allowance for rounding.
  const counted = frame.interval.kept.map((index) => Math.abs(frame.scores[index] ?? 0));
  const size = frame.mean === 'geometric' ? 1 : Math.max(Math.abs(frame.limit), ...counted);
  const tolerance = TOLERANCE * size;
  if (low > frame.limit + tolerance) return 'fail';
  // Written so that NaN decides nothing.
  if (!(high <= frame.limit + tolerance)) return 'undecided';
  return strict && low >= frame.limit - tolerance ? 'fail' : 'pass';
}

function allZeroVerdict({ scale, limit }: Question, pairs: readonly Pair[]): InterimAnalysis['verdict'] | undefined {
  if (scale !== 'relative' || pairs.some(({ baseline, candidate }) => baseline !== 0 || candidate !== 0)) {
    return undefined;
  }
  return isGuard(scale, limit) || (limit.at === 0 && !limit.strict) ? 'pass' : 'fail';
}

function frameOf(question: Question, pairs: readonly Pair[], tails: Tails): Frame {
  const { scale, isShare, limit } = question;
  if (scale === 'difference') {
    const differences = pairs.map(({ baseline, candidate }) => candidate - baseline);
    return linearFrame(question, differences, tails);
  }
  if (scale === 'relative') {
    const hasLogarithm = limit.at > -1 && pairs.every(({ baseline, candidate }) => baseline > 0 && candidate > 0);
    if (!hasLogarithm) return zeroFrame(limit, pairs, tails);
    const ratios = pairs.map(({ baseline, candidate }) => candidate / baseline);
    return logFrame(question, ratios, 1, tails);
  }
  const values = pairs.map(({ candidate }) => candidate);
  if (isShare && [limit.at, ...values].every((value) => value >= 0 && value <= 1)) {
    return shareFrame(limit, pairs, tails);
  }
  const isPositive = [limit.at, ...values].every((value) => value > 0);
  return isPositive ? logFrame(question, values, 0, tails) : linearFrame(question, values, tails);
}

function logFrame({ scale, limit, prior }: Question, values: readonly number[], offset: number, tails: Tails): Frame {
  const scores = values.map((value) => limit.side * Math.log(value));
  return {
    scores,
    limit: limit.side * Math.log(offset + limit.at),
    interval: trimmedInterval(scores, tails, scale === 'relative' ? prior : undefined),
    scale,
    mean: 'geometric',
    show: (score) => Math.exp(limit.side * score) - offset,
  };
}

function linearFrame({ scale, limit, isShare }: Question, values: readonly number[], tails: Tails): Frame {
  const scores = values.map((value) => limit.side * value);
  return {
    scores,
    limit: limit.side * limit.at,
    interval: (isShare ? plainInterval : trimmedInterval)(scores, tails),
    scale,
    mean: 'arithmetic',
    show: (score) => limit.side * score + 0,
  };
}

/** A ratio has no logarithm at zero, so ask instead how far each candidate is from what its baseline allows. */
function zeroFrame({ side, at }: Limit, pairs: readonly Pair[], tails: Tails): Frame {
  const scores = pairs.map(({ baseline, candidate }) => {
    const excess = candidate - (1 + at) * baseline;
    return Math.abs(excess) <= TOLERANCE * candidate ? 0 : side * excess;
  });
  const interval = trimmedInterval(scores, tails);
  const allowance = at * average(interval.kept.map((index) => pairs[index]?.baseline ?? Number.NaN));
  const worsenings = pairs.map(({ baseline, candidate }) => side * (candidate - baseline));
  return {
    scores,
    limit: 0,
    interval,
    scale: 'difference',
    mean: 'arithmetic',
    show: (score) => side * score + allowance + 0,
    leastWorsening: trimmedInterval(worsenings, tails).low,
  };
}

function shareFrame({ side, at }: Limit, pairs: readonly Pair[], tails: Tails): Frame {
  const bad = (share: number): number => (side === 1 ? share : 1 - share);
  const scores = pairs.map(({ candidate }) => bad(candidate));
  let part = 0;
  let whole = 0;
  for (const { counts } of pairs) {
    part += counts?.part ?? Number.NaN;
    whole += counts?.whole ?? Number.NaN;
  }
  const counts = whole > 0 ? { part: side === 1 ? part : whole - part, whole } : undefined;
  const interval = shareInterval(scores, counts, tails);
  return { scores, limit: bad(at), interval, scale: 'absolute', mean: 'arithmetic', show: bad };
}
