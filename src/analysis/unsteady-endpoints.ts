import { groupsOf } from '../groups';
import { isMissing } from '../measure/fields';
import { isWholeRun, type Observation, type PartReading } from '../measure/observations';
import type { Warning } from '../warnings';
import { rounded } from '../words';
import { inRounds, STEADY } from './steady-loss';

// Some requests that are far slower in only some deployments move neither a bar on a median nor an endpoint's interval.

const FAR = { ofTheMean: 2, ofATenth: 2.5, leastMs: 5 };
const USUAL_FACTOR = 1.3;
/** Fewer would be too few to tell from chance. */
const FEWEST_REQUESTS = { forATenth: 50, forHalf: 20 };
/** A short stall of the machine adds less than this to all requests together. */
const LEAST_ADDED_MS = 500;

type Endpoints = ReadonlyMap<string, PartReading> | undefined;

export function unsteadyEndpoints(
  observations: readonly Observation[],
  [baseline, ...others]: readonly string[],
): Warning[] {
  const rounds = groupsOf(observations.filter(isWholeRun), ({ round }) => String(round));
  const benchmarks = new Set(observations.flatMap(({ loads }) => [...loads.keys()]));
  return [...(rounds.length < STEADY.rounds ? [] : benchmarks)].flatMap((benchmark) => {
    const runsOf = (side = ''): Endpoints[] =>
      rounds.map((runs) => runs.find(({ variant }) => variant === side)?.loads.get(benchmark)?.endpoints);
    return others.flatMap((other): Warning[] => {
      const found = slowRounds(runsOf(baseline), runsOf(other));
      const message = `On ${other}, ${found} on ${baseline}. Find out what differs in those rounds, such as a race at start-up.`;
      return found ? [{ code: 'different-work', message }] : [];
    });
  });
}

function slowRounds(usual: readonly Endpoints[], own: readonly Endpoints[]): string | undefined {
  const names = [...(usual[0]?.keys() ?? [])];
  const slowest = new Map(names.map((name) => [name, Math.max(...usual.flatMap((run) => timesOf(run, name)))]));
  for (const [name, usualMs] of slowest) {
    const slow = own.flatMap((run, index) => {
      const [medianMs = 0, ms = Number.NaN] = timesOf(run, name);
      const { p90Ms = 0, tally: { requests = 0 } = {} } = run?.get(name) ?? {};
      const leastMs = Math.max(FAR.leastMs, LEAST_ADDED_MS / requests);
      const isFar = ms > Math.max(FAR.ofTheMean * usualMs, usualMs + leastMs);
      const isCommon = (requests >= FEWEST_REQUESTS.forATenth ? p90Ms : medianMs) > FAR.ofATenth * usualMs;
      // A slow machine would move every median.
      const isAlone = [...slowest].some(([other, most]) => (timesOf(run, other)[0] ?? most) < USUAL_FACTOR * most);
      return isFar && isCommon && isAlone ? { round: index + 1, ms } : [];
    });
    const least = rounded(Math.min(...slow.map(({ ms }) => ms)));
    if (slow.length > 0 && slow.length < own.length)
      return `${name} took ${least} ms or more on average ${inRounds(slow.map(({ round }) => round))}, against at most ${rounded(usualMs)} ms`;
  }
  return undefined;
}

/** Its median and its mean. */
function timesOf(run: Endpoints, name: string): number[] {
  const { reading, meanMs = Number.NaN, tally } = run?.get(name) ?? {};
  return reading && !isMissing(reading) && (tally?.requests ?? 0) >= FEWEST_REQUESTS.forHalf
    ? [reading.value, meanMs]
    : [Number.NaN];
}
