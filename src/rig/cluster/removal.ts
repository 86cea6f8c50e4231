import type { Host } from '../../system/host';
import type { Debt } from '../../system/ledger';
import { pay } from '../../system/run-tool';
import { sayingWhy } from '../../system/waiting';
import type { Cluster } from './cluster';
import type { Contents } from './contents';
import { kubeEnvironmentOf } from './kubeconfig';
import { CRD, isCustomGroup, type KubeObject, nameOf } from './objects';

const TIMEOUT_MS = 2 * 60_000;
/** For after a kill, when only a command can be run. */
const DELETE_CUSTOM_RESOURCES = `kinds=$(kubectl api-resources --namespaced --verbs delete --output name | grep '\\..*\\.' | grep -v '\\.k8s\\.io$' | paste -sd, -)
[ -z "$kinds" ] || kubectl delete "$kinds" --all --namespace "$0"`;

/** How to take one run, or `setup`, off the cluster. Custom resources go first, since only their operator can lift their finalizers. */
export class Removal {
  private readonly cluster: Cluster;
  private readonly namespace: string;
  private readonly contents: Contents;
  /** Each list has the oldest first, and is run from its end. */
  private ofCustomResources: Debt[] = [];
  private others: Debt[] = [];
  private recorded: Debt[] = [];

  constructor(cluster: Cluster, namespace: string, contents: Contents) {
    this.cluster = cluster;
    this.namespace = namespace;
    this.contents = contents;
  }

  /** For what emptying the namespace would miss. */
  add(host: Host, ...debts: Debt[]): void {
    this.others.push(...debts);
    this.record(host);
  }

  drop(host: Host, debt: Debt): void {
    this.others = this.others.filter((each) => each !== debt);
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
    const failures: unknown[] = [];
    const attempt = (work: Promise<void>): Promise<unknown> =>
      work.catch((error: unknown) => {
        host.signal.throwIfAborted();
        failures.push(error);
      });
    const payAll = async (debts: Debt[]): Promise<void> => {
      for (const debt of debts.toReversed()) {
        await attempt(
          sayingWhy(
            host,
            () => debt.what,
            () => pay(host, debt),
          ),
        );
        debts.pop();
      }
    };
    await attempt(this.contents.removeOperated(host));
    await payAll(this.ofCustomResources);
    await payAll(this.others);
    await attempt(this.contents.empty(host));
    host.ledger.settle(...this.recorded);
    if (failures.length > 0) throw failures[0];
  }

  /** Writes the same order down, for after a kill. A cluster that is deleted whole needs none of it. */
  record({ ledger }: Host): void {
    if (this.cluster.isOwn) return;
    const what = `Deleting the custom resources in ${this.namespace}`;
    const inNamespace = this.command(what, 'bash', ['-c', DELETE_CUSTOM_RESOURCES, this.namespace]);
    const debts = [...this.others, ...this.ofCustomResources, inNamespace];
    ledger.settle(...this.recorded);
    ledger.owe(...debts);
    this.recorded = debts;
  }

  private deletionOf(object: KubeObject): Debt {
    const { apiVersion, kind, metadata } = object;
    const input = JSON.stringify({
      apiVersion,
      kind,
      metadata: { name: metadata.name, namespace: metadata.namespace },
    });
    const args = ['delete', '--filename', '-', '--ignore-not-found'];
    return { ...this.command(`Deleting ${nameOf(object)}`, 'kubectl', args), input };
  }

  private command(what: string, program: string, args: readonly string[]): Debt {
    return { what, program, args, env: kubeEnvironmentOf(this.cluster.kubeconfig), timeoutMs: TIMEOUT_MS };
  }
}

function isCustom({ apiVersion = '' }: KubeObject): boolean {
  return isCustomGroup(apiVersion.split('/')[0] ?? '');
}
