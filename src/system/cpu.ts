import type { ContainerProcess } from './cgroups';
import type { Host } from './host';
import { hasProc, membersOf } from './proc';
import { cpuSecondsOf, exactCpuSecondsOf, ResidentMemory, usageByPs } from './process-usage';

export interface CpuReading {
  /** A process group or a container. */
  readonly name: string;
  readonly seconds: number;
  /** When the counter was taken, in ms on its source's own clock. */
  readonly at: number;
  readonly limitCores?: number;
  /** What a container is called in every run. Absent for a process. */
  readonly role?: string;
  /** In a cluster, what its pod belongs to. An operator may give that another name in every run. */
  readonly workload?: string;
  readonly bytes?: number;
}

export interface CpuMeter {
  /** Cheap and current enough to be read between slices. */
  readonly isLive: boolean;
  /** No more than reading a file. */
  readonly isInstant: boolean;
  /** In full, it also reads the memory, and counts more finely. */
  read(inFull?: boolean): Promise<CpuReading[]>;
  /** The processes within its containers, where they can be seen. */
  processes?(): ContainerProcess[];
  close(): Promise<void>;
}

export function processGroupMeter(host: Host, groups: readonly number[]): CpuMeter {
  const close = async (): Promise<void> => {};
  if (!hasProc()) {
    const readByPs = async (): Promise<CpuReading[]> =>
      [...(await usageByPs(host, groups))].map(([name, usage]) => ({ name, ...usage }));
    return { isLive: false, isInstant: false, read: readByPs, close };
  }
  const members = membersOf(groups);
  const memory = new ResidentMemory();
  const read = async (inFull?: boolean): Promise<CpuReading[]> =>
    members.flatMap((name) => {
      const seconds = (inFull ? exactCpuSecondsOf : cpuSecondsOf)(name);
      return seconds === undefined
        ? []
        : [{ name, seconds, at: performance.now(), bytes: inFull ? memory.read(name) : undefined }];
    });
  return { isLive: true, isInstant: true, read, close };
}
