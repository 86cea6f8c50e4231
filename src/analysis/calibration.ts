import { seriesOf, stddev } from '../measure/series';
import { nameOf, type Results, type Row } from '../results/schema';
import { tQuantile } from './interval';

/** A guard is decided at the final analysis, on 95% of runs, when the change is this far from it. */
const FINAL_TAIL = 0.025;
const MISS_RATE = 0.05;

/** From a baseline measured against itself: the noise of a round, and the smallest change that `maxRounds` can show. */
export function calibrationOf(rows: readonly Row[], maxRounds: number): NonNullable<Results['calibration']> {
  return rows.map((row) => {
    const { samples, baseline, candidate } = row;
    const metric = nameOf(row);
    const seconds = samples[candidate ?? ''] ?? [];
    const ratios = (samples[baseline ?? ''] ?? []).map((first, index) =>
      Math.log((seconds[index] ?? 0) / (first ?? 0)),
    );
    if (ratios.length < 2 || !ratios.every(Number.isFinite)) return { metric, noise: null, smallestChange: null };
    const noise = stddev(seriesOf(ratios));
    const reach = tQuantile(FINAL_TAIL, maxRounds - 1) + tQuantile(MISS_RATE, maxRounds - 1);
    return { metric, noise, smallestChange: Math.expm1((reach * noise) / Math.sqrt(maxRounds)) };
  });
}
