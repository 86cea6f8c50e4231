import type { Checks, Work } from '../measure/work';
import { listed, percent, plural, rounded } from '../words';

// The ways in which two sides' work can differ.

/** One benchmark's work on the baseline and on another side, in one round. */
export type Pair = readonly [baseline: Work, other: Work];

/** A difference between two runs, as what each side had. */
export type Difference = (pair: Pair) => readonly [string, string] | undefined;

const MOST_MOVED_SHARE = 0.1;
const FAILING_SHARE = 0.25;
const LEAST_PARTIAL_SHARE = 0.05;
const LOST_SAMPLES_FACTOR = 1.5;
export const FAILURE_FACTOR = 5;
const LEAST_OUTSIDE = { ms: 20, share: 0.2 };
export const FEWEST_EVENTS = 5;
export const STANDARD_ERRORS = 3;

const statusMix: Difference = (pair) => {
  const [first, second] = pair.map(({ statuses }) => {
    const total = [...(statuses?.values() ?? [])].reduce((sum, count) => sum + count, 0);
    return new Map([...(statuses ?? [])].map(([status, count]) => [status, count / total]));
  });
  if (!first?.size || !second?.size) return undefined;
  const moved = [...first].reduce(
    (total, [status, share]) => total + Math.max(0, share - (second.get(status) ?? 0)),
    0,
  );
  const noise = STANDARD_ERRORS * 0.5 * Math.sqrt(1 / pair[0].requests + 1 / pair[1].requests);
  const show = (shares: Map<number, number>): string =>
    listed(
      [...shares]
        .sort(([, a], [, b]) => b - a)
        .map(([status, share]) => (share === 1 ? `status ${status}` : `${percent(share)} status ${status}`)),
      'and',
      3,
    );
  return moved > Math.min(0.99, Math.max(MOST_MOVED_SHARE, noise)) ? [show(first), show(second)] : undefined;
};

/** For a quantity of which one side has `factor` times as much, and at least `least` more. */
function ratio(
  read: (work: Work) => number | undefined,
  factor: number,
  least: (pair: Pair) => number,
  show: (value: number) => string,
): Difference {
  return (pair) => {
    const [first = Number.NaN, second = Number.NaN] = pair.map(read);
    const [low, high] = [Math.min(first, second), Math.max(first, second)];
    return high > factor * low && high - low >= least(pair) && Number.isFinite(high)
      ? [show(first), show(second)]
      : undefined;
  };
}

const perRequest =
  (key: 'bytes' | 'connectMs' | 'requestMs' | 'messages' | 'reconnections') =>
  (work: Work): number =>
    (work[key] ?? Number.NaN) / work.requests;

const noiseOfMessages = ([first, second]: Pair): number =>
  STANDARD_ERRORS * Math.sqrt(perRequest('messages')(first) * (1 / first.requests + 1 / second.requests));

/** A line that says "timed out" in place of a number leaves only the fast results. */
const unreadLines: Difference = ([{ printed: first }, { printed: second }]) => {
  if (!first || !second || first.values > first.lines) return undefined;
  const show = ({ values, lines }: typeof first): string => `${plural(values, 'result')} in ${plural(lines, 'line')}`;
  const hasLost = second.values < first.values && second.lines - second.values > first.lines - first.values;
  return hasLost ? [show(first), show(second)] : undefined;
};

/** A slower side makes fewer of everything. Output of no known tool may not count its requests. */
const paceOf = ([first, second]: Pair): number =>
  second.requests < first.requests ? second.requests / first.requests : 1;

/** A script that takes another branch skips requests, and the checks on them. */
const goneFrom =
  (key: 'byEndpoint' | 'checksByName', show: (name: string) => string): Difference =>
  ([first, second]) => {
    const pace = paceOf([first, second]);
    const [name, tally] =
      [...(first[key] ?? [])].find(([each, { total }]) => total * pace >= FEWEST_EVENTS && !second[key]?.has(each)) ??
      [];
    return name && tally ? [tally.total.toLocaleString('en-US'), `no ${show(name)}`] : undefined;
  };

const shareOf = (checks: Checks | undefined): number => (checks?.total ? checks.failed / checks.total : Number.NaN);

/** A raised max-errors lets this through. */
const failingEndpoint: Difference = ([first, second]) => {
  for (const [name, tally] of second.byEndpoint ?? []) {
    const usual = shareOf(first.byEndpoint?.get(name));
    if (second.byEndpoint?.size !== 1 && shareOf(tally) - usual > FAILING_SHARE)
      return [percent(usual), `${percent(shareOf(tally))} of the requests to ${name} failing`];
  }
  return undefined;
};

/** Where all of the baseline's sessions get the same number of messages, one that gets fewer was cut short. */
const partialSessions: Difference = ([first, second]) =>
  shareOf(first.partialSessions) === 0 &&
  perRequest('messages')(second) < perRequest('messages')(first) &&
  shareOf(second.partialSessions) > LEAST_PARTIAL_SHARE
    ? ['none', `${percent(shareOf(second.partialSessions))} of the WebSocket sessions getting fewer messages`]
    : undefined;

