import { ExperimentError } from '../errors';
import type { Api } from '../rig/cluster/api';
import { containersOf, isLoadPod, type Pod } from '../rig/cluster/objects';
import type { Deployment } from '../rig/deployment';

/** The pods that a collector watches, as they are whenever it asks. */
export class PodSelection {
  readonly api: Api;
  private readonly selector: string;
  private readonly namespace: string;

  constructor(deployment: Deployment, selector: string, namespace: string | undefined) {
    this.api = deployment.cluster().api;
    this.selector = deployment.variables.expand(selector);
    this.namespace = deployment.variables.expand(namespace) ?? deployment.cluster().namespace;
  }

  /** Those that have not ended, started or not. */
  async alive(): Promise<Pod[]> {
    const pods = await this.api.list<Pod>('Pod', this.namespace, { labelSelector: this.selector });
    return pods.filter((pod) => !isLoadPod(pod) && !/Succeeded|Failed/.test(pod.status.phase ?? ''));
  }

  async running(): Promise<Pod[]> {
    return (await this.alive()).filter(isRunning);
  }

  noneMatched(): ExperimentError {
    return new ExperimentError(`no running pod has the labels ${this.selector} in the namespace ${this.namespace}`);
  }
}

export function isRunning({ metadata, status }: Pod): boolean {
  return status.phase === 'Running' && !metadata.deletionTimestamp;
}

export function restartsOf(pod: Pod): number {
  return containersOf(pod).reduce((total, { restartCount }) => total + restartCount, 0);
}

/** Changes when the pod is replaced or a container of it restarts, which is when its counters start again. */
export function lifeOf(pod: Pod): string {
  return `${pod.metadata.uid} ${restartsOf(pod)}`;
}
