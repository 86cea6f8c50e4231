import { ExperimentError } from '../errors';
import { type Host, poll } from '../system/host';
import type { Deployed, Output } from './driver';

const LATE_CRASH_POLL_MS = 250;

/** Throws if a pod or process has ended since the system settled, unless the benchmark allows it. */
export async function checkForCrashes(
  host: Host,
  { variant, deployment }: Deployed,
  allowsRestarts: boolean,
  { excusesDeletion = false } = {},
): Promise<void> {
  const incident = await deployment.incident(excusesDeletion);
  if (!incident) return;
  if (!allowsRestarts) {
    // A worker may end in one side's turn from what another has left it.
    const isShared = deployment.system !== deployment;
    const place = isShared ? 'on the deployment that the sides share' : `on ${variant}`;
    const fix = `${isShared ? 'To see which side causes it, use "--pairing flip". ' : ''}If that is part of the test, set "allow-restarts: true".`;
    throw new ExperimentError(`${incident.message} ${place}, so the run cannot be judged. ${fix}`, incident.output);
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
export async function checkLateCrashes(host: Host, sides: readonly Deployed[], allowsRestarts: boolean): Promise<void> {
  const ms = Math.max(...sides.map(({ deployment }) => deployment.installation?.crashDelayMs ?? 0));
  if (ms === 0) return;
  await poll(host, { ms, everyMs: LATE_CRASH_POLL_MS }, async () => {
    for (const side of sides) await checkForCrashes(host, side, allowsRestarts, { excusesDeletion: true });
    return false;
  });
}
