import { flip } from './flip';
import { interleave } from './interleave/interleave';
import type { Pairing } from './pairing';
import { switching } from './switch';

/** The first is the default. */
export const PAIRINGS: readonly [Pairing, ...Pairing[]] = [flip, interleave, switching];

export const PAIRING_NAMES = PAIRINGS.map(({ name }) => name);

export function pairingNamed(name: string | undefined): Pairing {
  return PAIRINGS.find((each) => each.name === name) ?? PAIRINGS[0];
}
