import { type Field, isSeries } from '../measure/fields';
import { count, mean, percentile } from '../measure/series';
import type { Output } from './driver';

/** The few figures by which two loads of one side can be compared, whatever the metrics. NaN where one is unknown. */
export interface LoadSummary {
  /** Of an iteration towards the end of the load, since a queue that begins empty takes a while to fill. */
  readonly lateMs: number;
  readonly meanMs: number;
  readonly tailMs: number;
  /** The requests, iterations or checks that failed most often. */
  readonly failed: { readonly count: number; readonly share: number };
}

const FEWEST_LATE = 30;
const FEWEST_REPEATS = 3;

export function summaryOf({ pace, latency, attempts = [], work, fields }: Partial<Output> = {}): LoadSummary {
  const late = latency && !latency.weights && latency.values.subarray(-Math.ceil(latency.values.length / 3));
  const growth = latency && late && late.length >= FEWEST_LATE ? mean({ values: late }) / mean(latency) : 1;
  const [failed = { count: 0, share: 0 }] = [...attempts, work?.checks, work?.shortSessions]
    .flatMap((each) => (each?.total ? { count: each.failed, share: each.failed / each.total } : []))
    .sort((left, right) => right.share - left.share);
  return {
    lateMs: (pace?.iterationMs ?? Number.NaN) * growth,
    meanMs: (work?.requestMs ?? Number.NaN) / (work?.requests ?? 0) || commandMs(fields?.('duration')),
    tailMs: latency ? percentile(latency, 98) : Number.NaN,
    failed,
  };
}

/** One execution says more about the machine's moment than about the system. */
function commandMs(durations: Field | undefined): number {
  return durations && isSeries(durations) && count(durations) >= FEWEST_REPEATS
    ? percentile(durations, 50)
    : Number.NaN;
}
