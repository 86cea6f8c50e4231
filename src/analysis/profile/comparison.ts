import { costField } from '../../measure/cost';
import type { CellRecord, LoadReport } from '../../measure/observations';
import { type LoadProfile, type ProfileRecord, samplesIn } from '../../measure/profile';
import type { ProfileComparison, Row } from '../../results/schema';
import { average } from '../interval';
import { callTreeOf } from './call-tree';
import { suspectsIn } from './suspects';

/** Under a queue, CPU time and latency rise by the same factor. Without one, by the same amount. */
const WAITING_FACTOR = 4;

/** `endpoints` are the cell's own. */
export function compareProfiles(record: CellRecord, endpoints: readonly Row[]): ProfileComparison[] {
  return (record.profiles ?? []).map((profiles) => compare(record, profiles, endpoints));
}

function compare(
  record: CellRecord,
  { benchmark, byVariant, failure }: ProfileRecord,
  endpoints: readonly Row[],
): ProfileComparison {
  const about = { benchmark, cell: record.labels, unit: 'ms', per: 'request', functions: [], frames: [] };
  const variants = [...byVariant.keys()];
  const [first, second] = byVariant.values();
  if (failure || !first || !second) return { ...about, failure: failure ?? 'it takes two sides' };
  if (samplesIn(first) + samplesIn(second) === 0) return { ...about, failure: 'the profiler took no sample' };
  const meansOf = (read: (load: LoadReport) => number): number[] =>
    variants.map((side) =>
      average(
        record.observations.flatMap(({ variant, loads }) => {
          const load = loads.get(benchmark);
          return variant === side && load ? read(load) : [];
        }),
      ),
    );
  const cpu = meansOf(({ cost }) => {
    const field = cost && costField(cost, 'cpu_per_request');
    return field && 'value' in field ? field.value : Number.NaN;
  });
  const hasRequests = meansOf(({ cost }) => cost?.requests ?? 0).every((requests) => requests > 0);
  const sides = [first, second] as const;
  const sampleMs = second.sampleMs ?? first.sampleMs ?? sampleMsFrom(sides, cpu);
  const scales = sides.map(({ requests }) => (sampleMs ?? 1) / requests);
  const profiled = sides.map((side, index) => (sampleMs ? samplesIn(side) * (scales[index] ?? 0) : Number.NaN));
  const latency = meansOf(({ work }) => (work?.requestMs ?? Number.NaN) / (work?.requests ?? 0));
  const isSlower = endpoints.some(({ metric, moved, delta }) => metric === benchmark && moved && (delta ?? 0) > 0);
  return {
    ...about,
    unit: sampleMs ? 'ms' : 'samples',
    per: hasRequests ? 'request' : 'run',
    functions: suspectsIn(sides).map(({ frame: { name, file, line }, caller, added }) => ({
      ...{ name, file, line },
      caller: caller?.name,
      added: added * (sampleMs ?? 1),
    })),
    isWaiting: (isSlower && isWaiting(latency, cpu.every(Number.isFinite) ? cpu : profiled)) || undefined,
    frames: callTreeOf(sides, scales),
  };
}

/** Folded stacks do not say what a sample is worth, but the judged rounds have measured the CPU time. */
function sampleMsFrom(sides: readonly LoadProfile[], cpuPerRequest: readonly number[]): number | undefined {
  const ms = average(cpuPerRequest) / average(sides.map((side) => samplesIn(side) / side.requests));
  return Number.isFinite(ms) ? ms : undefined;
}

function isWaiting(
  [latency = 0, laterLatency = 0]: readonly number[],
  [cpu = 0, laterCpu = 0]: readonly number[],
): boolean {
  const [added, addedCpu] = [laterLatency - latency, (laterCpu - cpu) * WAITING_FACTOR];
  return added > 0 && addedCpu < added && addedCpu / cpu < added / latency;
}
