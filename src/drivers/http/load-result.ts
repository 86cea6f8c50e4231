import type { Traffic } from '../../measure/requests';
import { joinSeries, unordered } from '../../measure/series';

/** What one generator did. */
export interface LoadResult {
  readonly traffic: Traffic;
  /** The share of its active time in which it had none to spare. */
  readonly busy: number;
  readonly firstError: string | undefined;
  /** For how long at its end every request timed out. */
  readonly silentMs: number;
}

/** Generators that shared one load. Their samples are pooled, so that no percentile is ever averaged. */
export function mergeResults(results: readonly LoadResult[]): LoadResult {
  if (results[0] && results.length === 1) return results[0];
  const all = results.map(({ traffic }) => traffic);
  const totalOf = (key: 'requests' | 'errors' | 'dropped' | 'bytes' | 'connectMs'): number =>
    all.reduce((total, each) => total + (each[key] ?? 0), 0);
  const statuses = new Map<number, number>();
  for (const [status, count] of all.flatMap((each) => [...(each.statuses ?? [])]))
    statuses.set(status, (statuses.get(status) ?? 0) + count);
  return {
    traffic: {
      requests: totalOf('requests'),
      errors: totalOf('errors'),
      dropped: totalOf('dropped'),
      bytes: totalOf('bytes'),
      connectMs: totalOf('connectMs'),
      statuses,
      latency: unordered(joinSeries(all.map(({ latency }) => latency))),
      activeMs: Math.max(...all.map(({ activeMs }) => activeMs)),
    },
    busy: Math.max(...results.map(({ busy }) => busy)),
    silentMs: Math.max(...results.map(({ silentMs }) => silentMs)),
    firstError: results.find(({ firstError }) => firstError)?.firstError,
  };
}
