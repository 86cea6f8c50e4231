import { join } from 'node:path';
import { type Host, unlessStopped } from './host';
import { PINNED_VERSIONS, type Tool } from './releases';
import { tryTool } from './run-tool';

export interface ToolSettings {
  /** For tools that have to be downloaded. */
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

/** Puts the tool on the children's PATH unless it is there, and gives the version that it reports. */
export async function provideTool(host: Host, tool: Tool, settings: ToolSettings): Promise<string> {
  if (!host.programs.has(tool)) {
    const version = (settings.versions?.[tool] ?? PINNED_VERSIONS[tool]).replace(/^v?/, 'v');
    // The toolkit is slow to load, and most runs need no download.
    const { downloadTool } = await import('./download');
    host.programs.addToPath(await unlessStopped(host, downloadTool(host, tool, version, settings.mirror)));
  }
  const env = { KUBECONFIG: join(host.scratch, 'no-cluster') };
  const reported = await tryTool(host, tool, VERSION_ARGUMENTS[tool], { env });
  return /v\d+\.\d+\.\d+/.exec(reported ?? '')?.[0] ?? 'of an unknown version';
}
