import { isGoodNews, tellsOfLookups } from '../measure/field-names';
import type { Observation } from '../measure/observations';
import { percentile, seriesOf } from '../measure/series';
import type { Work } from '../measure/work';
import { percent, plural } from '../words';
import { countDifferences } from './count-differences';
import { FAILURE_FACTOR, FEWEST_EVENTS, MOST_MOVED_SHARE, sizeOf } from './difference';
import { movedCount } from './outcome-mix';
import { errorsIn, newErrorIn } from './output-differences';
import { LEAST_SHARE, STEADY } from './steady-loss';

// The ways in which what two sides' systems log under load can differ.

export type RunPair = readonly [baseline: Observation, other: Observation];

const FEWEST_LOGGED = { inAll: 3, inOneRound: 10 };
const QUIETER = { factor: 3, fewestLines: 20, steady: 1.5 };

/** A worker that hangs stops logging its jobs. A slower side gets fewer requests to log. */
export function quieterLog(role: string, pairs: readonly RunPair[]): string | undefined {
  const counts = pairs.map((pair) => pair.map(({ system }) => system?.parts.get(role)?.logLines ?? 0));
  const isQuieter = pairs.map((pair, at) => {
    const [first = 0, second = 0] = counts[at] ?? [];
    const [usualJobs = 0, ownJobs = 0] = pair.map(({ system }) => system?.parts.get(role)?.loggedJobs);
    const pace = Math.min(1, paceOf(pair));
    const isBatched = ownJobs > second && ownJobs * QUIETER.steady > usualJobs * pace;
    // In a new format, the same lines may look like those of reads.
    const [usualReads = 0, ownReads = 0] = pair.map(({ system }) => system?.parts.get(role)?.readLines);
    const isReworded = ownReads * QUIETER.steady > first * pace && ownReads > 2 * usualReads * paceOf(pair);
    const [usualLines = 0, ownLines = 0] = pair.map(({ system }) =>
      [...(system?.parts.values() ?? [])].reduce((sum, { logLines }) => sum + logLines, 0),
    );
    const isElsewhere = ownLines - usualLines * paceOf(pair) > -MOST_MOVED_SHARE * first * pace;
    const [usualErrors = 0, ownErrors = 0] = pair.map(({ system }) => system?.logged?.count);
    const wereErrors = second * QUIETER.factor >= (first - usualErrors + ownErrors) * pace;
    const isExplained = isBatched || isReworded || isElsewhere || wereErrors;
    return first * pace >= QUIETER.fewestLines && second * QUIETER.factor < first * pace && !isExplained;
  });
  const lines = counts.map(([first = 0]) => first);
  const isSteady = pairs.length >= STEADY.rounds && Math.max(...lines) < QUIETER.steady * Math.min(...lines);
  const [usual, own] = (isSteady || isQuieter.every(Boolean) ? counts[isQuieter.lastIndexOf(true)] : undefined) ?? [];
  return own === undefined ? undefined : `${plural(own, 'line')} in the log of ${role} against ${usual}`;
}

/** A proxy may answer a write itself, or pass on only some. Reads are often saved on purpose. */
export function fewerWrites(role: string, pairs: readonly RunPair[]): string | undefined {
  const [found] = loggedDifferences(pairs, ({ system }) => {
    const count = system?.parts.get(role)?.writeLines;
    return count ? new Map([['requests that write', count]]) : undefined;
  });
  return found && `the log of ${role} has ${found}`;
}

/** A write may be answered and never stored. Only a file with a line or more for each request is known to hold them. */
export function lessStored(pairs: readonly RunPair[]): string[] {
  const holdsRequests = ([first]: RunPair): boolean =>
    requestsIn(first) > 0 && (first.system?.stored?.lines ?? 0) >= (1 - MOST_MOVED_SHARE) * requestsIn(first);
  const lossOf = (unit: 'lines' | 'bytes'): string[] =>
    loggedDifferences(pairs, ({ system: { stored } = {} }) =>
      stored?.lines === undefined ? undefined : new Map([[`${unit} added`, stored[unit] ?? 0]]),
    );
  // A batch may share a line, and a shorter format keeps the lines.
  const isLess = pairs.every(holdsRequests) && lossOf('bytes').length > 0;
  return isLess ? lossOf('lines').map((text) => `its data files show ${text}`) : nothingStored(pairs);
}

