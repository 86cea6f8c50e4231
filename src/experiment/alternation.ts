import { subjectOf } from '../collectors/collectors';
import type { Benchmark } from '../config/config';
import type { Driver, Output, Side } from '../drivers/driver';
import { type Host, together } from '../system/host';
import { CpuLedger } from './cpu-ledger';
import { CpuWatch } from './cpu-watch';
import type { Journal } from './journal';
import { Pacing } from './pacing';
import { inOneTurn, takeWholeTurns } from './whole-turns';

/** One side keeps working while it is the other's turn, so side by side neither can be measured fairly. */
export class RestlessSide extends Error {}

/** Shares one benchmark's load among sides that are live together, and looks out for what that could hide. */
export class Alternation {
  private readonly benchmark: Benchmark;
  private readonly driver: Driver;
  private readonly journal: Journal;
  private readonly pacing = new Pacing();
  private readonly ledger = new CpuLedger();
  private hasCheckedRest = false;

  constructor(benchmark: Benchmark, driver: Driver, journal: Journal) {
    this.benchmark = benchmark;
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

  private whyOneTurn(sides: readonly Side[]): string | undefined {
    const { during, collect = {} } = this.benchmark;
    if (during) return 'its "during" steps need unbroken time';
    const [shared] =
      Object.entries(collect).find(
        ([, settings]) => new Set(sides.map(({ deployment }) => subjectOf(settings, deployment))).size < sides.length,
      ) ?? [];
    return shared && `the collector ${shared} watches something that the sides share`;
  }

  private async sliceOrObstacle(host: Host, sides: readonly Side[], watch: CpuWatch): Promise<number | string> {
    const { slicer, whyWhole = 'it cannot be paused' } = this.driver;
    const unbroken = this.whyOneTurn(sides) ?? (this.benchmark.once ? 'it runs once, in unbroken time' : undefined);
    if (unbroken || !slicer) return unbroken ?? whyWhole;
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

  private async load(host: Host, sides: readonly Side[], slice: number | string, watch: CpuWatch): Promise<Output[]> {
    const { slicer } = this.driver;
    if (!slicer || typeof slice === 'string')
      return takeWholeTurns(host, this.whyOneTurn(sides) ? inOneTurn(this.driver) : this.driver, sides, (variant) =>
        watch.mark(variant),
      );
    const outputs = await slicer.run(host, sides, {
      sliceMs: slice,
      // A reading that fails is thrown when the checkpoints are asked for.
      onTurn: (index) => void watch.mark(sides[index]?.variant).catch(() => {}),
    });
    return outputs.map((output) => ({ ...output, activeMs: output.pace?.activeMs }));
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
    const { name } = this.benchmark;
    const how = typeof slice === 'string' ? `whole turns: ${slice}` : `slices of ${slice} ms`;
    this.journal.facts.set(`Load of ${name}`, how);
    if (typeof slice === 'string' || !counts || !this.pacing.wasTooShort(slice, this.ledger.quotaRefills)) return;
    const message = `${name} had slices too short for its requests or its CPU limit in one round. Keep a discarded round, in which their length is learnt.`;
    this.journal.warn({ code: 'slices-too-short', message }, name);
  }
}
