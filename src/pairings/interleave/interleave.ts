import type { Driver, Output, Side } from '../../drivers/driver';
import { type Host, together } from '../../system/host';
import { flip } from '../flip';
import { type Notes, type PairedBenchmark, type Pairing, PairingError, type Scheduler } from '../pairing';
import { SliceLength } from '../slice-length';
import { inOneTurn, takeWholeTurns } from '../whole-turns';
import { AtOnce } from './at-once';
import { CpuByTurn } from './cpu-by-turn';
import { CpuWatch } from './cpu-watch';
import { checkDeployOrder } from './deploy-order';
import { RestEffect } from './rest-effect';
import { checkSharedFiles } from './shared-files';
import { worseWithoutRests } from './whole-turn-check';

export const interleave: Pairing = {
  name: 'interleave',
  summary: 'both sides live, with the load in short turns',
  isSideBySide: true,
  needsAnotherRound: checkDeployOrder,
  scheduler: (benchmark, driver, notes) => new Interleaver(benchmark, driver, notes),
};

/** Shares one benchmark's load among sides that are live together, and looks out for what that could hide. */
class Interleaver implements Scheduler {
  private readonly sliceLength = new SliceLength();
  private readonly cpuByTurn = new CpuByTurn();
  private readonly restEffect = new RestEffect();
  private readonly atOnce: AtOnce;
  /** By variant, from a round in which the sides were apart. */
  private readonly alone = new Map<string | undefined, Output[]>();
  private hasCheckedRest = false;
  private hasTriedWholeTurns = false;
  private slicedRounds = 0;
  private hadDiscardedRound = false;

  constructor(
    private readonly benchmark: PairedBenchmark,
    private readonly driver: Driver,
    private readonly notes: Notes,
  ) {
    this.atOnce = new AtOnce(driver);
  }

  async learnsFromLoad(host: Host, sides: readonly Side[]): Promise<boolean> {
    return !(await this.atOnce.isPossible(host, sides));
  }

  async measure(host: Host, sides: readonly Side[], counts: boolean): Promise<Output[]> {
    this.hadDiscardedRound ||= !counts;
    if (sides.length === 1) return this.measureAlone(host, sides);
    const began = Date.now();
    const outputs = await this.share(host, sides, counts);
    checkSharedFiles(host, sides, began);
    return outputs;
  }

  private async measureAlone(host: Host, sides: readonly Side[]): Promise<Output[]> {
    const outputs = await takeWholeTurns(host, this.driver, sides);
    this.alone.set(sides[0]?.variant, outputs);
    this.sliceLength.learn([...this.alone.values()].flat());
    return outputs;
  }

