import { type Contents, sizesIn } from '../measure/requests';
import { joinWork, type Work } from '../measure/work';
import { changedValues, replacedValues } from './changed-values';
import {
  brokenPattern,
  inContents,
  lostPart,
  newFailureMark,
  otherText,
  runawayValue,
  sameValue,
} from './content-differences';
import { countDifferences } from './count-differences';
import { type Difference, FEWEST_EVENTS, MOST_MOVED_SHARE, type Pair, sizeOf } from './difference';
import { misroutedAnswers } from './misrouted-answers';

// One round's sample of answers is small, above all that of a rare endpoint, so these compare all rounds together.

const MARGIN = { share: 0.03, standardErrors: 5 };
const LEAST_LOST_BYTES = 20;
/** A ratio of variances. */
const SPLIT = 100;
const MOST_NAMED = 2;

function meanSizeIn(contents: Contents): { mean: number; variance: number } {
  const [{ total, squares }, count] = [sizesIn(contents), contents.answers];
  return { mean: total / count, variance: Math.max(0, squares - total ** 2 / count) / count ** 2 };
}

const smallerAnswers: Difference = ([{ contents: first }, { contents: second }]) => {
  if (!first || !second) return undefined;
  const [usual, own] = [meanSizeIn(first), meanSizeIn(second)];
  const [before, after] = [usual.mean, own.mean];
  const noise = MARGIN.standardErrors * Math.sqrt(usual.variance + own.variance);
  // Where the baseline's answers have one size, a small part may be missing from some.
  const isSplit =
    own.variance * second.answers > Math.max(SPLIT * usual.variance * first.answers, ((before - after) / 2) ** 2);
  return before - after > Math.max(LEAST_LOST_BYTES, isSplit ? 0 : MOST_MOVED_SHARE * before, noise)
    ? [sizeOf(before), `${sizeOf(after)} an answer`]
    : undefined;
};

const newKind: Difference = ([{ kinds: first }, { kinds: second = new Map<string, number>(), requests }]) => {
  const least = Math.max(
    Math.min(2 * FEWEST_EVENTS, requests),
    FEWEST_EVENTS,
    MARGIN.share * Math.max(...second.values()),
  );
  // A redirect's target comes last, and says more than its media type.
  const [name] = [...second].findLast(([each, count]) => count >= least && !first?.has(each)) ?? [];
  return name && first ? ['none', name] : undefined;
};

const IN_BODIES = [...inContents(MARGIN), newFailureMark(MARGIN), otherText, lostPart, smallerAnswers, sameValue];

/** With `isOneSide`, a first run is held against later ones, and a value may well change over time. */
export function sampledDifferences(pairs: readonly Pair[], { isOneSide = false } = {}): string[] {
  const firstIn = (differences: readonly Difference[], own: readonly Pair[]): string[] =>
    [
      ...inAllRounds(differences, own),
      ...(isOneSide
        ? replacedValues(own)
        : [...changedValues(own), ...inAllRounds([brokenPattern, runawayValue], own)]),
    ].slice(0, 1);
  const byEndpoint = pairsByEndpoint(pairs);
  const ofEndpoints = [...byEndpoint].flatMap(([name, own]) =>
    firstIn([newKind, ...IN_BODIES], own).map((text) => `for ${name}, ${text}`),
  );
  const ofTwoSides = isOneSide ? [] : [...aroundTheLoad(pairs), ...misroutedAnswers(byEndpoint)];
  return [...ofTwoSides, ...firstIn(IN_BODIES, pairs), ...ofEndpoints].slice(0, MOST_NAMED);
}

function pairsByEndpoint(pairs: readonly Pair[]): Map<string, Pair[]> {
  const pairsOf = (name: string): Pair[] =>
    pairs.flatMap((pair): Pair[] => {
      const [first, second] = pair.map((work) => samplesIn(work).get(name));
      return first && second ? [[first, second]] : [];
    });
  const names = new Set(pairs.flatMap(([first]) => [...samplesIn(first).keys()]));
  return new Map([...names].map((name) => [name, pairsOf(name)]));
}

function samplesIn({ sampledByEndpoint, sampledAfterLoad }: Work): ReadonlyMap<string, Work> {
  return sampledByEndpoint ?? sampledAfterLoad ?? new Map();
}

/** A script's setup() fetches what the whole load rests on, and its teardown() may count what the load has left. */
function aroundTheLoad(pairs: readonly Pair[]): string[] {
  return [...(pairs[0]?.[0].aroundTheLoad?.keys() ?? [])].flatMap((name) => {
    const own = pairs.map((pair): Pair => {
      const on = (side: 0 | 1): Work => ({ ...pair[side].aroundTheLoad?.get(name), requests: pair[side].requests });
      return [on(0), on(1)];
    });
    const [inEveryRound] = inContents(MARGIN).flatMap((difference) => {
      const all = own.map(difference);
      return all.every(Boolean) && all[0] ? `${all[0][1]} against ${all[0][0]}` : [];
    });
    const found = inEveryRound ?? countDifferences(own)[0];
    return found ? `for ${name}, ${found}` : [];
  });
}

/** The first of `differences` that is there, and that the baseline's rounds do not have among themselves. */
function inAllRounds(differences: readonly Difference[], pairs: readonly Pair[]): string[] {
  const usual = pairs.map(([first]) => first);
  const [first, second] = [joinWork(usual), joinWork(pairs.map(([, each]) => each))];
  if (!first || !second || Math.min(first.requests, second.requests) < FEWEST_EVENTS) return [];
  for (const difference of differences) {
    const found = difference([first, second]);
    if (found && !usual.some((one) => usual.some((other) => difference([one, other]))))
      return [`${found[1]} against ${found[0]}`];
  }
  return [];
}
