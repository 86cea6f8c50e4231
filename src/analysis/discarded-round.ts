import { costField } from '../measure/cost';
import { type CellRecord, isWholeRun, type LoadReport, type Observation } from '../measure/observations';
import type { Warning } from '../warnings';
import { rounded } from '../words';
import { FAILURE_FACTOR, MOST_MOVED_SHARE, type Pair } from './difference';
import { droppedSessions, moreFailedChecks, moreFailedStatuses } from './hidden-failures';
import { requestsIn } from './log-differences';
import { errorsIn } from './output-differences';
import { timesIn } from './request-times';
import { STEADY } from './steady-loss';
import { lossInOneRun } from './work-differences';

// The discarded round is one more deployment, and the only one that meets nothing that earlier ones left behind.
// It may be cold, but both sides start cold, and that spares some requests.

const SLOWER = { factor: 2, ofTheMean: 1.5, leastMs: 2, leastMsOfACommand: 100 };
/** In a short load, a quarter of the last requests are so few that one stall of the machine meets them all. */
const SLOWER_IN_PART = { factor: 3, leastMs: 10, leastMsInAll: 4000 };
/** The first container to read an image is charged for its files. */
const LARGER = { factor: 3, leastBytes: 100e6 };
const FEWEST_REQUESTS = 20;

type Observed = Pick<CellRecord, 'observations' | 'discarded' | 'rounds'>;

/** One benchmark's loads. */
interface Loads {
  readonly first: LoadReport;
  readonly firstOfBaseline: LoadReport;
  readonly later: readonly LoadReport[];
}

/** For each side that failed, was slow throughout or took far more memory in the discarded round alone. */
export function discardedRoundWarnings(observed: Observed, [baseline = '', ...others]: readonly string[]): Warning[] {
  if (observed.rounds < STEADY.rounds) return [];
  return others.flatMap((side): Warning[] => {
    const all = loadsOf(observed, baseline, side);
    const finders = [hiddenFailures, lostWork, slowRequests, slowRepeats, moreMemory, slowToTheEnd];
    const found = finders.flatMap((find) => all.flatMap(find))[0] ?? moreLoggedErrors(observed, baseline, side);
    const message = `${side} did far worse in the discarded round than later: ${found}. Unless it only met a cold backend, some of its deployments come up broken, it cannot bear unbroken load, or it lives on a cache that ${baseline} fills. Empty any such cache in "deploy".`;
    return found ? [{ code: 'rounds-set-aside', message }] : [];
  });
}

/** Against the first rounds, since a later one may be as bad. */
export function hadBadDeployment(observed: Observed, sides: readonly string[]): boolean {
  const observations = observed.observations.filter(({ round }) => round <= STEADY.rounds);
  return discardedRoundWarnings({ ...observed, observations }, sides).length > 0;
}

function loadsOf({ observations, discarded = [] }: Observed, baseline: string, side: string): Loads[] {
  const runsOf = (variant: string, runs: readonly Observation[]): Observation[] =>
    runs.filter((run) => run.variant === variant && isWholeRun(run));
  return [...(runsOf(side, discarded)[0]?.loads ?? [])].flatMap(([benchmark, first]) => {
    const firstOfBaseline = runsOf(baseline, discarded)[0]?.loads.get(benchmark);
    const later = runsOf(side, observations).flatMap(({ loads }) => loads.get(benchmark) ?? []);
    // Later rounds leave out an endpoint that the baseline lacks, so their work is another.
    const hasNewEndpoint = [...(firstOfBaseline?.work?.byEndpoint?.values() ?? [])].some(({ isUnknown }) => isUnknown);
    return firstOfBaseline && !hasNewEndpoint && later.length >= STEADY.rounds ? { first, firstOfBaseline, later } : [];
  });
}

/** The failures that the load does not count as errors. */
function hiddenFailures({ first, firstOfBaseline, later }: Loads): string[] {
  const all = [...later, firstOfBaseline].map(({ work, flaw }) => {
    const pairs: Pair[] = work && first.work ? [[work, first.work]] : [];
    const found = [moreFailedChecks, moreFailedStatuses, droppedSessions].map((each) => each(pairs, 0)).find(Boolean);
    return flaw ? undefined : (first.flaw ?? found);
  });
  return all.every(Boolean) ? [`in ${first.source}, ${all.at(-1)}`] : [];
}

