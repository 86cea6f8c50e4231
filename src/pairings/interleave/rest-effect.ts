import type { Driver } from '../../drivers/driver';
import type { Warning } from '../../warnings';
import { percent } from '../../words';
import { middleOf } from '../middle';

/** Single turns are noisy, so a difference counts only if it is this large in every round. */
const LEAST = { factor: 1.3, ms: 3, rounds: 3, turns: 4 };

interface Turn {
  readonly variant: string;
  readonly ms: number;
  /** Another side had the turn before it. */
  readonly isRested: boolean;
}

/** Repeats go A B B A, so every other one follows its own side's. That one meets the work which the last left behind. */
export class RestEffect {
  private readonly rounds: Turn[][] = [];

  /** The same driver, with its turns timed for one more round. */
  timing(driver: Driver): Driver {
    const turns: Turn[] = [];
    this.rounds.push(turns);
    let last: string | undefined;
    return {
      open(side) {
        const { variant } = side;
        const load = driver.open(side);
        return {
          ...load,
          async takeTurn(host, turn) {
            const start = performance.now();
            await load.takeTurn(host, turn);
            const ms = load.lastTurnMs?.() ?? performance.now() - start;
            // The first also starts the collectors.
            if (turn > 1) turns.push({ variant, ms, isRested: last !== variant });
            last = variant;
          },
        };
      },
    };
  }

  warning(): Warning | undefined {
    const all = this.rounds.flat();
    const variants = [...new Set(all.map(({ variant }) => variant))];
    // With two repeats, a round has only one kind of turn for each side, and the next round has the other.
    const span = this.rounds.every(({ length }) => length === variants.length) ? 2 : 1;
    const stretches = this.rounds.flatMap((_, at) =>
      at % span === span - 1 ? [this.rounds.slice(at + 1 - span, at + 1).flat()] : [],
    );
    for (const variant of stretches.length < LEAST.rounds ? [] : variants) {
      const unrested = all.filter((turn) => turn.variant === variant && !turn.isRested);
      const factor = Math.min(...stretches.map((turns) => excessIn(turns, variant, variants)));
      if (unrested.length * span < LEAST.turns || !(factor > LEAST.factor)) continue;
      const message = `${variant} took ${percent(factor - 1)} longer right after a turn of its own than after a rest, so it may be catching up on work while it rests. The sides were measured one at a time instead.`;
      return { code: 'slices-disagree', message };
    }
    return undefined;
  }
}

/** The factor by which a side is slower without a rest, beyond that of the steadiest side. */
function excessIn(turns: readonly Turn[], variant: string, variants: readonly string[]): number {
  const medianMs = (side: string, isRested: boolean): number =>
    middleOf(turns.flatMap((turn) => (turn.variant === side && turn.isRested === isRested ? turn.ms : [])));
  const slowdownOf = (side: string): number => medianMs(side, false) / medianMs(side, true);
  if (medianMs(variant, false) - medianMs(variant, true) < LEAST.ms) return 1;
  // The middle one of three sides never has two turns in a row.
  return slowdownOf(variant) / Math.max(1, Math.min(...variants.map(slowdownOf).filter(Number.isFinite)));
}
