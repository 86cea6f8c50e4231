import type { Api } from '../client/api';
import { nameOf } from '../client/objects';
import { type Item, itemsOf, resourcesOf } from '../client/resources';

/** The cluster makes and drops these by itself. */
const BOOKKEEPING =
  /^(Namespace|Node|CSINode|Lease|Endpoints|EndpointSlice|IPAddress|CertificateSigningRequest|VolumeAttachment|PersistentVolume|APIService)$/;
const OF_A_GATE = /^perf-gate-[0-9a-f]{8}-/;

/** Finds what has appeared outside the variants' namespaces since `setup`. */
export class Leftovers {
  private readonly known = new Set<string>();
  private earlierNamespaces: readonly string[] | undefined;

  /** On a cluster that `isShared`, other people's namespaces are not looked into. */
  constructor(
    private readonly api: Api,
    private readonly setupNamespace: string,
    private readonly isShared: boolean,
  ) {}

  /** Those that no earlier call has seen. */
  async findNew(): Promise<string[]> {
    const names = (await this.items())
      .filter((item) => this.counts(item))
      .map(({ resource, metadata }) => nameOf({ kind: resource.kind, metadata }));
    const fresh = names.filter((name) => !this.known.has(name));
    for (const name of fresh) this.known.add(name);
    return fresh;
  }

  private async items(): Promise<Item[]> {
    const resources = (await resourcesOf(this.api)).filter(
      ({ kind }) => kind === 'Namespace' || !BOOKKEEPING.test(kind),
    );
    if (!this.isShared) return itemsOf(this.api, resources);
    const clusterWide = await itemsOf(
      this.api,
      resources.filter(({ isNamespaced }) => !isNamespaced),
    );
    const all = clusterWide.flatMap(({ resource, metadata }) => (resource.kind === 'Namespace' ? metadata.name : []));
    this.earlierNamespaces ??= all;
    const added = all.filter((name) => !this.earlierNamespaces?.includes(name) && !OF_A_GATE.test(name));
    const namespaced = resources.filter(({ isNamespaced }) => isNamespaced);
    const inside = ['default', this.setupNamespace, ...added].map((each) => itemsOf(this.api, namespaced, each));
    return [...clusterWide, ...(await Promise.all(inside)).flat()];
  }

  private counts({
    resource: { kind },
    metadata: { name, namespace = '', ownerReferences, deletionTimestamp },
  }: Item): boolean {
    const isAutomatic =
      BOOKKEEPING.test(kind) ||
      (kind === 'ServiceAccount' && name === 'default') ||
      name.startsWith('sh.helm.release.');
    const isOfARun = OF_A_GATE.test(namespace) && namespace !== this.setupNamespace;
    return !isAutomatic && !isOfARun && !ownerReferences && !deletionTimestamp;
  }
}
