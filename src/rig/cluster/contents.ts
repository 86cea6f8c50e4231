import { ExperimentError } from '../../errors';
import { type Host, sleep } from '../../system/host';
import { listed } from '../../words';
import { type Api, ignoring } from './api';
import type { Metadata } from './objects';

interface ResourceList {
  readonly resources: readonly {
    readonly name: string;
    readonly namespaced: boolean;
    readonly verbs: readonly string[];
  }[];
}

interface Collection {
  readonly path: string;
  readonly isCustom: boolean;
}

interface Item {
  readonly collection: Collection;
  readonly metadata: Metadata;
}

const EMPTY_TIMEOUT_MS = 2 * 60_000;
/** A pod of a finished run has nothing to save. Zero would drop it from the API while it still runs. */
const GRACE_SECONDS = 1;
const OWNERS_FIRST_MS = 3000;
const NOT_FOR_US = [403, 404, 405, 503];

/** What is in a namespace. Emptying it by hand takes a second or two; deleting and making it again takes over five. */
export class Contents {
  private readonly api: Api;
  private readonly namespace: string;
  private readonly permanent = new Set<string | undefined>();

  constructor(api: Api, namespace: string) {
    this.api = api;
    this.namespace = namespace;
  }

  /** What the cluster itself put there, such as quotas and pull secrets, is to stay. */
  async keepWhatIsThere(): Promise<void> {
    for (const { metadata } of await this.items(await this.collections())) this.permanent.add(metadata.uid);
  }

  async empty(host: Host): Promise<void> {
    const collections = await this.collections();
    // Custom resources go first, while the operator that must release them still runs.
    await this.removeAll(
      host,
      collections.filter(({ isCustom }) => isCustom),
    );
    await this.removeAll(
      host,
      collections.filter(({ isCustom }) => !isCustom),
    );
  }

  private async removeAll(host: Host, collections: readonly Collection[]): Promise<void> {
    const start = performance.now();
    const hurried = new Set<string | undefined>();
    let items = await this.items(collections);
    // A controller may make one more pod before it learns that it was deleted.
    const busy = collections.filter((each) => each.path.endsWith('/pods') || holdsAny(each, items));
    while (items.length > 0) {
      if (performance.now() > start + EMPTY_TIMEOUT_MS) {
        const left = listed(
          items.map(({ collection, metadata }) => `${collection.path.split('/').at(-1)}/${metadata.name}`),
        );
        throw new ExperimentError(
          `The namespace ${this.namespace} could not be emptied: ${left} would not go. Look for a finalizer.`,
        );
      }
      // A pod deleted ahead of its owner would be replaced, and the replacement would have to start and stop first.
      const waitsForOwners = performance.now() < start + OWNERS_FIRST_MS;
      const fresh = items.filter(
        ({ metadata }) =>
          !hurried.has(metadata.uid) && !(waitsForOwners && metadata.ownerReferences && !metadata.deletionTimestamp),
      );
      await Promise.all(
        fresh.map(({ collection, metadata }) => this.api.remove(`${collection.path}/${metadata.name}`, GRACE_SECONDS)),
      );
      for (const { metadata } of fresh) hurried.add(metadata.uid);
      await sleep(host, 100);
      items = await this.items(busy.filter((each) => holdsAny(each, items)));
      if (items.length === 0) items = await this.items(busy);
    }
  }

  private async items(collections: readonly Collection[]): Promise<Item[]> {
    const lists = await Promise.all(
      collections.map(async (collection) => {
        const list = await ignoring(
          NOT_FOR_US,
          this.api.json<{ items: { metadata: Metadata }[] | null }>(collection.path),
        );
        return (list?.items ?? []).map(({ metadata }) => ({ collection, metadata }));
      }),
    );
    return lists
      .flat()
      .filter(({ metadata }) => !this.permanent.has(metadata.uid) && metadata.name !== 'kube-root-ca.crt');
  }

  /** Asked anew each time, since a deploy may add kinds. */
  private async collections(): Promise<Collection[]> {
    const { groups } = await this.api.json<{ groups: { name: string; preferredVersion: { groupVersion: string } }[] }>(
      '/apis',
    );
    const roots = [
      { root: '/api/v1', isCustom: false },
      ...groups.map(({ name, preferredVersion }) => ({
        root: `/apis/${preferredVersion.groupVersion}`,
        isCustom: name.includes('.') && !name.endsWith('.k8s.io'),
      })),
    ];
    const lists = await Promise.all(
      roots.map(async ({ root, isCustom }) => {
        const { resources = [] } = (await ignoring(NOT_FOR_US, this.api.json<ResourceList>(root))) ?? {};
        return resources
          .filter(
            ({ name, namespaced, verbs }) =>
              namespaced && name !== 'events' && verbs.includes('list') && verbs.includes('delete'),
          )
          .map(({ name }) => ({ path: `${root}/namespaces/${this.namespace}/${name}`, isCustom }));
      }),
    );
    return lists.flat();
  }
}

function holdsAny(collection: Collection, items: readonly Item[]): boolean {
  return items.some((item) => item.collection === collection);
}
