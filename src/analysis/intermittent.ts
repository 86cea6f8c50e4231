import type { Limit, Scale } from '../measure/bar';
import { isGuard, type Pair } from './interim-analysis';
import { rangeOf } from './interval';

// A change that is terrible in some deployments and fine in the others widens its own interval, until nothing is sure.

const MANY_ROUNDS = 6;
const LEAST_EXCESS = 0.2;
const FEWEST_USUAL = 4;
export const GAP = { toName: 1.5, toBlock: 4 };

export function isOftenFarWorse(scale: Scale, { side, at }: Limit, pairs: readonly Pair[]): boolean {
  const allowed = scale === 'relative' ? (1 + at) ** side : 1;
  const factors = pairs.map(({ baseline, candidate }) => (candidate / baseline) ** side);
  if (!factors.every((factor) => factor > 0 && Number.isFinite(factor))) return false;
  const roundsBeyond = (factor: number): number =>
    factors.filter((each) => each > factor * allowed).length - factors.filter((each) => each < 1 / factor).length;
  const { length } = pairs;
  const mean = Math.exp(factors.reduce((total, factor) => total + Math.log(factor), 0) / length);
  return (
    (roundsBeyond(1) >= Math.max(3, length) && mean > 1.5 * allowed) ||
    roundsBeyond(1.1) >= Math.max(3, length) ||
    roundsBeyond(1.5) >= Math.max(2, length / 2) ||
    roundsBeyond(2) >= Math.max(2, length / 3) ||
    roundsBeyond(3) >= Math.max(2, length / 4) ||
    roundsBeyond(5) >= length / 4
  );
}

/**
 * The rounds, from 1, in which the candidate is past the limit by more than the baseline moves, even against its worst round.
 * Noise would hit both sides, so this needs no factor, and suits a difference or a baseline of 0 too.
 * Where many such rounds are asked for, a `margin` below 1 is enough.
 */
export function roundsFarFromSteady(scale: Scale, { side, at }: Limit, pairs: readonly Pair[], margin = 1): number[] {
  const scores = pairs.map(({ baseline }) => side * baseline).sort((a, b) => b - a);
  const [worst = Number.NaN, ...others] = scores;
  // A count that is always 0 may well be 1 the next time.
  const step = Number(
    pairs.every(({ baseline, candidate }) => Number.isInteger(baseline) && Number.isInteger(candidate)),
  );
  // Among enough rounds, one bad one of the baseline counts only once.
  const noise = Math.max(2 * step, pairs.length >= MANY_ROUNDS ? margin * rangeOf(others) : 2 * rangeOf(scores));
  return pairs.flatMap(({ baseline, candidate }, index) => {
    const allowed = side * at * (scale === 'relative' ? baseline : 1);
    // Twice 20% lower is 36% lower.
    const least = allowed * (1 + margin * (scale === 'relative' && at < 0 ? 1 + at : 1));
    const isFar = side * (candidate - baseline) > least && side * candidate - worst - allowed > noise;
    return isFar ? index + 1 : [];
  });
}

/** The rounds, from 1, that miss a limit of any kind by a fifth, and by twice as much as the rounds that meet it vary. */
export function roundsFarPast(scale: Scale, { side, at }: Limit, pairs: readonly Pair[]): number[] {
  const excesses = pairs.map(({ baseline, candidate }) => {
    const allowed = { relative: baseline * (1 + at), difference: baseline + at, absolute: at }[scale];
    return (side * (candidate - allowed)) / Math.abs(allowed) || 0;
  });
  const noise = 2 * rangeOf(excesses.filter((excess) => excess <= 0 && Number.isFinite(excess)));
  return excesses.flatMap((excess, index) => (excess > Math.max(LEAST_EXCESS, noise) ? index + 1 : []));
}

/**
 * The rounds, from 1, that are past the limit, if a gap of `gap` times the other rounds' range lies between the two groups.
 * It goes by each round's own change, so a machine that slows both sides does not hide it.
 */
export function roundsApart(scale: Scale, { side, at }: Limit, pairs: readonly Pair[], gap: number): number[] {
  const isRelative = scale === 'relative';
  const changes = pairs.map(
    ({ baseline, candidate }) => side * (isRelative ? Math.log(candidate / baseline) : candidate - baseline),
  );
  const limit = side * (isRelative ? Math.log1p(at) : at);
  const [past, usual] = [changes.filter((each) => each > limit), changes.filter((each) => each <= limit)];
  // Counts and rounded values fall into groups by themselves.
  const isMeasurable = changes.every(Number.isFinite) && new Set(usual).size >= FEWEST_USUAL;
  const isApart = Math.min(...past) - Math.max(...usual) > gap * rangeOf(usual);
  return isMeasurable && isApart && past.length > 1
    ? changes.flatMap((each, index) => (each > limit ? index + 1 : []))
    : [];
}

/** The rounds, from 1, that a report names as far past the limit. */
export function roundsToName(scale: Scale, limit: Limit, pairs: readonly Pair[]): number[] {
  if (isGuard(scale, limit)) {
    const nearer = roundsFarFromSteady(scale, limit, pairs, 0.5);
    const areMany = nearer.length >= Math.max(3, pairs.length / 3);
    const far = areMany ? nearer : roundsFarFromSteady(scale, limit, pairs);
    return [...new Set([...far, ...roundsApart(scale, limit, pairs, GAP.toName)])];
  }
  const far = roundsFarPast(scale, limit, pairs);
  return far.length * 2 <= pairs.length ? far : [];
}
