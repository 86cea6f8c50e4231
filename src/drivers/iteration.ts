import type { ProbeSettings } from '../config/benchmark-schema';
import type { Deployment } from '../rig/deployment';
import { followedBy, type Host } from '../system/host';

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
  return followedBy(host, work, (later) => deployment.perform(later, steps['after-each']));
}
