import { tally } from '../groups';
import type { Observation } from '../measure/observations';
import type { PartCounts } from '../measure/system-state';
import type { Warning } from '../warnings';
import { percent, plural } from '../words';
import { FAILURE_FACTOR, isInAThird } from './difference';
import { newErrorIn } from './output-differences';

// A worker behind a queue can hang, die or fail every job while each request is answered as before.

type Pair = readonly [baseline: Observation, other: Observation];

const FEWEST_LOGGED = { inAll: 3, inOneRound: 10 };
const LEAST_SHARE = 0.03;
const QUIETER = { factor: 3, fewestLines: 20, steady: 1.5 };
/** A health check may time out once on a busy machine, and an autoscaler may be early or late. */
const FEWEST_ROUNDS = 3;
const NONE: PartCounts = { running: 0, unhealthy: 0, failed: 0, done: 0, restarts: 0, logLines: 0 };

/** Why the other side's numbers must not be judged, if its containers show that it was broken. */
export function brokenContainer(
  observations: readonly Observation[],
  baseline: string,
  other: string,
): string | undefined {
  const pairs = pairsOf(observations, baseline, other);
  if (pairs.some(([, { system }]) => system?.allowsRestarts)) return undefined;
  for (const role of rolesIn(pairs)) {
    const counts = countsIn(pairs, role);
    const roundsWith = (key: 'failed' | 'unhealthy'): number =>
      counts.some(([first]) => first[key]) ? 0 : counts.filter(([, second]) => second[key]).length;
    if (roundsWith('failed') * 2 > pairs.length)
      return `the container ${role} ended with an error, and did not on the baseline`;
    if (pairs.length >= FEWEST_ROUNDS && roundsWith('unhealthy') * 2 > pairs.length)
      return `the container ${role} failed its health check after the load, and did not on the baseline`;
  }
  return undefined;
}

/** A gate may do without a container on purpose, so these are warnings. */
export function systemWarnings(
  observations: readonly Observation[],
  [baseline = '', ...others]: readonly string[],
): Warning[] {
  return others.flatMap((other): Warning[] => {
    const pairs = pairsOf(observations, baseline, other);
    const found = [
      ...rolesIn(pairs).flatMap((role) => partDifference(role, countsIn(pairs, role)) ?? quieterLog(role, pairs) ?? []),
      ...loggedErrors(pairs),
      ...loggedStatuses(pairs),
      ...lostTexts(pairs),
    ];
    const message = `The system on ${other} differs from that on ${baseline}: ${found.join('; ')}. If it leaves work undone behind good answers, its times cannot be compared.`;
    return found.length > 0 ? [{ code: 'different-work', message }] : [];
  });
}

function partDifference(role: string, counts: readonly (readonly [PartCounts, PartCounts])[]): string | undefined {
  const [usual = NONE, own = NONE] = counts.at(-1) ?? [];
  const isAlways = (test: (first: PartCounts, second: PartCounts) => boolean): boolean =>
    counts.every(([first, second]) => test(first, second));
  if (isAlways((first, second) => second.restarts > 2 * first.restarts))
    return `${plural(own.restarts, 'restart')} of ${role} against ${usual.restarts}`;
  if (counts.some(([, second]) => counts.every(([first]) => second.failed > first.failed)))
    return `${role} ended with an error`;
  if (isAlways((first, second) => second.unhealthy > first.unhealthy)) return `${role} failed its health check`;
  if (isAlways((first, second) => first.done > 0 && second.done === 0 && second.running > first.running))
    return `${role} was still running, where the baseline's had finished`;
  const mayBeChance = own.running > 0 && counts.length < FEWEST_ROUNDS;
  return !mayBeChance && isAlways((first, second) => second.running < first.running)
    ? `${own.running} of ${role} running against ${usual.running}`
    : undefined;
}

/** A worker that hangs stops logging its jobs. A slower side gets fewer requests to log. */
function quieterLog(role: string, pairs: readonly Pair[]): string | undefined {
  const counts = countsIn(pairs, role);
  const isQuieter = pairs.map((pair, at) => {
    const [first = NONE, second = NONE] = counts[at] ?? [];
    const expected = first.logLines * Math.min(1, paceOf(pair));
    return expected >= QUIETER.fewestLines && second.logLines * QUIETER.factor < expected;
  });
  const lines = counts.map(([first]) => first.logLines);
  const isSteady = pairs.length >= FEWEST_ROUNDS && Math.max(...lines) < QUIETER.steady * Math.min(...lines);
  const [usual, own] = (isSteady || isQuieter.every(Boolean) ? counts[isQuieter.lastIndexOf(true)] : undefined) ?? [];
  return usual && own && `${plural(own.logLines, 'line')} in the log of ${role} against ${usual.logLines}`;
}

