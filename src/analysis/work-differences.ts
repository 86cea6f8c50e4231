import type { Work } from '../measure/work';
import { IN_ONE_ROUND, inContents, otherText } from './content-differences';
import { countDifferences } from './count-differences';
import { type Difference, FEWEST_EVENTS, type Pair, perRequest, STANDARD_ERRORS } from './difference';
import { movedCount, otherReplies, otherScrapedOutcome } from './outcome-mix';
import {
  copiedOutputIn,
  endedProcesses,
  leftRunning,
  lessOutput,
  lessReceived,
  loggedErrorsOn,
  lostBenchmark,
  lostResultField,
  lostSamples,
  manyLoggedErrors,
  manyMoreFailures,
  newFailureFieldIn,
  newPrintedLines,
  otherLoggedErrors,
  risenFailureField,
  smallerFiles,
  unreadLines,
} from './output-differences';
import { sampledDifferences } from './sampled-differences';
import { newAnswers, steadyDifferences } from './steady-differences';
import { inRounds, STEADY } from './steady-loss';
import {
  answerCount,
  answerSizeIn,
  emptyAnswers,
  failingEndpoint,
  goneFrom,
  longerWait,
  messageCount,
  moreFailures,
  newKind,
  partialSessions,
  rarerEndpoint,
  reconnections,
  requestsPerIteration,
  sessionLength,
  smallerAnswers,
  smallerEndpoint,
  stalls,
  statusMix,
  statusMixOfEndpoint,
  stuckIterations,
  timeOutsideRequests,
  unexplainedAnswerCount,
} from './traffic-differences';

// In how many rounds each difference must be there to count.

const FEWEST_IN_ONE_ROUND = 30;

/** Where the whole load differs, one endpoint adds nothing. */
const statusesOfOneEndpoint: Difference = (pair) => (statusMix(pair) ? undefined : statusMixOfEndpoint(pair));

const skippedWork = (fewest: number): Difference[] => [
  goneFrom('byEndpoint', (name) => `requests to ${name}`, fewest),
  goneFrom('checksByName', (name) => `checks of "${name}"`, fewest),
  rarerEndpoint(fewest),
];

/** These tell of harm, and not merely of a change. */
const LOSSES: readonly Difference[] = [
  ...skippedWork(FEWEST_IN_ONE_ROUND),
  failingEndpoint,
  moreFailures,
  statusesOfOneEndpoint,
  lostBenchmark,
  lostResultField,
  lessOutput,
  unreadLines,
  partialSessions,
  emptyAnswers,
  smallerAnswers,
  stuckIterations,
  manyLoggedErrors,
  otherLoggedErrors,
  manyMoreFailures,
  newKind,
];

/** One round is enough if it differs so from each of the baseline's, and those do not from one another. */
const AGAINST_A_STEADY_BASELINE: readonly Difference[] = [
  ...LOSSES,
  smallerEndpoint,
  reconnections,
  otherText,
  movedCount,
  otherReplies,
  otherScrapedOutcome,
];

const ifSmaller =
  (difference: Difference): Difference =>
  ([first, second]) =>
    perRequest('bytes')(second) < perRequest('bytes')(first) ? difference([first, second]) : undefined;

/** These are no noise even in one round, in which a deployment came up broken. */
function inAnyRound(pairs: readonly Pair[]): Difference[] {
  return [statusMix, newFailureFieldIn(pairs), ifSmaller(answerSizeIn(pairs, 3)), ...inContents(IN_ONE_ROUND)];
}

/** Noise does not make these, so most rounds are enough. */
const IN_MOST_ROUNDS: readonly Difference[] = [unreadLines, loggedErrorsOn(1), endedProcesses, stalls, moreFailures];

