import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { forCleanup, type Host } from '../../system/host';
import { withBuildLock } from '../../system/locks';
import { runTool, tryTool } from '../../system/run-tool';
import { type Image, type LocalImage, provideImages } from '../images';

/** Gives an archive for `loadImages`. This half needs no cluster, so it can be done while one is being made. */
export function packImages(host: Host, images: readonly LocalImage[]): Promise<string> {
  return withBuildLock(host, async () => {
    await provideImages(host, images);
    const pinned = images.flatMap(({ tag }) => pinnedImage(tag) ?? []);
    try {
      for (const { written, standIn } of pinned) await runTool(host, 'docker', ['tag', written, standIn]);
      return await saveImages(
        host,
        images.map(({ tag }) => pinnedImage(tag)?.standIn ?? tag),
      );
    } finally {
      for (const { standIn } of pinned) await tryTool(forCleanup(host), 'docker', ['rmi', '--no-prune', standIn]);
    }
  });
}

async function saveImages(host: Host, tags: readonly string[]): Promise<string> {
  const archive = join(host.scratch, 'images.tar');
  // A pulled image lists platforms that were not pulled, and kind fails on those. Older engines lack the flag and the fault.
  const platform = `linux/${process.arch === 'x64' ? 'amd64' : process.arch}`;
  const saved = await tryTool(host, 'docker', ['save', '--platform', platform, '--output', archive, ...tags]);
  if (saved === undefined) await runTool(host, 'docker', ['save', '--output', archive, ...tags]);
  return archive;
}

export async function loadImages(
  host: Host,
  archive: string,
  images: readonly Image[],
  cluster: string,
): Promise<void> {
  await runTool(host, 'kind', ['load', 'image-archive', archive, '--name', cluster], {
    what: 'Loading the images, kind',
  });
  rmSync(archive);
  const pinned = images.flatMap(({ tag }) => pinnedImage(tag) ?? []);
  if (pinned.length === 0) return;
  const nodes = (await runTool(host, 'kind', ['get', 'nodes', '--name', cluster])).trim().split('\n');
  for (const node of nodes.filter((each) => !each.endsWith('-external-load-balancer'))) {
    for (const { written, standIn, fullName } of pinned) {
      const args = ['exec', node, 'ctr', '--namespace', 'k8s.io', 'images', 'tag', '--force', standIn, fullName];
      await runTool(host, 'docker', args, { what: `Loading ${written}, ctr` });
    }
  }
}

interface PinnedImage {
  readonly written: string;
  /** An archive holds tags and no digests, so the image travels under this tag. */
  readonly standIn: string;
  /** What the kubelet looks for. */
  readonly fullName: string;
}

/** Undefined for an image that is not named by its digest. */
export function pinnedImage(written: string): PinnedImage | undefined {
  const [, name = '', digest] = /^(.+?)(?::[^/@]+)?@sha256:(\w+)$/.exec(written) ?? [];
  if (!digest) return undefined;
  const hasRegistry = /^([^/]*[.:][^/]*|localhost)\//.test(name);
  const repository = (hasRegistry ? name : `docker.io/${name}`).replace(
    /^docker\.io\/(?=[^/]+$)/,
    'docker.io/library/',
  );
  return { written, standIn: `localhost/perf-gate-pinned:${digest}`, fullName: `${repository}@sha256:${digest}` };
}
