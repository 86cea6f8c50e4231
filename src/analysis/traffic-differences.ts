import { partialSessionsOf } from '../measure/sessions';
import type { Checks, Work } from '../measure/work';
import { listed, percent, plural, rounded } from '../words';
import {
  type Difference,
  FEWEST_EVENTS,
  MOST_MOVED_SHARE,
  type Pair,
  paceOf,
  perRequest,
  ratio,
  STANDARD_ERRORS,
  sizeOf,
  statusName,
} from './difference';
import { seemsHung } from './hidden-failures';

// The ways in which two sides' requests, answers and connections can differ.

const FAILING_SHARE = 0.25;
const MANY_NAMES = 10;
const LEAST_MORE_FAILURES = 0.05;
const STALLED_SHARE = 0.25;
const LEAST_PARTIAL_SHARE = 0.05;
const LEAST_OUTSIDE = { ms: 20, share: 0.2 };

export const statusMix: Difference = (pair) => {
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
        .map(([status, share]) => (share === 1 ? statusName(status) : `${percent(share)} ${statusName(status)}`)),
      'and',
      3,
    );
  return moved > Math.min(0.99, Math.max(MOST_MOVED_SHARE, noise)) ? [show(first), show(second)] : undefined;
};

/** A rare endpoint hardly moves the mix of all, and a script may expect a 404 because of another. One that is new to the baseline is no fault. */
export const statusMixOfEndpoint: Difference = ([{ byEndpoint: first }, { byEndpoint: second }]) => {
  for (const [name, own] of second?.size === 1 ? [] : (second ?? [])) {
    const usual = first?.get(name);
    if (!usual || usual.isUnknown || Math.min(usual.total, own.total) < FEWEST_EVENTS) continue;
    const found = statusMix([
      { requests: usual.total, statuses: usual.statuses },
      { requests: own.total, statuses: own.statuses },
    ]);
    // In gRPC, status 0 is a success.
    const inWords = (text: string): string =>
      usual.failed === 0 && usual.statuses?.has(0) ? text.replace(statusName(0), 'status 0') : text;
    if (found) return [inWords(found[0]), `${inWords(found[1])} for ${name}`];
  }
  return undefined;
};

/** A script that takes another branch skips requests, and the checks on them. */
export const goneFrom =
  (key: 'byEndpoint' | 'checksByName', show: (name: string) => string, fewest: number): Difference =>
  ([first, second]) => {
    const pace = paceOf([first, second]);
    // Among many, one would be missing by chance.
    const least = fewest + Math.max(0, 2 * Math.log((first[key]?.size ?? 0) / MANY_NAMES));
    const [name, tally] =
      [...(first[key] ?? [])].find(([each, { total }]) => total * pace >= least && !second[key]?.has(each)) ?? [];
    return name && tally ? [tally.total.toLocaleString('en-US'), `no ${show(name)}`] : undefined;
  };

const shareOf = (checks: Checks | undefined): number => (checks?.total ? checks.failed / checks.total : Number.NaN);

/** A raised max-errors lets this through. */
export const failingEndpoint: Difference = ([first, second]) => {
  for (const [name, tally] of second.byEndpoint ?? []) {
    const usual = shareOf(first.byEndpoint?.get(name));
    if (second.byEndpoint?.size !== 1 && shareOf(tally) - usual > FAILING_SHARE)
      return [percent(usual), `${percent(shareOf(tally))} of the requests to ${name} failing`];
  }
  return undefined;
};

/** A request that gets no answer has no status either. */
export const moreFailures: Difference = (pair) => {
  const [first = 0, second = 0] = pair.map(perRequest('errors'));
  const mean = (first + second) / 2;
  const noise = STANDARD_ERRORS * Math.sqrt(mean * (1 - mean) * (1 / pair[0].requests + 1 / pair[1].requests));
  return second - first > Math.max(LEAST_MORE_FAILURES, noise) && !statusMix(pair)
    ? [percent(first), `${percent(second)} of the requests failing`]
    : undefined;
};

/** The mix of a load decides its percentiles. */
export const rarerEndpoint =
  (fewest: number): Difference =>
  ([first, second]) => {
    for (const [name, { total }] of first.byEndpoint ?? []) {
      const [expected, own = Number.NaN] = [
        (total * second.requests) / first.requests,
        second.byEndpoint?.get(name)?.total,
      ];
      if (expected >= fewest && own * 2 < expected && expected - own > STANDARD_ERRORS * Math.sqrt(expected))
        return [percent(total / first.requests), `${percent(own / second.requests)} of the requests going to ${name}`];
    }
    return undefined;
  };

