import type { Breakdown } from '../measure/breakdown';
import { type Field, isSeries, type Missing } from '../measure/fields';
import type { Meaning } from '../measure/meaning';
import type { Attempts } from '../measure/requests';
import { seriesOrNumber } from '../measure/series';
import type { Work } from '../measure/work';
import type { Warning } from '../warnings';
import { listed } from '../words';
import type { Parsed } from './parsed';

/** What one output of one tool holds. */
export interface ToolOutput {
  readonly field: (name: string) => Field;
  /** Those of its fields that can be listed. */
  readonly names?: readonly string[];
  readonly meaning: (name: string) => Meaning;
  /** Absent when the output does not count its failures. */
  readonly attempts?: Attempts;
  readonly work?: Work;
  readonly breakdown?: Breakdown;
  /** Why its numbers must not be judged. */
  readonly flaw?: string;
  /** Each message completes a sentence that starts with the output's name. */
  readonly warnings: readonly Warning[];
}

export const ANY_PERCENTILE = 'any percentile';

export function lacking(name: string, names: readonly string[]): Missing {
  const hint = names.some((each) => /[ /-]/.test(each) && each !== ANY_PERCENTILE)
    ? '; a formula takes a name with spaces or signs in quotes'
    : '';
  return { missing: `the output has no "${name}"; it has ${listed(names) || 'no fields'}${hint}`, absent: true };
}

export function fieldIn(parsed: Parsed, name: string): Field {
  // In a file that is not UTF-8, each letter beyond ASCII reads as U+FFFD.
  const values = parsed.get(name) ?? parsed.get(name.replace(/\P{ASCII}/gu, '\uFFFD'));
  if (!values) {
    const names = [...parsed.keys()];
    return { ...lacking(name, names), ...(names.some((each) => each.startsWith(`${name}.`)) && { hasParts: true }) };
  }
  const unreadable = values.find((value) => typeof value !== 'number');
  if (unreadable) return { missing: `"${name}" is ${unreadable.unreadable}` };
  const field = seriesOrNumber(values as number[]);
  return isSeries(field) ? { ...field, isPrinted: true } : field;
}
