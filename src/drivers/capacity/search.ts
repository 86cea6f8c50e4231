/** One step of load at one rate. */
export interface Trial {
  readonly rate: number;
  /** Why the rate did not hold, if it did not. */
  readonly failure: string | undefined;
}

/** The two trials on either side of the limit. One is absent when the limit is outside the range. */
export interface Bracket<T extends Trial> {
  readonly held?: T;
  readonly failed?: T;
}

const PRECISION = 0.03;

/** Climbs by `factor` until a rate fails, and then bisects. Rates are whole numbers, since k6 takes no others. */
export async function findLimit<T extends Trial>(
  [lowest, highest]: readonly [number, number],
  factor: number,
  tryRate: (rate: number) => Promise<T>,
): Promise<Bracket<T>> {
  let held: T | undefined;
  /** The lowest is last. */
  const failures: T[] = [];
  while (held?.rate !== highest) {
    const failed = failures.at(-1);
    const isClose = failed && (!held || failed.rate <= Math.max(held.rate + 1, held.rate * (1 + PRECISION)));
    let rate = held ? Math.min(highest, Math.ceil(held.rate * factor)) : lowest;
    // One stall of the machine must not set the limit, so the rate that does has to fail twice.
    if (failed) rate = isClose || !held ? failed.rate : Math.round(Math.sqrt(held.rate * failed.rate));
    const trial = await tryRate(rate);
    if (isClose && trial.failure) return { held, failed: trial };
    if (isClose) failures.pop();
    if (trial.failure) failures.push(trial);
    else held = trial;
  }
  return { held };
}
