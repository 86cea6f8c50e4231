import { tellsOfSuccess, tellsOfWork } from '../measure/field-names';
import type { Work } from '../measure/work';
import { percent, plural } from '../words';
import { FEWEST_EVENTS, isInAThird, type Pair } from './difference';
import { BUSY, busyShareOf } from './hidden-failures';
import { rangeOf } from './interval';

// Differences that are too small to trust in one round, and that the rounds together put beyond chance.

const STEADY = { rounds: 3, scatters: 5, leastShare: 0.03 };
const LEAST_BYTES = { always: 100, withShare: 20 };
const FEWEST_FAILURES = 3;

export function steadyDifferences(pairs: readonly Pair[]): string[] {
  return (
    [newFailures, fewerRequests, fewerSent, fewerBytes, fewerResults, shortOfAFixedCount, idleConnections]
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
      const statuses = [...(work.statuses ?? [])].map(([status, count]) => [`status ${status}`, count] as const);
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

/** By how much the other side's highest value is below the baseline's lowest, if that is far more than the baseline varies. A fault may itself vary. */
function steadyLoss(pairs: readonly Pair[], read: (work: Work) => number): { amount: number; share: number } {
  const [first = [], second = []] = ([0, 1] as const).map((side) => pairs.map((pair) => read(pair[side])));
  const scatter = Math.max(STEADY.scatters * rangeOf(first), rangeOf(second));
  const loss = Math.min(...first) - Math.max(...second);
  const amount = pairs.length >= STEADY.rounds && loss > scatter ? loss : 0;
  return { amount, share: amount / Math.min(...first) };
}

const fewer =
  (what: string, read: (work: Work) => number) =>
  (pairs: readonly Pair[]): string[] => {
    const { share } = steadyLoss(pairs, read);
    return share > STEADY.leastShare ? [`${percent(share)} fewer ${what}, in every round`] : [];
  };

/** A script that follows what it is told, such as the next page, stops sooner. */
const fewerRequests = fewer('requests an iteration', ({ requests, iterations = Number.NaN }) => requests / iterations);

/** A session that the server ends early leaves messages unsent. */
const fewerSent = fewer(
  'messages sent a session',
  ({ requests, sentMessages = Number.NaN }) => sentMessages / requests,
);

/** A small answer that goes wrong hardly moves the mean beside a large one. */
function fewerBytes(pairs: readonly Pair[]): string[] {
  const { amount, share } = steadyLoss(
    pairs,
    ({ bytes = Number.NaN, requests, iterations = requests }) => bytes / iterations,
  );
  const each = pairs[0]?.[0].iterations === undefined ? 'an answer' : 'an iteration';
  return amount > (share > STEADY.leastShare ? LEAST_BYTES.withShare : LEAST_BYTES.always)
    ? [`${Math.round(amount).toLocaleString('en-US')} B less ${each}, in every round`]
    : [];
}

/** A connection that hangs adds to no answer's time. A faster side leaves its connections idle too, but answers more. */
function idleConnections(pairs: readonly Pair[]): string[] {
  const { share } = steadyLoss(pairs, busyShareOf);
  const mayHaveHung = pairs.every(
    ([first, second]) => second.cutOff !== 0 && second.requests < first.requests * BUSY.mostGain,
  );
  return mayHaveHung && share > STEADY.leastShare
    ? [`${percent(share)} less time in answered requests, in every round, so some may have hung`]
    : [];
}

/** What fails may leave nothing behind. A count that is the same on both sides goes by the clock, and not by the requests. */
function fewerResults(pairs: readonly Pair[]): string[] {
  const { samples, resultFields } = pairs[0]?.[0] ?? {};
  const counts: (readonly [string, (work: Work) => number | undefined])[] = [
    ['messages', ({ messages }) => messages],
    ['checks', ({ checks }) => checks?.total],
    ...[...(samples?.keys() ?? [])].map(
      (name) => [`samples of ${name}`, (work: Work) => work.samples?.get(name)] as const,
    ),
    ...[...(resultFields?.keys() ?? [])]
      .filter(tellsOfSuccess)
      .map((name) => [`of "${name}"`, (work: Work) => work.resultFields?.get(name)] as const),
  ];
  return counts.flatMap(([name, read]) => {
    const { share } = steadyLoss(pairs, (work) => (read(work) ?? Number.NaN) / (work.requests || 1));
    const goesByTheClock = pairs.every(
      ([first, second]) => Math.abs((read(second) ?? 0) / (read(first) ?? 0) - 1) < share / 2,
    );
    return share > STEADY.leastShare && !goesByTheClock ? `${percent(share)} fewer ${name}, in every round` : [];
  });
}

/** A count that never varies on the baseline is the size of the job, and does not go by its speed. */
function shortOfAFixedCount(pairs: readonly Pair[]): string[] {
  const counts = pairs.map((pair) =>
    pair.map(({ resultFields = [], printedCounts = [] }) => new Map([...resultFields, ...printedCounts])),
  );
  const found = [...(counts[0]?.[0] ?? [])].flatMap(([name, usual]) => {
    const isFixed = pairs.length >= STEADY.rounds && counts.every(([first]) => first?.get(name) === usual);
    const short = counts
      .map(([, second]) => second?.get(name) ?? usual)
      .filter((own) => usual - own > STEADY.leastShare * usual);
    return isFixed && tellsOfWork(name) && isInAThird(short.length, pairs)
      ? `"${name}" at ${Math.min(...short).toLocaleString('en-US')} against ${usual.toLocaleString('en-US')}`
      : [];
  });
  return found.slice(0, 1);
}
