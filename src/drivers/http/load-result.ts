import type { Traffic } from '../../measure/requests';
import { joinSeries, unordered } from '../../measure/series';
import { joinWork, workOf } from '../../measure/work';

/** What one generator did. */
export interface LoadResult {
  readonly traffic: Traffic;
  /** The share of its active time in which it had none to spare. */
  readonly busy: number;
  readonly firstError: string | undefined;
  /** For how long at its end every request timed out. */
  readonly silentMs: number;
}

const SATURATED = 0.9;
/** In a load that is below both, the generator is busy with its own start. */
const START = { requests: 200, ms: 500 };

export function wasSaturated({ busy, traffic: { requests, activeMs } }: LoadResult): boolean {
  return busy > SATURATED && (requests >= START.requests || activeMs >= START.ms);
}

/** Generators that shared one load. Their samples are pooled, so that no percentile is ever averaged. */
export function mergeResults(results: readonly LoadResult[]): LoadResult {
  if (results[0] && results.length === 1) return results[0];
  const all = results.map(({ traffic }) => traffic);
  const { requests = 0, errors = 0, statuses, bytes, connectMs, kinds, contents } = joinWork(all.map(workOf)) ?? {};
  const leastSizes = all.flatMap(({ leastBytes }) => leastBytes ?? []);
  return {
    traffic: {
      requests,
      errors,
      dropped: all.reduce((total, { dropped }) => total + dropped, 0),
      bytes,
      connectMs,
      statuses,
      kinds,
      contents,
      leastBytes: leastSizes.length > 0 ? Math.min(...leastSizes) : undefined,
      latency: unordered(joinSeries(all.map(({ latency }) => latency))),
      activeMs: Math.max(...all.map(({ activeMs }) => activeMs)),
    },
    busy: Math.max(...results.map(({ busy }) => busy)),
    silentMs: Math.max(...results.map(({ silentMs }) => silentMs)),
    firstError: results.find(({ firstError }) => firstError)?.firstError,
  };
}