/** What fails leaves no sample, and the rest may be the fast part. A series may grow with the time or with the requests. */
const lostSamples: Difference = ([first, second]) => {
  const pace = paceOf([first, second]);
  for (const [name, usual] of first.samples ?? []) {
    const own = second.samples?.get(name) ?? Number.NaN;
    if (own * LOST_SAMPLES_FACTOR < usual * pace && usual * pace - own >= FEWEST_EVENTS)
      return [usual.toLocaleString('en-US'), `${plural(own, 'sample')} of ${name}`];
  }
  return undefined;
};

/** The mix of a load decides its percentiles. */
const rarerEndpoint: Difference = ([first, second]) => {
  for (const [name, { total }] of first.byEndpoint ?? []) {
    const [expected, own = Number.NaN] = [
      (total * second.requests) / first.requests,
      second.byEndpoint?.get(name)?.total,
    ];
    if (own * 2 < expected && expected - own > STANDARD_ERRORS * Math.sqrt(expected))
      return [percent(total / first.requests), `${percent(own / second.requests)} of the requests going to ${name}`];
  }
  return undefined;
};

const risenFailureField: Difference = ([first, second]) => {
  const factor = FAILURE_FACTOR / paceOf([second, first]);
  const [name, own] =
    [...(second.failureFields ?? [])].find(
      ([each, amount]) => amount > factor * (first.failureFields?.get(each) ?? 0),
    ) ?? [];
  return name && own ? [rounded(first.failureFields?.get(name) ?? 0), `"${name}" at ${rounded(own)}`] : undefined;
};

const lostResultField: Difference = ([first, second]) => {
  const pace = paceOf([first, second]);
  const isGone = ([name, amount]: [string, number]): boolean =>
    amount > 0 && (pace > 0.5 || amount * pace >= FEWEST_EVENTS) && !second.resultFields?.get(name);
  const [name] = [...(first.resultFields ?? [])].find(isGone) ?? [];
  return name && second.resultFields ? ['one with a value', `an empty, false or zero "${name}"`] : undefined;
};

/** k6 has no metric for some things that an iteration waits for, such as a gRPC connection. */
const timeOutsideRequests: Difference = (pair) => {
  const perIteration = (read: (work: Work) => number): number[] =>
    pair.map((work) => (work.sessionMs || !work.iterations ? Number.NaN : read(work) / work.iterations));
  const [first = 0, second = 0] = perIteration(
    ({ iterationMs = Number.NaN, requestMs = 0, connectMs = 0 }) => iterationMs - requestMs - connectMs,
  );
  const [before = 0, after = 0] = perIteration(({ iterationMs = Number.NaN }) => iterationMs);
  return Math.min(second - first, after - before) > Math.max(LEAST_OUTSIDE.ms, LEAST_OUTSIDE.share * before)
    ? [`${rounded(Math.max(0, first))} ms`, `${rounded(second)} ms an iteration outside its requests`]
    : undefined;
};

const lessOutput: Difference = ([{ printedBytes: first = 0 }, { printedBytes: second = 0 }]) =>
  first > 3 * second + 200 ? [sizeOf(first), `${sizeOf(second)} of output`] : undefined;

const smallerAnswers: Difference = ([{ leastBytes: first = 0 }, { leastBytes: second = Number.NaN }]) =>
  first > 1.5 * second + 30 ? [`none under ${sizeOf(first)}`, `some answers of ${sizeOf(second)}`] : undefined;

/** One way at a time, so that stray errors on each side in turn do not add up to a difference. */
const loggedErrorsOn =
  (side: 0 | 1): Difference =>
  (pair) => {
    const [first = Number.NaN, second = Number.NaN] = pair.map(({ logged }) => logged?.count);
    const example = pair[1].logged?.example;
    const show = (count: number): string => `${plural(count, 'error')} in its output`;
    return (side === 1 ? second > 3 * first : first > 3 * second)
      ? [show(first), example ? `${show(second)}, such as "${example}",` : show(second)]
      : undefined;
  };

/** Work that a command leaves to the background is in no time. */
const leftRunning: Difference = ([first, second]) =>
  second.leftRunning && !first.leftRunning ? ['none', 'processes that outlived the command'] : undefined;

/** A worker that crashes may be replaced before a request fails. */
const endedProcesses: Difference = ([first, second]) =>
  second.endedProcesses && first.endedProcesses === 0
    ? ['none', `${second.endedProcesses} of its processes ending under load`]
    : undefined;

function sizeOf(bytes: number): string {
  return bytes < 1000 ? `${Math.round(bytes)} B` : `${rounded(bytes / 1000)} kB`;
}

