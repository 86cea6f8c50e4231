import { IN_VAIN, UNSTEADY } from '../results/schema';
import { percent } from '../words';
import { sizeOf } from './difference';
import type { InterimAnalysis, Pair } from './interim-analysis';
import { rangeOf } from './interval';
import { inRounds } from './steady-loss';

const MOST_ROUNDS_WORTH_NAMING = 200;
const MUCH_NOISE = 0.2;
const STANDS_OUT = 3;

/** How noisy the rounds were, and what would settle the bar. */
export function whyUndecided(
  { noise, mean, roundsNeeded }: InterimAnalysis,
  unit: string,
  pairs: readonly Pair[],
  farRounds: readonly number[],
): string {
  const rounds = pairs.length;
  const factors = pairs.map(({ baseline, candidate }) => candidate / baseline);
  const isOdd = (factor: number): boolean =>
    Number.isFinite(factor) && factor > 0 && Math.abs(Math.log(factor)) > Math.log(3);
  // Beside a great gain, the round to name is the one that differs from the others.
  const middle = factors.toSorted((left, right) => left - right)[Math.floor(rounds / 2)] ?? 1;
  const odd = factors.some(isOdd) ? factors.findIndex((factor) => isOdd(factor / middle)) : -1;
  const amount = (value: number): string =>
    Number(value.toPrecision(2)).toLocaleString('en-US', { maximumSignificantDigits: 2 });
  const spread =
    mean === 'geometric'
      ? `${amount(noise * 100)}%`
      : unit === '%'
        ? `${amount(noise * 100)} pp`
        : unit === 'bytes'
          ? sizeOf(noise)
          : `${amount(noise)} ${unit}`.trim();
  if (noise === 0)
    return 'the rounds hold too few events to be sure; more in each would settle it, and for a ratio that is no count of events, use every-run';
  if (odd >= 0 && farRounds.length < 2 && noise > 0.5 && mean === 'geometric')
    return `round ${odd + 1} had ${amount(factors[odd] ?? 0)} times the baseline's value, so either the machine was very noisy, or the system behaves differently from run to run`;
  const own = pairs.map(({ candidate }) => candidate);
  const others = own.filter((_, index) => !farRounds.includes(index + 1));
  const far = `the candidate is far past the bar ${inRounds(farRounds)}, so`;
  if (farRounds.length === rounds) return `every round is past the bar, but they differ by about ${spread}`;
  if (farRounds.length > 1) return `${far} ${UNSTEADY}`;
  if (rangeOf(own) > STANDS_OUT * rangeOf(others))
    return `${far} ${unit === 'bytes' ? '' : 'unless the machine stalled then, '}${UNSTEADY}`;
  const [ofBaseline = 0, ofCandidate = 0] = [pairs.map(({ baseline }) => baseline), own].map((values) =>
    rangeOf(values.map(Math.log)),
  );
  if (
    roundsNeeded > MOST_ROUNDS_WORTH_NAMING &&
    mean === 'geometric' &&
    noise > MUCH_NOISE &&
    ofCandidate > STANDS_OUT * ofBaseline
  )
    return `the candidate's rounds lie up to ${percent(Math.expm1(ofCandidate))} apart, and the baseline's ${percent(Math.expm1(ofBaseline))}, so unless the machine stalled, ${UNSTEADY}`;
  const usual = mean === 'geometric' ? 1 : Math.max(...pairs.map(({ baseline }) => Math.abs(baseline)));
  const needed = Math.max(roundsNeeded, rounds + 1);
  const cause = noise > MUCH_NOISE * usual ? 'that is so much that' : 'the estimate is so near the bar that';
  const cure = needed > MOST_ROUNDS_WORTH_NAMING ? `${cause} ${IN_VAIN}` : `about ${needed} rounds would settle it`;
  return `rounds differ by about ${spread}; ${cure}`;
}
