import type { Work } from '../measure/work';
import { listed } from '../words';
import { MOST_MOVED_SHARE, type Pair } from './difference';
import { average, rangeOf, tQuantile } from './interval';

export const STEADY = { rounds: 3, scatters: 5 };
export const LEAST_SHARE = 0.03;
export const IN_EVERY_ROUND = 'in every round';
const BY_CHANCE = 0.002;
const LARGE_SHARE = 0.25;

export interface Loss {
  readonly amount: number;
  readonly share: number;
  /** The rounds that have it. */
  readonly pairs: readonly Pair[];
  /** Those rounds in words. */
  readonly when: string;
}

interface Round {
  readonly pair: Pair;
  readonly round: number;
  readonly value: number;
}

/**
 * By how much some of the other side's rounds lie below all other runs of both sides, if that is far more than those vary.
 * A deployment may come up broken, so one round is enough for a large loss. Under a random load, such a loss shows in the means.
 */
export function steadyLoss(pairs: readonly Pair[], read: (work: Work) => number): Loss | undefined {
  const usual = pairs.map(([first]) => read(first));
  const own = pairs.map((pair, index) => ({ pair, round: index + 1, value: read(pair[1]) }));
  const values = own.map(({ value }) => value).sort((a, b) => a - b);
  if (pairs.length < STEADY.rounds || [...usual, ...values].some(Number.isNaN)) return undefined;
  for (let count = pairs.length; count > 0; count--) {
    const [rest, highest = 0] = [[...usual, ...values.slice(count)], values[count - 1]];
    const amount = Math.min(...rest) - highest;
    const share = amount / Math.min(...rest);
    if (amount <= STEADY.scatters * rangeOf(rest)) continue;
    if (count === pairs.length && amount > rangeOf(values)) return { amount, share, pairs, when: IN_EVERY_ROUND };
    if (count < pairs.length && share > MOST_MOVED_SHARE) {
      const low = own.filter(({ value }) => value <= highest);
      return lossIn(low, amount, share);
    }
  }
  const amount = average(usual) - average(values);
  const standardError = Math.sqrt((varianceOf(usual) + varianceOf(values)) / pairs.length);
  const isSure = amount > tQuantile(BY_CHANCE, 2 * pairs.length - 2) * standardError;
  const share = amount / average(usual);
  return isSure && share > MOST_MOVED_SHARE
    ? { amount, share, pairs, when: 'on average' }
    : lossInMostRounds(usual, own);
}

/** A worker that falls behind catches up in some rounds, which says nothing of how much a sound one varies. */
function lossInMostRounds(usual: readonly number[], own: readonly Round[]): Loss | undefined {
  const least = Math.min(...usual);
  const margin = Math.max(LARGE_SHARE * least, STEADY.scatters * rangeOf(usual));
  const low = own.filter(({ value }) => least - value > margin);
  const amount = least - Math.max(...low.map(({ value }) => value));
  return least > 0 && low.length * 2 > own.length ? lossIn(low, amount, amount / least) : undefined;
}

function lossIn(low: readonly Round[], amount: number, share: number): Loss {
  return { amount, share, pairs: low.map(({ pair }) => pair), when: inRounds(low.map(({ round }) => round)) };
}

function varianceOf(values: readonly number[]): number {
  const mean = average(values);
  return values.reduce((total, value) => total + (value - mean) ** 2, 0) / (values.length - 1);
}

export function inRounds(rounds: readonly number[]): string {
  return `in ${rounds.length === 1 ? 'round' : 'rounds'} ${listed(rounds.map(String))}`;
}
