import type { Pairing } from './pairing';
import { takeWholeTurns } from './whole-turns';

export const flip: Pairing = {
  name: 'flip',
  summary: 'one side at a time, the default',
  isSideBySide: false,
  scheduler: (_, driver) => ({ measure: (host, sides) => takeWholeTurns(host, driver, sides) }),
};
