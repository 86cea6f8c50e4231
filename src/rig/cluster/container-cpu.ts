import type { CpuMeter, CpuReading } from '../../system/cpu';
import type { Host } from '../../system/host';
import { ignoring, pathOf } from './api';
import { counterReader } from './cgroups';
import type { Cluster } from './cluster';
import type { Pod } from './objects';

interface Container {
  readonly name: string;
  readonly id: string;
  readonly node: string;
  readonly limitCores?: number;
}

export async function containerMeter(host: Host, cluster: Cluster, pods: readonly Pod[]): Promise<CpuMeter> {
  const containers = pods.flatMap(containersToMeter);
  const nodes = [...new Set(containers.map(({ node }) => node))];
  const meters = await Promise.all(
    nodes.map((node) => {
      const onNode = containers.filter((container) => container.node === node);
      return cluster.isKind ? cgroupMeter(host, node, onNode) : kubeletMeter(cluster, node, onNode);
    }),
  );
  return {
    isLive: meters.every(({ isLive }) => isLive),
    isInstant: meters.every(({ isInstant }) => isInstant),
    read: async () => (await Promise.all(meters.map((meter) => meter.read()))).flat(),
    close: async () => void (await Promise.all(meters.map((meter) => meter.close()))),
  };
}

function containersToMeter({ metadata, spec, status }: Pod): Container[] {
  return (status.containerStatuses ?? []).map(({ name, containerID = '' }) => {
    const limit = spec.containers?.find((each) => each.name === name)?.resources?.limits?.cpu;
    return {
      name: `${metadata.namespace}/${metadata.name}/${name}`,
      id: /[0-9a-f]{12,}$/.exec(containerID)?.[0] ?? 'none',
      node: spec.nodeName ?? '',
      limitCores: limit === undefined ? undefined : Number.parseFloat(limit) / (limit.endsWith('m') ? 1000 : 1),
    };
  });
}

async function cgroupMeter(host: Host, node: string, containers: readonly Container[]): Promise<CpuMeter> {
  const reader = await counterReader(
    host,
    node,
    containers.map(({ id }) => id),
  );
  const read = async (): Promise<CpuReading[]> => {
    const counters = await reader.read();
    return containers.flatMap(({ name, limitCores }, index) => {
      const [, isMicroseconds, digits] = /^(usage_usec )?(\d+)$/.exec(counters[index] ?? '') ?? [];
      return digits
        ? [{ name, limitCores, seconds: Number(digits) / (isMicroseconds ? 1e6 : 1e9), at: performance.now() }]
        : [];
    });
  };
  return { isLive: true, isInstant: reader.isInstant, read, close: reader.close };
}

/** The kubelet refreshes these counters only every 10 to 15 seconds. */
function kubeletMeter({ api }: Cluster, node: string, containers: readonly Container[]): CpuMeter {
  const read = async (): Promise<CpuReading[]> => {
    const text = await ignoring([401, 403, 404], api.text(`${pathOf('Node', undefined, node)}/proxy/metrics/resource`));
    const samples = (text ?? '').matchAll(
      /^container_cpu_usage_seconds_total\{container="(.*?)",namespace="(.*?)",pod="(.*?)"\} (\S+) (\d+)$/gm,
    );
    return [...samples].flatMap(([, container, namespace, pod, seconds, at]) => {
      const known = containers.find(({ name }) => name === `${namespace}/${pod}/${container}`);
      return known
        ? [{ name: known.name, limitCores: known.limitCores, seconds: Number(seconds), at: Number(at) }]
        : [];
    });
  };
  return { isLive: false, isInstant: false, read, close: async () => {} };
}
