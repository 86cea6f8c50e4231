import type { HistoryRecord, Trend } from '../../results/history';
import { inOrder } from './series';
import { historyOf } from './trend';

const RECENT_COMMITS = 30;
const LEAST_CHANGE = Math.log(1.05);

/** Of the metrics with these names, the one that has surely got worse by most over the last commits, with only those commits. */
export function worstRecentTrend(records: readonly HistoryRecord[], names: readonly string[]): Trend | undefined {
  const worsening = ({ points, better, isChained }: Trend): number => {
    const { change = null, interval } = points.at(-1) ?? {};
    if (!isChained || change === null || !interval || interval[0] * interval[1] <= 0) return 0;
    return Math.log1p(change) * (better === 'higher' ? -1 : 1);
  };
  const { metrics } = historyOf(inOrder(records).slice(-RECENT_COMMITS));
  return metrics
    .filter((trend) => names.includes(trend.name) && worsening(trend) >= LEAST_CHANGE)
    .sort((left, right) => worsening(right) - worsening(left))[0];
}
