import type { Deployment } from '../deployment/deployment';
import { ExperimentError } from '../errors';
import { groupsOf, sumsOf } from '../groups';
import type { Cost, Use } from '../measure/cost';
import type { ContainerProcess } from '../system/cgroups';
import type { CpuMeter, CpuReading } from '../system/cpu';
import { type Host, sleep } from '../system/host';
import { NewProcesses } from '../system/new-processes';
import { groupOf } from '../system/proc';
import { clientIn } from '../system/process-usage';

const SAMPLE_MS = 500;
/** Most health checks are over by then. */
const HEALTH_CHECK_MS = 250;
const PROCESSES = 'processes';

/** The CPU time and the peak memory of one side over one window. It runs in every gate, so it never fails one. */
export class CostWatch {
  use: Cost['use'] = { missing: 'the start of the load was not seen' };
  /** How many of the system's parts ended in the window. */
  ended: number | undefined;
  private isPrepared = false;
  private meters: CpuMeter[] = [];
  private startedBefore: readonly string[] = [];
  private first: CpuReading[] | undefined;
  private inContainers: readonly ContainerProcess[] = [];
  /** At the first sample. A command that is still there is a worker, and no health check. */
  private stayedAWhile: readonly ContainerProcess[] | undefined;
  /** The processes that were begun in its containers in the window, and still ran at its end. */
  private unfinished: readonly ContainerProcess[] = [];
  private readonly peaks = new Map<string, number>();
  /** By role, the CPU seconds that went to other sides. */
  private readonly ofOthers = new Map<string, number>();
  private pausedAt: CpuReading[] | undefined;
  private pausing = Promise.resolve();
  private newProcesses: NewProcesses | undefined;
  private sampler: NodeJS.Timeout | undefined;

  constructor(
    private readonly host: Host,
    private readonly deployment: Deployment,
  ) {}

  /** Finding the counters may take seconds, which must be in no collector's window. */
  prepare(): Promise<void> {
    return this.attempt(async () => {
      const { host, deployment } = this;
      this.meters = await deployment.cpuMeters(host);
      if (this.meters.length === 0)
        throw new ExperimentError(
          'deploy leaves nothing running that can be measured; for containers, use "cluster: compose"',
        );
      if (!this.meters.every(({ isLive }) => isLive))
        throw new ExperimentError("the system's counters are not on this machine; use a collector");
      this.startedBefore = (await deployment.installation?.startedContainers?.()) ?? [];
      this.isPrepared = true;
    });
  }

  open(): Promise<void> {
    return this.attempt(async () => {
      if (!this.isPrepared) return;
      this.first = await this.read();
      this.inContainers = this.processesInContainers();
      if (this.first.some(({ role }) => !role))
        this.newProcesses = new NewProcesses(
          this.host,
          this.deployment.processGroups(this.host),
          this.deployment.system.name,
        );
      if (this.meters.every(({ isInstant }) => isInstant))
        this.sampler = setInterval(() => {
          this.stayedAWhile ??= this.processesInContainers();
          this.read().catch(() => {});
        }, SAMPLE_MS);
    });
  }

  setPaused(isPaused: boolean): Promise<void> {
    const change = async (): Promise<void> => {
      const { pausedAt } = this;
      if (!this.first || isPaused === (pausedAt !== undefined)) return;
      const now = await this.read();
      this.pausedAt = isPaused ? now : undefined;
      for (const role of new Set(pausedAt?.map(roleOf)))
        this.ofOthers.set(
          role,
          (this.ofOthers.get(role) ?? 0) + secondsOf(now, role) - secondsOf(pausedAt ?? [], role),
        );
    };
    this.pausing = this.pausing.then(() => this.attempt(change));
    return this.pausing;
  }