/** Such a file may hold the work itself, as one of cancellations does, and then the baseline fills it too. */
export function storedFailures(pairs: readonly RunPair[]): string[] {
  const shareIn = (run: Observation): number => (run.system?.stored?.failedLines ?? 0) / requestsIn(run);
  const usual = Math.max(...pairs.map(([first]) => shareIn(first)));
  const own = Math.max(0, ...pairs.map(([, second]) => shareIn(second)));
  return Number.isFinite(own) && own >= Math.max(MOST_MOVED_SHARE, FAILURE_FACTOR * usual)
    ? [`it added a line to a file of failures for ${percent(own)} of the requests against ${percent(usual)}`]
    : [];
}

/** The size of a binary file goes by its format, so only one that is never written to tells anything. */
function nothingStored(pairs: readonly RunPair[]): string[] {
  const bytesIn = ({ system }: Observation): number => system?.stored?.bytes ?? 0;
  const holdsRequests = ([first]: RunPair): boolean => requestsIn(first) > 0 && bytesIn(first) >= requestsIn(first);
  const [usual] = pairs.findLast(([, second]) => second.system?.stored?.isUntouched) ?? [];
  return usual && pairs.length >= STEADY.rounds && pairs.every(holdsRequests)
    ? [`it wrote to no data file, where the baseline added ${sizeOf(bytesIn(usual))}`]
    : [];
}

/** For a job that is only timed. A cache saves repeats and a batch has a path of its own, but one that stops early has neither. */
export function fewerPaths(pairs: readonly RunPair[]): string[] {
  const [usual = [], own = []] = [0, 1].map((side) => pairs.map((pair) => [...(pair[side]?.system?.paths ?? [])]));
  const all = new Set(usual.flat());
  const isSteady = pairs.length >= STEADY.rounds && usual.every(({ length }) => length === all.size);
  const most = all.size - Math.max(FEWEST_EVENTS, MOST_MOVED_SHARE * all.size);
  const isPart = (paths: string[]): boolean =>
    paths.length > 0 && paths.length <= most && paths.every((each) => all.has(each));
  return isSteady && own.every(isPart) && pairs.every(([first]) => requestsIn(first) === 0)
    ? [`its log has only ${own.at(-1)?.length} of the baseline's ${all.size} different requests`]
    : [];
}

/** A few errors may be logged by chance, so they must come in every round. A faster side logs more of what both log. */
export function loggedErrors(pairs: readonly RunPair[]): string[] {
  const countIn = ({ system }: Observation): number => system?.logged?.count ?? 0;
  const hasFarMore = (pair: RunPair): boolean =>
    countIn(pair[1]) > FAILURE_FACTOR * countIn(pair[0]) * Math.max(1, paceOf(pair));
  const total = pairs.reduce((sum, [, run]) => sum + countIn(run), 0);
  const isAlways = total >= FEWEST_LOGGED.inAll && pairs.every(hasFarMore);
  const [first, second] =
    pairs.findLast(
      ([, run]) =>
        isAlways || (countIn(run) >= FEWEST_LOGGED.inOneRound && pairs.every(([usual]) => hasFarMore([usual, run]))),
    ) ?? [];
  if (!first || !second) return newLoggedError(pairs);
  const shown = errorsIn('its log', { ...second.system?.logged, count: countIn(second) });
  return [`${shown} against ${countIn(first).toLocaleString('en-US')}${isAlways ? '' : `, in round ${second.round}`}`];
}

export function errorsInFiles(pairs: readonly RunPair[]): string[] {
  const inFiles = ({ system, ...run }: Observation): Observation => ({
    ...run,
    system: system && { ...system, logged: system.loggedInFiles },
  });
  return loggedErrors(pairs.map(([first, second]) => [inFiles(first), inFiles(second)]));
}

function newLoggedError(pairs: readonly RunPair[]): string[] {
  const found = pairs.flatMap(([, run]) => {
    const all = pairs.map(([usual]) => newErrorIn(usual.system?.logged, run.system?.logged, paceOf([usual, run])));
    return all.every((each) => each === all[0]) ? (all[0] ?? []) : [];
  });
  return found.slice(0, 1).map((each) => `${errorsIn('its log', each, ' of a new kind')} against none`);
}

