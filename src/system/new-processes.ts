import type { Host } from './host';
import { groupOf, processIds, procFile, statOf } from './proc';
import { peakResidentBytesOf } from './process-usage';

/** Samples cost CPU, so they are close together only once one has seen such a process. */
const SAMPLE_MS = { usual: 100, close: 20 };
/** Less than this is not worth the loss of the whole figure. */
const LEAST = { sightings: 5, share: 0.1 };
/** SIGCHLD's place in the mask of ignored signals. */
const SIGCHLD_BIT = 1n << 16n;
/** In a process's flags: it has not yet run a program of its own, so its memory is still its parent's. */
const FORK_WITHOUT_EXEC = 0x40;

/** Samples the processes that start under load. One may be gone before anything else looks, and its CPU time with it if no parent waits. */
export class NewProcesses {
  private peakBytes = 0;
  private readonly atStart = new Set(processIds());
  /** By process id, how often it was running; NaN for one that is not the system's. */
  private readonly sightings = new Map<number, number>();
  private sampleMs = SAMPLE_MS.usual;
  private timer = this.nextSample();

  /** The system is these process groups, and whatever else `owner` has started. */
  constructor(
    private readonly host: Host,
    private readonly groups: readonly number[],
    private readonly owner: string,
  ) {}

  /** Says so if those that have ended used much beside the CPU time that was counted. */
  lostCpu(countedSeconds: number): string | undefined {
    const ended = [...this.sightings].filter(([pid]) => groupOf(pid) === undefined);
    const sightings = ended.reduce((total, [, count]) => total + (count || 0), 0);
    return sightings >= LEAST.sightings && (sightings * SAMPLE_MS.close) / 1000 > LEAST.share * countedSeconds
      ? 'processes that nothing waited for ended under load, and took their CPU time with them; have the process that starts them wait for them, or run the system in a container'
      : undefined;
  }

  /** The most memory that they have held together since this was last asked. */
  takePeakBytes(): number {
    const { peakBytes } = this;
    this.peakBytes = 0;
    return peakBytes;
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private isOwn(pid: number): boolean {
    return this.groups.includes(groupOf(pid) ?? Number.NaN) || this.host.programs.owns(this.owner, pid);
  }

  /** At a fixed pace, the samples could all fall between the jobs of a steady load. */
  private nextSample(): NodeJS.Timeout {
    return setTimeout(() => this.sample(), this.sampleMs * (0.5 + Math.random()));
  }

  private sample(): void {
    let bytes = 0;
    for (const pid of processIds()) {
      if (this.atStart.has(pid)) continue;
      const count = this.sightings.get(pid) ?? (this.isOwn(pid) ? 0 : Number.NaN);
      const [state, , , , , , flags] = Number.isNaN(count) ? [] : statOf(pid);
      const isSighted = state === 'R' && this.isUnwaited(pid);
      this.sightings.set(pid, count + Number(isSighted));
      if (isSighted) this.sampleMs = SAMPLE_MS.close;
      if (state && (Number(flags) & FORK_WITHOUT_EXEC) === 0) bytes += peakResidentBytesOf(pid);
    }
    this.peakBytes = Math.max(this.peakBytes, bytes);
    if (!this.host.signal.aborted) this.timer = this.nextSample();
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
