import { type Driver, NO_WINDOW, type Output, type Side } from '../drivers/driver';
import { type LoadSummary, summaryOf } from '../drivers/load-summary';
import { balanced } from '../drivers/order';
import type { Host } from '../system/host';
import { middleOf } from './middle';
import { type Notes, type PairedBenchmark, type Pairing, PairingError, type Scheduler } from './pairing';
import { SliceLength } from './slice-length';
import { type BothWays, failsWithoutRests, hasLongerTail, JudgedTimes } from './unbroken-load';
import { takeWholeTurns } from './whole-turns';

/** Whole turns are noisy, so a difference counts only if it is this large every time. */
export const CARRY_OVER = { leastFactor: 1.08, tries: 3 };

const ONCE = {
  name: 'switch',
  summary: 'one deployment, with the gate flipped at run time',
  isSideBySide: false,
  deploysOnce: true,
};

const inWholeTurns: Pairing = {
  ...ONCE,
  separates: () => true,
  scheduler: ({ name }, driver, notes) => ({
    measure(host, sides) {
      notes.facts.set(`Load of ${name}`, 'whole turns');
      return takeWholeTurns(host, driver, sides);
    },
  }),
};

export const switching: Pairing = {
  ...ONCE,
  needsConfirming: true,
  // Steps and collectors would act on the one system for both sides.
  separates: ({ once, collect, before = [], during = [], after = [] }, { slicer }) =>
    !slicer || once === true || collect !== undefined || [...before, ...during, ...after].length > 0,
  scheduler: (benchmark, driver, notes) =>
    switching.separates?.(benchmark, driver)
      ? inWholeTurns.scheduler(benchmark, driver, notes)
      : new Switcher(benchmark, driver, notes),
};

/** Moves one benchmark's load between the sides of one running system. */
class Switcher implements Scheduler {
  private readonly sliceLength = new SliceLength();
  /** For each round that was sliced, the time of an iteration by variant. */
  private readonly sliced: Map<string, number>[] = [];
  /** By variant, in the last such round. */
  private lastSliced = new Map<string, LoadSummary>();
  private rounds = 0;
  private switchMs: number | undefined;

  constructor(
    private readonly benchmark: PairedBenchmark,
    private readonly driver: Driver,
    private readonly notes: Notes,
  ) {}

  async measure(host: Host, sides: readonly Side[], counts: boolean): Promise<Output[]> {
    const slice = sides.length > 1 ? await this.sliceOrObstacle(host, sides) : undefined;
    if (slice !== undefined)
      this.notes.facts.set(
        `Load of ${this.benchmark.name}`,
        typeof slice === 'string' ? `whole turns: ${slice}` : `slices of ${slice} ms`,
      );
    const outputs = await (typeof slice === 'number' ? this.inSlices(host, sides, slice) : this.inTurns(host, sides));
    this.sliceLength.learn(outputs);
    // Until a load's length is known, a slice may be all of it.
    const wasSliced = typeof slice === 'number' && outputs.every(({ pace }) => (pace?.activeMs ?? 0) > slice);
    if (counts) this.rounds++;
    if (counts && wasSliced) {
      this.sliced.push(new Map(sides.map(({ variant }, index) => [variant, iterationMsOf(outputs[index])])));
      this.lastSliced = new Map(
        sides.map(({ variant }, index) => [variant, summaryOf(outputs[index], this.benchmark.judged)]),
      );
    }
    return outputs;
  }

