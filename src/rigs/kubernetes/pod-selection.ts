import type { LogPart, MemoryReading, PortConnection, Selection } from '../../deployment/selection';
import type { Host } from '../../system/host';
import { ORIGIN, pathOf, pathTo } from './client/api';
import { containersOf, isLoadPod, isReady, type Pod, portOf } from './client/objects';
import type { Cluster } from './cluster';
import { Tunnel } from './network/tunnel';
import { runningContainers } from './usage/containers';
import { type PodReplica, PodUsage } from './usage/usage';

export class PodSelection implements Selection<PodReplica> {
  readonly subject: string;

  constructor(
    private readonly cluster: Cluster,
    private readonly labelSelector: string,
    private readonly namespace: string,
  ) {
    this.subject = `pod with the labels ${labelSelector} in the namespace ${namespace}`;
  }

  async alive(): Promise<PodReplica[]> {
    return (await this.pods()).filter((pod) => !hasEnded(pod)).map(replicaOf);
  }

  async ended(): Promise<Map<string, string>> {
    const ended = (await this.pods()).filter(hasEnded).map(replicaOf);
    return new Map(ended.map(({ id, name }) => [id, name]));
  }

  usage(memory: MemoryReading): PodUsage {
    return new PodUsage(this.cluster, memory);
  }

  async logLines({ pod }: PodReplica, container: string, part: LogPart): Promise<string[]> {
    const search = new URLSearchParams({ container, timestamps: 'true' });
    if (part === 'first') search.set('limitBytes', '64');
    else if (part === 'last') search.set('tailLines', '1');
    else if (part.since) search.set('sinceTime', part.since);
    return (await this.cluster.api.text(`${pathTo(pod)}/log?${search}`)).split('\n').filter(Boolean);
  }

  /** Through the API server, so that the pod needs no shell and the runner no route to it. */
  async connect(host: Host, { pod }: PodReplica, port: string, sendsHeaders: boolean): Promise<PortConnection> {
    const { api, kubeconfig } = this.cluster;
    const proxy = pathOf('Pod', pod.metadata.namespace, `${pod.metadata.name}:${portOf(pod, port)}`);
    if (!sendsHeaders) return { url: `${ORIGIN}${proxy}/proxy`, dispatcher: api.pool };
    // The API server would take an Authorization header for its own.
    const tunnel = await Tunnel.open(host, { kubeconfig, targetPort: port, replicas: async () => [pod] });
    return { url: `http://127.0.0.1:${tunnel.port}`, close: () => tunnel.close() };
  }

  private async pods(): Promise<Pod[]> {
    const pods = await this.cluster.api.list<Pod>('Pod', this.namespace, { labelSelector: this.labelSelector });
    return pods.filter((pod) => !isLoadPod(pod));
  }
}

function hasEnded({ status }: Pod): boolean {
  return /Succeeded|Failed/.test(status.phase ?? '');
}

function replicaOf(pod: Pod): PodReplica {
  const { metadata, spec, status } = pod;
  return {
    pod,
    name: metadata.name,
    id: metadata.uid ?? metadata.name,
    restarts: containersOf(pod).reduce((total, { restartCount }) => total + restartCount, 0),
    state: metadata.deletionTimestamp ? 'leaving' : status.phase === 'Running' ? 'running' : 'starting',
    isReady: isReady(pod),
    containers: (spec.containers ?? []).map(({ name }) => name),
    limitCores: runningContainers(pod).reduce((total, { limitCores = Number.NaN }) => total + limitCores, 0),
  };
}
