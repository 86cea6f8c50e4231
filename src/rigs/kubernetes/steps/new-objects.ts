import type { StepContext } from '../../../deployment/step';
import type { Host } from '../../../system/host';
import { tryTool } from '../../../system/run-tool';
import type { KubeObject } from '../client/objects';
import { clusterOf } from '../installation';

/** Sees to the removal of those that emptying the namespace would miss. Only what is known not to exist yet is the gate's to delete. */
export async function removeLaterIfNew(
  host: Host,
  objects: readonly KubeObject[],
  context: StepContext,
): Promise<void> {
  const cluster = clusterOf(context);
  const outside = objects.filter(({ metadata }) => metadata.namespace !== cluster.namespace);
  const areAllNew = async (some: readonly KubeObject[]): Promise<boolean> => {
    const items = some.map(({ apiVersion, kind, metadata: { name, namespace } }) => ({
      apiVersion,
      kind,
      metadata: { name, namespace },
    }));
    const options = { env: context.toolEnvironment, input: JSON.stringify({ apiVersion: 'v1', kind: 'List', items }) };
    const args = ['get', '--filename', '-', '--ignore-not-found', '--output', 'name'];
    return (await tryTool(host, 'kubectl', args, options))?.trim() === '';
  };
  if (outside.length === 0) return;
  if (await areAllNew(outside)) return cluster.removal.addObjects(host, outside);
  for (const object of outside) if (await areAllNew([object])) cluster.removal.addObjects(host, [object]);
}
