import { type Host, sleep, together } from '../../system/host';
import type { Slicing } from '../driver';
import { ownerOfSlice } from '../order';
import type { LoadHooks } from '../timing';
import { Generator } from './generator';
import type { LoadResult } from './load-result';
import type { Target } from './target';

/** One target for each side: all at once, or in slices. */
export async function loadFromRunner(
  host: Host,
  targets: readonly Target[],
  { onStart, onEnd }: LoadHooks,
  slicing?: Slicing,
): Promise<LoadResult[]> {
  const generators = targets.map((target) => new Generator(target));
  try {
    await onStart();
    if (slicing) await runSliced(host, generators, slicing);
    else
      await together(
        host,
        generators.map((generator, side) => async (shared) => {
          // Arrivals that fell due together would always be sent in the same order.
          const gapMs = Math.min(1000, 1000 / (targets[side]?.rate ?? Number.POSITIVE_INFINITY));
          if (side * gapMs > 0) await sleep(shared, (side * gapMs) / generators.length);
          await generator.runUntil(shared, Number.POSITIVE_INFINITY);
        }),
      );
  } finally {
    await Promise.all(generators.map((generator) => generator.close()));
  }
  await Promise.all(generators.map((_, side) => onEnd?.(side)));
  return generators.map((generator) => generator.result());
}

async function runSliced(host: Host, generators: readonly Generator[], { sliceMs, onTurn }: Slicing): Promise<void> {
  for (let slice = 0; generators.some(({ isDone }) => !isDone); slice++) {
    const owner = ownerOfSlice(slice, generators.length);
    const generator = generators[owner];
    // Two slices in a row are one turn, with no pause between them.
    if (!generator || generator.isDone || owner === ownerOfSlice(slice + 1, generators.length)) continue;
    await onTurn(owner);
    await generator.runUntil(host, (Math.floor(slice / generators.length) + 1) * sliceMs);
  }
}
