import type { LoadSummary } from '../drivers/load-summary';
import { percent } from '../words';

/** One side's load in slices, and in a whole turn. */
export interface BothWays {
  readonly sliced: LoadSummary;
  readonly whole: LoadSummary;
}

const FAILURES = { fewest: 5, leastShare: 0.01 };
/** One stall of the machine moves a tail. */
const TAIL_FACTOR = 2;

/** A limit on the rate, or a queue that overflows, is reached only under unbroken load. Failures are no noise, so once is enough. */
export function failsWithoutRests({ sliced, whole }: BothWays, all: readonly BothWays[]): string | undefined {
  const { count, share } = whole.failed;
  const usual = Math.max(sliced.failed.share, Math.min(...all.map((each) => each.whole.failed.share)));
  return count >= FAILURES.fewest && share > FAILURES.leastShare + 2 * usual
    ? `failed ${percent(share)} of the time under unbroken load, which slices hid`
    : undefined;
}

export function hasLongerTail(side: BothWays, all: readonly BothWays[]): string | undefined {
  const growthOf = ({ sliced, whole }: BothWays): number => whole.tailMs / sliced.tailMs;
  const factor = growthOf(side) / Math.max(1, Math.min(...all.map(growthOf)));
  return factor > TAIL_FACTOR
    ? `took ${percent(factor - 1)} longer over its slowest requests under unbroken load than in slices`
    : undefined;
}