/** A few errors may be logged by chance, so they must come in every round. A faster side logs more of what both log. */
function loggedErrors(pairs: readonly Pair[]): string[] {
  const countIn = ({ system }: Observation): number => system?.logged?.count ?? 0;
  const hasFarMore = (pair: Pair): boolean =>
    countIn(pair[1]) > FAILURE_FACTOR * countIn(pair[0]) * Math.max(1, paceOf(pair));
  const total = pairs.reduce((sum, [, run]) => sum + countIn(run), 0);
  const isAlways = total >= FEWEST_LOGGED.inAll && pairs.every(hasFarMore);
  const [first, second] =
    pairs.findLast(
      ([, run]) =>
        isAlways || (countIn(run) >= FEWEST_LOGGED.inOneRound && pairs.every(([usual]) => hasFarMore([usual, run]))),
    ) ?? [];
  if (!first || !second) return newLoggedError(pairs);
  const example = second.system?.logged?.example;
  const shown = `${plural(countIn(second), 'error')} in its log${example ? `, such as "${example}",` : ''}`;
  return [`${shown} against ${countIn(first).toLocaleString('en-US')}${isAlways ? '' : `, in round ${second.round}`}`];
}

function newLoggedError(pairs: readonly Pair[]): string[] {
  const found = pairs.flatMap(([, run]) => {
    const all = pairs.map(([usual]) => newErrorIn(usual.system?.logged, run.system?.logged, paceOf([usual, run])));
    return all.every((each) => each === all[0]) ? (all[0] ?? []) : [];
  });
  return found
    .slice(0, 1)
    .map(
      ({ count, example }) =>
        `${plural(count, 'error')} of a new kind in its log${example ? `, such as "${example}"` : ''}`,
    );
}

/** An access log shows what the load does not: a redirect under wrk, or a call between services that fails. */
function loggedStatuses(pairs: readonly Pair[]): string[] {
  const shareIn = ({ system }: Observation, status: number): number =>
    (system?.statuses?.get(status) ?? 0) /
      [...(system?.statuses?.values() ?? [])].reduce((sum, count) => sum + count, 0) || 0;
  const found = pairs.flatMap(([, run]) =>
    [...(run.system?.statuses ?? [])].flatMap(([status, count]) => {
      const [own, usual] = [shareIn(run, status), Math.max(...pairs.map(([first]) => shareIn(first, status)))];
      const isSeenByLoad = [...run.loads.values()].some(({ work }) => work?.statuses?.has(status));
      const isFarMore = count >= FEWEST_LOGGED.inOneRound && own > Math.max(LEAST_SHARE, FAILURE_FACTOR * usual);
      return status >= 300 && isFarMore && !isSeenByLoad
        ? `status ${status} in ${percent(own)} of the answers in its log against ${percent(usual)}`
        : [];
    }),
  );
  return found.slice(0, 1);
}

/** A system that falls back under load often says so where the deploy waited for it. */
function lostTexts(pairs: readonly Pair[]): string[] {
  const lostOn = (side: 0 | 1): string[] => pairs.flatMap((pair) => pair[side].system?.lostTexts ?? []);
  return [...tally(lostOn(1))]
    .filter(([text, rounds]) => isInAThird(rounds, pairs) && !lostOn(0).includes(text))
    .map(([text]) => `the wait step's text ${text} was gone after the load`);
}

function pairsOf(observations: readonly Observation[], baseline: string, other: string): Pair[] {
  const runsOf = (side: string): Observation[] =>
    observations.filter(({ variant, system }) => variant === side && system);
  const usual = new Map(runsOf(baseline).map((run) => [run.round, run]));
  return runsOf(other).flatMap((run): Pair[] => {
    const first = usual.get(run.round);
    return first ? [[first, run]] : [];
  });
}

function rolesIn(pairs: readonly Pair[]): string[] {
  return [...new Set(pairs.flat().flatMap(({ system }) => [...(system?.parts.keys() ?? [])]))];
}

function countsIn(pairs: readonly Pair[], role: string): [PartCounts, PartCounts][] {
  const of = ({ system }: Observation): PartCounts => system?.parts.get(role) ?? NONE;
  return pairs.map(([first, second]) => [of(first), of(second)]);
}

function paceOf(pair: Pair): number {
  const [first = 0, second = 0] = pair.map(({ loads }) =>
    [...loads.values()].reduce((total, { work }) => total + (work?.requests ?? 0), 0),
  );
  return first > 0 ? second / first : 1;
}
