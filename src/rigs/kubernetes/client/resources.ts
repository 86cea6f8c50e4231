import { type Api, ignoring } from './api';
import { isCustomGroup, type KubeObject, type Metadata } from './objects';

/** One of the API's kinds of object. */
export interface Resource {
  readonly root: string;
  readonly name: string;
  readonly kind: string;
  readonly isNamespaced: boolean;
  readonly isCustom: boolean;
}

export interface Item {
  readonly resource: Resource;
  readonly metadata: Metadata;
}

interface ResourceList {
  readonly resources: readonly {
    readonly name: string;
    readonly kind: string;
    readonly namespaced: boolean;
    readonly verbs: readonly string[];
  }[];
}

const NOT_FOR_US = [403, 404, 405, 503];

/** Those that can be listed and deleted. Asked anew each time, since a deploy may add some. */
export async function resourcesOf(api: Api): Promise<Resource[]> {
  const { groups } = await api.json<{ groups: { name: string; preferredVersion: { groupVersion: string } }[] }>(
    '/apis',
  );
  const roots = [
    { root: '/api/v1', isCustom: false },
    ...groups.map(({ name, preferredVersion }) => ({
      root: `/apis/${preferredVersion.groupVersion}`,
      isCustom: isCustomGroup(name),
    })),
  ];
  const lists = await Promise.all(
    roots.map(async ({ root, isCustom }) => {
      const { resources = [] } = (await ignoring(NOT_FOR_US, api.json<ResourceList>(root))) ?? {};
      return resources
        .filter(({ name, verbs }) => name !== 'events' && verbs.includes('list') && verbs.includes('delete'))
        .map(({ name, kind, namespaced }) => ({ root, name, kind, isNamespaced: namespaced, isCustom }));
    }),
  );
  return lists.flat();
}

/** In one namespace, or else in the whole cluster. */
export async function itemsOf(api: Api, resources: readonly Resource[], namespace?: string): Promise<Item[]> {
  const lists = await Promise.all(
    resources.map(async (resource) => {
      const found = await ignoring(NOT_FOR_US, api.listMetadata(collectionPath(resource, namespace)));
      return (found ?? []).map((metadata) => ({ resource, metadata }));
    }),
  );
  // Kubernetes puts it in every namespace, and puts it back.
  return lists.flat().filter(({ metadata }) => metadata.name !== 'kube-root-ca.crt');
}

/** With their contents, which `itemsOf` leaves out. */
export async function readObjects<T extends KubeObject>(
  api: Api,
  resources: readonly Resource[],
  namespace: string,
): Promise<T[]> {
  const lists = resources.map((each) =>
    ignoring(NOT_FOR_US, api.json<{ items: T[] }>(collectionPath(each, namespace))),
  );
  return (await Promise.all(lists)).flatMap((list) => list?.items ?? []);
}

export function pathOfItem({ resource, metadata }: Item): string {
  return `${collectionPath(resource, metadata.namespace)}/${encodeURIComponent(metadata.name)}`;
}

function collectionPath({ root, name }: Resource, namespace: string | undefined): string {
  return `${root}${namespace ? `/namespaces/${namespace}` : ''}/${name}`;
}
