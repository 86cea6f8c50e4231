import type { Deployment } from '../deployment/deployment';
import { ExperimentError } from '../errors';
import { groupsOf } from '../groups';
import type { Cost, Use } from '../measure/cost';
import type { CpuMeter, CpuReading } from '../system/cpu';
import type { Host } from '../system/host';
import { clientIn } from '../system/process-usage';

const SAMPLE_MS = 500;

/** The CPU time and the peak memory of one side over one window. It runs in every gate, so it never fails one. */
export class CostWatch {
  use: Cost['use'] = { missing: 'the start of the load was not seen' };
  private isPrepared = false;
  private meters: CpuMeter[] = [];
  private first: CpuReading[] | undefined;
  private readonly peaks = new Map<string, number>();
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
      if (this.meters.length === 0) throw new ExperimentError('deploy leaves no process or container running');
      if (!this.meters.every(({ isLive }) => isLive))
        throw new ExperimentError("the system's counters are not on this machine; use a collector");
      this.isPrepared = true;
    });
  }

  open(): Promise<void> {
    return this.attempt(async () => {
      if (!this.isPrepared) return;
      this.first = await this.read();
      if (this.meters.every(({ isInstant }) => isInstant))
        this.sampler = setInterval(() => void this.read().catch(() => {}), SAMPLE_MS);
    });
  }

  async close(): Promise<void> {
    const { host, deployment, first } = this;
    this.first = undefined;
    await this.attempt(async () => {
      if (!first) return;
      const last = await this.read();
      if (first.some(({ name }) => !last.some((each) => each.name === name)))
        throw new ExperimentError('a process or container ended under load, and took its CPU time with it');
      const client = last.some(({ role }) => !role) && (await clientIn(host, deployment.processGroups(host)));
      if (client) throw new ExperimentError(`${client} is only a client of the containers; use "cluster: compose"`);
      const secondsOf = (all: readonly CpuReading[], role: string): number =>
        all.reduce((total, each) => total + (roleOf(each) === role ? each.seconds : 0), 0);
      const useOf = (role: string): Use => ({
        cpuMs: (secondsOf(last, role) - secondsOf(first, role)) * 1000,
        peakBytes: this.peaks.get(role),
      });
      this.use = new Map(last.map(roleOf).map((role) => [role, useOf(role)]));
    });
    await this.abandon();
  }

  async abandon(): Promise<void> {
    clearInterval(this.sampler);
    await Promise.all(this.meters.splice(0).map((meter) => meter.close()));
  }

  private async read(): Promise<CpuReading[]> {
    const readings = (await Promise.all(this.meters.map((meter) => meter.read(true)))).flat();
    for (const same of groupsOf(readings, roleOf)) {
      const bytes = same.reduce((total, each) => total + (each.bytes ?? Number.NaN), 0);
      if (bytes > (this.peaks.get(roleOf(same[0])) ?? 0)) this.peaks.set(roleOf(same[0]), bytes);
    }
    return readings;
  }

  private async attempt(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.host.signal.throwIfAborted();
      if (!(error instanceof ExperimentError)) throw error;
      this.use = { missing: error.message.replace(/\.$/, '') };
    }
  }
}

function roleOf({ role = 'processes' }: CpuReading): string {
  return role;
}