  /** A side may leave its garbage to the other, or live on a cache that the other fills. Then it is slower in a long turn. */
  async confirm(host: Host, measured: readonly Side[]): Promise<void> {
    const sides = measured.map((side): Side => ({ ...side, window: NO_WINDOW }));
    // Logarithms, each against the first side, so that the machine's speed drops out.
    const slicedLogs = ({ variant }: Side): number[] =>
      this.sliced.map((round) =>
        Math.log((round.get(variant) ?? Number.NaN) / (round.get(sides[0]?.variant ?? '') ?? Number.NaN)),
      );
    const leastLog = Math.max(Math.log(CARRY_OVER.leastFactor), ...sides.map((side) => spreadOf(slicedLogs(side))));
    let suspects = this.sliced.length * 2 > this.rounds ? sides : [];
    let finding = '';
    const judgedTimes = new JudgedTimes();
    for (let attempt = 1; attempt <= CARRY_OVER.tries && suspects.length > 0; attempt++) {
      const inOrder = balanced(sides, attempt);
      const whole = await this.inTurns(host, inOrder);
      const loadsOf = (side: Side): BothWays => ({
        sliced: this.lastSliced.get(side.variant) ?? summaryOf(),
        whole: summaryOf(whole[inOrder.indexOf(side)], this.benchmark.judged),
      });
      const all = sides.map(loadsOf);
      for (const side of sides) {
        const failure = failsWithoutRests(loadsOf(side), all);
        if (failure) throw disagreement(`${side.variant} ${failure}`);
      }
      const slowdownOf = (side: Side): number =>
        Math.log(iterationMsOf(whole[inOrder.indexOf(side)])) - middleOf(slicedLogs(side));
      suspects = suspects.filter((side) => {
        const excess = slowdownOf(side) - Math.min(...sides.map(slowdownOf));
        const ofJudged = judgedTimes.slowerIn(side.variant, loadsOf(side), all);
        const found = excess <= leastLog ? (hasLongerTail(loadsOf(side), all) ?? ofJudged) : describeExcess(excess);
        if (found) finding = `${side.variant} ${found}`;
        return found;
      });
    }
    if (suspects.length > 0) throw disagreement(finding);
  }

  private async sliceOrObstacle(host: Host, sides: readonly Side[]): Promise<number | string> {
    const { slicer } = this.driver;
    const needsSwitch = sides.some(({ select }) => select);
    if (!slicer || (needsSwitch && !slicer.waitsForTurns)) return 'it cannot be held while the gate is switched';
    for (const side of sides) {
      const obstacle = await slicer.obstacle(host, side);
      if (obstacle) return obstacle;
    }
    if (this.switchMs === undefined) {
      const start = performance.now();
      // This ends on the side that goes first.
      for (const { select } of sides.toReversed()) await select?.(host);
      this.switchMs = needsSwitch ? (performance.now() - start) / (sides.length - 1) : 0;
    }
    const { switchMs } = this;
    return this.sliceLength.choose({ sides: sides.length, quotaRefills: false, hasInstantCounters: false, switchMs });
  }

  private async inSlices(host: Host, sides: readonly Side[], sliceMs: number): Promise<Output[]> {
    const onTurn = async (index: number): Promise<void> => {
      await Promise.all(sides.map(({ window }) => window.setPaused(true)));
      await sides[index]?.select?.(host);
      await sides[index]?.window.setPaused(false);
    };
    const outputs = (await this.driver.slicer?.run(host, sides, { sliceMs, onTurn })) ?? [];
    await Promise.all(sides.map(({ window }) => window.close()));
    return outputs.map((output) => ({ ...output, activeMs: output.pace?.activeMs }));
  }

  private inTurns(host: Host, sides: readonly Side[]): Promise<Output[]> {
    return takeWholeTurns(host, this.driver, sides, async (variant) =>
      sides.find((side) => side.variant === variant)?.select?.(host),
    );
  }
}

function describeExcess(log: number): string {
  return Number.isFinite(log)
    ? `was ${Math.round(Math.expm1(log) * 100)}% slower in whole turns than slices made it look`
    : 'or another side gave no answer in a whole turn';
}

function disagreement(finding: string): PairingError {
  const message = `${finding}, so one side may be leaving work or a warm cache to the other. The sides were measured in whole turns instead.`;
  return new PairingError({ code: 'slices-disagree', message }, inWholeTurns);
}

function iterationMsOf(output: Output | undefined): number {
  return output?.pace?.iterationMs ?? Number.NaN;
}

/** Like a standard deviation, but one wild round does not move it. */
function spreadOf(values: readonly number[]): number {
  return 1.5 * middleOf(values.map((value) => Math.abs(value - middleOf(values))));
}
