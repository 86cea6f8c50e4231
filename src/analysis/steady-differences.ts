import { tellsOfSuccess, tellsOfWork } from '../measure/field-names';
import { shortSessionsIn } from '../measure/sessions';
import { type Checks, contentsIn, type Work } from '../measure/work';
import { percent, plural, rounded } from '../words';
import {
  bySide,
  FEWEST_EVENTS,
  MOST_MOVED_SHARE,
  type Pair,
  perRequest,
  STANDARD_ERRORS,
  sizeOf,
  statusName,
} from './difference';
import { shortOfAFixedCount, shortOfFixedRequests, shortOfFixedResults, shortOfItsEqual } from './fixed-counts';
import { average, rangeOf } from './interval';
import { idleConnections, missingAnswers } from './possible-hangs';
import { IN_EVERY_ROUND, LEAST_SHARE, STEADY, steadyLoss } from './steady-loss';

// Differences that are too small to trust in one round, and that the rounds together put beyond chance.

const LEAST_GAIN = 0.01;
const LEAST_BYTES = { always: 100, withShare: 20, unseen: 10 };
const FEWEST_FAILURES = 3;
const NEARLY_ALWAYS = 0.9;
const FAST_AND_SMALL = { factor: 5, leastMs: 2, share: 0.05 };
const FAST_ALONE = { factor: 10, leastOfMean: 0.25 };

export function steadyDifferences(pairs: readonly Pair[]): string[] {
  return (
    [
      newFailures,
      fewerRequests,
      moreRequests,
      unequalEndpoints,
      fewerSent,
      unansweredMessages,
      fewerBytes,
      otherSizeOfEndpoint,
      fastSmallAnswers,
      fewerResults,
      fewerSuccesses,
      lowerRates,
      shortOfAFixedCount,
      shortOfItsEqual,
      idleConnections,
      missingAnswers,
      shortOfFixedRequests,
      shortOfFixedResults,
    ]
      .map((find) => find(pairs))
      .find(({ length }) => length > 0) ?? []
  );
}

function totalOf(pairs: readonly Pair[], side: 0 | 1, read: (work: Work) => number | undefined): number {
  return pairs.reduce((total, pair) => total + (read(pair[side]) ?? Number.NaN), 0);
}

/** The baseline never has it, and the other side does in most rounds. */
function isNew(pairs: readonly Pair[], read: (work: Work) => number | undefined, fewest = FEWEST_EVENTS): boolean {
  const rounds = pairs.filter(([, second]) => read(second)).length;
  return totalOf(pairs, 0, read) === 0 && rounds * 2 > pairs.length && totalOf(pairs, 1, read) >= fewest;
}

/** A worker that crashes and is replaced may fail too few requests for max-errors. */
function newFailures(pairs: readonly Pair[]): string[] {
  const failed = totalOf(pairs, 1, ({ errors }) => errors).toLocaleString('en-US');
  return pairs.length > 1 && isNew(pairs, ({ errors }) => errors, FEWEST_FAILURES)
    ? [
        `${failed} of ${plural(
          totalOf(pairs, 1, ({ requests }) => requests),
          'request',
        )} failing against none`,
      ]
    : [];
}

/** The statuses and kinds of answer that the baseline never had. */
export function newAnswers(pairs: readonly Pair[]): string[] {
  const all = new Map(
    pairs.flat().map((work) => {
      const statuses = [...(work.statuses ?? [])].map(([status, count]) => [statusName(status), count] as const);
      return [work, new Map([...(work.kinds ?? []), ...statuses])] as const;
    }),
  );
  const names = new Set([...all.values()].flatMap((kinds) => [...kinds.keys()]));
  const isNewKind = (name: string): boolean => {
    const read = (work: Work): number | undefined =>
      all.get(work)?.size ? (all.get(work)?.get(name) ?? 0) : undefined;
    // What is in every answer, or in an output that counts none, needs no more of them.
    return isNew(
      pairs,
      read,
      Math.min(
        FEWEST_EVENTS,
        totalOf(pairs, 1, ({ requests }) => requests),
      ),
    );
  };
  return [...names].filter(isNewKind).slice(0, 2);
}

const fewer =
  (what: string, read: (work: Work) => number) =>
  (pairs: readonly Pair[]): string[] => {
    const loss = steadyLoss(pairs, read);
    return loss && loss.share > LEAST_SHARE ? [`${percent(loss.share)} fewer ${what}, ${loss.when}`] : [];
  };

/** A script that follows what it is told, such as the next page, stops sooner. */
const fewerRequests = fewer('requests an iteration', ({ requests, iterations = Number.NaN }) => requests / iterations);