  async close(): Promise<void> {
    await this.setPaused(false);
    const { host, deployment, first } = this;
    this.first = undefined;
    await this.attempt(async () => {
      if (!first) return;
      const known = await this.read();
      const ended = first.filter(({ name }) => !has(known, name)).length;
      const stillThere = this.processesInContainers();
      const isWorker = ({ pid, isOwn }: ContainerProcess): boolean =>
        isOwn || (this.stayedAWhile ?? []).some((each) => each.pid === pid);
      this.ended = ended || missingFrom(stillThere, this.inContainers).filter(isWorker).length;
      this.unfinished = missingFrom(this.inContainers, stillThere);
      if (ended > 0)
        throw new ExperimentError('a process or container ended under load, and took its CPU time with it');
      const started = (await deployment.installation?.startedContainers?.()) ?? [];
      const last = [...known, ...(await this.startedSince(first))];
      this.notePeaks(last);
      const bytes = this.newProcesses?.takePeakBytes();
      if (bytes) this.notePeaks([...known, { name: 'new', seconds: 0, at: 0, bytes }]);
      const gone = started.find((name) => !this.startedBefore.includes(name) && !has(last, name));
      if (gone) throw new ExperimentError(`${gone} ran under load and is gone, and took its CPU time with it`);
      const lost = this.newProcesses?.lostCpu(secondsOf(last, PROCESSES) - secondsOf(first, PROCESSES));
      if (lost) throw new ExperimentError(lost);
      const client = last.some(({ role }) => !role) && (await clientIn(host, deployment.processGroups(host)));
      if (client) throw new ExperimentError(`${client} is only a client of the containers; use "cluster: compose"`);
      const useOf = (role: string): Use => ({
        cpuMs: (secondsOf(last, role) - secondsOf(first, role) - (this.ofOthers.get(role) ?? 0)) * 1000,
        cpuMsByWorkload: this.ofOthers.size === 0 ? cpuMsByWorkload(first, last, role) : undefined,
        // Memory that one side took is still there for the next.
        peakBytes: deployment.system === deployment ? this.peaks.get(role) : undefined,
      });
      this.use = new Map(last.map(roleOf).map((role) => [role, useOf(role)]));
    });
    await this.abandon();
  }

  /** Once it is closed: how many processes the command left in its containers, as after "docker exec -d". */
  async detached(command: string): Promise<number> {
    // The container's first process adopts the children of a command that was run in it.
    const left = this.unfinished.filter(({ isOwn }) => !isOwn || /\bexec\b/.test(command));
    if (left.length > 0) await sleep(this.host, HEALTH_CHECK_MS);
    return left.filter(({ pid }) => groupOf(Number(pid))).length;
  }

  async abandon(): Promise<void> {
    clearInterval(this.sampler);
    this.newProcesses?.stop();
    await Promise.all(this.meters.splice(0).map((meter) => meter.close()));
  }

  private processesInContainers(): ContainerProcess[] {
    return this.meters.flatMap((meter) => meter.processes?.() ?? []);
  }

  private async read(): Promise<CpuReading[]> {
    const readings = await readAll(this.meters);
    this.notePeaks(readings);
    return readings;
  }

  /** What the system added under load, as an autoscaler does. All that it has used belongs to the window. */
  private async startedSince(first: readonly CpuReading[]): Promise<CpuReading[]> {
    const { host, deployment } = this;
    const meters = await deployment.cpuMeters(host);
    const now = await readAll(meters).finally(() => Promise.all(meters.map((meter) => meter.close())));
    const started = now.filter(({ name }) => !has(first, name));
    if (started.length > 0 && this.ofOthers.size > 0)
      throw new ExperimentError('a process or container started under load, and may have worked for either side');
    return started;
  }

  private notePeaks(readings: readonly CpuReading[]): void {
    for (const same of groupsOf(readings, roleOf)) {
      const bytes = same.reduce((total, each) => total + (each.bytes ?? Number.NaN), 0);
      if (bytes > (this.peaks.get(roleOf(same[0])) ?? 0)) this.peaks.set(roleOf(same[0]), bytes);
    }
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.host.signal.throwIfAborted();
      if (!(error instanceof ExperimentError)) throw error;
      this.first = undefined;
      this.use = { missing: error.message.replace(/\.$/, '') };
    }
  }
}

async function readAll(meters: readonly CpuMeter[]): Promise<CpuReading[]> {
  return (await Promise.all(meters.map((meter) => meter.read(true)))).flat();
}

function missingFrom(some: readonly ContainerProcess[], all: readonly ContainerProcess[]): ContainerProcess[] {
  return all.filter(({ pid }) => !some.some((each) => each.pid === pid));
}

function has(readings: readonly CpuReading[], name: string): boolean {
  return readings.some((each) => each.name === name);
}

function secondsOf(all: readonly CpuReading[], role: string): number {
  return all.reduce((total, each) => total + (roleOf(each) === role ? each.seconds : 0), 0);
}

function cpuMsByWorkload(
  first: readonly CpuReading[],
  last: readonly CpuReading[],
  role: string,
): Use['cpuMsByWorkload'] {
  const msOf = ({ name, seconds }: CpuReading): number =>
    (seconds - (first.find((each) => each.name === name)?.seconds ?? 0)) * 1000;
  const sums = sumsOf(
    last.flatMap((each) => (each.workload && each.role === role ? [[each.workload, msOf(each)]] : [])),
  );
  return sums.size > 1 ? sums : undefined;
}

function roleOf({ role = PROCESSES }: CpuReading): string {
  return role;
}
