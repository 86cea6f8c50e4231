import { inContents } from './content-differences';
import { type Difference, FEWEST_EVENTS, type Pair, perRequest, STANDARD_ERRORS } from './difference';
import {
  endedProcesses,
  leftRunning,
  lessOutput,
  loggedErrorsOn,
  lostResultField,
  lostSamples,
  manyLoggedErrors,
  manyMoreFailures,
  newFailureFieldIn,
  otherLoggedErrors,
  risenFailureField,
  unreadLines,
} from './output-differences';
import {
  answerCount,
  answerSizeIn,
  emptyAnswers,
  failingEndpoint,
  goneFrom,
  messageCount,
  newKind,
  partialSessions,
  rarerEndpoint,
  reconnections,
  requestsPerIteration,
  sessionLength,
  smallerAnswers,
  smallerEndpoint,
  statusMix,
  statusMixOfEndpoint,
  stuckIterations,
  timeOutsideRequests,
} from './traffic-differences';

// In how many rounds each difference must be there to count.

const FEWEST_IN_ONE_ROUND = 30;

const unlessAllDiffer =
  (difference: Difference): Difference =>
  (pair) =>
    statusMix(pair) ? undefined : difference(pair);

const skippedWork = (fewest: number): Difference[] => [
  goneFrom('byEndpoint', (name) => `requests to ${name}`, fewest),
  goneFrom('checksByName', (name) => `checks of "${name}"`, fewest),
  rarerEndpoint(fewest),
];

/** One round is enough if it differs so from each of the baseline's, and those do not from one another. */
export const AGAINST_A_STEADY_BASELINE: readonly Difference[] = [
  ...skippedWork(FEWEST_IN_ONE_ROUND),
  failingEndpoint,
  unlessAllDiffer(statusMixOfEndpoint),
  lostResultField,
  lessOutput,
  unreadLines,
  partialSessions,
  smallerEndpoint,
  emptyAnswers,
  smallerAnswers,
  reconnections,
  stuckIterations,
  manyLoggedErrors,
  otherLoggedErrors,
  manyMoreFailures,
  newKind,
];

/** These are no noise even in one round, in which a deployment came up broken. */
export function inAnyRound(pairs: readonly Pair[]): Difference[] {
  const isSmaller = ([first, second]: Pair): boolean => perRequest('bytes')(second) < perRequest('bytes')(first);
  return [
    statusMix,
    newFailureFieldIn(pairs),
    (pair) => (isSmaller(pair) ? answerSizeIn(pairs, 3)(pair) : undefined),
    ...inContents({ share: 0.1, standardErrors: 5 }),
  ];
}

/** Noise does not make these, so most rounds are enough. */
export const IN_MOST_ROUNDS: readonly Difference[] = [unreadLines, loggedErrorsOn(1), endedProcesses];

export const inEveryRound = (pairs: readonly Pair[]): Difference[] => [
  statusMix,
  ...skippedWork(FEWEST_EVENTS),
  failingEndpoint,
  unlessAllDiffer(statusMixOfEndpoint),
  risenFailureField(),
  lostResultField,
  timeOutsideRequests,
  lessOutput,
  partialSessions,
  lostSamples,
  sessionLength,
  answerCount,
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
