import type { Bar } from '../measure/bar';
import { isMissing } from '../measure/fields';
import { percent } from '../words';
import type { Column } from './columns';
import { average } from './interval';
import { decideBar, FEWEST_ROUNDS_FOR_AN_INTERVAL, type Rule } from './stopping-rule';

/** A histogram's percentile stays put while the values move within one bucket. The exact mean does not. */
export function hiddenByBuckets(bar: Bar, baseline: Column, candidate: Column, rule: Rule): string | undefined {
  const [before = [], after = []] = [baseline, candidate].map(({ readings }) =>
    readings.map(({ reading }) => (isMissing(reading) ? undefined : reading.bucketMean) ?? Number.NaN),
  );
  if (after.length < FEWEST_ROUNDS_FOR_AN_INTERVAL || ![...before, ...after].every((mean) => mean > 0))
    return undefined;
  const pairs = after.map((mean, round) => ({ baseline: before[round] ?? Number.NaN, candidate: mean }));
  const change = average(after) / average(before) - 1;
  const isWorse = bar.limits.some(({ side, at }) => side * at > 0 && side * change > 0);
  return isWorse && decideBar(bar, false, pairs, rule).verdict === 'fail'
    ? `the histogram's buckets are too wide for this bar: its exact mean moved by ${percent(Math.abs(change))} within one of them; judge mean(), or add buckets`
    : undefined;
}
