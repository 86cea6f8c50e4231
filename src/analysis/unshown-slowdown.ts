import { referencesIn } from '../measure/formula';
import type { Observation } from '../measure/observations';
import type { Work } from '../measure/work';
import type { Row } from '../results/schema';
import type { Warning } from '../warnings';
import { rounded } from '../words';
import { bySide, perRequest } from './difference';
import { average } from './interval';
import type { Metric } from './metric';
import { pairsOf } from './same-work';
import { STEADY } from './steady-loss';

// A bar may read a number that the load fixes, such as its rate or its length, or a median that a slow minority does not move.

const SLOWER = { factor: 1.5, leastMs: 2 };
/** A metric that moves this much shows the change. */
const SHOWN_FACTOR = 1.15;

const TIMES: readonly (readonly [string, (work: Work) => number])[] = [
  ['a request', perRequest('requestMs')],
  ['the reply to a message', ({ replies }) => (replies ? replies.ms / replies.count : Number.NaN)],
];

export interface JudgedMetric {
  readonly metric: Metric;
  readonly rows: readonly Row[];
}

/** For each benchmark with a bar whose answers took far longer in every round, while none of its metrics moved. */
export function unshownSlowdowns(observations: readonly Observation[], judged: readonly JudgedMetric[]): Warning[] {
  const benchmarksOf = ({ metric }: JudgedMetric): string[] =>
    metric.since ? [] : referencesIn(metric.formula).map(({ benchmark }) => benchmark);
  return [...new Set(judged.flatMap(benchmarksOf))].flatMap((benchmark): Warning[] => {
    const own = judged.filter((each) => benchmarksOf(each).includes(benchmark));
    const { baseline = '', candidate = '' } = own.find(({ metric }) => metric.bars.length > 0)?.metric ?? {};
    const pairs = pairsOf(observations, benchmark, baseline, candidate);
    if (pairs.length < STEADY.rounds || own.some(({ metric, rows }) => rows.some((row) => shows(metric, row))))
      return [];
    // In a comparison of files, each round has its own source.
    const place = observations.every(({ loads }) => (loads.get(benchmark)?.source ?? benchmark) === benchmark)
      ? benchmark
      : 'the load';
    return TIMES.flatMap(([what, read]): Warning[] => {
      const [usual, other] = bySide(pairs, read);
      const slowest = Math.max(...usual);
      const isSlower = slowest > 0 && Math.min(...other) > Math.max(SLOWER.factor * slowest, slowest + SLOWER.leastMs);
      const message = `In ${place}, ${what} took ${rounded(average(other))} ms on average on ${candidate} against ${rounded(average(usual))} ms on ${baseline}, and no metric shows it. Check that a bar reads what you mean to guard.`;
      return isSlower ? [{ code: 'different-work', message }] : [];
    }).slice(0, 1);
  });
}

function shows({ baseline, candidate }: Metric, { blocking, values }: Row): boolean {
  const ratio = (values[candidate] ?? Number.NaN) / (values[baseline] ?? Number.NaN);
  return blocking || Math.max(ratio, 1 / ratio) > SHOWN_FACTOR;
}
