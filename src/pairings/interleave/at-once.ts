import { type Driver, NO_WINDOW, type Output, type Side } from '../../drivers/driver';
import { summaryOf } from '../../drivers/load-summary';
import type { Host } from '../../system/host';
import { withMachineLoad } from '../../system/machine-load';
import { RepeatRound } from '../pairing';
import { takeWholeTurns } from '../whole-turns';
import type { CpuWatch } from './cpu-watch';

/** Beyond this share of the cores, one side's work makes the other wait. */
const FULL = 0.5;
/** A side that waits this long for something besides its own CPU may be waiting for something that the other uses too. */
const WAITING = { leastMs: 5, leastShare: 0.5 };
const INTERFERENCE = { leastFactor: 1.1, alikeFactor: 1.5, tries: 3 };

/** Gives all sides their paced load at the same time, for as long as they are seen not to slow each other. */
export class AtOnce {
  /** Set once the sides have to take turns. */
  whyNot: string | undefined;
  private hasCheckedAlone = false;

  constructor(private readonly driver: Driver) {}

  async isPossible(host: Host, sides: readonly Side[]): Promise<boolean> {
    const ownsItsSystem = ({ deployment }: Side): boolean => deployment.isRunning && !deployment.hasSharedBackend;
    if (this.whyNot || !sides.every(ownsItsSystem)) return false;
    for (const side of sides) if (!(await this.driver.paced?.appliesTo(host, side))) return false;
    return true;
  }

  async load(host: Host, sides: readonly Side[], watch: CpuWatch): Promise<Output[]> {
    const before = await cpuMsOf(watch);
    const { result: outputs, busyShare } = await withMachineLoad(() => this.run(host, sides));
    await Promise.all(sides.map(({ window }) => window.close()));
    if (busyShare > FULL)
      this.giveUp(`both at once used ${Math.min(100, Math.round(busyShare * 100))}% of the machine`);
    const after = await cpuMsOf(watch);
    const waits = sides.some(({ variant }, index) => {
      const [output, cpuMs] = [outputs[index], (after.get(variant) ?? 0) - (before.get(variant) ?? 0)];
      const waitingMs = latencyOf(output) - cpuMs / (output?.work?.requests ?? 0);
      return waitingMs > Math.max(WAITING.leastMs, WAITING.leastShare * latencyOf(output));
    });
    if (waits && !this.hasCheckedAlone) await this.checkAlone(host, sides, outputs);
    return outputs;
  }

  /** If a side is faster on its own, the other has slowed it, and the change would look smaller. Which is the faster may be chance. */
  private async checkAlone(host: Host, measured: readonly Side[], first: readonly Output[]): Promise<void> {
    this.hasCheckedAlone = true;
    const sides = measured.map((side): Side => ({ ...side, window: NO_WINDOW }));
    const leastMs = Math.min(...first.map(latencyOf));
    let suspects = sides.filter((_, index) => latencyOf(first[index]) < INTERFERENCE.alikeFactor * leastMs);
    for (let attempt = 1; attempt <= INTERFERENCE.tries; attempt++) {
      // The first load met a colder system, so it cannot be the only evidence.
      const beside = attempt === 1 ? first : await this.run(host, sides);
      const alone = await takeWholeTurns(host, this.driver, suspects);
      suspects = suspects.filter(
        (side, index) => latencyOf(beside[sides.indexOf(side)]) / latencyOf(alone[index]) > INTERFERENCE.leastFactor,
      );
      if (suspects.length === 0) return;
    }
    this.giveUp('the sides slowed each other when both were loaded at once');
  }

  private async run(host: Host, sides: readonly Side[]): Promise<Output[]> {
    return (await this.driver.paced?.runAtOnce(host, sides)) ?? [];
  }

  private giveUp(why: string): never {
    this.whyNot = why;
    throw new RepeatRound(`The sides take whole turns from now on, since ${why}`);
  }
}

function latencyOf(output: Output | undefined): number {
  return summaryOf(output).meanMs;
}

/** By variant. */
async function cpuMsOf(watch: CpuWatch): Promise<Map<string, number>> {
  const { bySide } = await watch.read();
  return new Map([...bySide].map(([side, all]) => [side, all.reduce((sum, { seconds }) => sum + seconds * 1000, 0)]));
}
