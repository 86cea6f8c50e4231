import { groupsOf } from '../../groups';
import { type Frame, keyOf, type LoadProfile, type Stack, samplesIn } from '../../measure/profile';
import { percentile } from '../../measure/series';

/** A function whose CPU time a request has surely risen. */
export interface Suspect {
  readonly frame: Frame;
  readonly caller: Frame | undefined;
  /** Samples a request. */
  readonly added: number;
}

type Sides<T> = readonly [baseline: T, candidate: T];

/** A stack, under the function that answers for it. */
interface Charged {
  readonly frame: Frame;
  readonly caller: Frame | undefined;
  readonly samples: Sides<number>;
}

const MOST_NAMED = 3;
const STANDARD_ERRORS = 3.5;
/** Two copies of one program differ in speed by up to this, beyond what all of their functions share. */
const LEAST_FACTOR = 1.25;
/** If most functions are slower by more than this, it is not the machine. */
const MOST_DRIFT = 1.5;
const LEAST_SHARE_OF_ALL = 0.02;
const LEAST_SHARE_OF_THE_FIRST = 0.2;

/** The user's own functions if any of them has risen, and else those of the runtime and of libraries. */
export function suspectsIn([baseline, candidate]: Sides<LoadProfile>): Suspect[] {
  const charged = [
    ...baseline.stacks.flatMap((stack) => charge(stack, [stack.samples, 0])),
    ...candidate.stacks.flatMap((stack) => charge(stack, [0, stack.samples])),
  ];
  const totalsOf = (some: readonly Charged[]): Sides<number> =>
    some.reduce<Sides<number>>(([first, second], { samples }) => [first + samples[0], second + samples[1]], [0, 0]);
  const addedBy = (some: readonly Charged[]): number => {
    const [first, second] = totalsOf(some);
    return second / candidate.requests - first / baseline.requests;
  };
  const functions = groupsOf(charged, ({ frame }) => keyOf(frame));
  const loadRatio = candidate.requests / baseline.requests;
  const expected = loadRatio * LEAST_FACTOR * driftOf(functions.map(totalsOf), loadRatio);
  const least = (LEAST_SHARE_OF_ALL * samplesIn(candidate)) / candidate.requests;
  const risen = functions
    .filter((same) => isSurelyMore(totalsOf(same), expected) && addedBy(same) >= least)
    .map((same): Suspect => {
      const callers = groupsOf(same, ({ caller }) => (caller ? keyOf(caller) : ''));
      const [main] = callers.sort((left, right) => addedBy(right) - addedBy(left));
      // The candidate's stacks come last, and its lines are those that the reader will look at.
      return { frame: (same.at(-1) ?? same[0]).frame, caller: main?.[0].caller, added: addedBy(same) };
    })
    .sort((left, right) => right.added - left.added);
  const own = risen.filter(({ frame }) => frame.isOwn);
  const named = own.length > 0 ? own : risen;
  return named.filter(({ added }) => added >= LEAST_SHARE_OF_THE_FIRST * (named[0]?.added ?? 0)).slice(0, MOST_NAMED);
}

/** The innermost of the user's functions answers for the libraries that it calls. */
function charge({ frames }: Stack, samples: Sides<number>): Charged[] {
  const own = frames.filter(({ isOwn }) => isOwn);
  const callers = own.length > 0 ? own : frames;
  const frame = callers.at(-1);
  return frame ? [{ frame, caller: callers.findLast(({ name }) => name !== frame.name), samples }] : [];
}

/** How much slower the candidate's typical function was. */
function driftOf(totals: readonly Sides<number>[], loadRatio: number): number {
  const shared = totals.filter(([first, second]) => first > 0 && second > 0);
  const values = Float64Array.from(shared, ([first, second]) => second / first / loadRatio);
  const weights = Float64Array.from(shared, ([first]) => first);
  return Math.min(MOST_DRIFT, Math.max(1, percentile({ values, weights }, 50) || 1));
}

/** If the candidate has `ratio` times the baseline's samples but for chance, their split is binomial. */
function isSurelyMore([first, second]: Sides<number>, ratio: number): boolean {
  const share = ratio / (1 + ratio);
  const part = (seen: number, due: number): number => (seen === 0 ? 0 : seen * Math.log(seen / due));
  const all = first + second;
  // The likelihood ratio stays right for a handful of samples, where the normal approximation does not.
  const deviance = 2 * (part(second, all * share) + part(first, all * (1 - share)));
  return second > all * share && deviance > STANDARD_ERRORS ** 2;
}
