import { join } from 'node:path';
import type { Site } from '../../deployment/installation';
import { ExperimentError } from '../../errors';
import type { CleanupCommand } from '../../system/cleanup-list';
import { type Host, poll, together } from '../../system/host';
import { withBuildLock } from '../../system/locks';
import { runCleanup } from '../../system/run-tool';
import { shellWords } from '../../words';
import { type LocalImage, provideImages } from '../images';
import type { Rig, RigPlan } from '../rig';
import { Api, ignoring, pathOf } from './client/api';
import { copyCurrentContext, writeWithNamespace } from './client/kubeconfig';
import { isReady, type Node } from './client/objects';
import { type Cluster, deletionOf, type PublishedPort, type Route } from './cluster';
import { ClusterInstallation } from './installation';
import type { KindSettings } from './kind';
import {
  adoptKindCluster,
  createKindCluster,
  disablesNetwork,
  hasNoNetworkPlugin,
  kindDeletion,
  routeToKind,
  waitForKindCluster,
} from './kind';
import { loadImages, packImages } from './kind-images';
import { Contents } from './removal/contents';
import { markAsKept, removeKeptRun } from './removal/kept-run';
import { Leftovers } from './removal/leftovers';

const NAMESPACE_TIMEOUT_MS = 60_000;

/** A kind cluster, made or adopted, or the user's current one. */
export class ClusterRig implements Rig {
  readonly isDisposable: boolean;
  private readonly isOwn: boolean;
  private readonly contents = new Map<string, Contents>();
  private api: Api | undefined;
  private cluster: Cluster | undefined;
  /** It has no network plugin, so it cannot be ready before `setup` has installed one. */
  private lacksNetwork = false;
  private survey: Leftovers | undefined;
  /** Set once the cluster has begun to be made. */
  private deletion: CleanupCommand | undefined;
  private readonly namespaceDeletions: CleanupCommand[] = [];

  /** Without `kind`, it is the user's current cluster. */
  constructor(
    private readonly plan: Omit<RigPlan, 'options'>,
    private readonly kind: Pick<KindSettings, 'configFile' | 'nodeImage'> | undefined,
  ) {
    this.isOwn = kind !== undefined && plan.clusterName === undefined;
    this.isDisposable = this.isOwn;
  }

  async start(host: Host): Promise<string> {
    const kubeconfig = join(host.scratch, 'kubeconfig');
    const isKind = this.kind !== undefined;
    const { description, api, route } = await (isKind
      ? this.startKind(host, kubeconfig)
      : this.joinExisting(host, kubeconfig));
    this.cluster = { api, kubeconfig, route, isKind, isOwn: this.isOwn, timedOutWaits: new Set() };
    if (isKind && !this.isOwn) await removeKeptRun(host, this.cluster);
    await together(
      host,
      this.plan.sites.map((site) => (shared) => this.makeNamespace(shared, api, site, kubeconfig)),
    );
    const { gitVersion } = await api.json<{ gitVersion: string }>('/version');
    return `${description}, Kubernetes ${gitVersion}${route && 'published' in route ? ', through published ports' : ''}`;
  }

  async addImages(host: Host, images: readonly LocalImage[]): Promise<void> {
    // An existing cluster pulls plain images by itself.
    const own = images.filter(({ build }) => this.kind || build !== undefined);
    if (own.length === 0) return;
    if (!this.kind) return withBuildLock(host, () => provideImages(host, own));
    await loadImages(host, await packImages(host, own), own, this.plan.clusterName ?? this.plan.name);
  }

  async finishSetup(host: Host): Promise<void> {
    const { api, plan } = this;
    if (!api) throw new Error('The rig has not been started.');
    if (this.lacksNetwork) await waitForKindCluster(host, api, 'Check that "setup" installs a network plugin.');
    this.survey = new Leftovers(api, plan.sites[0]?.namespace ?? '', !this.kind);
    await this.survey.findNew();
  }

  async leftovers(): Promise<string[]> {
    return (await this.survey?.findNew()) ?? [];
  }

  install(_: Host, { namespace }: Site, isSideBySide: boolean): ClusterInstallation {
    const contents = this.contents.get(namespace);
    if (!this.cluster || !contents) throw new Error('The rig has not been started.');
    const [setup = namespace, ...variants] = this.plan.sites.map((site) => site.namespace);
    const scope = {
      namespaces: [namespace, setup],
      others: variants.filter((each) => each !== namespace),
      isSideBySide,
    };
    return new ClusterInstallation(this.cluster, namespace, contents, scope);
  }

  async stop(host: Host): Promise<void> {
    const { name, ending } = this.plan;
    try {
      if (this.api && !this.isOwn) await this.deleteNamespaces(host, this.api);
      if (this.api && this.isOwn && ending === 'keep') await markAsKept(this.api, [...this.contents.keys()]);
      host.cleanupList.remove(...this.namespaceDeletions);
    } finally {
      await this.api?.close();
    }
    if (!this.deletion) return;
    if (ending === 'keep') {
      host.log(`Keeping the cluster. Look at it with: kind export kubeconfig --name ${name}`);
      host.log(
        `To run on it again: ${shellWords(['perf-gate', 'run', this.plan.system.file, '--cluster-name', name])}`,
      );
    }
    if (ending !== 'delete') return;
    host.log(this.deletion.what);
    await runCleanup(host, this.deletion);
  }

