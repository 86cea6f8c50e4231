import { type Driver, NO_WINDOW, type Output, type Side } from '../../drivers/driver';
import { balanced } from '../../drivers/order';
import type { Host } from '../../system/host';
import type { Warning } from '../../warnings';
import { takeWholeTurns } from '../whole-turns';

/** Whole turns are noisy, so a difference counts only if it is this large every time. */
const LEAST_FACTOR = 1.3;
const TRIES = 3;

/** A side may use its rests to catch up on work that takes no CPU, such as a queue of writes. Then it is slower without them. */
export async function slowerWithoutRests(
  host: Host,
  driver: Driver,
  measured: readonly Side[],
  first: readonly Output[],
  sliceMs: number,
): Promise<Warning | undefined> {
  const sides = measured.map((side): Side => ({ ...side, window: NO_WINDOW }));
  const msOf = (outputs: readonly Output[] | undefined, index: number): number =>
    outputs?.[index]?.pace?.iterationMs ?? Number.NaN;
  let suspects = sides;
  let factor = 1;
  for (let attempt = 1; attempt <= TRIES && suspects.length > 0; attempt++) {
    // The first slices met a cold system, so they cannot be the only evidence.
    const sliced = attempt === 1 ? first : await driver.slicer?.run(host, sides, { sliceMs, onTurn: () => undefined });
    const inOrder = balanced(sides, attempt);
    const whole = await takeWholeTurns(host, driver, inOrder);
    const slowdownOf = (side: Side): number => msOf(whole, inOrder.indexOf(side)) / msOf(sliced, sides.indexOf(side));
    const factorOf = (side: Side): number => slowdownOf(side) / Math.min(...sides.map(slowdownOf));
    suspects = suspects.filter((side) => factorOf(side) > LEAST_FACTOR);
    factor = Math.max(...suspects.map(factorOf));
  }
  const message = `${suspects[0]?.variant} was ${Math.round((factor - 1) * 100)}% slower under unbroken load than slices made it look, so it may be catching up on work while it rests. The sides were measured one at a time instead.`;
  return suspects.length > 0 ? { code: 'slices-disagree', message } : undefined;
}
