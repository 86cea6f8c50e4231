import type { Deployment } from '../deployment/deployment';
import type { Work } from '../measure/work';
import type { Keys } from '../settings/kinds';
import type { Path } from '../settings/problems';
import { steps } from '../steps/steps';
import { followedBy, type Host } from '../system/host';
import type { StepList } from './description';

export const aroundEach = {
  'before-each': steps.optional().describe('Steps before each iteration. Nothing is waited for after them.'),
  'after-each': steps.optional().describe('Steps after each iteration.'),
};

type AroundEach = Keys<typeof aroundEach>;

export interface Prepared {
  /** How long `before-each` took. */
  readonly beforeMs: number;
}

/** `path` is that of the settings, within the benchmark. */
export function stepListsAround(settings: AroundEach, path: Path): StepList[] {
  return (['before-each', 'after-each'] as const).map((key) => ({
    path: [...path, key],
    steps: settings[key] ?? [],
    precedesLoad: key === 'before-each',
  }));
}

/** Does `work` between its steps, with $ITERATION set. The steps after it also run when it fails. */
export async function asIteration<T>(
  host: Host,
  deployment: Deployment,
  around: AroundEach,
  iteration: number,
  work: () => Promise<T>,
): Promise<T & Prepared> {
  deployment.variables = deployment.variables.with({ ITERATION: String(iteration) });
  const start = performance.now();
  await deployment.perform(host, around['before-each']);
  const beforeMs = performance.now() - start;
  const result = await followedBy(host, work, async (later) => {
    await deployment.containers.keepBefore(later, around['after-each']);
    await deployment.perform(later, around['after-each']);
  });
  return { ...result, beforeMs };
}

/** `timedMs` is what the iterations were measured to take in all. */
export function beforeEachOf(iterations: readonly Prepared[], timedMs: number): Work['beforeEach'] {
  return { count: iterations.length, ms: iterations.reduce((total, { beforeMs }) => total + beforeMs, 0), timedMs };
}
