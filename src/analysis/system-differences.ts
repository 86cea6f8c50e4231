import { tally } from '../groups';
import type { Observation } from '../measure/observations';
import type { PartCounts } from '../measure/system-state';
import type { Warning } from '../warnings';
import { plural } from '../words';
import { bypassedDifferences } from './bypassed-differences';
import { isInAThird, MOST_MOVED_SHARE } from './difference';
import { idleContainers } from './idle-containers';
import { rangeOf } from './interval';
import {
  errorsInFiles,
  fewerPaths,
  fewerWrites,
  lessStored,
  loggedCounts,
  loggedErrors,
  loggedOutcomes,
  loggedStatuses,
  quieterLog,
  type RunPair,
  sharedFailures,
  storedFailures,
} from './log-differences';
import { startDifference } from './start-differences';
import { stepDifferences } from './step-differences';

// A worker behind a queue can hang, die or fail every job while each request is answered as before.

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
    const pairs = withRenamedPart(pairsOf(observations, baseline, other));
    const found = [
      ...systemDifferences(pairs),
      ...idleContainers(pairs),
      ...stepDifferences(pairsOf(observations, baseline, other, 'steps')),
    ];
    const shared = sharedFailures(pairs);
    const message = `The system on ${other} differs from that on ${baseline}: ${found.join('; ')}. If it leaves work undone behind good answers, its times cannot be compared.`;
    const all: (Warning | false)[] = [
      found.length > 0 && { code: 'different-work', message },
      shared !== undefined && { code: 'shared-backend', message: shared },
      bypassedDifferences(pairs, baseline, other) ?? false,
    ];
    return all.filter((warning) => warning !== false);
  });
}

/** The parts that only the other side runs, unless they take the place of as many others. */
export function addedParts(observations: readonly Observation[], baseline: string, other: string): string[] {
  const pairs = pairsOf(observations, baseline, other);
  const onlyOn = (own: 0 | 1, rest: 0 | 1): string[] =>
    rolesIn(pairs).filter((role) => countsIn(pairs, role).every((both) => both[own].running && !both[rest].running));
  return onlyOn(1, 0).length > onlyOn(0, 1).length ? onlyOn(1, 0) : [];
}

/** If just one part is gone and just one is new, they are compared with each other. */
function withRenamedPart(pairs: readonly RunPair[]): readonly RunPair[] {
  const lackedBy = (side: 0 | 1): string[] =>
    rolesIn(pairs).filter((role) => pairs.every((pair) => !pair[side].system?.parts.has(role)));
  const [[added, ...moreAdded], [gone, ...moreGone]] = [lackedBy(0), lackedBy(1)];
  if (!added || !gone || moreAdded.length + moreGone.length > 0) return pairs;
  return pairs.map(([{ system, ...first }, second]) => {
    const parts = new Map([...(system?.parts ?? [])].map(([role, counts]) => [role === gone ? added : role, counts]));
    return [{ ...first, system: system && { ...system, parts } }, second];
  });
}

export function systemDifferences(pairs: readonly RunPair[]): string[] {
  return [
    ...rolesIn(pairs).flatMap(
      (role) =>
        partDifference(role, countsIn(pairs, role)) ??
        quieterLog(role, pairs) ??
        fewerWrites(role, pairs) ??
        startDifference(role, pairs) ??
        [],
    ),
    ...[...loggedErrors(pairs), ...errorsInFiles(pairs)].slice(0, 1),
    ...loggedStatuses(pairs),
    ...loggedCounts(pairs),
    ...loggedOutcomes(pairs),
    ...lessStored(pairs),
    ...storedFailures(pairs),
    ...fewerPaths(pairs),
    ...lostTexts(pairs),
    ...fewerObjects(pairs),
  ];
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

/** A system that falls back under load often says so where the deploy waited for it. */
function lostTexts(pairs: readonly RunPair[]): string[] {
  const lostOn = (side: 0 | 1): string[] => pairs.flatMap((pair) => pair[side].system?.lostTexts ?? []);
  return [...tally(lostOn(1))]
    .filter(([text, rounds]) => isInAThird(rounds, pairs) && !lostOn(0).includes(text))
    .map(([text]) => `the wait step's text ${text} was gone after the load`);
}

/** An operator may take note of a resource, and then fail to act on it. */
function fewerObjects(pairs: readonly RunPair[]): string[] {
  return [...(pairs[0]?.[0].system?.objects?.keys() ?? [])].flatMap((name) => {
    const [usual = [], own = []] = [0, 1].map((side) =>
      pairs.map((pair) => pair[side]?.system?.objects?.get(name) ?? 0),
    );
    const least = Math.min(...usual);
    const isLow = (count: number): boolean =>
      least > 0 && least - count >= Math.max(MOST_MOVED_SHARE * least, rangeOf(usual));
    const isSteady = usual.length >= FEWEST_ROUNDS && rangeOf(usual) === 0;
    return own[isSteady ? 'some' : 'every'](isLow) ? `${Math.min(...own)} against ${least} ${name}` : [];
  });
}

function pairsOf(
  observations: readonly Observation[],
  baseline: string,
  other: string,
  needed: 'system' | 'steps' = 'system',
): RunPair[] {
  const runsOf = (side: string): Observation[] => observations.filter((run) => run.variant === side && run[needed]);
  const usual = new Map(runsOf(baseline).map((run) => [run.round, run]));
  return runsOf(other).flatMap((run): RunPair[] => {
    const first = usual.get(run.round);
    return first ? [[first, run]] : [];
  });
}

function rolesIn(pairs: readonly RunPair[]): string[] {
  return [...new Set(pairs.flat().flatMap(({ system }) => [...(system?.parts.keys() ?? [])]))];
}

function countsIn(pairs: readonly RunPair[], role: string): [PartCounts, PartCounts][] {
  const of = ({ system }: Observation): PartCounts => system?.parts.get(role) ?? NONE;
  return pairs.map(([first, second]) => [of(first), of(second)]);
}
