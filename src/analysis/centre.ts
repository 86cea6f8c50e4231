import type { InterimAnalysis } from './interim-analysis';
import { average } from './interval';

/** The mean of the rounds that an analysis kept, of the same kind as its estimate, so that values and delta agree. */
export function centreOf(values: readonly number[], { kept, mean }: Pick<InterimAnalysis, 'kept' | 'mean'>): number {
  const chosen = values.filter((_, index) => kept.includes(index));
  const [first = Number.NaN] = chosen;
  if (chosen.every((value) => value === first)) return first;
  const isGeometric = mean === 'geometric' && chosen.every((value) => value > 0);
  return isGeometric ? Math.exp(average(chosen.map(Math.log))) : average(chosen);
}

/** B/A - 1, where that means something. */
export function deltaOf(baseline: number | null | undefined, candidate: number | null | undefined): number | null {
  if (typeof baseline !== 'number' || typeof candidate !== 'number') return null;
  return baseline > 0 && candidate >= 0 ? candidate / baseline - 1 : null;
}
