import type { CpuMeter, CpuReading } from '../../system/cpu';
import type { Host } from '../../system/host';
import { ignoring } from './api';
import { type CounterReader, findCgroups, readerInNode } from './cgroups';
import type { Cluster } from './cluster';
import { kubeletUsage } from './kubelet';
import type { Pod } from './objects';
import { type Container, runningContainers } from './usage';

/** The quickest way that the cluster offers to read these pods' CPU counters. */
export async function containerMeters(host: Host, { api, isKind }: Cluster, pods: readonly Pod[]): Promise<CpuMeter[]> {
  const containers = pods.flatMap(runningContainers);
  const idsOf = (some: readonly Container[]): string[] => some.map(({ id }) => id);
  const close = async (): Promise<void> => {};
  if (!isKind) {
    const read = async (): Promise<CpuReading[]> =>
      (await ignoring([401, 403, 404], kubeletUsage(api, containers))) ?? [];
    return [{ isLive: false, isInstant: false, read, close }];
  }
  const cgroups = await findCgroups(host, idsOf(containers));
  if (cgroups.size > 0) {
    return [
      liveMeter(containers, { read: async () => containers.map(({ id }) => cgroups.get(id)?.seconds()), close }, true),
    ];
  }
  return [...new Set(containers.map(({ node }) => node))].map((node) => {
    const onNode = containers.filter((container) => container.node === node);
    return liveMeter(onNode, readerInNode(host, node, idsOf(onNode)), false);
  });
}

function liveMeter(containers: readonly Container[], reader: CounterReader, isInstant: boolean): CpuMeter {
  const read = async (): Promise<CpuReading[]> => {
    const counters = await reader.read();
    return containers.flatMap(({ name, limitCores }, index) => {
      const seconds = counters[index];
      return seconds === undefined ? [] : [{ name, limitCores, seconds, at: performance.now() }];
    });
  };
  return { isLive: true, isInstant, read, close: reader.close };
}
