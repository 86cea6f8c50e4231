import { readdirSync } from 'node:fs';
import type { Host } from './host';
import { hasProc, membersOf, procFile, statOf } from './proc';
import { runTool } from './run-tool';
import { filesInMemoryOf } from './shared-memory';

export interface Usage {
  readonly seconds: number;
  /** Resident. */
  readonly bytes: number;
  readonly at: number;
}

/** USER_HZ, which is 100 on every Linux that Node runs on. */
const TICKS_PER_SECOND = 100;
/** Going through every process takes milliseconds, in which no load is sent. */
const READS_PER_SEARCH = 10;
/** So does going through a busy server's open files. */
const FILES_EVERY_MS = 500;

/** The CPU time of a process and the children that it has waited for; undefined where there is no /proc. */
export function cpuSecondsOf(pid: number | string): number | undefined {
  const ticks = statOf(pid).slice(11, 15);
  return ticks.length === 0 ? undefined : ticks.reduce((total, each) => total + Number(each), 0) / TICKS_PER_SECOND;
}

/** As `cpuSecondsOf`, which counts in steps of 10 ms, but to the nanosecond unless a thread has ended. It takes longer. */
export function exactCpuSecondsOf(pid: number | string): number | undefined {
  const rounded = cpuSecondsOf(pid);
  const ofChildren =
    statOf(pid)
      .slice(13, 15)
      .reduce((total, each) => total + Number(each), 0) / TICKS_PER_SECOND;
  return rounded === undefined ? undefined : Math.max(rounded, threadSeconds(pid, 'running') + ofChildren);
}

/** As `cpuSecondsOf`, with the time that its threads waited for a core: on a busy machine a starved process uses little. */
export function cpuSecondsWantedBy(pid: number | string): number | undefined {
  const used = cpuSecondsOf(pid);
  return used === undefined ? undefined : used + threadSeconds(pid, 'waiting');
}

function threadSeconds(pid: number | string, state: 'running' | 'waiting'): number {
  try {
    return readdirSync(`/proc/${pid}/task`)
      .map((task) => Number(procFile(pid, `task/${task}/schedstat`).split(' ')[state === 'running' ? 0 : 1] ?? 0))
      .reduce((total, ns) => total + ns / 1e9, 0);
  } catch {
    return 0;
  }
}

function statusBytes(pid: number | string, key: 'VmRSS' | 'VmHWM' | 'RssShmem'): number {
  return Number(new RegExp(`^${key}:\\s+(\\d+)`, 'm').exec(procFile(pid, 'status'))?.[1] ?? 0) * 1024;
}

/** Each reading of a process is the most that it has held since the one before, where that was more than ever. */
export class ResidentMemory {
  private readonly peaks = new Map<string, number>();
  private readonly inFiles = new Map<string, { readonly bytes: number; readonly at: number }>();
  /** By inode, the process that a file is counted for. */
  private readonly owners = new Map<number, string>();

  read(pid: string): number {
    const [earlier, peak] = [this.peaks.get(pid), peakResidentBytesOf(pid)];
    this.peaks.set(pid, peak);
    return (peak > (earlier ?? peak) ? peak : statusBytes(pid, 'VmRSS')) + this.bytesInFiles(pid);
  }

  /** What it has mapped of them is resident already. */
  private bytesInFiles(pid: string): number {
    const [last, at] = [this.inFiles.get(pid), performance.now()];
    if (last && at - last.at < FILES_EVERY_MS) return last.bytes;
    let total = 0;
    for (const [inode, size] of filesInMemoryOf(pid)) {
      if (!this.owners.has(inode)) this.owners.set(inode, pid);
      if (this.owners.get(inode) === pid) total += size;
    }
    const bytes = total && Math.max(0, total - statusBytes(pid, 'RssShmem'));
    this.inFiles.set(pid, { bytes, at });
    return bytes;
  }
}

export function peakResidentBytesOf(pid: number | string): number {
  return statusBytes(pid, 'VmHWM');
}

/** By process id, where there is no /proc. */
export async function usageByPs(host: Host, groups: readonly number[]): Promise<Map<string, Usage>> {
  const table = await runTool(host, 'ps', ['-A', '-o', 'pid=', '-o', 'pgid=', '-o', 'rss=', '-o', 'time=']);
  const rows = table.split('\n').flatMap((line): [string, Usage][] => {
    const [pid = '', group, kibibytes, time = ''] = line.trim().split(/\s+/);
    const seconds = time.split(':').reduce((total, part) => total * 60 + Number(part), 0);
    return groups.includes(Number(group))
      ? [[pid, { seconds, bytes: Number(kibibytes) * 1024, at: performance.now() }]]
      : [];
  });
  return new Map(rows);
}

/** A program in these groups that only talks to what does the work. */
export async function clientIn(host: Host, groups: readonly number[]): Promise<string | undefined> {
  return (await programsIn(host, groups)).find((name) =>
    /^(docker|docker-compose|podman|podman-compose|nerdctl)$/.test(name),
  );
}

async function programsIn(host: Host, groups: readonly number[]): Promise<string[]> {
  if (hasProc()) return membersOf(groups).map((pid) => procFile(pid, 'comm').trim());
  const rows = (await runTool(host, 'ps', ['-A', '-o', 'pgid=', '-o', 'comm='])).split('\n');
  return rows.flatMap((row) => (groups.includes(Number.parseInt(row, 10)) ? row.replace(/^\s*\d+\s+(.*\/)?/, '') : []));
}

/** What some process groups use in all. */
export class GroupUsage {
  private members: string[] = [];
  private reads = 0;
  private readonly memory = new ResidentMemory();

  constructor(private readonly groups: readonly number[]) {}

  async read(host: Host): Promise<Usage> {
    const all = hasProc() ? this.readProc() : [...(await usageByPs(host, this.groups)).values()];
    const sumOf = (key: 'seconds' | 'bytes'): number => all.reduce((total, each) => total + each[key], 0);
    return { seconds: sumOf('seconds'), bytes: sumOf('bytes'), at: performance.now() };
  }

  private readProc(): Omit<Usage, 'at'>[] {
    if (this.reads++ % READS_PER_SEARCH === 0) this.members = membersOf(this.groups);
    return this.members.map((pid) => ({
      seconds: cpuSecondsOf(pid) ?? 0,
      bytes: this.memory.read(pid),
    }));
  }
}
