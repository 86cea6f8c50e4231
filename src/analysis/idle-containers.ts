import type { Use } from '../measure/cost';
import type { LoadReport } from '../measure/observations';
import { rounded } from '../words';
import { perRequest } from './difference';
import { average } from './interval';
import type { RunPair } from './log-differences';
import { STEADY } from './steady-loss';

const BUSY = { leastShare: 0.1, leastMs: 50 };
const IDLE_SHARE = 0.1;
/** A cache leaves a database idle too, but then the answers come sooner. */
const FASTER_FACTOR = 1.5;

/** A worker behind a queue or a mirror may get no work, which no answer shows. */
export function idleContainers(pairs: readonly RunPair[]): string[] {
  return [...(pairs.length < STEADY.rounds ? [] : (pairs[0]?.[0].loads.keys() ?? []))].flatMap((benchmark) => {
    const [usual = [], own = []] = [0, 1].map((side) => pairs.map((pair) => pair[side]?.loads.get(benchmark)));
    const [before = 0, after = 0] = [usual, own].map((loads) =>
      average(loads.map((load) => (load?.work ? perRequest('requestMs')(load.work) : Number.NaN))),
    );
    const names = [...cpuMsIn(usual[0]).keys()];
    return (names.length > 1 && before < FASTER_FACTOR * after ? names : []).flatMap((name) => {
      const [was = [], is = []] = [usual, own].map((loads) =>
        loads.map((load) => (cpuMsIn(load).get(name) ?? Number.NaN) / (load?.cost?.requests ?? 0)),
      );
      return usual.every((load) => isBusy(name, load)) && Math.max(...is) < IDLE_SHARE * Math.min(...was)
        ? `${name} stayed idle, at ${rounded(average(is))} ms of CPU a request against ${rounded(average(was))} ms`
        : [];
    });
  });
}

/** By container, and by workload too where those share a container's name. */
function cpuMsIn(load: LoadReport | undefined): Map<string, number> {
  return new Map(
    usesIn(load).flatMap(([name, { cpuMs, cpuMsByWorkload = [] }]) => [
      [name, cpuMs] as const,
      ...[...cpuMsByWorkload].map(([workload, ms]) => [`${name} of ${workload}`, ms] as const),
    ]),
  );
}

function usesIn(load: LoadReport | undefined): [string, Use][] {
  const use = load?.cost?.use;
  return !use || 'missing' in use ? [] : [...use];
}

function isBusy(name: string, load: LoadReport | undefined): boolean {
  const total = usesIn(load).reduce((sum, [, { cpuMs }]) => sum + cpuMs, 0);
  return (cpuMsIn(load).get(name) ?? 0) >= Math.max(BUSY.leastMs, BUSY.leastShare * total);
}
