import type { ProbeSettings } from '../config/benchmark-schema';
import type { Deployment } from '../rig/deployment';
import { forCleanup, type Host } from '../system/host';

/** Does `work` between its steps, with $ITERATION set. The steps after it also run when it fails. */
export async function asIteration<T>(
  host: Host,
  deployment: Deployment,
  steps: Pick<ProbeSettings, 'before-each' | 'after-each'>,
  iteration: number,
  work: () => Promise<T>,
): Promise<T> {
  deployment.variables = deployment.variables.with({ ITERATION: String(iteration) });
  await deployment.perform(host, steps['before-each']);
  let result: T;
  try {
    result = await work();
  } catch (error) {
    if (!host.signal.aborted) await deployment.perform(forCleanup(host), steps['after-each']).catch(() => {});
    throw error;
  }
  await deployment.perform(host, steps['after-each']);
  return result;
}