  private async share(host: Host, sides: readonly Side[], counts: boolean): Promise<Output[]> {
    const watch = await CpuWatch.open(host, sides);
    try {
      if (
        watch.isLive &&
        !this.benchmark.once &&
        !this.whyOneTurn(sides) &&
        (await this.atOnce.isPossible(host, sides))
      ) {
        this.notes.facts.set(`Load of ${this.benchmark.name}`, 'both sides at once');
        return await this.atOnce.load(host, sides, watch);
      }
      const first = await watch.read();
      // Slow counters cannot show whether a limit is being reached, so any limit is assumed to be.
      this.cpuByTurn.quotaRefills ||=
        !watch.isLive && sides.some(({ deployment }) => deployment.installation?.hasCpuLimit);
      const slice = await this.sliceOrObstacle(host, sides, watch);
      const outputs = await this.load(host, sides, slice, watch);
      await watch.mark(undefined);
      this.sliceLength.learn(outputs);
      if (!watch.isLive || typeof slice === 'string' || this.sliceLength.keptTurnsApart(slice)) {
        await this.checkRest(host, watch, [...first.bySide.values()].flat().length > 0);
      }
      if (typeof slice === 'number') await this.checkWholeTurns(host, sides, outputs, slice, counts);
      const afterRests = this.restEffect.warning();
      if (afterRests) throw new PairingError(afterRests, flip);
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
        ([, collector]) => new Set(sides.map(({ deployment }) => collector.subjectIn(deployment))).size < sides.length,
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
    const { quotaRefills } = this.cpuByTurn;
    return (
      this.atOnce.whyNot ??
      obstacles.find(Boolean) ??
      this.sliceLength.choose({ sides: sides.length, quotaRefills, hasInstantCounters: watch.isInstant })
    );
  }

  private async load(host: Host, sides: readonly Side[], slice: number | string, watch: CpuWatch): Promise<Output[]> {
    const { slicer } = this.driver;
    if (!slicer || typeof slice === 'string') {
      const driver = this.whyOneTurn(sides) ? inOneTurn(this.driver) : this.restEffect.timing(this.driver);
      return takeWholeTurns(host, driver, sides, (variant) => watch.mark(variant));
    }
    const outputs = await slicer.run(host, sides, {
      sliceMs: slice,
      // A reading that fails is thrown when the checkpoints are asked for.
      onTurn: (index) => void watch.mark(sides[index]?.variant).catch(() => {}),
    });
    // The check against whole turns may follow, and is no part of the cost.
    await Promise.all(sides.map(({ window }) => window.close()));
    return outputs.map((output) => ({ ...output, activeMs: output.pace?.activeMs }));
  }

  private async checkRest(host: Host, watch: CpuWatch, hasCounters: boolean): Promise<void> {
    if (!watch.isLive && this.hasCheckedRest) return;
    this.hasCheckedRest = true;
    const checkpoints = watch.isLive ? await watch.checkpoints() : await watch.atRest(host);
    if (!checkpoints || (watch.isLive && !hasCounters && watch.hasMeters)) {
      const message =
        'CPU counters could not be read, so a side that burns CPU while idle would slow the other unnoticed. Confirm with "pairing: flip".';
      this.notes.warn({ code: 'idle-cpu-unchecked', message });
    }
    this.cpuByTurn.add(checkpoints ?? []);
    const busy = this.cpuByTurn.busyWhileIdle();
    if (!busy) return;
    const message = `${busy.side} used ${busy.cores.toFixed(2)} cores while it had no load, which would slow the other side and hide its own cost. The sides were measured one at a time instead.`;
    throw new PairingError({ code: 'idle-cpu', message }, flip);
  }

  /** Once: in or after a discarded round, or else in the first round after which there can be an interval. */
  private async checkWholeTurns(
    host: Host,
    sides: readonly Side[],
    sliced: Output[],
    sliceMs: number,
    counts: boolean,
  ): Promise<void> {
    const hasFailed = sliced.some(
      ({ flaw, attempts }) => flaw || attempts.some(({ total, failed }) => failed * 2 > total),
    );
    if (
      this.hasTriedWholeTurns ||
      hasFailed ||
      this.cpuByTurn.quotaRefills ||
      (counts && this.alone.size === 0 && ++this.slicedRounds < 3)
    )
      return;
    this.hasTriedWholeTurns = true;
    const warning = await worseWithoutRests(host, this.benchmark, this.driver, sides, sliced, sliceMs);
    if (warning) throw new PairingError(warning, flip);
  }

  private describe(slice: number | string, counts: boolean): void {
    const { name } = this.benchmark;
    const how = typeof slice === 'string' ? `whole turns: ${slice}` : `slices of ${slice} ms`;
    this.notes.facts.set(`Load of ${name}`, how);
    if (typeof slice === 'string' || !counts || !this.sliceLength.wasTooShort(slice, this.cpuByTurn.quotaRefills))
      return;
    const cause = this.sliceLength.wasTooShort(slice, false)
      ? "a side's requests took far longer than expected"
      : 'a pause refills its CPU quota';
    const fix = this.hadDiscardedRound
      ? 'Use "pairing: flip".'
      : 'Their length is learnt in a discarded round, and this run had none. Set "discard: 1" under rounds.';
    const message = `${name} had slices too short in one round, since ${cause}. ${fix}`;
    this.notes.warn({ code: 'slices-too-short', message }, name);
  }
}
