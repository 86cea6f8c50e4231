import { flip } from '../flip';
import { PairingError } from '../pairing';

const LEAST_GAP = Math.log(1.08);
/** How many times the scatter of like rounds the gap must be. Three rounds say little of that scatter. */
const OVER_SCATTER = { suspect: 3, sure: 4, sureOfThree: 10 };
const LEAST_GAP_OF_THREE = Math.log(1.5);

/**
 * Sides that read their gate from one place both run with the value of the one that was deployed last. They then look alike,
 * and change together from odd rounds to even ones. Gives whether another round is needed to tell.
 */
export function checkDeployOrder(byMetric: ReadonlyMap<string, readonly (readonly number[])[]>): boolean {
  let isInDoubt = false;
  for (const [metric, values] of byMetric) {
    const rounds = values.map((ofSides) => ofSides.map(Math.log));
    if (rounds.length < 3 || !rounds.every((logs) => logs.length > 1 && logs.every(Number.isFinite))) continue;
    const [odd = [], even = []] = [0, 1].map((parity) => rounds.filter((_, index) => index % 2 === parity).flat());
    const gap = Math.max(Math.min(...odd) - Math.max(...even), Math.min(...even) - Math.max(...odd));
    const scatter = Math.max(rangeOf(odd), rangeOf(even));
    if (gap < Math.max(LEAST_GAP, OVER_SCATTER.suspect * scatter)) continue;
    isInDoubt = true;
    const isSure =
      rounds.length > 3
        ? gap > OVER_SCATTER.sure * scatter
        : gap > Math.max(LEAST_GAP_OF_THREE, OVER_SCATTER.sureOfThree * scatter);
    if (!isSure) continue;
    const message = `"${metric}" followed the side that was deployed last, on both sides alike, so they may read their gate from one place. The sides were measured one at a time instead.`;
    throw new PairingError({ code: 'shared-backend', message }, flip);
  }
  return isInDoubt;
}

function rangeOf(values: readonly number[]): number {
  return Math.max(...values) - Math.min(...values);
}
