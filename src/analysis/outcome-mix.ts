import { sumsOf } from '../groups';
import { goesBySpeed, isGoodNews, tellsOfSaving } from '../measure/field-names';
import type { Work } from '../measure/work';
import { percent, rounded } from '../words';
import { type Difference, FAILURE_FACTOR, FEWEST_EVENTS, MOST_MOVED_SHARE } from './difference';

// Every protocol has its own words for an outcome. These need to know none of them: a part of the work ends in a way that it does not on the baseline.

const OF_OUTCOMES = /(code|status|outcome|result|repl(y|ie)|response|answer)e?s?\.[^.]*$/i;
const OUTCOME = /="(.*)"\}$/s;
/** If nearly all lines are new, they may only be reworded. */
const REWORDED_SHARE = 0.9;

const parentOf = (name: string): string => name.replace(/[^.]*$/, '');

/** As from `{"NOERROR": 1500}` to `{"NOERROR": 1050, "NXDOMAIN": 450}`. A name with a digit is a bucket or a worker. */
export const movedCount: Difference = ([{ resultFields: first }, { resultFields: second }]) => {
  if (!first || !second) return undefined;
  for (const [name, moved] of second) {
    if (first.get(name) || moved < FEWEST_EVENTS || tellsOfSaving(name) || /\d/.test(name)) continue;
    const [from] =
      [...first].find(([each, usual]) => {
        const left = second.get(each) ?? 0;
        const isOneTally = parentOf(each) === parentOf(name) && (left + moved === usual || OF_OUTCOMES.test(name));
        return isOneTally && usual > 0 && left > 0 && moved >= MOST_MOVED_SHARE * (left + moved);
      }) ?? [];
    if (from) return [`"${from}" alone`, `${rounded(moved)} counted as "${name}"`];
  }
  return undefined;
};

/** Gives the share that a series has of its counter, which is NaN if there is no such counter. */
function sharesIn(all: ReadonlyMap<string, number>): (series: string) => number {
  const counterOf = (series: string): string => series.replace(OUTCOME, '');
  const totals = sumsOf([...all].map(([series, count]) => [counterOf(series), count]));
  return (series) => (all.get(series) ?? 0) / (totals.get(counterOf(series)) ?? Number.NaN);
}

/** As from `rcode="NOERROR"` to `rcode="NXDOMAIN"`. A counter that the baseline lacks has nothing to be held against. */
export const otherScrapedOutcome: Difference = ([{ scrapedOutcomes: first }, { scrapedOutcomes: second }]) => {
  if (!first || !second) return undefined;
  const [usualShareOf, ownShareOf] = [sharesIn(first), sharesIn(second)];
  for (const [series, count] of second) {
    const outcome = OUTCOME.exec(series)?.[1] ?? '';
    if (count < FEWEST_EVENTS || isGoodNews(outcome) || goesBySpeed(outcome)) continue;
    const [usual, own] = [usualShareOf(series), ownShareOf(series)];
    if (own >= Math.max(MOST_MOVED_SHARE, FAILURE_FACTOR * usual))
      return [percent(usual), `${series} at ${percent(own)} of its counter`];
  }
  return undefined;
};

/** As when psql prints "UPDATE 0", or redis-cli a blank line for a key that is gone. */
export const otherReplies: Difference = ([{ replyLines: first }, { replyLines: second }]) => {
  if (!first || !second || second.total > (1 + MOST_MOVED_SHARE) * first.total) return undefined;
  const shareIn = ({ byMessage, read }: NonNullable<Work['replyLines']>, key: string): number =>
    (byMessage?.get(key)?.count ?? 0) / read;
  for (const [key, { count, example = '' }] of second.byMessage ?? []) {
    const [usual, own] = [shareIn(first, key), shareIn(second, key)];
    const isRisen = count >= FEWEST_EVENTS && own >= Math.max(MOST_MOVED_SHARE, FAILURE_FACTOR * usual);
    if (isRisen && !tellsOfSaving(example) && (own < REWORDED_SHARE || /^$|\b0\b/.test(example)))
      return [percent(usual), `${percent(own)} of its lines ${example ? `saying "${example}"` : 'being blank'}`];
  }
  return undefined;
};
