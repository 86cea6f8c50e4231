import type { Definition, Rendered } from '../../../deployment/step';
import { claimsOf } from '../claims';
import { containersIn, type KubeObject } from '../client/objects';
import { podSpecOf } from '../pod-images';

/** What one helm or apply step would put on the cluster. */
export interface RenderedObjects extends Rendered {
  /** Without the hooks that the step would not run. */
  readonly objects: readonly KubeObject[];
  /** namespace/name */
  readonly release?: string;
}

export function renderedObjects(text: string, objects: readonly KubeObject[]): RenderedObjects {
  const writableFolders = objects
    .flatMap((object) => podSpecOf(object).volumes ?? [])
    .flatMap((each) => each?.hostPath?.path ?? []);
  return { text, objects, claims: objects.flatMap(claimsOf), writableFolders, definitions: definitionsOf(objects) };
}

/** A ConfigMap or a Secret sets up the containers whose pod names it. */
function definitionsOf(objects: readonly KubeObject[]): Definition[] {
  return objects.flatMap((object) => {
    const names = (other: KubeObject): boolean =>
      JSON.stringify(podSpecOf(other)).includes(JSON.stringify(object.metadata.name));
    const workloads = ['ConfigMap', 'Secret'].includes(object.kind) ? objects.filter(names) : [object];
    const [containers, text] = [workloads.flatMap(containersIn), JSON.stringify(object)];
    return containers.length > 0 ? containers.map(({ name }) => ({ container: name, text })) : { text };
  });
}

export function objectsOf(rendered: Rendered): readonly KubeObject[] {
  return (rendered as Partial<RenderedObjects>).objects ?? [];
}
