import type { CpuReading } from '../../system/cpu';

/** Every side's CPU counters at the moment that the load moved to `active`. */
export interface Checkpoint {
  /** Undefined once no side is under load. */
  readonly active: string | undefined;
  readonly bySide: ReadonlyMap<string, readonly CpuReading[]>;
}

interface Use {
  seconds: number;
  ms: number;
}

/** Less than this is too short for counters that tick every 10 ms. */
const LEAST_OBSERVED_MS = 400;
const TOLERATED_CORES = 0.1;
/** Answers still on their way, and reading the counters a moment late, put a little of a side's work in the next turn. */
const TOLERATED_SHARE_OF_OWN_WORK = 0.1;
const OVER_QUOTA = 1.05;

/** Where each side's CPU time fell: in its own turns, or in the others'. It adds up over rounds. */
export class CpuByTurn {
  private readonly working = new Map<string, Use>();
  private readonly resting = new Map<string, Use>();
  /** A container got more CPU in its turns than its limit gives under unbroken load. */
  quotaRefills = false;

  add(checkpoints: readonly Checkpoint[]): void {
    const limited = new Map<string, Use & { limitCores: number }>();
    for (const [index, { active, bySide }] of checkpoints.slice(0, -1).entries()) {
      for (const [side, before] of bySide) {
        const steps = stepsBetween(before, checkpoints[index + 1]?.bySide.get(side) ?? []);
        const ms = Math.max(0, ...steps.map((step) => step.ms));
        const seconds = steps.reduce((total, step) => total + (step.seconds / step.ms) * ms, 0);
        addUse(side === active ? this.working : this.resting, side, { seconds, ms });
        for (const { name, limitCores, ...use } of side === active ? steps : []) {
          if (limitCores !== undefined) addUse(limited, name, { ...use, limitCores });
        }
      }
    }
    this.quotaRefills ||= [...limited.values()].some((use) => coresOf(use) > OVER_QUOTA * use.limitCores);
  }

  /** The side that takes clearly more CPU than the others while it is not its turn, and so slows them. */
  busyWhileIdle(): { side: string; cores: number } | undefined {
    const rests = [...this.resting].filter(([, use]) => use.ms === 0 || use.ms >= LEAST_OBSERVED_MS);
    const quietest = Math.min(...rests.map(([, use]) => coresOf(use)));
    const found = rests.find(
      ([side, use]) =>
        coresOf(use) - quietest > TOLERATED_CORES + TOLERATED_SHARE_OF_OWN_WORK * coresOf(this.working.get(side)),
    );
    return found && { side: found[0], cores: coresOf(found[1]) };
  }
}

function coresOf(use: Use | undefined): number {
  return use && use.ms >= LEAST_OBSERVED_MS ? (use.seconds * 1000) / use.ms : 0;
}

function addUse<T extends Use>(uses: Map<string, T>, key: string, use: T): void {
  const { seconds = 0, ms = 0 } = uses.get(key) ?? {};
  uses.set(key, { ...use, seconds: seconds + use.seconds, ms: ms + use.ms });
}

function stepsBetween(
  before: readonly CpuReading[],
  after: readonly CpuReading[],
): (Use & Pick<CpuReading, 'name' | 'limitCores'>)[] {
  return after.flatMap(({ name, seconds, at, limitCores }) => {
    const earlier = before.find((each) => each.name === name);
    if (!earlier || at <= earlier.at || seconds < earlier.seconds) return [];
    return [{ name, limitCores, seconds: seconds - earlier.seconds, ms: at - earlier.at }];
  });
}
