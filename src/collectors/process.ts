import * as z from 'zod';
import { ExperimentError } from '../errors';
import { seriesOrNumber } from '../measure/series';
import { NewProcesses } from '../system/new-processes';
import { clientIn, GroupUsage, type Usage } from '../system/process-usage';
import type { Collector, CollectorContext, CollectorKind } from './collector';
import { backgroundSubject, USAGE_FIELDS } from './collector';

export const processCollector: CollectorKind<true> = {
  key: 'process',
  schema: z.literal(true).describe("CPU and memory of the run's background processes."),
  describe: () => ({ fields: USAGE_FIELDS, subjectIn: backgroundSubject, create: watchProcesses }),
};

/** The run's background processes and all that they fork, taken together. */
function watchProcesses({ deployment, wanted, isSnapshot }: CollectorContext): Collector {
  const memory: number[] = [];
  let groups: number[] = [];
  let usage: GroupUsage;
  let first: Usage;
  let newProcesses: NewProcesses | undefined;
  // New processes that are still there may be among the group's members by now, so they are not added to it.
  const note = (...readings: Usage[]): void => {
    const ofNew = newProcesses?.takePeakBytes() ?? 0;
    memory.push(Math.max(...readings.map(({ bytes }) => bytes), ofNew && first.bytes + ofNew));
  };
  return {
    async open(host) {
      groups = deployment.processGroups(host);
      usage = new GroupUsage(groups);
      first = await usage.read(host);
      if (groups.length > 0) note(first);
      newProcesses = new NewProcesses(host, groups, deployment.system.name);
    },
    async sample(host) {
      if (wanted.includes('memory') && groups.length > 0) note(await usage.read(host));
    },
    async close(host) {
      newProcesses?.stop();
      const alive = deployment.processGroups(host);
      if (alive.length === 0)
        throw new ExperimentError('no background process is running; start one with "background: true"');
      const client = await clientIn(host, alive);
      if (client)
        throw new ExperimentError(
          `${client} is only a client, and its containers are no children of it; use "cluster: compose" and {service: NAME}`,
        );
      const last = await new GroupUsage(alive).read(host);
      note(last, await usage.read(host));
      const seconds = last.seconds - first.seconds;
      const lost = newProcesses?.lostCpu(seconds);
      return (name, activeMs) => {
        if (name === 'memory') return seriesOrNumber(isSnapshot ? [last.bytes] : memory);
        if (lost) return { missing: lost };
        if (seconds < 0 || groups.some((group) => !alive.includes(group)))
          return { missing: 'a process ended in the window, and took its CPU time with it' };
        return { value: name === 'cpu' ? (seconds * 1000) / (activeMs ?? last.at - first.at) : seconds };
      };
    },
  };
}
