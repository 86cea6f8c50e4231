import { inContents } from './content-differences';
import { type Difference, type Pair, perRequest, STANDARD_ERRORS } from './difference';
import {
  endedProcesses,
  leftRunning,
  lessOutput,
  loggedErrorsOn,
  lostResultField,
  lostSamples,
  newFailureFieldIn,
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
  partialSessions,
  rarerEndpoint,
  reconnections,
  requestsPerIteration,
  sessionLength,
  smallerAnswers,
  smallerEndpoint,
  statusMix,
  timeOutsideRequests,
} from './traffic-differences';

// In how many rounds each difference must be there to count.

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
  goneFrom('byEndpoint', (name) => `requests to ${name}`),
  goneFrom('checksByName', (name) => `checks of "${name}"`),
  rarerEndpoint,
  failingEndpoint,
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