/** Where all of the baseline's sessions get the same number of messages, one that gets fewer was cut short. */
export const partialSessions: Difference = ([first, second]) =>
  shareOf(partialSessionsOf(first)) === 0 &&
  perRequest('messages')(second) < perRequest('messages')(first) &&
  shareOf(partialSessionsOf(second)) > LEAST_PARTIAL_SHARE
    ? ['none', `${percent(shareOf(partialSessionsOf(second)))} of the WebSocket sessions getting fewer messages`]
    : undefined;

/** k6 has no metric for some things that an iteration waits for, such as a gRPC connection. */
export const timeOutsideRequests: Difference = (pair) => {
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

export const smallerAnswers: Difference = ([{ leastBytes: first = 0 }, { leastBytes: second = Number.NaN }]) =>
  first > 1.5 * second + 30 ? [`none under ${sizeOf(first)}`, `some answers of ${sizeOf(second)}`] : undefined;

/** In a session of fixed length, a faster server is sent more messages, and answers them all. */
function unlessFaster(difference: Difference): Difference {
  return (pair) => {
    const [first = 0, second = 0] = pair.map(({ messages = 0, sentMessages = Number.NaN }) => messages / sentMessages);
    const [before = 0, after = 0] = pair.map(perRequest('messages'));
    const isFaster = after > before * (1 + MOST_MOVED_SHARE) && Math.abs(second / first - 1) < MOST_MOVED_SHARE;
    return isFaster ? undefined : difference(pair);
  };
}

const answerSize = (factor: number): Difference =>
  ratio(
    perRequest('bytes'),
    factor,
    () => 50,
    (bytes) => `${sizeOf(bytes)} an answer`,
  );

/** A load that seldom asks for something large has means that are far apart by chance, on the baseline too. */
export function answerSizeIn(pairs: readonly Pair[], factor: number): Difference {
  const sizes = pairs.map(([first]) => perRequest('bytes')(first));
  const scatter = Math.max(...sizes) / Math.min(...sizes);
  return unlessFaster(answerSize(factor * (Number.isFinite(scatter) ? scatter : 1)));
}

/** A small answer that goes wrong hardly moves the mean beside a large one. */
export const smallerEndpoint: Difference = ([first, second]) => {
  for (const [name, usual] of first.byEndpoint ?? []) {
    const [before = 0, after = 0] = [usual, second.byEndpoint?.get(name)].map(
      (each) => (each?.bytes ?? Number.NaN) / (each?.total ?? 0),
    );
    if (second.byEndpoint?.size !== 1 && before > 1.5 * after + 20)
      return [sizeOf(before), `${sizeOf(after)} an answer of ${name}`];
    const [was, is] = [usual.sizes, second.byEndpoint?.get(name)?.sizes];
    const isApart = was && is && (was.small > 1.1 * is.large + 30 || is.small > 1.1 * was.large + 30);
    if (second.byEndpoint?.size !== 1 && isApart)
      return [sizeOf(was.large), `${sizeOf(is.large)} an answer of ${name}`];
  }
  return undefined;
};

const noiseOfMessages = ([first, second]: Pair): number =>
  STANDARD_ERRORS * Math.sqrt(perRequest('messages')(first) * (1 / first.requests + 1 / second.requests));

export const sessionLength: Difference = ratio(
  ({ sessionMs }) => sessionMs,
  1.5,
  () => 5,
  (ms) => `WebSocket sessions of ${rounded(ms)} ms`,
);

/** A cold start can move into the time that `start: first-answer` leaves out. */
export const longerWait: Difference = (pair) => {
  const [usual = 0, own = 0] = pair.map(perRequest('uncountedMs'));
  return own > 2 * usual && own - usual > Math.max(20, MOST_MOVED_SHARE * perRequest('requestMs')(pair[0]))
    ? [`${rounded(usual)} ms`, `a wait of ${rounded(own)} ms before each probe's clock began`]
    : undefined;
};

/** Starting a process varies by less. */
const LEAST_MOVED_MS = 100;

/** A cost can also move into the step before the clock, as when a create call waits for the start. */
export const longerBeforeEach: Difference = ([{ beforeEach: first }, { beforeEach: second }]) => {
  if (!first || !second) return undefined;
  const [usual, own] = [first.ms / first.count, second.ms / second.count];
  return own > 2 * usual && own - usual > Math.max(LEAST_MOVED_MS, (MOST_MOVED_SHARE * first.timedMs) / first.count)
    ? [`${rounded(usual)} ms`, `${rounded(own)} ms`]
    : undefined;
};

/** A faster side rightly gives more in the same time. */
export const answerCount: Difference = ([{ requests: usual }, { requests: own, omitsFailures }]) =>
  omitsFailures && usual > 1.05 * own && usual - own >= FEWEST_EVENTS
    ? [plural(usual, 'answer'), plural(own, 'answer')]
    : undefined;

export const messageCount = unlessFaster(
  ratio(
    perRequest('messages'),
    1.1,
    // A server may send any number of them.
    (pair) => Math.max(0.1, Math.min(perRequest('messages')(pair[0]) / 4, noiseOfMessages(pair))),
    (count) => `${rounded(count)} ${rounded(count) === '1' ? 'message' : 'messages'} a request`,
  ),
);

/** hey prints no size if every answer is empty, or compressed. A sample tells which. */
export const emptyAnswers: Difference = ([first, second]) =>
  perRequest('bytes')(first) > 0 && second.bytes === undefined && second.requests > 0 && !second.sampledAfterLoad
    ? ['answers with a size', 'answers that are empty or of no stated size']
    : undefined;

/** k6 sends a request again, and counts no failure, if the server closes a connection in place of an answer. */
export const reconnections: Difference = (pair) =>
  perRequest('reconnections')(pair[1]) > perRequest('reconnections')(pair[0]) ? reconnectionRatio(pair) : undefined;

const reconnectionRatio = ratio(
  perRequest('reconnections'),
  3,
  ([first, second]) => Math.max(0.02, FEWEST_EVENTS / Math.min(first.requests, second.requests)),
  (share) => `a new connection for ${percent(share)} of requests`,
);

export const requestsPerIteration: Difference = ratio(
  ({ requests, iterations = 0 }) => (iterations < FEWEST_EVENTS ? undefined : requests / iterations),
  1.2,
  () => 0,
  (count) => `${rounded(count)} ${rounded(count) === '1' ? 'request' : 'requests'} an iteration`,
);

/** The first connections of a run are slow by chance, so it takes many requests' worth of time. */
export const connecting = ratio(
  (work) => (work.requests < FEWEST_EVENTS ? undefined : perRequest('connectMs')(work)),
  2,
  ([first, second]) =>
    Math.max(2, 0.1 * perRequest('requestMs')(first), 200 / Math.min(first.requests, second.requests)),
  (ms) => `${rounded(ms)} ms`,
);

/** For a gate with too few rounds to be sure of it. */
export const unexplainedAnswerCount: Difference = (pair) =>
  seemsHung(pair)
    ? [
        pair[0].requests.toLocaleString('en-US'),
        `${plural(pair[1].requests, 'answer')}, which their times do not explain,`,
      ]
    : undefined;

export const stuckIterations: Difference = ([first, second]) =>
  second.stuck && first.stuck === 0
    ? ['none', `${plural(second.stuck, 'iteration')} hanging until k6 gave up`]
    : undefined;

/** A user who waits sends nothing, so a stall of most of the load may touch too few requests to move a percentile. */
export const stalls: Difference = (pair) => {
  const [first = 0, second = 0] = pair.map(
    ({ stalledMs = Number.NaN, requestMs = Number.NaN }) => stalledMs / requestMs,
  );
  // Beside a cache's hits, its misses look like stalls.
  const [before = 0, after = 0] = pair.map(perRequest('requestMs'));
  return second - first > STALLED_SHARE && after * (1 - STALLED_SHARE) > before
    ? [
        percent(first),
        `${percent(second)} of the time spent in a few requests that stalled, which a percentile may not show,`,
      ]
    : undefined;
};

export const newKind: Difference = ([{ kinds: first }, { kinds: second = new Map<string, number>() }]) => {
  const most = Math.max(...second.values());
  const [name] = [...second].find(([each, count]) => count > MOST_MOVED_SHARE * most && !first?.has(each)) ?? [];
  return name && first?.size ? ['none', name] : undefined;
};
