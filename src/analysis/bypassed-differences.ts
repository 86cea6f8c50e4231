import type { Warning } from '../warnings';
import { listed } from '../words';
import type { RunPair } from './log-differences';

/** A change to how callers reach the pods is not measured, since the load has a way of its own. */
export function bypassedDifferences(pairs: readonly RunPair[], baseline: string, other: string): Warning | undefined {
  const names = [...(pairs[0]?.[1].system?.bypassed?.keys() ?? [])].filter((name) =>
    pairs.every((pair) => {
      const [usual, own] = pair.map(({ system }) => system?.bypassed?.get(name));
      return usual !== undefined && usual !== own;
    }),
  );
  const message = `${other} differs from ${baseline} in ${listed(names)}, but the load reaches the pods by a way of its own, so that was not measured. To measure it, drop "expose", and send the load to the Service's own name with "from: cluster".`;
  return names.length > 0 ? { code: 'reach-unproved', message } : undefined;
}
