import { createInterface } from 'node:readline';
import { type ContainerProcess, FIND_COUNTERS, findCgroups, secondsIn } from '../../../system/cgroups';
import type { CpuMeter, CpuReading } from '../../../system/cpu';
import type { Host } from '../../../system/host';
import { nextWithin } from '../../../system/run-tool';
import { ignoring } from '../client/api';
import type { Pod } from '../client/objects';
import type { Cluster } from '../cluster';
import { type Container, runningContainers } from './containers';
import { kubeletUsage } from './kubelet';

/** Answers every line that it is sent, and starts no process to do so. */
const ANSWER_FOREVER = `${FIND_COUNTERS}
while read -r; do
  for file in "\${files[@]}"; do line=; read -r line 2>/dev/null <"$file"; printf '%s,' "$line"; done
  echo
done`;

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
    const reader: CounterReader = {
      read: async () => containers.map(({ id }) => cgroups.get(id)?.seconds()),
      close,
      bytesOf: (id) => cgroups.get(id)?.peakBytes(),
    };
    const processes = (): ContainerProcess[] => [...cgroups.values()].flatMap((cgroup) => cgroup.processes());
    return [{ ...liveMeter(containers, reader, true), processes }];
  }
  return [...new Set(containers.map(({ node }) => node))].map((node) => {
    const onNode = containers.filter((container) => container.node === node);
    return liveMeter(onNode, readerInNode(host, node, idsOf(onNode)), false);
  });
}

function liveMeter(containers: readonly Container[], reader: CounterReader, isInstant: boolean): CpuMeter {
  const read = async (withMemory?: boolean): Promise<CpuReading[]> => {
    const counters = await reader.read();
    return containers.flatMap(({ name, id, workload, limitCores }, index) => {
      const seconds = counters[index];
      const [role, bytes] = [name.split('/').at(-1), withMemory ? reader.bytesOf?.(id) : undefined];
      return seconds === undefined ? [] : [{ name, role, workload, bytes, limitCores, seconds, at: performance.now() }];
    });
  };
  return { isLive: true, isInstant, read, close: reader.close };
}

interface CounterReader {
  /** Each container's CPU seconds. */
  read(): Promise<(number | undefined)[]>;
  bytesOf?(id: string): number | undefined;
  close(): Promise<void>;
}

/** Each reading wakes several daemons, which is felt in the slowest requests. */
function readerInNode(host: Host, node: string, ids: readonly string[]): CounterReader {
  const args = ['exec', '-i', node, 'bash', '-c', ANSWER_FOREVER, 'reader', ...ids];
  const reader = host.programs.start('docker', args, { interactive: true });
  const { stdin, stdout } = reader.process;
  const lines = stdout ? createInterface({ input: stdout })[Symbol.asyncIterator]() : undefined;
  return {
    async read() {
      stdin?.write('\n');
      return String((lines && (await nextWithin(host, lines, 'Docker')).value) ?? '')
        .split(',')
        .map(secondsIn);
    },
    async close() {
      stdin?.end();
      await reader.stop();
    },
  };
}
