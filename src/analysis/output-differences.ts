import type { Logged, Work } from '../measure/work';
import { listed, plural, rounded } from '../words';
import {
  type Difference,
  FAILURE_FACTOR,
  FEWEST_EVENTS,
  MOST_MOVED_SHARE,
  type Pair,
  paceOf,
  sizeOf,
} from './difference';
import { LEAST_SHARE } from './steady-loss';

// The ways in which what two sides' programs print, count and leave running can differ.

const FEWEST_NEW_ERRORS = 10;
const LOST_SAMPLES_FACTOR = 1.5;
const RECEIVED = { least: 200, leastOfACall: 30, mostAtStart: 50_000 };
const SMALLER_FILES = { share: 0.8, leastBytes: 1000 };

/** A line that says "timed out" in place of a number leaves only the fast results. */
export const unreadLines: Difference = ([{ printed: first }, { printed: second }]) => {
  if (!first || !second || first.values > first.lines) return undefined;
  const show = ({ values, lines }: typeof first): string => `${plural(values, 'result')} in ${plural(lines, 'line')}`;
  const hasLost = second.values < first.values && second.lines - second.values > first.lines - first.values;
  return hasLost ? [show(first), show(second)] : undefined;
};

/** What fails leaves no sample, and the rest may be the fast part. A series may grow with the time or with the requests. */
export const lostSamples: Difference = ([first, second]) => {
  const pace = paceOf([first, second]);
  for (const [name, usual] of first.samples ?? []) {
    const own = second.samples?.get(name) ?? Number.NaN;
    if (own * LOST_SAMPLES_FACTOR < usual * pace && usual * pace - own >= FEWEST_EVENTS)
      return [usual.toLocaleString('en-US'), `${plural(own, 'sample')} of ${name}`];
  }
  return undefined;
};

export const risenFailureField =
  (counts: (name: string, amount: number, pair: Pair) => boolean = () => true): Difference =>
  ([first, second]) => {
    const factor = FAILURE_FACTOR / paceOf([second, first]);
    const usual = (name: string): number => first.failureFields?.get(name) ?? 0;
    const [name, own] =
      [...(second.failureFields ?? [])].find(
        ([each, amount]) => amount > factor * usual(each) && counts(each, amount, [first, second]),
      ) ?? [];
    return name && own ? [rounded(usual(name)), `"${name}" at ${rounded(own)}`] : undefined;
  };

/** A few failures may be chance, even if the baseline never has one. */
function areMany(amount: number, [, { requests }]: Pair): boolean {
  return amount >= Math.max(FEWEST_EVENTS, MOST_MOVED_SHARE * requests);
}

export const manyMoreFailures = risenFailureField((_, amount, pair) => areMany(amount, pair));

export const newFailureFieldIn = (pairs: readonly Pair[]): Difference =>
  risenFailureField(
    (name, amount, pair) => areMany(amount, pair) && pairs.every(([baseline]) => !baseline.failureFields?.get(name)),
  );

export const lostResultField: Difference = ([first, second]) => {
  const pace = paceOf([first, second]);
  const isGone = ([name, amount]: [string, number]): boolean =>
    amount > 0 && (pace > 0.5 || amount * pace >= FEWEST_EVENTS) && !second.resultFields?.get(name);
  const [name] = [...(first.resultFields ?? [])].find(isGone) ?? [];
  return name && second.resultFields ? ['one with a value', `an empty, false or zero "${name}"`] : undefined;
};

/** A name may hold the gate's value, so one that is gone counts only if no other took its place. */
export const lostBenchmark: Difference = ([{ resultNames: usual = [] }, { resultNames: own = usual }]) => {
  const gone = usual.filter((name) => !own.includes(name));
  return own.length < usual.length
    ? [plural(usual.length, 'benchmark'), `no result for ${listed(gone, 'or', 3)}, and so ${own.length}`]
    : undefined;
};

/** Larger batches print fewer lines of progress, and the same total. */
export const lessOutput: Difference = (pair) => {
  const [first = 0, second = 0] = pair.map(({ printedBytes }) => printedBytes);
  const [usualTotal, ownTotal] = pair.map(({ closingCounts }) => closingCounts);
  const hasSameTotal = usualTotal !== undefined && usualTotal === ownTotal;
  return first > 3 * second + 200 && !hasSameTotal ? [sizeOf(first), `${sizeOf(second)} of output`] : undefined;
};

