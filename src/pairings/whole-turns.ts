import type { Driver, Output, Side } from '../drivers/driver';
import { balanced } from '../drivers/order';
import type { Host } from '../system/host';

/** Every side's first turn, then every side's second, and so on. */
export async function takeWholeTurns(
  host: Host,
  driver: Driver,
  sides: readonly Side[],
  onTurn?: (variant: string) => Promise<void>,
): Promise<Output[]> {
  const loads = sides.map((side) => ({ side, load: driver.open(side), activeMs: 0 }));
  for (const { side, load } of loads.filter((each) => each.load.begin)) {
    await onTurn?.(side.variant);
    await load.begin?.(host);
  }
  for (let turn = 1; loads.some(({ load }) => turn <= load.turns); turn++) {
    for (const each of balanced(loads, turn).filter(({ load }) => turn <= load.turns)) {
      await onTurn?.(each.side.variant);
      const start = performance.now();
      await each.load.takeTurn(host, turn);
      each.activeMs += performance.now() - Math.max(start, each.side.window.openedAt);
      if (turn === each.load.turns) await each.side.window.finish();
    }
  }
  return loads.map(({ load, activeMs }) =>
    loads.length > 1 && load.turns > 1 ? { ...load.output(), activeMs } : load.output(),
  );
}

/** The same driver, with all of a side's turns taken in a row. */
export function inOneTurn(driver: Driver): Driver {
  return {
    open(side) {
      const load = driver.open(side);
      const takeTurn = async (host: Host): Promise<void> => {
        for (let turn = 1; turn <= load.turns; turn++) await load.takeTurn(host, turn);
      };
      return { ...load, turns: 1, takeTurn };
    },
  };
}
