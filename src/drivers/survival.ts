import type { Benchmark } from '../config/config';
import { ExperimentError } from '../errors';
import { type Host, poll } from '../system/host';
import type { Deployed, Output } from './driver';

/** The kubelet looks at its containers once a second, and only then tells the API. */
const KUBELET_LAG = { ms: 3000, everyMs: 250 };

/** Throws if a pod or process has ended since the system settled, unless the benchmark allows it. */
export async function checkSurvival(
  host: Host,
  { variant, deployment }: Deployed,
  benchmark: Benchmark,
  { excusesDeletion = false } = {},
): Promise<void> {
  const incident = await deployment.incident(excusesDeletion);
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

/** Waiting for the kubelet after every load would slow every gate, so it takes a failure, or a first run that counts no requests. */
export function mayHideCrash({ attempts, flaw }: Output, isFirstRun: boolean): boolean {
  if (flaw !== undefined || attempts.some(({ failed }) => failed > 0)) return true;
  return isFirstRun && !attempts.some(({ noun }) => noun === 'request');
}

/** Throws for a crash in the load's last moments. A deletion shows at once, so one that comes now is after the load. */
export async function checkLateCrashes(host: Host, sides: readonly Deployed[], benchmark: Benchmark): Promise<void> {
  if (!sides.some(({ deployment }) => deployment.hasPods)) return;
  await poll(host, KUBELET_LAG, async () => {
    for (const side of sides) await checkSurvival(host, side, benchmark, { excusesDeletion: true });
    return false;
  });
}
