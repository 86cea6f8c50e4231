import { ExperimentError } from '../errors';
import type { Host } from './host';
import { groupOf, processIds, procFile, statOf } from './proc';

const SAMPLE_MS = 100;
/** Less than this is not worth the loss of the whole figure. */
const LEAST = { sightings: 3, share: 0.1 };
/** SIGCHLD's place in the mask of ignored signals. */
const SIGCHLD_BIT = 1n << 16n;

/** When a process ends, its CPU time goes to the parent that waits for it. Without one, only sampling shows that it ran. */
export class UnwaitedChildren {
  private readonly atStart = new Set(processIds());
  /** By process id, how often it was running; NaN for one whose time is not lost. */
  private readonly sightings = new Map<number, number>();
  private readonly timer = setInterval(() => this.sample(), SAMPLE_MS);

  /** The system is these process groups, and whatever else `owner` has started. */
  constructor(
    private readonly host: Host,
    private readonly groups: readonly number[],
    private readonly owner: string,
  ) {}

  /** Throws if those that have ended used much beside the CPU time that was counted. */
  check(countedSeconds: number): void {
    const ended = [...this.sightings].filter(([pid]) => groupOf(pid) === undefined);
    const sightings = ended.reduce((total, [, count]) => total + (count || 0), 0);
    if (sightings >= LEAST.sightings && (sightings * SAMPLE_MS) / 1000 > LEAST.share * countedSeconds)
      throw new ExperimentError(
        'processes that nothing waited for ended under load, and took their CPU time with them; run the system in a container',
      );
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private isOwn(pid: number): boolean {
    return this.groups.includes(groupOf(pid) ?? Number.NaN) || this.host.programs.owns(this.owner, pid);
  }

  private sample(): void {
    for (const pid of processIds()) {
      const count = this.sightings.get(pid) ?? 0;
      if (this.atStart.has(pid) || Number.isNaN(count) || statOf(pid)[0] !== 'R') continue;
      if (!this.isOwn(pid)) this.sightings.set(pid, Number.NaN);
      else if (this.isUnwaited(pid)) this.sightings.set(pid, count + 1);
    }
  }

  private isUnwaited(pid: number): boolean {
    const parent = Number(statOf(pid)[1]);
    if (this.atStart.has(pid) || !parent || parent === process.pid) return false;
    const ignored = BigInt(`0x${/^SigIgn:\s+(\w+)/m.exec(procFile(parent, 'status'))?.[1] ?? 0}`);
    if ((ignored & SIGCHLD_BIT) !== 0n) return true;
    // An orphan is adopted by a process that was there before, and is no part of the system.
    return this.atStart.has(parent) ? !this.isOwn(parent) : this.isUnwaited(parent);
  }
}
