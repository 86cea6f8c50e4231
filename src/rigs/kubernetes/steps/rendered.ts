import type { Rendered } from '../../../deployment/step';
import { claimsOf } from '../claims';
import type { KubeObject } from '../client/objects';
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
  return { text, objects, claims: objects.flatMap(claimsOf), writableFolders };
}

export function objectsOf(rendered: Rendered): readonly KubeObject[] {
  return (rendered as Partial<RenderedObjects>).objects ?? [];
}
