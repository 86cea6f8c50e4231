import { percentile, seriesOf } from '../../measure/series';
import type { Estimate } from '../../results/history';
import { average, tQuantile } from '../interval';

/** The chance that an unchanged commit is called a step, in each direction. */
const RISK = 0.0005;
const LEAST_STEP = Math.log(1.02);
/** How many rounds the other commits' noise is worth beside a commit's own. */
const PRIOR_DEGREES = 6;
const FEWEST_FOR_A_SCALE = 30;
/** The median of a standard normal variable's size. */
const NORMAL_MEDIAN = 0.6745;

/** An estimate whose error can be relied on. */
export interface Moderated {
  readonly log: number;
  readonly error: number;
  readonly degrees: number;
}

/** Gives a function that steadies an estimate's error with the noise of the metric's other commits. */
export function moderator(all: readonly Estimate[]): (estimate: Estimate) => Moderated {
  const varianceOf = ({ error, rounds }: Estimate): number => error ** 2 * rounds;
  const variances = all.map(varianceOf).sort((left, right) => left - right);
  const typical = average(variances.slice(0, Math.ceil(variances.length * 0.9)));
  const prior = Math.min(PRIOR_DEGREES, 2 * Math.max(0, all.length - 1));
  const steadied = (estimate: Estimate): Moderated => {
    const own = Math.max(1, estimate.rounds - 1);
    const variance = (own * varianceOf(estimate) + (prior && prior * typical)) / (own + prior);
    return { log: estimate.log, error: Math.sqrt(variance / estimate.rounds), degrees: own + prior };
  };
  // Most commits change nothing, so their spread shows what a commit's own rounds cannot, such as the luck of a build.
  const sizes = all.map(steadied).flatMap(({ log, error }) => (error > 0 ? Math.abs(log) / error : []));
  const scale =
    sizes.length < FEWEST_FOR_A_SCALE ? 1 : Math.min(2, Math.max(1, percentile(seriesOf(sizes), 50) / NORMAL_MEDIAN));
  return (estimate) => {
    const { error, ...rest } = steadied(estimate);
    return { ...rest, error: error * scale };
  };
}

export function isStep({ log, error, degrees }: Moderated): boolean {
  return Math.abs(log) >= LEAST_STEP && Math.abs(log) > tQuantile(RISK, degrees) * error;
}

/** The 95% interval, as changes. */
export function intervalOf({ log, error, degrees }: Moderated): [number, number] {
  const reach = tQuantile(0.025, degrees) * error;
  return [Math.expm1(log - reach), Math.expm1(log + reach)];
}
