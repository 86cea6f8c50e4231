import { createHash } from 'node:crypto';
import { chmod, readFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import * as toolCache from '@actions/tool-cache';
import { ExperimentError, messageOf } from '../errors';
import { CHECKSUMS } from './checksums';
import type { Host } from './host';
import { type Platform, RELEASES, type Release, type Tool } from './releases';
import { runTool } from './run-tool';

/** Gives the folder that holds the tool. */
export async function downloadTool(
  host: Host,
  tool: Tool,
  version: string,
  mirror: string | undefined,
): Promise<string> {
  const cached = toolCache.find(tool, version);
  if (cached) return cached;
  const platform = thisPlatform(tool);
  const release = RELEASES[tool](version, platform);
  const download = async (published: string): Promise<string> => {
    const url = mirror ? published.replace('https:/', mirror.replace(/\/$/, '')) : published;
    try {
      return await toolCache.downloadTool(url, join(host.scratch, 'downloads', basename(url)));
    } catch (error) {
      throw new ExperimentError(
        `${tool} ${version} is not on PATH, and ${url} could not be fetched (${messageOf(error)}). Install it, or check the version.`,
      );
    }
  };
  host.log(`Downloading ${tool} ${version}`);
  const committed = CHECKSUMS[`${tool} ${version} ${platform.os}-${platform.arch}`];
  const expected = committed ?? checksumIn(await readFile(await download(release.checksumUrl), 'utf8'), release);
  const file = await download(release.url);
  if (expected !== (await sha256Of(file))) {
    throw new ExperimentError(
      `${basename(file)} does not match ${committed ? 'the checksum that perf-gate has for it' : 'its published checksum'}, so it was not used. Try again, or install it yourself.`,
    );
  }

  let program = file;
  if (release.folder) {
    const [unpacker, ...flags] = file.endsWith('.zip') ? ['unzip', '-qo'] : ['tar', '-xzf'];
    await runTool(host, unpacker, [...flags, file], {
      cwd: dirname(file),
      what: `Unpacking ${basename(file)}, ${unpacker}`,
    });
    program = join(dirname(file), release.folder, tool);
  }
  await chmod(program, 0o755);
  return toolCache.cacheFile(program, tool, tool, version);
}

function checksumIn(checksums: string, { url, checksumUrl }: Release): string {
  const entries = checksums
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+\*?/));
  const [published] = entries.find(([, name]) => name === undefined || basename(name) === basename(url)) ?? [];
  if (!published) throw new ExperimentError(`${checksumUrl} has no checksum for ${basename(url)}, so it was not used.`);
  return published.toLowerCase();
}

async function sha256Of(file: string): Promise<string> {
  return createHash('sha256')
    .update(await readFile(file))
    .digest('hex');
}

function thisPlatform(tool: Tool): Platform {
  const { platform, arch } = process;
  if ((platform === 'linux' || platform === 'darwin') && (arch === 'x64' || arch === 'arm64')) {
    return { os: platform, arch: arch === 'x64' ? 'amd64' : arch };
  }
  throw new ExperimentError(`${tool} is not on PATH and cannot be downloaded for ${platform} on ${arch}. Install it.`);
}
