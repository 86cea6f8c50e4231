import * as z from 'zod';
import { explainedByCheckout, type Folders } from '../deployment/missing-in-checkout';
import { ExperimentError } from '../errors';
import { onlyBeside } from '../settings/rules';
import { filledText, section, textMap } from '../settings/values';
import type { Host } from '../system/host';
import { runTool, tryTool } from '../system/run-tool';

export const imageSchema = section({
  tag: filledText.describe('Its name. Builds that differ between variants need different tags.'),
  build: filledText.optional().describe('The build context. Without it, the image is pulled unless present.'),
  file: filledText.optional().describe('The Dockerfile, if it is not the one in the context.'),
  args: textMap.optional().describe('Build arguments.'),
  push: z.boolean().optional().describe('Push it. A build for an existing cluster needs this.'),
})
  .superRefine(onlyBeside('build', ['file', 'args', 'push']))
  .meta({ id: 'image' });

export type Image = z.output<typeof imageSchema>;

/** Its paths start from `folder`. */
export interface LocalImage extends Image, Folders {}

const BUILD_TIMEOUT_MS = 60 * 60_000;

/** Gives the engine's version. */
export async function requireDocker(host: Host): Promise<string> {
  const fix = 'Or, for plain processes, use "cluster: none" and no images.';
  if (!host.programs.has('docker'))
    throw new ExperimentError(`Docker is needed and is not on PATH. Install it. ${fix}`);
  const version = await tryTool(host, 'docker', ['version', '--format', '{{.Server.Version}}'], { timeoutMs: 30_000 });
  if (!version?.trim()) throw new ExperimentError(`The Docker engine does not answer. Start it. ${fix}`);
  return version.trim();
}

export async function provideImages(host: Host, images: readonly LocalImage[]): Promise<void> {
  for (const image of images) await provideImage(host, image);
}

/** Builds or pulls an image on this machine. */
async function provideImage(host: Host, image: LocalImage): Promise<void> {
  const { tag, build, file, args = {}, push, folder } = image;
  const options = { cwd: folder, timeoutMs: BUILD_TIMEOUT_MS };
  if (build === undefined) {
    if (await tryTool(host, 'docker', ['image', 'inspect', tag])) return;
    host.log(`Pulling ${tag}`);
    await runTool(host, 'docker', ['pull', tag], { ...options, what: `docker pull ${tag}` });
    return;
  }
  const whose = folder === image.configFolder ? tag : `${tag} from the checkout of its ref`;
  host.log(`Building ${whose}`);
  const buildArgs = Object.entries(args).flatMap(([name, value]) => ['--build-arg', `${name}=${value}`]);
  const command = ['build', '--tag', tag, ...(file ? ['--file', file] : []), ...buildArgs, build];
  await runTool(host, 'docker', command, { ...options, what: `Building ${whose}, docker` }).catch((error: unknown) => {
    throw explainedByCheckout(error, image);
  });
  if (push) await runTool(host, 'docker', ['push', tag], { ...options, what: `docker push ${tag}` });
}
