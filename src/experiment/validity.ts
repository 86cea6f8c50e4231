import type { Benchmark } from '../config/config';
import type { Attempts } from '../metrics/requests';
import { percentile, type Series } from '../metrics/series';
import { parseShare } from '../metrics/units';
import { plural } from '../words';

const DEFAULT_MAX_ERRORS = '1%';
const FEWEST_SAMPLES_FOR_A_TREND = 60;
const WARMING_RATIO = 1.25;

/** Why a run's numbers must not be judged, if so: fast failures look like a win. */
export function invalidity(
  { 'max-errors': setting }: Pick<Benchmark, 'max-errors'>,
  variant: string,
  attempts: readonly Attempts[],
): string | undefined {
  const written = (typeof setting === 'object' ? setting[variant] : setting) ?? DEFAULT_MAX_ERRORS;
  for (const { total, failed, noun, example } of attempts) {
    if (total === 0) return `there was no traffic: not one ${noun} was completed`;
    if (failed / total <= (parseShare(written) ?? 0) + 1e-12) continue;
    const hint = /refused/i.test(example ?? '') ? '; if the server was still starting, add a wait step' : '';
    return `${failed.toLocaleString('en-US')} of ${plural(total, noun)} failed${example ? ` (${example})` : ''}, which is over max-errors (${written})${hint}`;
  }
  return undefined;
}

/** Whether answers were clearly slower in the first third of a run than in the last. */
export function wasWarmingUp(latency: Series | undefined): boolean {
  if (!latency || latency.weights || latency.values.length < FEWEST_SAMPLES_FOR_A_TREND) return false;
  const third = Math.floor(latency.values.length / 3);
  const medianOf = (values: Float64Array): number => percentile({ values }, 50);
  return medianOf(latency.values.subarray(0, third)) > WARMING_RATIO * medianOf(latency.values.subarray(-third));
}
