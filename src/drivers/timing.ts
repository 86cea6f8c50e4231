import type { Side, Slicing } from './driver';
import { ownerOfSlice } from './order';

/** Which of the wall clock's slices are one side's own. */
export interface SliceSchedule {
  readonly side: number;
  readonly sides: number;
  readonly sliceMs: number;
}

/** What to do at the two ends of a load that other processes make. They wait for it. */
export interface LoadHooks {
  /** Once all of them are ready. */
  readonly onStart: () => Promise<void>;
  /** Once all those of one side are done, by its index. Absent when nobody cares. */
  readonly onEnd?: (side: number) => Promise<void>;
}

export const NO_HOOKS: LoadHooks = { onStart: async () => {} };

export function hooksFor(sides: readonly Side[]): LoadHooks {
  return {
    onStart: async () => void (await Promise.all(sides.map(({ window }) => window.open()))),
    onEnd: sides.some(({ window }) => window.isWatched) ? async (side) => sides[side]?.window.close() : undefined,
  };
}

/** Gives a function that each party calls. It returns to all of them once the last has come and `then` is done. */
export function barrier(parties: number, then: () => Promise<void> | undefined): () => Promise<void> {
  let arrived = 0;
  let release = (): void => {};
  const gathered = new Promise<void>((resolve) => {
    release = resolve;
  }).then(then);
  return () => {
    if (++arrived === parties) release();
    return gathered;
  };
}

/** For load that other processes slice by the wall clock: follows the same clock from their start, and tells the turns. */
export async function announcingTurns<T>(
  sides: readonly Side[],
  slicing: Slicing,
  load: (hooks: LoadHooks) => Promise<T>,
): Promise<T> {
  const { sliceMs, onTurn } = slicing;
  const hooks = hooksFor(sides);
  let current: number | undefined;
  let timer: NodeJS.Timeout | undefined;
  let isOver = false;
  const announce = (): void => {
    if (isOver) return;
    const now = Date.now();
    const owner = ownerOfSlice(Math.floor(now / sliceMs), sides.length);
    if (owner !== current) onTurn(owner)?.catch(() => {});
    current = owner;
    timer = setTimeout(announce, sliceMs - (now % sliceMs));
  };
  try {
    return await load({ ...hooks, onStart: () => hooks.onStart().then(announce) });
  } finally {
    isOver = true;
    clearTimeout(timer);
  }
}
