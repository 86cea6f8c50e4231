import { shortSessionsIn } from '../measure/sessions';
import type { Checks, Work } from '../measure/work';
import { percent, plural } from '../words';
import { FEWEST_EVENTS, isInAThird, type Pair, STANDARD_ERRORS } from './difference';

// Failures that a load's own count of errors leaves out, and that only the baseline's run can show up.

/** One or two rounds may both have met a stall of the machine, which fails checks on timing. */
const EARLY_ROUNDS = 3;
const CLEAR_EXCESS = 0.25;
/** No stall fails nearly everything, so one such round is a deployment that came up broken. */
const BROKEN = { excess: 0.95, fewest: 20 };
const LEAST_EXCESS_OF_ONE = 0.05;
const HUNG_FACTOR = { early: 3, later: 1.35 };
/** A tool whose connections are all but always waiting for an answer shows even one in ten that hangs. */
export const BUSY = { leastShare: 0.85, leastLoss: 1.08, mostGain: 1.05 };

/** Wrong answers may be fast ones. `allowed` is the share by which the other side may fail more. */
export function moreFailedChecks(pairs: readonly Pair[], allowed: number): string | undefined {
  const least = marginFor(pairs, allowed);
  const ofAll = failedShares(pairs, ({ checks }) => checks, least, 1);
  if (ofAll) return `${ofAll[1]} of k6's checks failed, against ${ofAll[0]} on the baseline`;
  // A check that is seldom made hardly moves the share of all.
  const [name, first, second] = oneFailingMore(pairs, 'checksByName', allowed) ?? [];
  if (first) return `the check "${name}" failed ${second} of the time, against ${first} on the baseline`;
  const [metric, usual, own] = oneFailingMore(pairs, 'ownFailures', allowed) ?? [];
  return usual && `the script's metric "${metric}" counted ${own} as failed, against ${usual} on the baseline`;
}

/** A loop around curl prints the time of a 500 like any other. */
export function moreFailedStatuses(pairs: readonly Pair[], allowed: number): string | undefined {
  const least = marginFor(pairs, allowed);
  const [first, second] = failedShares(pairs, ({ printedStatuses }) => printedStatuses, least, 1) ?? [];
  if (first) return `${second} of the statuses that it printed were failures, against ${first} on the baseline`;
  const [before, after] = failedShares(pairs, ({ unanswered }) => unanswered, least, FEWEST_EVENTS) ?? [];
  if (before) return `${after} of the requests were lost to closed connections, against ${before} on the baseline`;
  const [few, many] = failedShares(pairs, ({ failedAfterLoad }) => failedAfterLoad, least, FEWEST_EVENTS) ?? [];
  if (few) return `${many} of the tool's requests failed when they were sent again, against ${few} on the baseline`;
  // A lone "passed" may be a verdict on noisy times.
  const [usual, own] = failedShares(pairs, ({ outcomes }) => outcomes, least, FEWEST_EVENTS) ?? [];
  return usual && `${own} of the results that it printed were marked as failed, against ${usual} on the baseline`;
}

/** A session that the server drops is a short one, and short looks fast. */
export function droppedSessions(pairs: readonly Pair[], allowed: number): string | undefined {
  const shortIn = shortSessionsIn(pairs);
  const isFlawless = pairs.every(([first]) => shortIn(first).failed === 0);
  const least = marginFor(pairs, allowed, isFlawless ? 0 : LEAST_EXCESS_OF_ONE);
  const [first, second] = failedShares(pairs, shortIn, least, FEWEST_EVENTS) ?? [];
  return first && `${second} of the WebSocket sessions ended with few or no messages, against ${first} on the baseline`;
}

/** While other users go on, the load ends in no silence, and a short gracefulStop cuts off healthy users too. */
export function stuckUsers(pairs: readonly Pair[]): string | undefined {
  const counts = pairs.flatMap(([, second]) => second.stuck || []);
  const isClear =
    pairs.length >= EARLY_ROUNDS && counts.length * 2 > pairs.length && pairs.every(([first]) => first.stuck === 0);
  return isClear
    ? `up to ${plural(Math.max(...counts), 'iteration')} a run hung until k6 gave up, against none on the baseline`
    : undefined;
}

/** A sum would take the replica that has lost a gauge for 0. One that only a leader has is no loss. */
export function lostReplicas(pairs: readonly Pair[], field: string): string | undefined {
  const having = ({ replicas }: Work): number =>
    (replicas?.get(field)?.total ?? Number.NaN) - (replicas?.get(field)?.failed ?? 0);
  const [first, second] =
    pairs.find(
      ([usual, own]) =>
        usual.replicas?.get(field)?.failed === 0 && own.replicas?.get(field)?.failed && having(own) < having(usual),
    ) ?? [];
  return (
    first &&
    second &&
    `only ${having(second)} of ${second.replicas?.get(field)?.total} replicas had ${field}, against all on the baseline`
  );
}

/** An endpoint that is seldom asked for can fail every time, and stay below max-errors. */
export function brokenEndpoint(pairs: readonly Pair[]): string | undefined {
  const [name, first, second] = oneFailingMore(pairs, 'byEndpoint', 0) ?? [];
  return first && `${second} of the requests to ${name} failed, against ${first} on the baseline`;
}

/** The share by which a side must fail more than the baseline. `later` applies once the early rounds are over. */
function marginFor({ length }: readonly Pair[], allowed: number, later = 0): number {
  return Math.max(allowed, length < EARLY_ROUNDS ? CLEAR_EXCESS : later);
}

