import type { Output } from '../drivers/driver';

interface SliceRule {
  readonly iterations: number;
  readonly shortestMs: number;
}

/** A turn is two slices, and starts and ends with an emptier system than unbroken load would keep. */
const WITH_A_QUEUE: SliceRule = { iterations: 10, shortestMs: 23 };
/** One connection has no queue to lose, and shorter slices cancel faster noise. */
const ONE_AT_A_TIME: SliceRule = { iterations: 2, shortestMs: 3 };
/** Switching then adds a tenth to the time, and most of what a side leaves behind falls into its own turn. */
const SWITCHED = { switches: 5, shortestMs: 107 };
const FEWEST_SLICES = 3;
/** Long against the 100 ms in which Linux refills a CPU quota. */
const SLICE_UNDER_QUOTA_MS = 1009;
/** A favourite of servers, and how often k6 writes its samples. */
const TIMERS_MS = [100, 200];
const LEAST_SLIP = 0.08;

export interface Conditions {
  readonly sides: number;
  readonly quotaRefills: boolean;
  /** CPU counters can be read every few milliseconds at no cost. */
  readonly hasInstantCounters: boolean;
  /** How long it takes to put the system on another side. */
  readonly switchMs?: number;
}

/** How finely a benchmark can be sliced, learnt from its last round. */
export class SliceLength {
  private iterationMs = 0;
  private activeMs = Number.POSITIVE_INFINITY;
  private isOneAtATime = false;
  private rule = WITH_A_QUEUE;

  learn(outputs: readonly Output[]): void {
    const paces = outputs.flatMap(({ pace }) => pace ?? []);
    this.iterationMs = Math.max(0, ...paces.map(({ iterationMs }) => iterationMs));
    this.activeMs = Math.min(...paces.map(({ activeMs }) => activeMs));
    this.isOneAtATime = paces.length > 0 && paces.every(({ isOneAtATime }) => isOneAtATime);
  }

  /** The slice length, or why the load must stay whole. */
  choose({ sides, quotaRefills, hasInstantCounters, switchMs }: Conditions): number | string {
    this.rule = this.isOneAtATime && hasInstantCounters ? ONE_AT_A_TIME : WITH_A_QUEUE;
    const forIterations = Math.ceil(this.rule.iterations * this.iterationMs);
    const forSwitch =
      switchMs === undefined ? 0 : Math.max(SWITCHED.shortestMs, Math.ceil(SWITCHED.switches * switchMs));
    const sliceMs = Math.max(this.rule.shortestMs, forIterations, forSwitch, quotaRefills ? SLICE_UNDER_QUOTA_MS : 0);
    if (sliceMs * FEWEST_SLICES <= this.activeMs * 1.05) return outOfStep(sliceMs, sides);
    if (sliceMs === forIterations)
      return `one iteration takes ${Math.round(this.iterationMs)} ms, which is too long for slices`;
    if (sliceMs === forSwitch && switchMs)
      return `a switch takes ${Math.round(switchMs)} ms, which is too long for slices`;
    return quotaRefills ? 'a pause would refill its CPU quota' : 'the load is too short for slices';
  }

  /** Whether so few iterations ran over the ends of these slices that CPU use can be told apart by turn. */
  keptTurnsApart(sliceMs: number): boolean {
    return this.isOneAtATime || sliceMs >= (this.rule.iterations / 2) * this.iterationMs;
  }

  /** Whether a round that was just learnt from had slices so short that they changed what it measured. */
  wasTooShort(sliceMs: number, quotaRefills: boolean): boolean {
    const leastMs = 0.3 * this.rule.iterations * this.iterationMs;
    return sliceMs < leastMs || (quotaRefills && sliceMs < SLICE_UNDER_QUOTA_MS);
  }
}

/** The nearest length at which no common timer would fire in the same side's turn every time. */
function outOfStep(sliceMs: number, sides: number): number {
  const isInStep = (ms: number): boolean =>
    TIMERS_MS.some((timerMs) => {
      const cycles = timerMs / (2 * sides * ms);
      return cycles > 0.5 && Math.abs(cycles - Math.round(cycles)) < LEAST_SLIP;
    });
  for (let away = 0; ; away++) {
    const found = [sliceMs + away, sliceMs - away].find((ms) => ms > 0 && !isInStep(ms));
    if (found) return found;
  }
}
