import { kubeEnvironmentOf } from '../../../deployment/installation';
import type { CleanupCommand } from '../../../system/cleanup-list';
import { type Host, tryAll } from '../../../system/host';
import { runCleanup } from '../../../system/run-tool';
import { logWhileWaiting } from '../../../system/waiting';
import { CRD, isCustomGroup, type KubeObject, nameOf } from '../client/objects';
import type { Cluster } from '../cluster';
import type { Contents } from './contents';

const TIMEOUT_MS = 2 * 60_000;
/** For after a kill, when only a command can be run. */
const DELETE_CUSTOM_RESOURCES = `kinds=$(kubectl api-resources --namespaced --verbs delete --output name | grep '\\..*\\.' | grep -v '\\.k8s\\.io$' | paste -sd, -)
[ -z "$kinds" ] || kubectl delete "$kinds" --all --namespace "$0"`;

/** How to take one run, or `setup`, off the cluster. Custom resources go first, since only their operator can lift their finalizers. */
export class Removal {
  /** Each list has the oldest first, and is run from its end. */
  private ofCustomResources: CleanupCommand[] = [];
  private others: CleanupCommand[] = [];
  private recorded: CleanupCommand[] = [];

  constructor(
    private readonly cluster: Cluster,
    private readonly namespace: string,
    private readonly contents: Contents,
  ) {}

  /** For what emptying the namespace would miss. */
  add(host: Host, ...commands: CleanupCommand[]): void {
    this.others.push(...commands);
    this.record(host);
  }

  drop(host: Host, cleanup: CleanupCommand): void {
    this.others = this.others.filter((each) => each !== cleanup);
    this.record(host);
  }

  /** For objects that this run makes outside its namespace. */
  addObjects(host: Host, objects: readonly KubeObject[]): void {
    this.others.push(...objects.filter((each) => !isCustom(each)).map((each) => this.deletionOf(each)));
    this.addCustomResources(host, objects);
  }

  /** The custom resources among `objects`, and all those of the kinds that `objects` define. */
  addCustomResources(host: Host, objects: readonly KubeObject[]): void {
    const ofKinds = objects
      .filter(({ kind }) => kind === CRD)
      .map(({ metadata: { name } }) =>
        this.command(`Deleting all ${name}`, 'bash', [
          '-c',
          '[ -z "$(kubectl get crd "$0" --ignore-not-found --output name)" ] || kubectl delete "$0" --all --all-namespaces',
          name,
        ]),
      );
    this.ofCustomResources.push(...ofKinds, ...objects.filter(isCustom).map((each) => this.deletionOf(each)));
    this.record(host);
  }

  /** A failure does not hold up the rest, so that as little as possible is left. */
  async run(host: Host): Promise<void> {
    const inTurn = (commands: CleanupCommand[]): (() => Promise<void>)[] =>
      commands.toReversed().map((cleanup) => async () => {
        const work = (): Promise<void> => runCleanup(host, cleanup);
        await logWhileWaiting(host, () => cleanup.what, work).finally(() => host.signal.aborted || commands.pop());
      });
    await tryAll([
      () => this.contents.removeOperated(host),
      ...inTurn(this.ofCustomResources),
      ...inTurn(this.others),
      () => this.contents.empty(host),
    ]).finally(() => {
      host.signal.throwIfAborted();
      host.cleanupList.remove(...this.recorded);
    });
  }

  /** Writes the same order down, for after a kill. A cluster that is deleted whole needs none of it. */
  record({ cleanupList }: Host): void {
    if (this.cluster.isOwn) return;
    const what = `Deleting the custom resources in ${this.namespace}`;
    const inNamespace = this.command(what, 'bash', ['-c', DELETE_CUSTOM_RESOURCES, this.namespace]);
    const commands = [...this.others, ...this.ofCustomResources, inNamespace];
    cleanupList.remove(...this.recorded);
    cleanupList.add(...commands);
    this.recorded = commands;
  }

  private deletionOf(object: KubeObject): CleanupCommand {
    const { apiVersion, kind, metadata } = object;
    const input = JSON.stringify({
      apiVersion,
      kind,
      metadata: { name: metadata.name, namespace: metadata.namespace },
    });
    const args = ['delete', '--filename', '-', '--ignore-not-found'];
    return { ...this.command(`Deleting ${nameOf(object)}`, 'kubectl', args), input };
  }

  private command(what: string, program: string, args: readonly string[]): CleanupCommand {
    return { what, program, args, env: kubeEnvironmentOf(this.cluster.kubeconfig), timeoutMs: TIMEOUT_MS };
  }
}

function isCustom({ apiVersion = '' }: KubeObject): boolean {
  return isCustomGroup(apiVersion.split('/')[0] ?? '');
}
