import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { RenderContext, StepContext, StepKind } from '../../../deployment/step';
import { ExperimentError } from '../../../errors';
import { filledText } from '../../../settings/values';
import { readText } from '../../../system/files';
import type { Host } from '../../../system/host';
import { runTool } from '../../../system/run-tool';
import { CRD, type Definition, type KubeObject, objectsIn } from '../client/objects';
import { waitForDefinitions } from '../health/definitions';
import { clusterOf } from '../installation';
import { withTextFilledIn } from './kustomized';
import { isKustomization, manifestFiles } from './manifest-files';
import { removeLaterIfNew } from './new-objects';
import { renderedObjects } from './rendered';

export const applyStep: StepKind<string> = {
  key: 'apply',
  schema: filledText.describe('A manifest, a folder of them, or a kustomization.'),
  describe: (written) => ({
    defaultTimeout: '5m',
    installs: true,
    needs: 'pods',
    tools: ['kubectl'],
    files: [{ path: [], name: written, templatesAt: manifestFiles }],
    renderer: {
      source: 'the manifests',
      async render(host, context) {
        const text = await renderManifests(host, written, context);
        return renderedObjects(text, objectsIn(text, context.variables.expand('$NAMESPACE')));
      },
    },
    perform: (host, context) => applyManifests(host, written, context),
  }),
};

async function applyManifests(host: Host, written: string, context: StepContext): Promise<void> {
  const cluster = clusterOf(context);
  const manifest = await renderManifests(host, written, context);
  const objects = objectsIn(manifest, cluster.namespace);
  const kubectl = async (args: readonly string[], input?: string): Promise<void> => {
    const options = { cwd: context.folder, env: context.toolEnvironment, input, what: `Applying ${written}, kubectl` };
    context.note(await runTool(host, 'kubectl', args, options));
  };
  const apply = (input: string): Promise<void> =>
    kubectl(['apply', '--filename', '-'], input).catch((error: unknown) => {
      // kubectl keeps a copy of each object in an annotation, which holds 256 KiB. The server needs none, but is stricter.
      if (!(error instanceof ExperimentError) || !/annotations: Too long/i.test(error.output)) throw error;
      return kubectl(['apply', '--server-side', '--force-conflicts', '--filename', '-'], input);
    });

  // kubectl goes by the order of the files, where namespace.yaml comes after deployment.yaml.
  const first = objects.filter((each) => each.kind === 'Namespace' || definesAny(each, objects));
  if (first.length > 0) {
    await removeLaterIfNew(host, first, context);
    await apply(JSON.stringify({ apiVersion: 'v1', kind: 'List', items: first }));
    await waitForDefinitions(host, cluster.api, first);
  }
  const rest = objects.filter((each) => !first.includes(each));
  await removeLaterIfNew(host, rest, context);
  await cluster.withFreshPods(objects, () => apply(manifest));
  await waitForDefinitions(host, cluster.api, rest);
  cluster.installed(objects, { isRelease: false });
}

function definesAny({ kind, spec }: Definition, objects: readonly KubeObject[]): boolean {
  return (
    kind === CRD &&
    objects.some((each) => each.kind === spec?.names?.kind && each.apiVersion?.startsWith(`${spec.group}/`))
  );
}

export async function renderManifests(
  host: Host,
  written: string,
  { folder, variables, toolEnvironment }: RenderContext,
): Promise<string> {
  const path = resolve(folder, variables.expand(written));
  if (!existsSync(path)) throw new ExperimentError(`${written} does not exist, so it cannot be applied.`);
  const texts = isKustomization(path)
    ? [withTextFilledIn(await runTool(host, 'kubectl', ['kustomize', path], { env: toolEnvironment }), variables)]
    : manifestFiles(path).map((file) => readText(file));
  // The leading marker makes kubectl read a first file in JSON as YAML, like the rest.
  return variables.expandManifest(texts.map((text) => `---\n${text}\n`).join(''));
}
