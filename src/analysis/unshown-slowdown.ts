import type { Observation } from '../measure/observations';
import type { Work } from '../measure/work';
import type { Row } from '../results/schema';
import type { Warning } from '../warnings';
import { rounded } from '../words';
import { bySide, perRequest } from './difference';
import { average, rangeOf } from './interval';
import { benchmarksOf, type Metric } from './metric';
import { pairsOf } from './same-work';
import { STEADY } from './steady-loss';

// A bar may read a number that the load fixes, such as its rate or its length, or a median that a slow minority does not move.

const SLOWER = { factor: 1.5, ifSteady: 1.25 };
const GAIN_FACTOR = 1.15;

interface Time {
  readonly what: string;
  readonly read: (work: Work) => number;
  readonly leastMs: number;
  /** It is read for all repeats together. */
  readonly isTotal?: boolean;
  /** A harness may rightly run faster code for longer. */
  readonly growsWithAGain?: boolean;
}

const TIMES: readonly Time[] = [
  { what: 'a request', read: perRequest('requestMs'), leastMs: 2 },
  {
    what: 'the reply to a message',
    read: ({ replies }) => (replies ? replies.ms / replies.count : Number.NaN),
    leastMs: 2,
  },
  {
    what: 'the command',
    read: ({ commandMs = Number.NaN }) => commandMs,
    leastMs: 200,
    isTotal: true,
    growsWithAGain: true,
  },
];

export interface JudgedMetric {
  readonly metric: Metric;
  readonly rows: readonly Row[];
}

/** For each benchmark with a bar whose answers took far longer in every round, while none of its metrics moved half as far. */
export function unshownSlowdowns(observations: readonly Observation[], judged: readonly JudgedMetric[]): Warning[] {
  const current = judged.filter(({ metric }) => !metric.since);
  return [...new Set(current.flatMap(({ metric }) => benchmarksOf(metric)))].flatMap((benchmark): Warning[] => {
    const own = current.filter(({ metric }) => benchmarksOf(metric).includes(benchmark));
    const { baseline = '', candidate = '' } = own.find(({ metric }) => metric.bars.length > 0)?.metric ?? {};
    const pairs = pairsOf(observations, benchmark, baseline, candidate);
    const moves = own.flatMap(({ metric, rows }) => rows.map((row) => worseningOf(metric, row) || 1));
    if (pairs.length < STEADY.rounds) return [];
    // In a comparison of files, each round has its own source.
    const place = observations.every(({ loads }) => (loads.get(benchmark)?.source ?? benchmark) === benchmark)
      ? benchmark
      : 'the load';
    return TIMES.flatMap(({ what, read, leastMs, isTotal, growsWithAGain }): Warning[] => {
      if (growsWithAGain && Math.min(...moves) < 1 / GAIN_FACTOR) return [];
      const [usual, other] = bySide(pairs, read);
      const slowest = Math.max(...usual);
      const beyondNoise = Math.min(SLOWER.factor * slowest, slowest + STEADY.scatters * rangeOf(usual));
      const isSlower =
        slowest > 0 && Math.min(...other) > Math.max(beyondNoise, SLOWER.ifSteady * slowest, slowest + leastMs);
      const show = (all: number[]): string => rounded(average(all) / ((isTotal && pairs[0]?.[0].executions) || 1));
      const message = `In ${place}, ${what} took ${show(other)} ms on average on ${candidate} against ${show(usual)} ms on ${baseline}, and no metric shows it. Check that a bar reads what you mean to guard.`;
      const isShown = Math.max(...moves) > Math.sqrt(average(other) / average(usual));
      return isSlower && !isShown ? [{ code: 'different-work', message }] : [];
    }).slice(0, 1);
  });
}

/** A factor that is above 1 if the row got worse. Without a direction, any move may be that. */
function worseningOf({ baseline, candidate, better, bars }: Metric, { blocking, values }: Row): number {
  if (blocking) return Number.POSITIVE_INFINITY;
  const ratio = (values[candidate] ?? Number.NaN) / (values[baseline] ?? Number.NaN);
  const side = better ? { lower: 1, higher: -1 }[better] : bars[0]?.limits[0]?.side;
  return side ? ratio ** side : Math.max(ratio, 1 / ratio);
}
