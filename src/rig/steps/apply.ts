import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { isKustomization, manifestFiles } from '../../config/manifest-files';
import { ExperimentError } from '../../errors';
import { readText } from '../../system/files';
import type { Host } from '../../system/host';
import { runTool, tryTool } from '../../system/run-tool';
import { type KubeObject, nameOf, objectsIn } from '../cluster/objects';
import type { RenderContext } from './helm';
import type { StepContext } from './step';

export async function applyStep(host: Host, written: string, context: StepContext): Promise<void> {
  const cluster = context.cluster();
  const manifest = await renderManifests(host, written, context);
  const objects = objectsIn(manifest, cluster.namespace);
  const options = { cwd: context.folder, env: context.toolEnvironment };
  const about = (object: KubeObject): typeof options & { input: string } => ({
    ...options,
    input: JSON.stringify(object),
  });

  const outside = objects.filter(({ metadata }) => metadata.namespace !== cluster.namespace);
  // What is owed first is deleted last.
  for (const object of outside.sort(
    (left, right) => Number(right.kind === 'Namespace') - Number(left.kind === 'Namespace'),
  )) {
    const found = await tryTool(
      host,
      'kubectl',
      ['get', '--filename', '-', '--ignore-not-found', '--output', 'name'],
      about(object),
    );
    // Only what is known not to exist yet becomes the gate's to delete.
    if (found?.trim() !== '') continue;
    const args = ['delete', '--filename', '-', '--ignore-not-found'];
    cluster.owe(host, { ...about(object), what: `Deleting ${nameOf(object)}`, program: 'kubectl', args });
  }
  await cluster.withFreshPods(objects, async () => {
    const what = `Applying ${written}, kubectl`;
    // kubectl goes by the order of the files, where namespace.yaml comes after deployment.yaml.
    const namespaces = objects.filter(({ kind }) => kind === 'Namespace').map((object) => about(object).input);
    for (const input of [...namespaces, manifest])
      context.note(await runTool(host, 'kubectl', ['apply', '--filename', '-'], { ...options, input, what }));
  });
  cluster.include(objects);
}

export async function renderManifests(
  host: Host,
  written: string,
  { folder, variables, toolEnvironment }: RenderContext,
): Promise<string> {
  const path = resolve(folder, variables.expand(written));
  if (!existsSync(path)) throw new ExperimentError(`${written} does not exist, so it cannot be applied.`);
  const texts = isKustomization(path)
    ? [await runTool(host, 'kubectl', ['kustomize', path], { env: toolEnvironment })]
    : manifestFiles(path).map((file) => readText(file));
  // The leading marker makes kubectl read a first file in JSON as YAML, like the rest.
  return variables.expandManifest(texts.map((text) => `---\n${text}\n`).join(''));
}
