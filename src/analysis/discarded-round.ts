import { type CellRecord, isWholeRun, type LoadReport, type Observation } from '../measure/observations';
import type { Warning } from '../warnings';
import { rounded } from '../words';
import { perRequest } from './difference';
import { STEADY } from './steady-loss';

// The discarded round may be cold, but a cold start is over for some requests, and both sides have one.

const SLOWER = { factor: 1.5, leastMs: 2 };
const FEWEST_REQUESTS = 20;

interface Times {
  readonly fastestMs?: number;
  readonly meanMs?: number;
}

/** For a side whose every request was slow in the discarded round alone. Only that round is free of what earlier ones left behind. */
export function slowFirstLoads(
  { observations, discarded = [], rounds }: Pick<CellRecord, 'observations' | 'discarded' | 'rounds'>,
  [baseline = '', ...others]: readonly string[],
): Warning[] {
  const benchmarks = new Set(rounds < STEADY.rounds ? [] : discarded.flatMap(({ loads }) => [...loads.keys()]));
  return [...benchmarks].flatMap((benchmark) => {
    const timesOn = (side: string, runs: readonly Observation[]): Map<string, Times>[] =>
      runs.flatMap((run) => (run.variant === side && isWholeRun(run) ? timesIn(run.loads.get(benchmark)) : []));
    return others.flatMap((side): Warning[] => {
      const [[first = []], [usual], later] = [
        timesOn(side, discarded),
        timesOn(baseline, discarded),
        timesOn(side, observations),
      ];
      for (const [which, { fastestMs = Number.NaN }] of first) {
        const laterMs = Math.max(...later.map((run) => run.get(which)?.meanMs ?? Number.NaN));
        const mostMs = Math.max(laterMs, usual?.get(which)?.fastestMs ?? Number.NaN);
        const message = `In the first load of ${benchmark} on ${side}, which is discarded, every request${which} took ${rounded(fastestMs)} ms or more. Later they took at most ${rounded(laterMs)} ms on average. If it lives on a cache that ${baseline} fills, empty that in "deploy". If only some deployments are slow, raise "min" under rounds.`;
        if (fastestMs > SLOWER.factor * mostMs + SLOWER.leastMs) return [{ code: 'rounds-set-aside', message }];
      }
      return [];
    });
  });
}

/** Of the whole load and of each endpoint, after words such as " to GET /cart". */
function timesIn(load: LoadReport | undefined): Map<string, Times> {
  const { work, endpoints = [] } = load ?? {};
  const all = [
    { which: '', requests: work?.requests, fastestMs: work?.fastestMs, meanMs: work && perRequest('requestMs')(work) },
    ...[...endpoints].map(([name, each]) => ({ ...each, which: ` to ${name}`, requests: each.tally?.requests })),
  ];
  return new Map(all.flatMap((each) => ((each.requests ?? 0) >= FEWEST_REQUESTS ? [[each.which, each]] : [])));
}
