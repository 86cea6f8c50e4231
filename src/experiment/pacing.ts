import type { Output } from '../drivers/driver';

/** Shorter slices cancel faster noise. A prime keeps them out of step with timers of 100 ms or 1 s. */
const SHORTEST_SLICE_MS = 23;
/** A turn is two slices, and starts and ends with an emptier system than unbroken load would keep. */
const ITERATIONS_PER_SLICE = 10;
const FEWEST_ITERATIONS_PER_SLICE = 3;
const FEWEST_SLICES = 3;
/** Long against the 100 ms in which Linux refills a CPU quota. */
const SLICE_UNDER_QUOTA_MS = 1009;

/** How finely a benchmark can be sliced, learnt from its last round. */
export class Pacing {
  private iterationMs = 0;
  private activeMs = Number.POSITIVE_INFINITY;

  learn(outputs: readonly Output[]): void {
    const paces = outputs.flatMap(({ pace }) => pace ?? []);
    this.iterationMs = Math.max(0, ...paces.map(({ iterationMs }) => iterationMs));
    this.activeMs = Math.min(...paces.map(({ activeMs }) => activeMs));
  }

  /** The slice length, or why the load must stay whole. */
  choose(quotaRefills: boolean): number | string {
    const forIterations = Math.ceil(ITERATIONS_PER_SLICE * this.iterationMs);
    const sliceMs = Math.max(SHORTEST_SLICE_MS, forIterations, quotaRefills ? SLICE_UNDER_QUOTA_MS : 0);
    if (sliceMs * FEWEST_SLICES <= this.activeMs * 1.05) return sliceMs;
    if (sliceMs === forIterations)
      return `one iteration takes ${Math.round(this.iterationMs)} ms, which is too long for slices`;
    return quotaRefills ? 'a pause would refill its CPU quota' : 'the load is too short for slices';
  }

  /** Whether so few iterations ran over the ends of these slices that CPU use can be told apart by turn. */
  keptTurnsApart(sliceMs: number): boolean {
    return sliceMs >= (ITERATIONS_PER_SLICE / 2) * this.iterationMs;
  }

  /** Whether a round that was just learnt from had slices so short that they changed what it measured. */
  wasTooShort(sliceMs: number, quotaRefills: boolean): boolean {
    return sliceMs < FEWEST_ITERATIONS_PER_SLICE * this.iterationMs || (quotaRefills && sliceMs < SLICE_UNDER_QUOTA_MS);
  }
}
