import { kubeEnvironmentOf } from '../../deployment/installation';
import type { CleanupCommand } from '../../system/cleanup-list';
import type { Api } from './client/api';

/** A port on this machine that Docker forwards to a node port. */
export interface PublishedPort {
  readonly nodePort: number;
  readonly hostPort: number;
}

/** How load from this machine gets into the cluster. */
export type Route = { readonly nodeAddress: string } | { readonly published: PublishedPort[] };

/** A cluster that is up. */
export interface Cluster {
  readonly api: Api;
  /** Made by this gate, so everything in it is the gate's to watch. */
  readonly isOwn: boolean;
  /** Its nodes are containers on this machine. */
  readonly isKind: boolean;
  readonly kubeconfig: string;
  /** Undefined once the nodes are known to be out of this machine's reach. */
  route: Route | undefined;
  /** What did not come up between two steps, and is not waited for there again. */
  readonly timedOutWaits: Set<string>;
}

export function deletionOf(
  { kubeconfig }: Pick<Cluster, 'kubeconfig'>,
  kind: string,
  name: string,
  namespace?: string,
): CleanupCommand {
  return {
    what: `Deleting the ${kind} ${name}`,
    program: 'kubectl',
    args: ['delete', kind, name, '--ignore-not-found', ...(namespace ? ['--namespace', namespace] : [])],
    env: kubeEnvironmentOf(kubeconfig),
    timeoutMs: 2 * 60_000,
  };
}
