import { composeRig } from './compose/compose-rig';
import { existingRig, kindRig } from './kubernetes/kubernetes';
import { processRig } from './process';
import type { RigKind, Selector } from './rig';

/** The first is the default. */
export const RIGS: readonly [RigKind, ...RigKind[]] = [kindRig, existingRig, composeRig, processRig];

export const SELECTORS: readonly Selector[] = [...new Set(RIGS.flatMap(({ selector }) => selector ?? []))];
export const SELECTOR_KEYS = SELECTORS.map(({ key }) => key);

/** The selector that a section uses, if any. */
export function selectorIn(section: object): string | undefined {
  return SELECTOR_KEYS.find((key) => key in section);
}
