import type { Side } from '../../drivers/driver';
import type { CpuMeter, CpuReading } from '../../system/cpu';
import { type Host, sleep } from '../../system/host';
import type { Checkpoint } from './cpu-by-turn';

const REFRESH_TIMEOUT_MS = 40_000;

/** Reads the CPU counters of sides that run side by side. */
export class CpuWatch {
  private readonly pending: Promise<Checkpoint>[] = [];

  private constructor(private readonly meters: ReadonlyMap<string, readonly CpuMeter[]>) {}

  static async open(host: Host, sides: readonly Side[]): Promise<CpuWatch> {
    const meters = sides.map(async ({ variant, deployment }) => [variant, await deployment.cpuMeters(host)] as const);
    return new CpuWatch(new Map(await Promise.all(meters)));
  }

  get isInstant(): boolean {
    return [...this.meters.values()].flat().every(({ isInstant }) => isInstant);
  }

  get isLive(): boolean {
    return [...this.meters.values()].flat().every(({ isLive }) => isLive);
  }

  get hasMeters(): boolean {
    return [...this.meters.values()].flat().length > 0;
  }

  /** Notes that the load has moved. It need not be waited for. */
  async mark(active: string | undefined): Promise<void> {
    if (!this.isLive) return;
    const checkpoint = this.read(active);
    this.pending.push(checkpoint);
    await checkpoint;
  }

  checkpoints(): Promise<Checkpoint[]> {
    return Promise.all(this.pending);
  }

  async read(active?: string): Promise<Checkpoint> {
    const readSide = async ([side, meters]: readonly [string, readonly CpuMeter[]]): Promise<
      [string, CpuReading[]]
    > => [side, (await Promise.all(meters.map((meter) => meter.read()))).flat()];
    return { active, bySide: new Map(await Promise.all([...this.meters].map(readSide))) };
  }

  /** For slow counters: two readings that were both taken after the load had ended. Undefined if none come. */
  async atRest(host: Host): Promise<Checkpoint[] | undefined> {
    const first = await this.refreshed(host, await this.read());
    const second = first && (await this.refreshed(host, first));
    return second && [first, second];
  }

  async close(): Promise<void> {
    await Promise.all([...this.meters.values()].flat().map((meter) => meter.close()));
  }

  private async refreshed(host: Host, since: Checkpoint): Promise<Checkpoint | undefined> {
    const taken = new Map([...since.bySide.values()].flat().map(({ name, at }) => [name, at]));
    const deadline = performance.now() + REFRESH_TIMEOUT_MS;
    while (performance.now() < deadline) {
      await sleep(host, 1000);
      const now = await this.read();
      const isFresh = (readings: readonly CpuReading[]): boolean =>
        readings.length > 0 && readings.every(({ name, at }) => at !== taken.get(name));
      if ([...now.bySide].every(([side, readings]) => isFresh(readings) || this.meters.get(side)?.length === 0))
        return now;
    }
    return undefined;
  }
}