/** An access log shows what the load does not: a redirect under wrk, or a call between services that fails. */
export function loggedStatuses(pairs: readonly RunPair[]): string[] {
  const shareIn = ({ system }: Observation, status: number): number =>
    (system?.statuses?.get(status) ?? 0) /
      [...(system?.statuses?.values() ?? [])].reduce((sum, count) => sum + count, 0) || 0;
  const found = pairs.flatMap(([, run]) =>
    [...(run.system?.statuses ?? [])].flatMap(([status, count]) => {
      const [own, usual] = [shareIn(run, status), Math.max(...pairs.map(([first]) => shareIn(first, status)))];
      const isSeenByLoad = [...run.loads.values()].some(({ work }) => work?.statuses?.has(status));
      const isFarMore = count >= FEWEST_LOGGED.inOneRound && own > Math.max(LEAST_SHARE, FAILURE_FACTOR * usual);
      return status >= 300 && isFarMore && !isSeenByLoad
        ? `status ${status} in ${percent(own)} of the statuses in its log against ${percent(usual)}`
        : [];
    }),
  );
  return found.slice(0, 1);
}

export function loggedCounts(pairs: readonly RunPair[]): string[] {
  // A message that is gone altogether may have been reworded, unless the log has lost about as many lines.
  const isLost = (word: string, [first, second]: RunPair): boolean =>
    linesPerRequest(first) - linesPerRequest(second) > (first.system?.jobs?.get(word) ?? 0) / requestsIn(first) / 2 &&
    linesPerRequest(second) > 0;
  const isCompared = ([word]: readonly [string, number]): boolean =>
    pairs.some(([, { system }]) => system?.jobs?.has(word)) || pairs.every((pair) => isLost(word, pair));
  return loggedDifferences(pairs, ({ system }) => {
    const { counts, jobs = [] } = system ?? {};
    return counts && new Map([...counts, ...[...jobs].filter(isCompared)]);
  }).map((text) => `its log counts ${text}`);
}

/** A worker may put a part of its jobs aside under a word that tells of no failure. */
export function loggedOutcomes(pairs: readonly RunPair[]): string[] {
  const found = pairs.map((pair) => {
    const [first, second = []] = pair.map(({ system }) => system?.outcomes);
    const isCompared = ([name]: readonly [string, number]): boolean =>
      first?.has(name) || !(isGoodNews(name.replace(/.*\./, '')) || tellsOfLookups(name));
    return movedCount([
      { requests: 0, resultFields: first },
      { requests: 0, resultFields: new Map([...second].filter(isCompared)) },
    ]);
  });
  const [usual, own] = found.every(Boolean) ? (found.at(-1) ?? []) : [];
  return own ? [`its log has ${own} against ${usual}`] : [];
}

/** A round that checks the pairing has more load than it measures, which shows in both sides' logs. */
function loggedDifferences(pairs: readonly RunPair[], read: (run: Observation) => Work['systemCounts']): string[] {
  const factorOf = (pair: RunPair, side: 0 | 1): number =>
    linesPerRequest(pair[side]) / percentile(seriesOf(pairs.map((each) => linesPerRequest(each[side]))), 50);
  const workIn = (pair: RunPair, side: 0 | 1): Work => {
    const least = Math.min(factorOf(pair, 0), factorOf(pair, 1));
    const factor = Number.isFinite(least) && least > QUIETER.steady ? factorOf(pair, side) : 1;
    return { requests: requestsIn(pair[side]) * factor, systemCounts: read(pair[side]) };
  };
  return countDifferences(pairs.map((pair) => [workIn(pair, 0), workIn(pair, 1)]));
}

/** Each side's run saw the same lines, so they cannot be compared. */
export function sharedFailures(pairs: readonly RunPair[]): string | undefined {
  const failures = pairs.reduce((total, [, { system }]) => total + (system?.sharedFailures ?? 0), 0);
  const requests = pairs.reduce((total, [, run]) => total + requestsIn(run), 0);
  return requests > 0 && failures >= Math.max(FEWEST_LOGGED.inOneRound, MOST_MOVED_SHARE * requests)
    ? `What the sides share logged ${plural(failures, 'failure')} while both had load. Use "pairing: flip" to see whose they are.`
    : undefined;
}

export function requestsIn({ loads }: Observation): number {
  return [...loads.values()].reduce((total, { work }) => total + (work?.requests ?? 0), 0);
}

function linesPerRequest(run: Observation): number {
  const parts = [...(run.system?.parts.values() ?? [])];
  return parts.reduce((sum, { logLines, readLines = 0 }) => sum + logLines + readLines, 0) / requestsIn(run);
}

function paceOf(pair: RunPair): number {
  const [first = 0, second = 0] = pair.map(requestsIn);
  return first > 0 ? second / first : 1;
}