/** Its name and both sides' shares. One of many must be further off than all of them together. */
function oneFailingMore(
  pairs: readonly Pair[],
  key: 'checksByName' | 'ownFailures' | 'byEndpoint',
  allowed: number,
): [string, string, string] | undefined {
  for (const name of new Set(pairs.flatMap(([, work]) => [...(work[key]?.keys() ?? [])]))) {
    const baselines = new Set(pairs.map(([first]) => first));
    const read = (work: Work): Checks | undefined => {
      const found = work[key]?.get(name);
      // An endpoint that the baseline does not have yet is no excuse for the other side.
      if (found?.isUnknown && baselines.has(work)) return { ...found, failed: 0 };
      // k6 writes nothing of a metric to which nothing was added.
      return (
        found ?? (key === 'ownFailures' ? { total: work.requests || (work.iterations ?? 0), failed: 0 } : undefined)
      );
    };
    if (pairs.every((pair) => pair.every((work) => work[key]?.get(name)?.isUnknown))) continue;
    const isFlawless = key !== 'byEndpoint' && pairs.every(([first]) => read(first)?.failed === 0);
    const least = marginFor(pairs, allowed, isFlawless ? 0 : LEAST_EXCESS_OF_ONE);
    // What is tried once a run, and fails in every round, needs no more tries.
    const shares = failedShares(pairs, read, least, pairs.length < EARLY_ROUNDS ? FEWEST_EVENTS : EARLY_ROUNDS);
    if (shares) return [name, ...shares];
  }
  return undefined;
}

/** A stall may hit one round. What comes back so often lies in some of the deployments. */
function isRecurring(some: readonly Pair[], pairs: readonly Pair[]): boolean {
  return some.length > 1 && isInAThird(some.length, pairs);
}

/** Both sides' shares, if the second is clearly higher. */
function failedShares(
  pairs: readonly Pair[],
  read: (work: Work) => Checks | undefined,
  least: number,
  fewest: number,
): [string, string] | undefined {
  const shareOf = (checks: Checks | undefined): number => (checks?.total ? checks.failed / checks.total : 0);
  const worse = pairs.filter(([first, second]) => shareOf(read(second)) - shareOf(read(first)) > least);
  const hasBrokenRound = pairs.some(
    ([first, second]) =>
      shareOf(read(second)) - shareOf(read(first)) > Math.max(least, BROKEN.excess) &&
      (read(second)?.total ?? 0) >= BROKEN.fewest,
  );
  const farWorse = worse.filter(([first, second]) => shareOf(read(second)) - shareOf(read(first)) > CLEAR_EXCESS);
  if (worse.length * 2 <= pairs.length && !hasBrokenRound && !isRecurring(farWorse, pairs)) return undefined;
  const pooled = (side: 0 | 1): Checks => {
    const totalOf = (key: 'total' | 'failed'): number =>
      pairs.reduce((sum, pair) => sum + (read(pair[side])?.[key] ?? 0), 0);
    return { total: totalOf('total'), failed: totalOf('failed') };
  };
  const [first, second] = [pooled(0), pooled(1)];
  if (Math.min(first.total, second.total) < fewest) return undefined;
  const both = (first.failed + second.failed) / (first.total + second.total);
  const error = Math.sqrt(both * (1 - both) * (1 / first.total + 1 / second.total));
  // A side that fails every check beside one that fails none needs no more evidence.
  const isSure = shareOf(second) - shareOf(first) > Math.min(STANDARD_ERRORS * error, 0.99);
  return isSure ? [percent(shareOf(first)), percent(shareOf(second))] : undefined;
}

/** A slower system answers less often, but its answers fill the time. If they do not, the rest went to requests that hung. */
export function hungRequests(pairs: readonly Pair[]): string | undefined {
  const hung = pairs.filter((pair) => seemsHung(pair, HUNG_FACTOR[pairs.length < EARLY_ROUNDS ? 'early' : 'later']));
  const hasLostConnections = ([first, second]: Pair): boolean =>
    second.cutOff !== 0 &&
    busyShareOf(first) > BUSY.leastShare &&
    busyShareOf(second) * BUSY.leastLoss < Math.min(1, busyShareOf(first)) &&
    second.requests < first.requests * BUSY.mostGain;
  const isAlways = pairs.length >= EARLY_ROUNDS && !hasFixedCount(pairs) && pairs.every(hasLostConnections);
  const [first, second] =
    (isAlways ? pairs : hung).at(-1)?.map(({ requests }) => requests.toLocaleString('en-US')) ?? [];
  return isAlways || hung.length * 2 > pairs.length || isRecurring(hung, pairs)
    ? `only ${second} requests were answered, against ${first} on the baseline, and their times do not explain it; the others hung or were still connecting, which the tool does not count`
    : undefined;
}

/** A load of so many requests has lost none if all were answered. */
export function hasFixedCount(pairs: readonly Pair[]): boolean {
  return new Set(pairs.flat().map(({ requests }) => requests)).size === 1;
}

export function seemsHung([first, second]: Pair, factor = HUNG_FACTOR.later): boolean {
  const isFarLess = (read: (work: Work) => number): boolean => {
    const inItsTime = (work: Work): number => read(work) / (work.omitsHangs ? 1 : (work.offeredMs ?? Number.NaN));
    return inItsTime(second) * factor < inItsTime(first);
  };
  // A gate may join several requests into one.
  const asksTheSame =
    !second.omitsHangs ||
    (first.byEndpoint?.size === second.byEndpoint?.size &&
      isFarLess(({ requests, iterations = requests }) => iterations));
  return second.cutOff !== 0 && isFarLess(({ requests }) => requests) && isFarLess(busyMsOf) && asksTheSame;
}

/** A slow handshake is no hang. */
export function busyMsOf({ requestMs = Number.NaN, connectMs = 0 }: Work): number {
  return requestMs + connectMs;
}

export function busyShareOf(work: Work): number {
  return busyMsOf(work) / (work.offeredMs ?? Number.NaN);
}
