import { existsSync, readdirSync, readFileSync } from 'node:fs';

// Linux's /proc. A process may end at any time, and then reads as empty.

const GROUP_FIELD = 2;
const THREADS_FIELD = 17;
const START_TIME_FIELD = 19;

export function hasProc(): boolean {
  return existsSync('/proc/self/stat');
}

export function processIds(): number[] {
  return hasProc() ? readdirSync('/proc').map(Number).filter(Number.isInteger) : [];
}

/** Gives a list of the processes that have started since. Reading every process takes milliseconds, which add up after each command. */
export function processesFromNow(): () => number[] {
  let earlier = new Set(processIds());
  return () => {
    const now = processIds();
    // The id of one that has ended may be given out again.
    earlier = new Set(now.filter((id) => earlier.has(id)));
    return now.filter((id) => !earlier.has(id));
  };
}

export function procFile(pid: number | string, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

/** The fields after the program's name, which may hold spaces. */
export function statOf(pid: number | string): string[] {
  const stat = procFile(pid, 'stat');
  return stat.slice(stat.lastIndexOf(')') + 2).split(' ');
}

export function startTimeOf(pid: number): string | undefined {
  return statOf(pid)[START_TIME_FIELD];
}

/** Undefined for a process that has ended, even if nobody has reaped it yet. */
export function groupOf(pid: number): number | undefined {
  const [state, , group] = statOf(pid);
  return state === 'Z' || group === undefined ? undefined : Number(group);
}

/** Also those that have ended, and that nobody has reaped yet. */
export function everyoneIn(group: number): number[] {
  return processIds().filter((pid) => Number(statOf(pid)[GROUP_FIELD]) === group);
}

/** A process shows as ended once its first thread has, while the others may still hold its ports. */
export function runsIn(group: number, pid: number): boolean {
  const stat = statOf(pid);
  return Number(stat[GROUP_FIELD]) === group && (stat[0] !== 'Z' || Number(stat[THREADS_FIELD]) > 1);
}

/** The kernel's threads are in no group, and are most of a quiet machine's processes, so each is read only once. */
let kernelThreads = new Set<number>();

export function membersOf(groups: readonly number[]): string[] {
  const all = processIds().map((pid) => ({ pid, group: kernelThreads.has(pid) ? 0 : groupOf(pid) }));
  kernelThreads = new Set(all.flatMap(({ pid, group }) => (group === 0 ? pid : [])));
  return all.flatMap(({ pid, group }) => (group && groups.includes(group) ? String(pid) : []));
}
