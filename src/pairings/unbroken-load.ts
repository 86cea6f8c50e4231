import { failuresAmong, isTail, type LoadSummary } from '../drivers/load-summary';
import { percent, rounded } from '../words';

/** One side's load in slices, and in a whole turn. */
export interface BothWays {
  readonly sliced: LoadSummary;
  readonly whole: LoadSummary;
}

const FAILURES = { fewest: 5, leastShare: 0.01 };
const ANSWERS = { leastShare: 0.1, standardErrors: 5 };
/** One stall of the machine moves a tail. */
const TAIL_FACTOR = 2;
const JUDGED_FACTOR = 1.3;

/** A limit on the rate, or a queue that overflows, is reached only under unbroken load. Failures are no noise, so once is enough. */
export function failsWithoutRests(side: BothWays, all: readonly BothWays[]): string | undefined {
  const failedIn = failuresAmong([side.sliced, ...all.map(({ whole }) => whole)]);
  const { count, share } = failedIn(side.whole);
  const usual = Math.max(failedIn(side.sliced).share, Math.min(...all.map(({ whole }) => failedIn(whole).share)));
  return count >= FAILURES.fewest && share > FAILURES.leastShare + 2 * usual
    ? `failed ${percent(share)} of the time under unbroken load, which slices hid`
    : answersOtherwise(side, all);
}

/** A system that sheds load may do so with a redirect, or with a good status and another body. */
function answersOtherwise(side: BothWays, all: readonly BothWays[]): string | undefined {
  for (const [name, { total, of }] of [...side.whole.answers, ...side.sliced.answers]) {
    // A load may not meet a rare endpoint, or know it by another name.
    const shareIn = ({ answers }: LoadSummary): number =>
      answers.get(name)?.share ?? ([...answers.values()].some((each) => !of || each.of === of) ? 0 : Number.NaN);
    const moveOf = ({ sliced, whole }: BothWays): number => Math.abs(shareIn(whole) - shareIn(sliced));
    const pooled = (shareIn(side.whole) + shareIn(side.sliced)) / 2;
    const noise = ANSWERS.standardErrors * Math.sqrt((2 * pooled * (1 - pooled)) / total);
    if (moveOf(side) > Math.max(ANSWERS.leastShare, noise, 2 * Math.min(...all.map(moveOf))))
      return `had ${name} in ${percent(shareIn(side.whole))} of its answers under unbroken load and in ${percent(shareIn(side.sliced))} in slices`;
  }
  return undefined;
}

/** The factor by which a time is longer in a whole turn than in slices, beyond that of the steadiest side. */
function growthOf(side: BothWays, all: readonly BothWays[], msOf: (load: LoadSummary) => number): number {
  const own = ({ sliced, whole }: BothWays): number => msOf(whole) / msOf(sliced);
  return own(side) / Math.max(1, Math.min(...all.map(own)));
}

export function hasLongerTail(side: BothWays, all: readonly BothWays[]): string | undefined {
  const factor = growthOf(side, all, ({ tailMs }) => tailMs);
  return factor > TAIL_FACTOR
    ? `took ${percent(factor - 1)} longer over its slowest requests under unbroken load than in slices`
    : undefined;
}

/** A rare endpoint or a tail may suffer while the mean hardly moves. One of many is often slower by chance, but not the same in every try. */
export class JudgedTimes {
  private readonly suspects = new Map<string, string[]>();

  /** To be asked once a try. */
  slowerIn(variant: string, side: BothWays, all: readonly BothWays[]): string | undefined {
    const factorOf = (name: string): number => growthOf(side, all, ({ judgedMs }) => judgedMs.get(name) ?? Number.NaN);
    const left = (this.suspects.get(variant) ?? [...side.whole.judgedMs.keys()]).filter(
      (name) => factorOf(name) > (isTail(name) ? TAIL_FACTOR : JUDGED_FACTOR),
    );
    this.suspects.set(variant, left);
    const [name] = left;
    return name && `had a ${name} that was ${percent(factorOf(name) - 1)} higher under unbroken load than in slices`;
  }
}

/** What one side's collectors found, by field. */
export interface CollectedBothWays {
  readonly sliced: ReadonlyMap<string, number>;
  readonly whole: ReadonlyMap<string, number>;
}

/** A queue's lag, its drops or the jobs that it finished may suffer while every answer is as fast as before. */
export class CollectedValues {
  private readonly suspects = new Map<string, string[]>();

  /** To be asked once a try. */
  movedIn(variant: string, index: number, all: readonly CollectedBothWays[]): string | undefined {
    const side = all[index];
    if (!side) return undefined;
    const left = (this.suspects.get(variant) ?? [...side.whole.keys()]).filter((name) => hasMoved(name, side, all));
    this.suspects.set(variant, left);
    const [name] = left;
    const show = (values: ReadonlyMap<string, number>): string => {
      const value = values.get(name ?? '') ?? 0;
      return name?.endsWith('.memory') ? `${rounded(value / 1e6)} MB` : rounded(value);
    };
    return name && `had "${name}" at ${show(side.whole)} under unbroken load and at ${show(side.sliced)} in slices`;
  }
}

/** What goes by the clock is halved in a whole turn, so a fall counts only beside a side that has none. */
function hasMoved(name: string, side: CollectedBothWays, all: readonly CollectedBothWays[]): boolean {
  const logOf = ({ sliced, whole }: CollectedBothWays): number =>
    Math.log((whole.get(name) ?? Number.NaN) / (sliced.get(name) ?? 0));
  const others = all.filter((each) => each !== side && !Number.isNaN(logOf(each))).map(logOf);
  const [sliced = 0, whole = 0] = [side.sliced.get(name), side.whole.get(name)];
  // Small counts differ widely by chance.
  if ([sliced, whole].every(Number.isInteger) && (whole - sliced) ** 2 <= 4 * (whole + sliced)) return false;
  const least = Math.log(JUDGED_FACTOR);
  const rise = logOf(side) - Math.max(0, ...others);
  const fall = others.length > 0 ? Math.min(0, ...others) - logOf(side) : 0;
  return rise > least || fall > least;
}
