import { allSteps, type Config } from '../config/config';
import { mentions } from '../plan/variables';
import { type ClusterEnding, ClusterRig } from '../rig/cluster/cluster-rig';
import { requireDocker } from '../rig/images';
import { processRig } from '../rig/process-rig';
import type { Rig } from '../rig/rig';
import { type Host, together } from '../system/host';
import type { Tool } from '../system/releases';
import { provideTool, type ToolSettings } from '../system/tools';
import { imagesOf, type Layout } from './layout';

/** Only what the config needs is required. */
export function toolsNeededBy(config: Config): (Tool | 'docker')[] {
  const { cluster, images, benchmarks } = config;
  const steps = allSteps(config);
  const commands = [...steps, ...benchmarks].map(({ run }) => run ?? '').join('\n');
  const needs: Record<Tool | 'docker', boolean> = {
    docker: cluster.mode === 'kind' || images.some(({ build }) => build !== undefined || cluster.mode === 'none'),
    kind: cluster.mode === 'kind',
    kubectl: cluster.mode !== 'none',
    helm: cluster.mode !== 'none' && (steps.some(({ helm }) => helm) || mentions(commands, 'helm')),
    k6: benchmarks.some(({ k6 }) => k6) || /\bk6 run\b/.test(commands),
  };
  return (Object.keys(needs) as (keyof typeof needs)[]).filter((tool) => needs[tool]);
}

/** Gives each tool with its version. */
export async function provideTools(host: Host, config: Config, settings: ToolSettings): Promise<string[]> {
  // A script that a step calls may need a tool that the config never names.
  const asked = (Object.keys(settings.versions ?? {}) as Tool[]).filter((tool) => settings.versions?.[tool]);
  const needed = [...new Set([...toolsNeededBy(config), ...asked])];
  // Without Docker there is no point in downloading the rest.
  const docker = needed.includes('docker') ? [`Docker ${await requireDocker(host)}`] : [];
  const tasks = needed.flatMap((tool) =>
    tool === 'docker' ? [] : [async (shared: Host) => `${tool} ${await provideTool(shared, tool, settings)}`],
  );
  return [...docker, ...(await together(host, tasks))];
}

export function rigFor(config: Config, layout: Layout, ending: ClusterEnding): Rig {
  const { cluster: settings, folder, expose } = config;
  const images = imagesOf(config, layout);
  if (settings.mode === 'none') return processRig(images);
  const sites = [layout.setupSite, ...layout.sites.values()];
  return new ClusterRig({
    settings,
    name: layout.name,
    folder,
    images,
    sites,
    exposed: Object.keys(expose).length,
    hasSetup: config.setup.length > 0,
    ending,
  });
}
