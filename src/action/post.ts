import { ExperimentError, messageOf } from '../errors';
import { withHost } from '../gate/workspace';
import { workflowRunOf } from '../github/event';
import { deleteKindCluster } from '../rig/cluster/kind';
import { Secrets } from '../system/secrets';
import { provideTool } from '../system/tools';
import { readReportingInputs, readToolSettings } from './inputs';
import { log, warnIfAny } from './log';
import { Notices } from './notices';
import { OPEN, readState } from './state';

async function abandon(name: 'comment' | 'status'): Promise<void> {
  if (readState(name) !== OPEN) return;
  const notices = new Notices(workflowRunOf(process.env), readReportingInputs());
  warnIfAny(await (name === 'comment' ? notices.abandonComment() : notices.abandonStatus()));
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
    await provideTool(host, 'kind', readToolSettings());
    log(`Deleting the kind cluster ${name}`);
    await deleteKindCluster(host, name);
  });
}

// A failed cleanup is a warning: the verdict has been given.
for (const outcome of await Promise.allSettled([abandon('comment'), abandon('status'), deleteCluster()])) {
  if (outcome.status === 'fulfilled') continue;
  const { reason } = outcome;
  warnIfAny(`${messageOf(reason)} ${reason instanceof ExperimentError ? reason.output : ''}`);
}
