import { groupsOf } from '../groups';
import { isMissing, isSeries } from '../measure/fields';
import type { Observation } from '../measure/observations';
import { restoreFields } from '../measure/saved-fields';
import { seriesOf, stddev } from '../measure/series';
import { tQuantile } from './interval';
import { ALPHA, DEFAULT_MAX_ROUNDS, FEWEST_ROUNDS_FOR_AN_INTERVAL } from './stopping-rule';

/** A bar that unchanged code should clear. Both numbers are logarithms of a ratio. */
export interface Guard {
  readonly margin: number;
  readonly noise: number;
  /** The share of a round's variance that a longer load would average away; undefined if that is not known. */
  readonly withinShare: number | undefined;
}

export interface Setting {
  /** Of the load's length. */
  readonly factor: number;
  readonly maxRounds: number;
  /** What unchanged code typically takes. */
  readonly rounds: number;
  readonly ms: number;
}

const FACTORS = [1, 2, 4, 8];
const MOST_ROUNDS = 100;
/** Another length must save this much, since the noise is itself only an estimate. */
const WORTH_A_CHANGE = 0.8;

/** The length of load and the rounds with which unchanged code clears every guard soonest. The method is Kalibera and Jones's. */
export function soonest(guards: readonly Guard[], round: { loadMs: number; otherMs: number }): Setting | undefined {
  const factors = guards.every(({ withinShare }) => withinShare !== undefined) ? FACTORS : [1];
  const settings = factors.flatMap((factor): Setting[] => {
    const rounds = Math.max(
      ...guards.map(({ margin, noise, withinShare = 0 }) =>
        roundsToClear(margin, noise * Math.sqrt(1 - withinShare + withinShare / factor)),
      ),
    );
    const ms = (rounds + 1) * (round.otherMs + factor * round.loadMs);
    return rounds > MOST_ROUNDS ? [] : [{ factor, rounds, ms, maxRounds: Math.max(DEFAULT_MAX_ROUNDS, 2 * rounds) }];
  });
  const costOf = ({ factor, ms }: Setting): number => (factor === 1 ? ms * WORTH_A_CHANGE : ms);
  return settings.sort((left, right) => costOf(left) - costOf(right))[0];
}

function roundsToClear(margin: number, noise: number): number {
  const reach = (rounds: number): number =>
    (tQuantile(ALPHA / Math.max(DEFAULT_MAX_ROUNDS, 2 * rounds), rounds - 1) * noise) / Math.sqrt(rounds);
  let rounds = FEWEST_ROUNDS_FOR_AN_INTERVAL;
  while (rounds <= MOST_ROUNDS && reach(rounds) > margin) rounds++;
  return rounds;
}

/** Told from how a run's first and last third differ in median latency, against how whole runs do. */
export function withinShareOf(observations: readonly Observation[], benchmark: string): number | undefined {
  const runs = observations.filter(({ labels }) => Object.keys(labels).length === 0);
  const varianceOf = (read: (run: Observation) => number | undefined): number => {
    const differences = groupsOf(runs, ({ round }) => String(round)).map((sides) => {
      const [first, second] = sides.toSorted((left, right) => left.variant.localeCompare(right.variant)).map(read);
      return Math.log((second ?? Number.NaN) / (first ?? Number.NaN));
    });
    return stddev(seriesOf(differences)) ** 2;
  };
  const whole = varianceOf(({ loads }) => {
    const saved = loads.get(benchmark)?.saved;
    const median = saved && restoreFields(saved).fields('p50');
    return median && !isMissing(median) && !isSeries(median) ? median.value : undefined;
  });
  // A third has three times the variance of the whole, and a ratio of two has twice that.
  const share = varianceOf(({ loads }) => loads.get(benchmark)?.startRatio) / 6 / whole;
  return Number.isFinite(share) ? Math.min(1, share) : undefined;
}
