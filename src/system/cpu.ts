import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Host } from './host';
import { runTool } from './run-tool';

export interface CpuReading {
  /** A process group or a container. */
  readonly name: string;
  readonly seconds: number;
  /** When the counter was taken, in ms on its source's own clock. */
  readonly at: number;
  readonly limitCores?: number;
}

export interface CpuMeter {
  /** Cheap and current enough to be read between slices. */
  readonly isLive: boolean;
  /** No more than reading a file. */
  readonly isInstant: boolean;
  read(): Promise<CpuReading[]>;
  close(): Promise<void>;
}

/** USER_HZ, which is 100 on every Linux that Node runs on. */
const TICKS_PER_SECOND = 100;

function statOf(pid: number | string): string[] {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
    return stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  } catch {
    return [];
  }
}

/** The CPU time of a process and the children that it has waited for; undefined where there is no /proc. */
export function cpuSecondsOf(pid: number | string): number | undefined {
  const ticks = statOf(pid).slice(11, 15);
  return ticks.length === 0 ? undefined : ticks.reduce((total, each) => total + Number(each), 0) / TICKS_PER_SECOND;
}

export function processGroupMeter(host: Host, groups: readonly number[]): CpuMeter {
  const close = async (): Promise<void> => {};
  if (!existsSync('/proc/self/stat'))
    return { isLive: false, isInstant: false, read: () => readWithPs(host, groups), close };
  const members = readdirSync('/proc').filter((pid) => /^\d+$/.test(pid) && groups.includes(Number(statOf(pid)[2])));
  const read = async (): Promise<CpuReading[]> =>
    members.flatMap((name) => {
      const seconds = cpuSecondsOf(name);
      return seconds === undefined ? [] : [{ name, seconds, at: performance.now() }];
    });
  return { isLive: true, isInstant: true, read, close };
}

async function readWithPs(host: Host, groups: readonly number[]): Promise<CpuReading[]> {
  const table = await runTool(host, 'ps', ['-A', '-o', 'pid=', '-o', 'pgid=', '-o', 'time=']);
  return table.split('\n').flatMap((line) => {
    const [name = '', group, time = ''] = line.trim().split(/\s+/);
    const seconds = time.split(':').reduce((total, part) => total * 60 + Number(part), 0);
    return groups.includes(Number(group)) ? [{ name, seconds, at: performance.now() }] : [];
  });
}
