import { type Driver, NO_WINDOW, type Output, type Side } from '../../drivers/driver';
import { summaryOf } from '../../drivers/load-summary';
import { balanced } from '../../drivers/order';
import { type Host, sleep } from '../../system/host';
import type { Warning } from '../../warnings';
import { rounded } from '../../words';
import type { PairedBenchmark } from '../pairing';
import {
  type BothWays,
  type CollectedBothWays,
  CollectedValues,
  failsWithoutRests,
  hasLongerTail,
  JudgedTimes,
} from '../unbroken-load';
import { takeWholeTurns } from '../whole-turns';

/** Whole turns are noisy, so a difference counts only if it is this large every time. */
const FACTOR = { always: 1.3, least: 1.08 };
/** A smaller one counts if it is this many times what the steadier side moved. */
const OVER_NOISE = 4;
const TRIES = 3;
/** Noise can also make a real difference fall short. So the first try that shows only this much is taken again. */
const CLOSE_FACTOR = 1.15;

/** A side may use its rests to catch up on work that takes no CPU, such as a queue of writes. Then it does worse without them. */
export async function worseWithoutRests(
  host: Host,
  { warmupMs, judged }: PairedBenchmark,
  driver: Driver,
  measured: readonly Side[],
  first: readonly Output[],
  sliceMs: number,
): Promise<Warning | undefined> {
  const sides = measured.map((side): Side => ({ ...side, window: NO_WINDOW }));
  const judgedTimes = new JudgedTimes();
  const collectedValues = new CollectedValues();
  const watched = (): Side[] => measured.map((side) => ({ ...side, window: side.window.forCollectors() }));
  // Under flip, a queue has begun to fill in the warm-up.
  const warmUp = async (variant: string): Promise<void> => {
    const side = sides.find((each) => each.variant === variant);
    const ms = side ? Math.min(warmupMs?.(side) ?? 0, first[0]?.pace?.activeMs ?? 0) : 0;
    if (side && ms > 0) await driver.warmUp?.(host, [side], ms);
  };
  let suspects = sides;
  let finding = '';
  let mayHaveBacklog = false;
  let tries = TRIES;
  for (let attempt = 1; attempt <= tries && suspects.length > 0; attempt++) {
    // What the whole turn left in a queue would make the next slices look as bad.
    if (mayHaveBacklog) await sleep(host, first[0]?.pace?.activeMs ?? 0);
    // The first slices met a cold system, so they cannot be the only evidence.
    const inSlices = attempt === 1 ? measured : watched();
    const sliced =
      attempt === 1 ? first : await driver.slicer?.run(host, inSlices, { sliceMs, onTurn: () => undefined });
    await Promise.all(inSlices.map(({ window }) => window.close()));
    const inTurns = watched();
    const whole = balanced(await takeWholeTurns(host, driver, balanced(inTurns, attempt), warmUp), attempt);
    const collected = sides.map(
      (_, at): CollectedBothWays => ({
        sliced: inSlices[at]?.window.collected(sliced?.[at]?.pace?.activeMs) ?? new Map(),
        whole: inTurns[at]?.window.collected(undefined) ?? new Map(),
      }),
    );
    const loadsOf = (side: Side): BothWays => ({
      sliced: summaryOf(sliced?.[sides.indexOf(side)], judged),
      whole: summaryOf(whole[sides.indexOf(side)], judged),
    });
    const all = sides.map(loadsOf);
    for (const side of sides) {
      const failure = failsWithoutRests(loadsOf(side), all);
      if (failure) return disagreement(`${side.variant} ${failure}`);
    }
    const confirmed = suspects.filter((side) => {
      const loads = loadsOf(side);
      const ofJudged = judgedTimes.slowerIn(side.variant, loads, all);
      const ofCollected = collectedValues.movedIn(side.variant, sides.indexOf(side), collected);
      const found = isSlower(loads, all) ?? hasLongerTail(loads, all) ?? ofJudged ?? ofCollected;
      mayHaveBacklog ||= ofCollected !== undefined;
      if (found) finding = `${side.variant} ${found}`;
      return found;
    });
    const close = suspects.filter((side) => factorOf(loadsOf(side), all) > CLOSE_FACTOR);
    const isTakenAgain = confirmed.length === 0 && close.length > 0 && tries === TRIES;
    if (isTakenAgain) tries++;
    suspects = isTakenAgain ? close : confirmed;
  }
  return suspects.length > 0 ? disagreement(finding) : undefined;
}

const slowdownOf = ({ sliced, whole }: BothWays): number => whole.lateMs / sliced.lateMs;

const factorOf = (side: BothWays, all: readonly BothWays[]): number =>
  slowdownOf(side) / Math.min(...all.map(slowdownOf));

function isSlower(side: BothWays, all: readonly BothWays[]): string | undefined {
  const steadiest = Math.min(...all.map(slowdownOf));
  const noise = Math.exp(OVER_NOISE * Math.abs(Math.log(steadiest)));
  const factor = factorOf(side, all);
  if (!(factor > Math.min(FACTOR.always, Math.max(FACTOR.least, noise)))) return undefined;
  return slowdownOf(side) * steadiest < 1
    ? `fell behind under unbroken load, where only the other side ran ${rounded(1 / steadiest)} times as fast as in slices`
    : `was ${Math.round((factor - 1) * 100)}% slower under unbroken load than slices made it look`;
}

function disagreement(finding: string): Warning {
  const message = `${finding}. A side may catch up on work while it rests, or limit its rate. The sides were measured one at a time instead.`;
  return { code: 'slices-disagree', message };
}