const inEveryRound = (pairs: readonly Pair[]): Difference[] => [
  statusMix,
  ...skippedWork(FEWEST_EVENTS),
  failingEndpoint,
  statusesOfOneEndpoint,
  risenFailureField(),
  lostBenchmark,
  lostResultField,
  timeOutsideRequests,
  lessOutput,
  (pair) => (lessOutput(pair) ? undefined : lessReceived(pair)),
  smallerFiles,
  newPrintedLines,
  movedCount,
  otherReplies,
  otherScrapedOutcome,
  partialSessions,
  lostSamples,
  sessionLength,
  longerWait,
  answerCount,
  ...(pairs.length < STEADY.rounds ? [unexplainedAnswerCount, otherText] : []),
  messageCount,
  answerSizeIn(pairs, 1.1),
  smallerEndpoint,
  emptyAnswers,
  reconnections,
  loggedErrorsOn(0),
  smallerAnswers,
  leftRunning,
  requestsPerIteration,
  ...inContents({ share: 0.03, standardErrors: STANDARD_ERRORS }),
];

/** The plainest that there are. The finer ones would only say the same again. */
export function differencesIn(pairs: readonly Pair[]): string[] {
  const most = Math.floor(pairs.length / 2) + 1;
  const usual = [
    ...inEveryRound(pairs).flatMap((each) => inRoundsAtLeast(pairs.length, each, pairs)),
    ...IN_MOST_ROUNDS.flatMap((each) => inRoundsAtLeast(most, each, pairs)),
  ];
  const inOne = [...inAnyRound(pairs), copiedOutputIn(pairs)];
  const plain = usual.length > 0 ? usual : inOne.flatMap((each) => inSomeRounds(each, pairs));
  const added = newAnswers(pairs).filter((name) => !plain.some((text) => text.includes(name)));
  const clear = [...plain, ...added.map((name) => `${name}, which the baseline never had`)];
  if (clear.length > 0) return clear;
  const odd = AGAINST_A_STEADY_BASELINE.flatMap((each) => inOddRounds(each, pairs));
  if (odd.length > 0) return odd;
  const sampled = sampledDifferences(pairs);
  // A script may log the count that its teardown() fetched.
  const counts = countDifferences(pairs).filter((text) => !sampled.some((each) => each.endsWith(text)));
  return [...sampled, ...steadyDifferences(pairs), ...counts];
}

/** For runs of one side, whose answers may rightly grow as its data does. */
export function lossesIn(pairs: readonly Pair[]): string[] {
  const all = [...inAnyRound(pairs), ...LOSSES, ifSmaller(answerSizeIn(pairs, 1.5)), endedProcesses];
  // Of two rounds, the first may have come before the harm.
  const half = Math.ceil(pairs.length / 2);
  const plain = all.flatMap((each) => inRoundsAtLeast(half, each, pairs));
  return [...(plain.length > 0 ? plain : sampledDifferences(pairs, { isOneSide: true })), ...countDifferences(pairs)];
}

/** What one run lacks against each of the others. */
export function lossInOneRun(usual: readonly Work[], own: Work): string | undefined {
  const pairs = usual.map((first): Pair => [first, own]);
  const all = pairs.length > 0 ? [...inAnyRound(pairs), ...LOSSES] : [];
  return all.flatMap((each) => inRoundsAtLeast(pairs.length, each, pairs))[0];
}

export function inRoundsAtLeast(rounds: number, difference: Difference, pairs: readonly Pair[]): string[] {
  const all = pairs.map(difference).filter(Boolean);
  const last = all.length >= rounds && all.at(-1);
  return last ? [inWords(last)] : [];
}

function inSomeRounds(difference: Difference, pairs: readonly Pair[]): string[] {
  const all = pairs.map(difference);
  const first = all.find(Boolean);
  return first ? [`${inWords(first)}, ${inRounds(all.flatMap((each, index) => (each ? index + 1 : [])))}`] : [];
}

function inOddRounds(difference: Difference, pairs: readonly Pair[]): string[] {
  const usual = pairs.map(([first]) => first);
  const odd = pairs.filter(([, second]) => usual.every((first) => difference([first, second])));
  const found = pairs.length >= STEADY.rounds && odd[0] && difference(odd[0]);
  return found && !usual.some((first) => usual.some((second) => difference([first, second])))
    ? [`${inWords(found)}, ${inRounds(odd.map((pair) => pairs.indexOf(pair) + 1))}`]
    : [];
}

function inWords([usual, own]: readonly [string, string]): string {
  return `${own} against ${usual}`;
}