  private async startKind(host: Host, kubeconfig: string): Promise<Started> {
    const { system, images, sites, ending, clusterName } = this.plan;
    const { folder } = system;
    const [exposed, hasSetup] = [Object.keys(system.expose).length, system.setup.length > 0];
    const kind = { ...this.kind, name: clusterName ?? this.plan.name, kubeconfig, folder };
    if (this.isOwn && disablesNetwork(kind) && !hasSetup)
      throw new ExperimentError(
        `${kind.configFile} has disableDefaultCNI, so no pod could start. Install a network plugin in "setup".`,
      );
    let published: PublishedPort[] | undefined;
    let archive: string | undefined;
    await together(host, [
      async (shared) => {
        if (!this.isOwn) return adoptKindCluster(shared, kind);
        host.log(`Making the kind cluster ${kind.name}`);
        this.deletion = kindDeletion(host, kind.name);
        if (ending !== 'keep') host.cleanupList.add(this.deletion);
        published = await createKindCluster(shared, kind, sites.length * exposed);
      },
      async (shared) => {
        if (images.length === 0) return;
        archive = await packImages(shared, images);
        host.log('The images are ready. Waiting for the cluster');
      },
    ]);
    const api = await this.connect(host, kubeconfig);
    this.lacksNetwork = this.isOwn ? disablesNetwork(kind) : hasSetup && (await hasNoNetworkPlugin(api));
    await together(host, [
      async (shared) =>
        void (this.lacksNetwork || (await waitForKindCluster(shared, api, "Check Docker's memory and disk."))),
      async (shared) => void (archive && (await loadImages(shared, archive, images, kind.name))),
    ]);
    const route = await routeToKind(host, `${kind.name}-control-plane`, published);
    return { description: this.isOwn ? 'kind' : `the kind cluster ${kind.name}`, api, route };
  }

  private async joinExisting(host: Host, kubeconfig: string): Promise<Started> {
    const context = await copyCurrentContext(host, kubeconfig);
    host.log(`Using the kubectl context ${context}`);
    const api = await this.connect(host, kubeconfig);
    const nodes =
      (Object.keys(this.plan.system.expose).length > 0 && (await ignoring([403], api.list<Node>('Node')))) || [];
    await this.addImages(host, this.plan.images);
    const addresses = nodes.filter(isReady).flatMap(({ status }) => status.addresses ?? []);
    const found = ['ExternalIP', 'InternalIP'].flatMap((type) => addresses.filter((each) => each.type === type))[0];
    return { description: 'an existing cluster', api, route: found && { nodeAddress: found.address } };
  }

  private async connect(host: Host, kubeconfig: string): Promise<Api> {
    this.api = await Api.connect(host, kubeconfig);
    return this.api;
  }

  private async makeNamespace(host: Host, api: Api, { namespace, kubeconfig }: Site, source: string): Promise<void> {
    if (!this.isOwn) {
      const cleanup = deletionOf({ kubeconfig: source }, 'namespace', namespace);
      this.namespaceDeletions.push(cleanup);
      host.cleanupList.add(cleanup);
    }
    const labels = { 'app.kubernetes.io/managed-by': 'perf-gate' };
    await api.text(pathOf('Namespace'), 'POST', { metadata: { name: namespace, labels } });
    const contents = new Contents(api, namespace);
    this.contents.set(namespace, contents);
    writeWithNamespace(source, kubeconfig, namespace);
    // No pod is admitted before its service account exists.
    const isThere = async (): Promise<boolean> =>
      Boolean(await api.find(pathOf('ServiceAccount', namespace, 'default')));
    await waitUntil(
      host,
      isThere,
      `The namespace ${namespace} got no default service account. Is the cluster healthy?`,
    );
    await contents.keepWhatIsThere();
  }

  private async deleteNamespaces(host: Host, api: Api): Promise<void> {
    const paths = this.plan.sites.map(({ namespace }) => pathOf('Namespace', undefined, namespace));
    await Promise.all(paths.map((path) => ignoring([409], api.remove(path))));
    const areGone = async (): Promise<boolean> => {
      for (const path of paths) if (await api.find(path)) return false;
      return true;
    };
    await waitUntil(host, areGone, `The namespaces ${this.plan.name}-* are still terminating.`);
  }
}

interface Started {
  readonly description: string;
  readonly api: Api;
  readonly route: Route | undefined;
}

async function waitUntil(host: Host, isDone: () => Promise<boolean>, otherwise: string): Promise<void> {
  if (!(await poll(host, { ms: NAMESPACE_TIMEOUT_MS, everyMs: 100 }, isDone))) throw new ExperimentError(otherwise);
}
