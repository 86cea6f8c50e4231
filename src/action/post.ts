import { ExperimentError, messageOf } from '../errors';
import { withHost } from '../gate/workspace';
import { workflowRunOf } from '../github/event';
import { deleteKindCluster } from '../rig/cluster/kind';
import { Secrets } from '../system/secrets';
import { provideTool } from '../system/tools';
import { commentFor, readInputs, statusFor } from './inputs';
import { log, warnIfAny } from './log';
import { OPEN, readState } from './state';

async function closeComment(): Promise<void> {
  if (readState('comment') !== OPEN) return;
  const run = workflowRunOf(process.env);
  const text = `### 🚨 The gate did not finish\n\n[The run](${run.url}) was cancelled or killed, so there is no verdict on the latest commit.\n`;
  warnIfAny(await commentFor(run)?.put(text, 'skip'));
}

async function closeStatus(): Promise<void> {
  if (readState('status') !== OPEN) return;
  warnIfAny(await statusFor(workflowRunOf(process.env))?.put('error', 'The gate did not finish'));
}

async function deleteCluster(): Promise<void> {
  const name = readState('cluster');
  if (!name) return;
  const surroundings = {
    environment: process.env,
    log,
    keep: () => {},
    secrets: new Secrets(),
    signal: new AbortController().signal,
  };
  await withHost(surroundings, async (host) => {
    await provideTool(host, 'kind', readInputs(workflowRunOf(process.env)).tools);
    log(`Deleting the kind cluster ${name}`);
    await deleteKindCluster(host, name);
  });
}

// A failed cleanup is a warning: the verdict has been given.
for (const outcome of await Promise.allSettled([closeComment(), closeStatus(), deleteCluster()])) {
  if (outcome.status === 'fulfilled') continue;
  const { reason } = outcome;
  warnIfAny(`${messageOf(reason)} ${reason instanceof ExperimentError ? reason.output : ''}`);
}
