import { allSteps, type Config, commandsIn } from '../config/config';
import { requireDocker } from '../rigs/images';
import type { ClusterEnding, Rig } from '../rigs/rig';
import { type Host, together } from '../system/host';
import { PINNED_VERSIONS, type Requirement, type Tool } from '../system/releases';
import { provideTool, type ToolSettings } from '../system/tools';
import { imagesOf, type Layout } from './layout';

/** Only what the config needs is required. */
export function toolsNeededBy(config: Config): Requirement[] {
  const { cluster, images, benchmarks } = config;
  const steps = allSteps(config);
  const commands = commandsIn(steps, benchmarks).join('\n');
  const needed = new Set<Requirement>([
    ...(cluster.rig.tools?.(commands) ?? []),
    ...[...steps, ...benchmarks.map(({ driver }) => driver)].flatMap(({ tools = [] }) => tools),
  ]);
  if (images.some(({ build }) => build !== undefined || !cluster.rig.isRemote)) needed.add('docker');
  if (/\bk6 run\b/.test(commands)) needed.add('k6');
  return (['docker', ...Object.keys(PINNED_VERSIONS)] as Requirement[]).filter((tool) => needed.has(tool));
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
  const { rig, ...settings } = config.cluster;
  const sites = [layout.setupSite, ...layout.sites.values()];
  return rig.create({
    ...settings,
    name: layout.name,
    system: config,
    images: imagesOf(config, layout),
    sites,
    ending,
  });
}
