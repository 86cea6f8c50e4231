import { ExperimentError } from '../errors';
import { seriesOrNumber } from '../metrics/series';
import type { Host } from '../system/host';
import { GroupUsage, type Usage } from '../system/process-usage';
import type { Assignment, Collector } from './collector';

/** The run's background processes and all that they fork, taken together. */
export function processCollector({ deployment, wanted, isSnapshot }: Assignment): Collector {
  const groupsOf = (): number[] => deployment.background.flatMap(({ process }) => process.pid ?? []);
  const memory: number[] = [];
  let groups: number[] = [];
  let usage: GroupUsage;
  let first: Usage;
  const read = async (host: Host): Promise<Usage> => {
    const now = await usage.read(host);
    memory.push(now.bytes);
    return now;
  };
  return {
    async open(host) {
      groups = groupsOf();
      usage = new GroupUsage(groups);
      first = await read(host);
      if (groups.length === 0) memory.length = 0;
    },
    async sample(host) {
      if (wanted.includes('memory') && groups.length > 0) await read(host);
    },
    async close(host) {
      const alive = groupsOf();
      if (alive.length === 0)
        throw new ExperimentError('no background process is running; start one with "background: true"');
      usage = new GroupUsage(alive);
      const last = await read(host);
      const seconds = last.seconds - first.seconds;
      return (name, activeMs) => {
        if (name === 'memory') return seriesOrNumber(isSnapshot ? [last.bytes] : memory);
        if (seconds < 0 || groups.some((group) => !alive.includes(group)))
          return { missing: 'a process ended in the window, and took its CPU time with it' };
        return { value: name === 'cpu' ? (seconds * 1000) / (activeMs ?? last.at - first.at) : seconds };
      };
    },
  };
}