const answerSize = (factor: number): Difference =>
  ratio(
    perRequest('bytes'),
    factor,
    () => 50,
    (bytes) => `${sizeOf(bytes)} an answer`,
  );

/** A load that seldom asks for something large has means that are far apart by chance, on the baseline too. */
function answerSizeIn(pairs: readonly Pair[], factor: number): Difference {
  const sizes = pairs.map(([first]) => perRequest('bytes')(first));
  const scatter = Math.max(...sizes) / Math.min(...sizes);
  return answerSize(factor * (Number.isFinite(scatter) ? scatter : 1));
}

/** A small answer that goes wrong hardly moves the mean beside a large one. */
const smallerEndpoint: Difference = ([first, second]) => {
  for (const [name, usual] of first.byEndpoint ?? []) {
    const [before = 0, after = 0] = [usual, second.byEndpoint?.get(name)].map(
      (each) => (each?.bytes ?? Number.NaN) / (each?.total ?? 0),
    );
    if (second.byEndpoint?.size !== 1 && before > 1.5 * after + 20)
      return [sizeOf(before), `${sizeOf(after)} an answer of ${name}`];
  }
  return undefined;
};

/** A few failures may be chance, even if the baseline never has one. */
const newFailureFieldIn =
  (pairs: readonly Pair[]): Difference =>
  ([first, second]) => {
    const isNew = ([name, amount]: [string, number]): boolean =>
      amount >= Math.max(FEWEST_EVENTS, MOST_MOVED_SHARE * second.requests) &&
      pairs.every(([baseline]) => !baseline.failureFields?.get(name));
    return risenFailureField([
      first,
      { ...second, failureFields: new Map([...(second.failureFields ?? [])].filter(isNew)) },
    ]);
  };

/** These are no noise even in one round, in which a deployment came up broken. */
export function inAnyRound(pairs: readonly Pair[]): Difference[] {
  const isSmaller = ([first, second]: Pair): boolean => perRequest('bytes')(second) < perRequest('bytes')(first);
  return [statusMix, newFailureFieldIn(pairs), (pair) => (isSmaller(pair) ? answerSizeIn(pairs, 3)(pair) : undefined)];
}

/** Noise does not make these, so most rounds are enough. */
export const IN_MOST_ROUNDS: readonly Difference[] = [unreadLines, loggedErrorsOn(1), endedProcesses];

export const inEveryRound = (pairs: readonly Pair[]): Difference[] => [
  statusMix,
  goneFrom('byEndpoint', (name) => `requests to ${name}`),
  goneFrom('checksByName', (name) => `checks of "${name}"`),
  rarerEndpoint,
  failingEndpoint,
  risenFailureField,
  lostResultField,
  timeOutsideRequests,
  lessOutput,
  partialSessions,
  lostSamples,
  ratio(
    ({ sessionMs }) => sessionMs,
    1.5,
    () => 5,
    (ms) => `WebSocket sessions of ${rounded(ms)} ms`,
  ),
  ratio(
    ({ requests, omitsFailures }) => (omitsFailures ? requests : undefined),
    1.05,
    () => FEWEST_EVENTS,
    (count) => plural(count, 'answer'),
  ),
  ratio(
    perRequest('messages'),
    1.1,
    // A server may send any number of them.
    (pair) => Math.max(0.1, Math.min(perRequest('messages')(pair[0]) / 4, noiseOfMessages(pair))),
    (count) => `${rounded(count)} ${rounded(count) === '1' ? 'message' : 'messages'} a request`,
  ),
  answerSizeIn(pairs, 1.1),
  smallerEndpoint,
  // hey prints no size if every answer is empty.
  ([first, second]) =>
    perRequest('bytes')(first) > 0 && second.bytes === undefined && second.requests > 0
      ? ['answers with a size', 'answers that are empty or of no stated size']
      : undefined,
  // k6 sends a request again, and counts no failure, if the server closes a connection in place of an answer.
  ratio(
    perRequest('reconnections'),
    3,
    ([first, second]) => Math.max(0.02, FEWEST_EVENTS / Math.min(first.requests, second.requests)),
    (share) => `a new connection for ${percent(share)} of requests`,
  ),
  loggedErrorsOn(0),
  smallerAnswers,
  leftRunning,
  ratio(
    ({ requests, iterations = 0 }) => (iterations < FEWEST_EVENTS ? undefined : requests / iterations),
    1.2,
    () => 0,
    (count) => `${rounded(count)} ${rounded(count) === '1' ? 'request' : 'requests'} an iteration`,
  ),
];

/** The first connections of a run are slow by chance, so it takes many requests' worth of time. */
export const connecting = ratio(
  (work) => (work.requests < FEWEST_EVENTS ? undefined : perRequest('connectMs')(work)),
  2,
  ([first, second]) =>
    Math.max(2, 0.1 * perRequest('requestMs')(first), 200 / Math.min(first.requests, second.requests)),
  (ms) => `${rounded(ms)} ms`,
);
