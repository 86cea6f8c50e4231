import type { Benchmark } from '../config/config';
import { ExperimentError } from '../errors';
import type { Host } from '../system/host';
import type { Deployed } from './driver';

/** Throws if a pod or process has ended since the system settled, unless the benchmark allows it. */
export async function checkSurvival(
  host: Host,
  { variant, deployment }: Deployed,
  benchmark: Benchmark,
  wereReplaced = false,
): Promise<void> {
  const incident = await deployment.incident(wereReplaced);
  if (!incident) return;
  if (!benchmark['allow-restarts']) {
    const mend = 'If that is part of the test, set "allow-restarts: true".';
    throw new ExperimentError(
      `${incident.message} on ${variant}, so the run cannot be judged. ${mend}`,
      incident.output,
    );
  }
  await deployment.acceptChanges();
  await deployment.settle(host);
}
