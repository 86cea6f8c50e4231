import { referencesIn } from '../measure/formula';
import type { Observation } from '../measure/observations';
import type { Warning } from '../warnings';
import { listed } from '../words';
import { addedParts } from './system-differences';
import type { JudgedMetric } from './unshown-slowdown';

// A collector reads only what its selector matches, so a cost that moves to a new container looks like a gain.

const OF_A_COLLECTOR = /\.(memory|cpu|cpu_seconds|cpu_of_limit)$/;
const LEAST_FALL = 0.1;

export function movedCosts(observations: readonly Observation[], judged: readonly JudgedMetric[]): Warning[] {
  return judged.flatMap(({ metric: { label, formula, baseline, candidate }, rows }): Warning[] => {
    const hasFallen =
      referencesIn(formula).some(({ name }) => OF_A_COLLECTOR.test(name)) &&
      rows.some(({ verdict, values }) => {
        const [usual, own] = [values[baseline], values[candidate]];
        return verdict === 'pass' && (own ?? Number.NaN) < (1 - LEAST_FALL) * (usual ?? Number.NaN);
      });
    const added = hasFallen ? addedParts(observations, baseline, candidate) : [];
    const message = `${label} fell, but ${candidate} also runs ${listed(added)}, which ${baseline} does not. Unless a bar covers that too, the cost may only have moved there.`;
    return added.length > 0 ? [{ code: 'cost-left-out', message }] : [];
  });
}