/** Where a tool counts no iterations, two endpoints that the baseline calls equally often are steps of one. */
function unequalEndpoints(pairs: readonly Pair[]): string[] {
  const { byEndpoint = new Map(), iterations } = pairs[0]?.[0] ?? {};
  const names = iterations || pairs.length < STEADY.rounds ? [] : [...byEndpoint.keys()];
  const countOf = (work: Work, name: string): number => work.byEndpoint?.get(name)?.total ?? Number.NaN;
  for (const [name, other] of names.flatMap((each) => names.map((second) => [each, second]))) {
    const [usual, own] = bySide(pairs, (work) => countOf(work, name) / countOf(work, other));
    const isSure = pairs.every(
      ([, second]) =>
        countOf(second, other) - countOf(second, name) >
        STANDARD_ERRORS * Math.sqrt(countOf(second, other) + countOf(second, name)),
    );
    if (isSure && usual.every((ratio) => Math.abs(ratio - 1) < LEAST_SHARE) && Math.max(...own) < 1 - MOST_MOVED_SHARE)
      return [
        `${percent(1 - average(own))} fewer requests to ${name} than to ${other}, which are equal on the baseline`,
      ];
  }
  return [];
}

/** For a ratio that is the very same in all of the baseline's rounds. */
function leastRise(pairs: readonly Pair[], read: (work: Work) => number): number | undefined {
  const [usual, own] = bySide(pairs, read);
  const rise = Math.min(...own) / Math.max(...usual) - 1;
  return pairs.length >= STEADY.rounds && rangeOf(usual) === 0 && rise > LEAST_GAIN ? rise : undefined;
}

/** A redirect that the tool follows is one more request. */
function moreRequests(pairs: readonly Pair[]): string[] {
  const rise = leastRise(pairs, ({ requests, iterations = Number.NaN }) => requests / iterations);
  return rise ? [`${percent(rise)} more requests an iteration, in every round`] : [];
}

/** Sessions may be of any length, while each message that is sent gets a fixed number of answers. */
function unansweredMessages(pairs: readonly Pair[]): string[] {
  const read = ({ messages = Number.NaN, sentMessages = Number.NaN }: Work): number => messages / sentMessages;
  const what = 'messages received for each one sent';
  const rise = leastRise(pairs, (work) => 1 / read(work));
  if (rise) return [`${percent(1 - 1 / (1 + rise))} fewer ${what}, in every round`];
  const isWhole = pairs.every(([first]) => Math.abs(read(first) / Math.round(read(first)) - 1) < LEAST_GAIN);
  return isWhole ? fewer(what, read)(pairs) : [];
}

/** A session that the server ends early leaves messages unsent. */
const fewerSent = fewer(
  'messages sent a session',
  ({ requests, sentMessages = Number.NaN }) => sentMessages / requests,
);

/** A small answer that goes wrong hardly moves the mean beside a large one. */
function fewerBytes(pairs: readonly Pair[]): string[] {
  const loss = steadyLoss(pairs, ({ bytes = Number.NaN, requests, iterations = requests }) => bytes / iterations);
  const each = pairs[0]?.[0].iterations === undefined ? 'an answer' : 'an iteration';
  const isSeen = pairs.some(([first]) => contentsIn(first).length > 0 || first.sampledAfterLoad);
  return loss && loss.amount > LEAST_BYTES[loss.share <= LEAST_SHARE ? 'always' : isSeen ? 'withShare' : 'unseen']
    ? [`${Math.round(loss.amount).toLocaleString('en-US')} B less ${each}, ${loss.when}`]
    : [];
}

/** The page that answers in place of one endpoint may well be larger. */
function otherSizeOfEndpoint(pairs: readonly Pair[]): string[] {
  const sizeIn =
    (name: string) =>
    ({ byEndpoint }: Work): number => {
      const { bytes = Number.NaN, total = 0 } = byEndpoint?.get(name) ?? {};
      return total < FEWEST_EVENTS ? Number.NaN : bytes / total;
    };
  const name = [...(pairs[0]?.[0].byEndpoint?.keys() ?? [])].find((each) =>
    [sizeIn(each), (work: Work): number => 1 / sizeIn(each)(work)].some((read) => {
      const loss = steadyLoss(pairs, read);
      return loss?.when === IN_EVERY_ROUND && loss.share > MOST_MOVED_SHARE;
    }),
  );
  if (name === undefined) return [];
  const [usual, own] = bySide(pairs, sizeIn(name)).map((sizes) => sizeOf(average(sizes)));
  return [`${own} an answer of ${name} against ${usual}, ${IN_EVERY_ROUND}`];
}

