import { ExperimentError } from '../../../errors';
import { type Host, sleep } from '../../../system/host';
import { logWhileWaiting } from '../../../system/waiting';
import { listed } from '../../../words';
import type { Api } from '../client/api';
import { type Item, itemsOf, pathOfItem, type Resource, resourcesOf } from '../client/resources';

const GONE_WITHIN_MS = 2 * 60_000;
/** Such a finalizer may be one that is lifted only when the pods are gone. */
const BUILT_IN_RELEASED_WITHIN_MS = 15_000;
/** A pod of a finished run has nothing to save. Zero would drop it from the API while it still runs. */
const GRACE_SECONDS = 1;
const OWNERS_FIRST_MS = 3000;
const MOST_NAMED = 5;
const KUBERNETES_FINALIZER = /(^|\.)kubernetes\.io\/|^(orphan|foregroundDeletion)$/;

/** What is in a namespace. Emptying it by hand takes a second or two; deleting and making it again takes over five. */
export class Contents {
  private readonly permanent = new Set<string | undefined>();
  /** By uid, so that the cleanup after an ERROR does not wait for the same object again. */
  private readonly deletedAt = new Map<string | undefined, number>();

  constructor(
    private readonly api: Api,
    private readonly namespace: string,
  ) {}

  /** What the cluster itself put there, such as quotas and pull secrets, is to stay. */
  async keepWhatIsThere(): Promise<void> {
    for (const { metadata } of await this.items(await this.resources())) this.permanent.add(metadata.uid);
  }

  /** Deletes what an operator has to let go of, so it comes while the operator still runs. */
  async removeOperated(host: Host): Promise<void> {
    const all = await this.items(await this.resources());
    const custom = all.filter(({ resource }) => resource.isCustom);
    this.refuse(await this.remove(host, custom, GONE_WITHIN_MS));
    const held = all.filter(
      ({ resource, metadata }) =>
        !resource.isCustom && metadata.finalizers?.some((each) => !KUBERNETES_FINALIZER.test(each)),
    );
    await this.remove(host, held, BUILT_IN_RELEASED_WITHIN_MS);
  }

  async empty(host: Host): Promise<void> {
    host.signal.throwIfAborted();
    const deadline = performance.now() + GONE_WITHIN_MS;
    let resources = await this.resources();
    // A controller may make one more pod before it learns that it was deleted.
    for (let items = await this.items(resources); items.length > 0; items = await this.items(resources)) {
      this.refuse(performance.now() > deadline ? items : await this.remove(host, items, GONE_WITHIN_MS));
      resources = resources.filter((each) => each.name === 'pods' || holdsAny(each, items));
    }
    this.deletedAt.clear();
  }

  /** Deletes these, and gives those that are still there after `patienceMs`. */
  private remove(host: Host, items: readonly Item[], patienceMs: number): Promise<readonly Item[]> {
    const start = performance.now();
    const uids = new Set(items.map(({ metadata }) => metadata.uid));
    const resources = [...new Set(items.map(({ resource }) => resource))];
    // A pod deleted ahead of its owner would be replaced, and the replacement would have to start and stop first.
    const waitsForOwner = ({ metadata }: Item): boolean =>
      !metadata.deletionTimestamp &&
      performance.now() < start + OWNERS_FIRST_MS &&
      (metadata.ownerReferences?.some(({ uid }) => uids.has(uid)) ?? false);
    const isOverdue = ({ metadata }: Item): boolean =>
      performance.now() > (this.deletedAt.get(metadata.uid) ?? Number.POSITIVE_INFINITY) + patienceMs;
    let left = items;
    const work = async (): Promise<readonly Item[]> => {
      while (!left.every(isOverdue)) {
        const due = left.filter((item) => !this.deletedAt.has(item.metadata.uid) && !waitsForOwner(item));
        await Promise.all(due.map((item) => this.api.remove(pathOfItem(item), GRACE_SECONDS)));
        for (const { metadata } of due) this.deletedAt.set(metadata.uid, performance.now());
        await sleep(host, 100);
        const found = await this.items(resources.filter((each) => holdsAny(each, left)));
        left = found.filter(({ metadata }) => uids.has(metadata.uid));
      }
      return left;
    };
    return logWhileWaiting(host, () => `the deletion of ${describe(left)}`, work);
  }

  private refuse(stuck: readonly Item[]): void {
    if (stuck.length === 0) return;
    throw new ExperimentError(
      `The namespace ${this.namespace} could not be emptied: ${describe(stuck)} would not go. A finalizer is lifted by its operator, so check that the operator still runs, or remove the object in "undeploy".`,
    );
  }

  private async items(resources: readonly Resource[]): Promise<Item[]> {
    const items = await itemsOf(this.api, resources, this.namespace);
    return items.filter(({ metadata }) => !this.permanent.has(metadata.uid));
  }

  private async resources(): Promise<Resource[]> {
    return (await resourcesOf(this.api)).filter(({ isNamespaced }) => isNamespaced);
  }
}

function holdsAny(resource: Resource, items: readonly Item[]): boolean {
  return items.some((item) => item.resource === resource);
}

/** Those with a finalizer come first, since they hold up the rest. */
function describe(items: readonly Item[]): string {
  const names = items
    .map(({ resource, metadata: { name, finalizers = [] } }) => ({ name: `${resource.name}/${name}`, finalizers }))
    .sort((left, right) => right.finalizers.length - left.finalizers.length)
    .map(({ name, finalizers }) => (finalizers.length > 0 ? `${name} (finalizer ${finalizers.join(', ')})` : name));
  return listed(names, 'and', MOST_NAMED);
}