function lostWork({ first, firstOfBaseline, later }: Loads): string[] {
  const usual = [firstOfBaseline, ...later].flatMap(({ work }) => work ?? []);
  const loss = first.work && lossInOneRun(usual, first.work);
  return loss ? [`in ${first.source}, ${loss}`] : [];
}

/** Under interleave, only that round has a whole turn of load. */
function moreLoggedErrors(
  { observations, discarded = [] }: Observed,
  baseline: string,
  side: string,
): string | undefined {
  const runsOf = (variant: string, runs: readonly Observation[]): Observation[] =>
    runs.filter((run) => run.variant === variant && run.system);
  const [first] = runsOf(side, discarded);
  const others = [...runsOf(baseline, discarded), ...runsOf(side, observations)];
  const usual = Math.max(...others.map(({ system }) => system?.logged?.count ?? 0));
  const { logged } = first?.system ?? {};
  if (!first || !logged || others.length <= STEADY.rounds) return undefined;
  return logged.count > Math.max(FEWEST_REQUESTS, MOST_MOVED_SHARE * requestsIn(first), FAILURE_FACTOR * usual)
    ? `${errorsIn('its log', logged)} against ${usual}`
    : undefined;
}

function slowRequests({ first, firstOfBaseline, later }: Loads): string[] {
  const [usual, own] = [timesIn(firstOfBaseline), later.map(timesIn)];
  return [...timesIn(first)].flatMap(([which, { fastestMs = Number.NaN }]) => {
    const laterMs = Math.max(...own.map((run) => run.get(which)?.meanMs ?? Number.NaN));
    const atBest = Math.max(...[usual, ...own].map((run) => run.get(which)?.fastestMs ?? Number.NaN));
    return fastestMs > Math.max(SLOWER.factor * atBest, SLOWER.ofTheMean * laterMs) + SLOWER.leastMs
      ? `in ${first.source}, every request${which} took ${rounded(fastestMs)} ms or more, against ${rounded(laterMs)} ms on average`
      : [];
  });
}

/** Only some of its requests may be slow. After a cold start, those would have been the first. */
function slowToTheEnd(loads: Loads): string[] {
  const [own, usual] = firstAndHighest(loads, ({ lateP75Ms }) => lateP75Ms);
  const leastMs = Math.max(SLOWER_IN_PART.leastMs, SLOWER_IN_PART.leastMsInAll / (loads.first.work?.requests ?? 0));
  return own > SLOWER_IN_PART.factor * usual + leastMs
    ? [
        `in ${loads.first.source}, a quarter of the last requests took ${rounded(own)} ms or more, against ${rounded(usual)} ms`,
      ]
    : [];
}

function slowRepeats(loads: Loads): string[] {
  const [own, usual] = firstAndHighest(loads, ({ work }) => work?.fastestRepeatMs);
  return own > SLOWER.factor * usual + SLOWER.leastMsOfACommand
    ? [`in ${loads.first.source}, even the fastest repeat took ${rounded(own)} ms, against ${rounded(usual)} ms`]
    : [];
}

function moreMemory(loads: Loads): string[] {
  const [own, usual] = firstAndHighest(loads, ({ cost }) => {
    const field = cost && costField(cost, 'peak_memory');
    return field && 'value' in field ? field.value : undefined;
  });
  return own > LARGER.factor * usual + LARGER.leastBytes
    ? [`in ${loads.first.source}, it held ${rounded(own / 1e6)} MB of memory, against ${rounded(usual / 1e6)} MB`]
    : [];
}

/** A figure of the side's first load, and the highest among the other loads. A missing one is NaN. */
function firstAndHighest(loads: Loads, read: (load: LoadReport) => number | undefined): [number, number] {
  const figureOf = (load: LoadReport): number => read(load) ?? Number.NaN;
  return [figureOf(loads.first), Math.max(...[loads.firstOfBaseline, ...loads.later].map(figureOf))];
}
