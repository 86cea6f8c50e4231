import type { Work } from '../measure/work';
import { percent } from '../words';
import { MOST_MOVED_SHARE, type Pair } from './difference';
import { BUSY, busyMsOf, busyShareOf, hasFixedCount } from './hidden-failures';
import { average } from './interval';
import { LEAST_SHARE, steadyLoss } from './steady-loss';

// Signs of requests that hung, under a tool that does not count them. They are too weak to block on.

const LEAST_HUNG = 0.15;
/** Below this, the load has a set pace, and a faster side is idle for longer without answering more. */
const LEAST_BUSY_SHARE = 0.5;

/** A connection that hangs adds to no answer's time. A faster side leaves its connections idle too, but answers more. */
export function idleConnections(pairs: readonly Pair[]): string[] {
  const loss = steadyLoss(pairs, (work) => (work.omitsHangs ? busyMsOf(work) : busyShareOf(work)));
  if (!loss || loss.share <= LEAST_SHARE) return [];
  // One round may have met a stall of the load tool, and a tool that does not tell its connections may pause between its requests.
  const isSmallLossSure =
    loss.pairs.length === pairs.length &&
    !hasFixedCount(pairs) &&
    pairs.every(([first]) => busyShareOf(first) > LEAST_BUSY_SHARE);
  const mayHaveHung = loss.pairs.every(
    ([first, second]) =>
      second.cutOff !== 0 && second.requests < first.requests * (isSmallLossSure ? BUSY.mostGain : 1 - LEAST_HUNG),
  );
  return mayHaveHung && (isSmallLossSure || loss.share > LEAST_HUNG)
    ? [`${percent(loss.share)} less time in answered requests, ${loss.when}, so some may have hung`]
    : [];
}

/** Under a set pace the count of answers is steady, even where their times are noisy. */
export function missingAnswers(pairs: readonly Pair[]): string[] {
  const loss = steadyLoss(pairs, ({ requests, omitsHangs, offeredMs, cutOff }) =>
    (omitsHangs || offeredMs) && cutOff !== 0 ? requests : Number.NaN,
  );
  const meanMsOf = (work: Work): number => busyMsOf(work) / work.requests;
  const lostToSlowness = ([first, second]: Pair): number =>
    Math.min(1, busyShareOf(second) || 1) * (1 - meanMsOf(first) / meanMsOf(second));
  return loss && loss.share > MOST_MOVED_SHARE && loss.share > 2 * average(loss.pairs.map(lostToSlowness))
    ? [`${percent(loss.share)} fewer answers, ${loss.when}, which their times do not explain, so some may have hung`]
    : [];
}
