import { type Config, preparesEachSide } from '../config/config';
import type { Deployment } from '../deployment/deployment';
import type { ClusterEnding, Rig } from '../rigs/rig';
import type { Host } from '../system/host';
import type { ToolSettings } from '../system/tools';
import type { Warning } from '../warnings';
import type { Cleanups } from './cleanups';
import { inStage, type Journal } from './journal';
import { type Layout, layOut } from './layout';
import { Setup } from './setup';
import { watchSharedCode } from './shared-code';
import { provideTools, rigFor } from './tools';

/** A rig that is up and set up. */
export interface PreparedRig {
  readonly layout: Layout;
  readonly rig: Rig;
  readonly setup: Deployment;
}

const SHARED_BACKEND: Warning = {
  code: 'shared-backend',
  message:
    'What setup left running serves both sides at once. If one side can fill its caches or queues for the other, move it to deploy or use "pairing: flip".',
};

export async function findToolsAndCommits(
  host: Host,
  config: Config,
  settings: ToolSettings,
  journal: Journal,
): Promise<Layout> {
  const tools = await journal.time('tools', () => inStage('tools', () => provideTools(host, config, settings)));
  if (tools.length > 0) journal.facts.set('Tools', tools.join(', '));
  return journal.time('setup', () => inStage('checkout', () => layOut(host, config)));
}

export async function startRig(
  host: Host,
  config: Config,
  layout: Layout,
  { journal, cleanups, ending }: { journal: Journal; cleanups: Cleanups; ending: ClusterEnding },
): Promise<PreparedRig> {
  const rig = rigFor(config, layout, ending);
  cleanups.add('Removing the cluster or its namespaces', async (cleaning) => rig.stop?.(cleaning));
  journal.facts.set(
    'Runs on',
    await journal.time('cluster and images', () => inStage('cluster and images', () => rig.start(host))),
  );
  const setup = new Setup(host, config, layout, rig);
  await journal.time('setup', async () => {
    const sharedCode = await watchSharedCode(host, config, layout);
    await inStage('setup', () => setup.run(host, cleanups, journal));
    journal.warnOfEach(await sharedCode());
  });
  if (config.pairing.isSideBySide && setup.deployment.isRunning && preparesEachSide(config))
    journal.warn(SHARED_BACKEND);
  return { layout, rig, setup: setup.deployment };
}
