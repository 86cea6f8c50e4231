import { createInterface } from 'node:readline';
import type { CpuMeter, CpuReading } from '../../system/cpu';
import type { Host } from '../../system/host';
import { ignoring, pathOf } from './api';
import type { Cluster } from './cluster';
import type { Pod } from './objects';

interface Container {
  readonly name: string;
  readonly id: string;
  readonly node: string;
  readonly limitCores?: number;
}

export function containerMeter(host: Host, cluster: Cluster, pods: readonly Pod[]): CpuMeter {
  const containers = pods.flatMap(containersToMeter);
  const nodes = [...new Set(containers.map(({ node }) => node))];
  const meters = nodes.map((node) => {
    const onNode = containers.filter((container) => container.node === node);
    return cluster.isKind ? cgroupMeter(host, node, onNode) : kubeletMeter(cluster, node, onNode);
  });
  return {
    isLive: meters.every(({ isLive }) => isLive),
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

/** Prints the first line of each container's CPU counter whenever it is sent a line, and starts no process to do so. */
const CGROUP_READER = `
counter=cpu.stat root=/sys/fs/cgroup
[[ -e $root/cgroup.controllers ]] || counter=cpuacct.usage root=$root/cpuacct/
files=()
for id; do files+=("$(find "$root" -type d -name "*$id*" -print -quit)/$counter"); done
while read -r; do
  for file in "\${files[@]}"; do line=; read -r line 2>/dev/null <"$file"; printf '%s,' "$line"; done
  echo
done`;

/** A kind node is a container on this machine, so its counters can be read as they are now. */
function cgroupMeter(host: Host, node: string, containers: readonly Container[]): CpuMeter {
  const args = ['exec', '-i', node, 'bash', '-c', CGROUP_READER, 'reader', ...containers.map(({ id }) => id)];
  const reader = host.programs.start('docker', args, { interactive: true });
  const { stdin, stdout } = reader.process;
  const lines = stdout ? createInterface({ input: stdout })[Symbol.asyncIterator]() : undefined;
  const read = async (): Promise<CpuReading[]> => {
    stdin?.write('\n');
    const counters = String((await lines?.next())?.value ?? '').split(',');
    return containers.flatMap(({ name, limitCores }, index) => {
      const [, isMicroseconds, digits] = /^(usage_usec )?(\d+)$/.exec(counters[index] ?? '') ?? [];
      return digits
        ? [{ name, limitCores, seconds: Number(digits) / (isMicroseconds ? 1e6 : 1e9), at: performance.now() }]
        : [];
    });
  };
  const close = async (): Promise<void> => {
    stdin?.end();
    await reader.stop();
  };
  return { isLive: true, read, close };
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
  return { isLive: false, read, close: async () => {} };
}
