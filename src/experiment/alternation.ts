import type { Driver, Output, Side } from '../drivers/driver';
import { balanced } from '../plan/order';
import { type Host, together } from '../system/host';
import { CpuLedger } from './cpu-ledger';
import { CpuWatch } from './cpu-watch';
import type { Journal } from './journal';
import { Pacing } from './pacing';

/** One side keeps working while it is the other's turn, so side by side neither can be measured fairly. */
export class RestlessSide extends Error {}

/** Every side's first turn, then every side's second, and so on. */
export async function takeWholeTurns(
  host: Host,
  driver: Driver,
  sides: readonly Side[],
  onTurn?: (variant: string) => Promise<void>,
): Promise<Output[]> {
  const loads = sides.map((side) => ({ variant: side.variant, load: driver.open(side) }));
  for (let turn = 1; loads.some(({ load }) => turn <= load.turns); turn++) {
    for (const { variant, load } of balanced(loads, turn).filter((each) => turn <= each.load.turns)) {
      await onTurn?.(variant);
      await load.takeTurn(host, turn);
    }
  }
  return loads.map(({ load }) => load.output());
}

/** Shares one benchmark's load among sides that are live together, and looks out for what that could hide. */
export class Alternation {
  private readonly name: string;
  private readonly driver: Driver;
  private readonly journal: Journal;
  private readonly pacing = new Pacing();
  private readonly ledger = new CpuLedger();
  private hasCheckedRest = false;

  constructor(name: string, driver: Driver, journal: Journal) {
    this.name = name;
    this.driver = driver;
    this.journal = journal;
  }

  async measure(host: Host, sides: readonly Side[], counts: boolean): Promise<Output[]> {
    const watch = await CpuWatch.open(host, sides);
    try {
      const first = await watch.read();
      // Slow counters cannot show whether a limit is being reached, so any limit is assumed to be.
      this.ledger.quotaRefills ||= !watch.isLive && sides.some(({ deployment }) => deployment.hasCpuLimit);
      const slice = await this.sliceOrObstacle(host, sides, watch);
      const outputs = await this.load(host, sides, slice, watch);
      await watch.mark(undefined);
      this.pacing.learn(outputs);
      if (!watch.isLive || typeof slice === 'string' || this.pacing.keptTurnsApart(slice)) {
        await this.checkRest(host, watch, [...first.bySide.values()].flat().length > 0);
      }
      this.describe(slice, counts);
      return outputs;
    } finally {
      await watch.close();
    }
  }

  private async sliceOrObstacle(host: Host, sides: readonly Side[], watch: CpuWatch): Promise<number | string> {
    const { slicer } = this.driver;
    if (!slicer) return 'a command cannot be paused';
    const obstacles = await together(
      host,
      sides.map((side) => (shared) => slicer.obstacle(shared, side)),
    );
    const { quotaRefills } = this.ledger;
    return (
      obstacles.find(Boolean) ??
      this.pacing.choose({ sides: sides.length, quotaRefills, hasInstantCounters: watch.isInstant })
    );
  }

  private load(host: Host, sides: readonly Side[], slice: number | string, watch: CpuWatch): Promise<Output[]> {
    const { slicer } = this.driver;
    if (!slicer || typeof slice === 'string')
      return takeWholeTurns(host, this.driver, sides, (variant) => watch.mark(variant));
    return slicer.run(host, sides, { sliceMs: slice, onTurn: (index) => void watch.mark(sides[index]?.variant) });
  }

  private async checkRest(host: Host, watch: CpuWatch, hasCounters: boolean): Promise<void> {
    if (!watch.isLive && this.hasCheckedRest) return;
    this.hasCheckedRest = true;
    const checkpoints = watch.isLive ? await watch.checkpoints() : await watch.atRest(host);
    if (!checkpoints || (watch.isLive && !hasCounters && watch.hasMeters)) {
      const message =
        'CPU counters could not be read, so a side that burns CPU while idle would slow the other unnoticed. Confirm with "pairing: flip".';
      this.journal.warn({ code: 'idle-cpu-unchecked', message });
    }
    this.ledger.add(checkpoints ?? []);
    const restless = this.ledger.restlessSide();
    if (restless)
      throw new RestlessSide(`${restless.side} used ${restless.cores.toFixed(2)} cores while it had no load`);
  }

  private describe(slice: number | string, counts: boolean): void {
    const how = typeof slice === 'string' ? `whole turns: ${slice}` : `slices of ${slice} ms`;
    this.journal.facts.set(`Load of ${this.name}`, how);
    if (typeof slice === 'string' || !counts || !this.pacing.wasTooShort(slice, this.ledger.quotaRefills)) return;
    const message = `${this.name} had slices too short for its requests or its CPU limit in one round. Keep a discarded round, in which their length is learnt.`;
    this.journal.warn({ code: 'slices-too-short', message }, this.name);
  }
}