/** Among answers of random size, the mean alone does not prove that some are empty. A cache's answers are fast too, but as large. */
function fastSmallAnswers(pairs: readonly Pair[]): string[] {
  const [usual, own] = bySide(pairs, ({ fastestMs = Number.NaN }) => fastestMs);
  const [before, after] = [Math.min(...usual), Math.max(...own)];
  const losses = pairs.map(([first, second]) => 1 - perRequest('bytes')(second) / perRequest('bytes')(first));
  const isFast = before >= FAST_AND_SMALL.leastMs && before > FAST_AND_SMALL.factor * after;
  const isSmall = Math.min(...losses) > 0 && average(losses) > FAST_AND_SMALL.share;
  const some = `some answers in ${rounded(after)} ms against none under ${rounded(before)} ms`;
  if (pairs.length < STEADY.rounds || !isFast || pairs.some(([first]) => contentsIn(first).length > 0)) return [];
  if (isSmall) return [`${percent(average(losses))} fewer bytes an answer, and ${some}`];
  // A side that is faster throughout has no answers left that take the usual time.
  const [usualMean = 0, ownMean = 0] = bySide(pairs, perRequest('requestMs')).map(average);
  const isSplit = before > FAST_ALONE.factor * after && ownMean > FAST_ALONE.leastOfMean * usualMean;
  if (isSplit && losses.every(Number.isNaN)) return [`${some}, which may be empty since the tool gives no sizes`];
  // A cache's answers may say true where the others say false.
  const [usualSize = 0, ownSize = 0] = bySide(pairs, perRequest('bytes')).map(average);
  return isSplit && usualSize - ownSize > 1 && steadyLoss(pairs, perRequest('bytes'))
    ? [`slightly smaller answers, and ${some}`]
    : [];
}

/** What fails may leave nothing behind. A count that is the same on both sides goes by the clock, and not by the requests. */
function fewerResults(pairs: readonly Pair[]): string[] {
  const { samples, resultFields, requests: usualRequests } = pairs[0]?.[0] ?? {};
  const counts: (readonly [string, (work: Work) => number | undefined])[] = [
    ['messages', ({ messages }) => messages],
    ['checks', ({ checks }) => checks?.total],
    ...[...(samples?.keys() ?? [])].map(
      (name) => [`samples of ${name}`, (work: Work) => work.samples?.get(name)] as const,
    ),
    ...[...(resultFields?.keys() ?? [])]
      // Without requests to divide by, a count of work may only show the speed.
      .filter(usualRequests ? tellsOfWork : tellsOfSuccess)
      .map((name) => [`of "${name}"`, (work: Work) => work.resultFields?.get(name)] as const),
  ];
  return counts.flatMap(([name, read]) => {
    const forEachRequest = (work: Work): number => (read(work) ?? Number.NaN) / (work.requests || 1);
    const loss = steadyLoss(pairs, forEachRequest);
    const usual = pairs.map(([first]) => first);
    // Users who wait for each message get as many in all, however their sessions are cut.
    const followsRequests =
      rangeOf(usual.map(forEachRequest)) === 0 && rangeOf(usual.map(({ requests }) => requests)) > 0;
    const goesByTheClock =
      !followsRequests &&
      loss?.pairs.every(([first, second]) => Math.abs((read(second) ?? 0) / (read(first) ?? 0) - 1) < loss.share / 2);
    return loss && loss.share > LEAST_SHARE && !goesByTheClock
      ? `${percent(loss.share)} fewer ${name}, ${loss.when}`
      : [];
  });
}

/** In most rounds these would be an ERROR. */
function fewerSuccesses(pairs: readonly Pair[]): string[] {
  const tallies: (readonly [string, (work: Work) => Checks | undefined])[] = [
    ['results that were not marked as failed', ({ outcomes }) => outcomes],
    ['good statuses', ({ printedStatuses }) => printedStatuses],
    ['whole WebSocket sessions', shortSessionsIn(pairs)],
  ];
  return tallies.flatMap(([name, read]) => {
    const loss = steadyLoss(pairs, (work) => goodShareOf(read(work)));
    return loss && loss.pairs.length < pairs.length ? `${percent(loss.share)} fewer ${name}, ${loss.when}` : [];
  });
}

/** A rate that is nearly always true on the baseline is a check, whatever its name. */
function lowerRates(pairs: readonly Pair[]): string[] {
  const names = [...(pairs[0]?.[0].ownRates?.keys() ?? [])];
  return names
    .filter((name) => pairs.every(([first]) => goodShareOf(first.ownRates?.get(name)) >= NEARLY_ALWAYS))
    .flatMap((name) => fewer(`of "${name}" being true`, ({ ownRates }) => goodShareOf(ownRates?.get(name)))(pairs));
}

function goodShareOf({ total, failed }: Checks = { total: 0, failed: 0 }): number {
  return total < FEWEST_EVENTS ? Number.NaN : 1 - failed / total;
}
