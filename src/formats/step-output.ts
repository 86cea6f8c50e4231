import type { Work } from '../measure/work';
import { statusesInText, workOfStatuses } from './printed-statuses';
import { startLogOf } from './start-logs';

/** A change may well have fewer of these. */
const OF_A_BUILD = /\b(packages?|modules?|dependenc(y|ies)|compil(ed|ing)|layers?)\b/i;

/** What a step that seeds, disturbs or checks the system says about how that went. */
export function stepOutputOf(text: string): Work {
  const lines = text.split('\n').filter((line) => !OF_A_BUILD.test(line));
  return { ...workOfStatuses(statusesInText(text)), ...startLogOf(lines) };
}
