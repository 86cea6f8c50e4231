import { join } from 'node:path';
import { ExperimentError } from '../errors';
import { type Host, unlessStopped } from './host';
import { PINNED_VERSIONS, type Tool } from './releases';
import { tryTool } from './run-tool';

export interface ToolSettings {
  /** Those that were asked for. They win over what is on PATH. */
  readonly versions?: Partial<Record<Tool, string>>;
  /** Serves each `https://HOST/PATH` as `MIRROR/HOST/PATH`. */
  readonly mirror?: string;
}

const VERSION_ARGUMENTS: Record<Tool, string[]> = {
  kind: ['version'],
  kubectl: ['version', '--client'],
  helm: ['version', '--short'],
  k6: ['version'],
};

/** A pre-release is another version. A packager's suffix, as in v1.34.3-dispatcher, is not. */
const VERSION = /v\d+\.\d+\.\d+(-(alpha|beta|rc)(\.?\d+)?)?/;

/** Puts the right version of the tool first on the children's PATH, and gives the version that it reports. */
export async function provideTool(host: Host, tool: Tool, settings: ToolSettings): Promise<string> {
  const written = settings.versions?.[tool];
  const wanted = (written ?? PINNED_VERSIONS[tool]).replace(/^v?/, 'v');
  let found = await versionOnPath(host, tool);
  const isSuitable = written === undefined ? host.programs.has(tool) : `${found}.`.startsWith(`${wanted}.`);
  if (!isSuitable) {
    if (VERSION.exec(wanted)?.[0] !== wanted) {
      throw new ExperimentError(
        `The input ${tool}-version is "${written}", and PATH has ${found ? `${tool} ${found}` : `no such ${tool}`}. To have it downloaded, give a full version such as ${PINNED_VERSIONS[tool]}.`,
      );
    }
    // The toolkit is slow to load, and most runs need no download.
    const { downloadTool } = await import('./download');
    host.programs.addToPath(await unlessStopped(host, downloadTool(host, tool, wanted, settings.mirror)));
    found = await versionOnPath(host, tool);
  }
  return found ?? 'of an unknown version';
}

/** Undefined if the tool is missing, or does not tell. */
export async function versionOnPath(host: Host, tool: Tool): Promise<string | undefined> {
  if (!host.programs.has(tool)) return undefined;
  const env = { KUBECONFIG: join(host.scratch, 'no-cluster') };
  return VERSION.exec((await tryTool(host, tool, VERSION_ARGUMENTS[tool], { env })) ?? '')?.[0];
}
