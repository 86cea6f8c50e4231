import { percentile, seriesOf, stddev } from '../measure/series';
import type { Pair } from './interim-analysis';
import type { Prior } from './interval';

/** Few, since some endpoints are far noisier than the rest. */
const MOST_DEGREES = 3;

/** Three rounds say little about a row's noise, but the other rows of its metric had the same rounds. */
export function peerNoise(rows: readonly (readonly Pair[])[]): (rounds: number) => Prior | undefined {
  const logRatios = rows
    .map((pairs) => pairs.map(({ baseline, candidate }) => Math.log(candidate / baseline)))
    .filter((scores) => scores.every(Number.isFinite));
  const priors = Array.from({ length: (logRatios[0]?.length ?? 0) + 1 }, (_, rounds) => {
    if (rounds < 2 || logRatios.length < 2) return undefined;
    const variances = logRatios.map((scores) => stddev(seriesOf(scores.slice(0, rounds))) ** 2);
    // The median of a sample variance lies this far below the truth (Wilson and Hilferty).
    const bias = (1 - 2 / (9 * (rounds - 1))) ** 3;
    return {
      variance: percentile(seriesOf(variances), 50) / bias,
      degrees: Math.min(MOST_DEGREES, logRatios.length - 1),
    };
  });
  return (rounds) => priors[rounds];
}
