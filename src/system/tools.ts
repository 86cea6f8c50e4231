import { createHash } from 'node:crypto';
import { chmod, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import * as toolCache from '@actions/tool-cache';
import { ExperimentError, messageOf } from '../errors';
import { type Host, unlessStopped } from './host';
import { PINNED_VERSIONS, type Platform, RELEASES, type Release, type Tool } from './releases';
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
    const folder = toolCache.find(tool, version) || (await unlessStopped(host, install(host, tool, version, settings)));
    host.programs.addToPath(folder);
  }
  const env = { KUBECONFIG: join(host.scratch, 'no-cluster') };
  const reported = await tryTool(host, tool, VERSION_ARGUMENTS[tool], { env });
  return /v\d+\.\d+\.\d+/.exec(reported ?? '')?.[0] ?? 'of an unknown version';
}

async function install(host: Host, tool: Tool, version: string, { mirror }: ToolSettings): Promise<string> {
  const release = RELEASES[tool](version, thisPlatform(tool));
  const download = async (published: string): Promise<string> => {
    const url = mirror ? published.replace('https:/', mirror.replace(/\/$/, '')) : published;
    try {
      return await toolCache.downloadTool(url, join(host.scratch, 'downloads', basename(url)));
    } catch (error) {
      throw new ExperimentError(
        `${tool} is not on PATH, and ${url} could not be fetched (${messageOf(error)}). Install ${tool}, or check the version.`,
      );
    }
  };
  host.log(`Downloading ${tool} ${version}`);
  const checksums = await readFile(await download(release.checksumUrl), 'utf8');
  const file = await download(release.url);
  await verify(file, checksums, release);

  let program = file;
  if (release.folder) {
    const extract = file.endsWith('.zip') ? toolCache.extractZip : toolCache.extractTar;
    program = join(await extract(file, `${file}.unpacked`), release.folder, tool);
  }
  await chmod(program, 0o755);
  return toolCache.cacheFile(program, tool, tool, version);
}

async function verify(file: string, checksums: string, { url, checksumUrl }: Release): Promise<void> {
  const entries = checksums
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+\*?/));
  const [published] = entries.find(([, name]) => name === undefined || basename(name) === basename(url)) ?? [];
  if (!published) throw new ExperimentError(`${checksumUrl} has no checksum for ${basename(url)}, so it was not used.`);
  const actual = createHash('sha256')
    .update(await readFile(file))
    .digest('hex');
  if (actual === published.toLowerCase()) return;
  throw new ExperimentError(
    `${basename(url)} does not match its published checksum, so it was not used. Try again, or install it yourself.`,
  );
}

function thisPlatform(tool: Tool): Platform {
  const { platform, arch } = process;
  if ((platform === 'linux' || platform === 'darwin') && (arch === 'x64' || arch === 'arm64')) {
    return { os: platform, arch: arch === 'x64' ? 'amd64' : arch };
  }
  throw new ExperimentError(`${tool} is not on PATH and cannot be downloaded for ${platform} on ${arch}. Install it.`);
}