/** What ghz reads at its start counts for less where there are more calls. */
export const lessReceived: Difference = (pair) => {
  const [calls = 0, ownCalls = 0] = pair.map(({ requests, executions = 1 }) => requests || executions);
  const [{ receivedBytes: usual = Number.NaN, executions = 1 }, { receivedBytes: own = Number.NaN }] = pair;
  const atStart = RECEIVED.mostAtStart * executions * Math.max(0, 1 - calls / ownCalls);
  const [first, second] = [(usual - atStart) / calls, own / ownCalls];
  const [what, leastBytes] = pair[0].requests
    ? ['received for a call', RECEIVED.leastOfACall]
    : ['of answers', RECEIVED.least];
  return first - second > Math.max(leastBytes, MOST_MOVED_SHARE * first)
    ? [sizeOf(usual / calls), `${sizeOf(second)} ${what}`]
    : undefined;
};

export const smallerFiles: Difference = (pair) => {
  const [first = 0, second = 0] = pair.map(
    ({ writtenBytes = Number.NaN, executions = 1 }) => writtenBytes / executions,
  );
  return second < SMALLER_FILES.share * first - SMALLER_FILES.leastBytes
    ? [sizeOf(first), `${sizeOf(second)} in the files that it wrote`]
    : undefined;
};

/** Where the baseline never prints the same twice, a command that failed may have printed a file that was left behind. */
export function copiedOutputIn(pairs: readonly Pair[]): Difference {
  const usual = new Set(pairs.flatMap(([{ report }]) => (report?.isExact ? report.hash : [])));
  const own = new Set(pairs.map(([, { report }]) => report?.hash));
  // Without requests, the numbers may be no times, and follow from the round alone.
  const mayBeSeeded = pairs.every(([first, second]) => !first.requests && first.report?.hash === second.report?.hash);
  return ([, { report }]) => {
    if (!report || usual.size < Math.max(2, pairs.length) || mayBeSeeded) return undefined;
    const isCopy = usual.has(report.hash);
    const what = isCopy ? "a copy of the baseline's report" : 'the very same report each time';
    return isCopy || own.size === 1
      ? ['a report of its own', `${what}, which may be a file that was left behind,`]
      : undefined;
  };
}

/** It is followed by "against". */
export function errorsIn(place: string, { count, example }: Logged, kind = ''): string {
  return `${plural(count, 'error')}${kind} in ${place}${suchAs(example)}`;
}

const suchAs = (example: string | undefined): string => (example ? `, such as "${example}",` : '');

/** One way at a time, so that stray errors on each side in turn do not add up to a difference. */
export const loggedErrorsOn =
  (side: 0 | 1): Difference =>
  (pair) => {
    const [first = Number.NaN, second = Number.NaN] = pair.map(({ logged }) => logged?.count);
    return (side === 1 ? second > 3 * first : first > 3 * second)
      ? [String(first), `${plural(second, 'mention')} of failure in its output${suchAs(pair[1].logged?.example)}`]
      : undefined;
  };

export const manyLoggedErrors: Difference = (pair) =>
  (pair[1].logged?.count ?? 0) >= FEWEST_EVENTS ? loggedErrorsOn(1)(pair) : undefined;

/** Harmless errors on both sides must not hide a new one. One that is only reworded adds nothing to their number. */
export function newErrorIn(usual: Work['logged'], own: Work['logged'], pace: number): Logged | undefined {
  const added = (own?.count ?? 0) - (usual?.count ?? 0) * Math.max(1, pace);
  return [...(own?.byMessage ?? [])].find(
    ([message, { count }]) =>
      count >= FEWEST_NEW_ERRORS && added > count / 2 && usual?.byMessage?.has(message) === false,
  )?.[1];
}

export const otherLoggedErrors: Difference = (pair) => {
  const [first, second] = pair;
  const found = manyLoggedErrors(pair)
    ? undefined
    : newErrorIn(first.logged, second.logged, second.requests / first.requests || 1);
  return found && ['none', errorsIn('its output', found, ' of a new kind')];
};

/** A load script that prints only when a request goes wrong may use any words for that. */
export const newPrintedLines: Difference = (pair) => {
  const [first, second] = pair;
  const found = newErrorIn(first.printedLines, second.printedLines, second.requests / first.requests);
  const isNamed = loggedErrorsOn(1)(pair) ?? otherLoggedErrors(pair);
  return found && found.count >= LEAST_SHARE * second.requests && !isNamed
    ? ['none', `${plural(found.count, 'line')} of a new kind in its output${suchAs(found.example)}`]
    : undefined;
};

/** Work that a command leaves to the background is in no time. */
export const leftRunning: Difference = ([first, second]) =>
  second.leftRunning && !first.leftRunning ? ['none', 'some processes that outlived the command'] : undefined;

/** A worker that crashes may be replaced before a request fails. */
export const endedProcesses: Difference = ([first, second]) =>
  second.endedProcesses && first.endedProcesses === 0
    ? ['none', `${second.endedProcesses} of its processes ending under load`]
    : undefined;
