import { tellsOfBacklog, tellsOfLookups } from '../measure/field-names';
import type { Work } from '../measure/work';
import { percent } from '../words';
import { FAILURE_FACTOR, MOST_MOVED_SHARE, type Pair, paceOf } from './difference';
import { LEAST_SHARE, STEADY, steadyLoss } from './steady-loss';

// What a system counts of its own work, in a scrape or in its log. Behind a queue, the answers show none of it.

const FEWEST_COUNTED = 20;
/** A scrape has hundreds of counters, and some would be low by chance. */
const STANDARD_ERRORS_OF_MANY = 4;
const MOST_NAMED = 2;

const countOf = (name: string, { systemCounts }: Work): number =>
  systemCounts ? (systemCounts.get(name) ?? 0) : Number.NaN;

export function countDifferences(pairs: readonly Pair[]): string[] {
  const names = new Set(pairs.flat().flatMap(({ systemCounts }) => [...(systemCounts?.keys() ?? [])]));
  return [...names]
    .flatMap((name) => {
      if (tellsOfLookups(name)) return moreMisses(name, pairs);
      return tellsOfBacklog(name) ? grownBacklog(name, pairs) : lostCount(name, pairs);
    })
    .slice(0, MOST_NAMED);
}

function lostCount(name: string, pairs: readonly Pair[]): string[] {
  const perRequest = (work: Work): number => countOf(name, work) / (work.requests || 1);
  const loss = steadyLoss(pairs, perRequest);
  if (!loss || loss.share <= MOST_MOVED_SHARE) return [];
  // Any other count may go by the clock, and then a faster side has less of it for each request.
  const followsRequests = pairs.every(([first]) => first.requests > 0 && isWholeNumber(perRequest(first)));
  const sumOf = (read: (pair: Pair) => number): number => loss.pairs.reduce((total, pair) => total + read(pair), 0);
  const expected = sumOf(
    (pair) => countOf(name, pair[0]) * (followsRequests ? pair[1].requests / pair[0].requests : paceOf(pair)),
  );
  const lost = expected - sumOf(([, second]) => countOf(name, second));
  const byChance = followsRequests ? 0 : STANDARD_ERRORS_OF_MANY * Math.sqrt(expected);
  return expected >= FEWEST_COUNTED && lost > Math.max(MOST_MOVED_SHARE * expected, byChance)
    ? [`${percent(lost / expected)} less of "${name}", ${loss.when}`]
    : [];
}

/** Any large number is within a few percent of a whole one. */
function isWholeNumber(value: number): boolean {
  return Math.abs(value - Math.round(value)) < LEAST_SHARE * Math.min(Math.round(value), 3);
}

/** Fewer hits may be work that was saved, and a cache that is new must miss at first. */
function moreMisses(name: string, pairs: readonly Pair[]): string[] {
  const hits = name.replace(/miss(es)?/, (_, plural) => (plural ? 'hits' : 'hit'));
  return hits !== name && pairs.every(([first]) => countOf(hits, first) > 0) ? grownBacklog(name, pairs) : [];
}

function grownBacklog(name: string, pairs: readonly Pair[]): string[] {
  const usual = Math.max(...pairs.map(([first]) => countOf(name, first)));
  const grown = pairs.filter((pair) => {
    const least = Math.max(FEWEST_COUNTED, MOST_MOVED_SHARE * pair[1].requests);
    return countOf(name, pair[1]) >= Math.max(least, (FAILURE_FACTOR * usual) / paceOf([pair[1], pair[0]]));
  });
  const [, own] = (grown.length === pairs.length || pairs.length >= STEADY.rounds ? grown.at(-1) : undefined) ?? [];
  const show = (count: number): string => Math.round(count).toLocaleString('en-US');
  return own ? [`"${name}" rising by ${show(countOf(name, own))} against ${show(usual)}`] : [];
}
