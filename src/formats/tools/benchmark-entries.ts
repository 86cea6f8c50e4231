import * as z from 'zod';
import { NAME, onlyBy, type Part } from '../../measure/breakdown';
import type { Meaning } from '../../measure/meaning';
import { betterFor, parseUnit } from '../../measure/units';
import type { Format } from '../format';
import { documentLike } from '../json';
import { amountsIn, failuresAmong } from '../other-fields';
import { addTo, type Parsed, readNumber } from '../parsed';
import { fieldIn, lacking } from '../tool-output';

const entries = z.array(z.object({ name: z.string(), unit: z.string(), value: z.unknown() })).min(1);
const SPELT_OUT: Record<string, string> = {
  nanoseconds: 'ns',
  microseconds: 'us',
  milliseconds: 'ms',
  seconds: 's',
  sec: 's',
  percent: '%',
};

/** The custom JSON of github-action-benchmark. Times become ms, sizes bytes and percentages fractions. */
export const benchmarkEntries: Format = {
  expects: 'a JSON list of {name, unit, value}',
  meaning: () => ({}),
  read(raw) {
    const found = documentLike(entries, raw);
    if (!found) return undefined;
    const parsed: Parsed = new Map();
    const meanings = new Map<string, Meaning>();
    for (const { name, unit, value } of found) {
      const { base, factor } = parseUnit(SPELT_OUT[unit.toLowerCase()] ?? unit);
      const isOtherUnit = (meanings.get(name)?.unit ?? base) !== base;
      const number = isOtherUnit
        ? { unreadable: 'the name of two results in different units; rename one' }
        : readNumber(String(value));
      addTo(parsed, name, typeof number === 'number' ? (number * factor) / (base === '%' ? 100 : 1) : number);
      meanings.set(name, { unit: base, better: betterFor(base) });
    }
    const partOf = (name: string): Part => ({
      fields: (field) => (field === 'value' ? fieldIn(parsed, name) : lacking(field, ['value'])),
      meaning: meanings.get(name),
    });
    // A time or a rate with "error" in its name is a benchmark like any other.
    const counts = amountsIn(parsed, []).filter(
      ([name]) => !/^(ms|bytes)$|\/(s|sec)$/.test(meanings.get(name)?.unit ?? ''),
    );
    const [twin] =
      [...parsed].find(([name, values]) => values.length > 1 && (raw.by.length > 0 || raw.wanted.includes(name))) ?? [];
    const message = `has several results named "${twin}". They were pooled, so a change in one can hide. Give each its own name.`;
    return {
      work: failuresAmong(counts, raw.wanted),
      field: (name) => fieldIn(parsed, name),
      names: [...parsed.keys()],
      meaning: (name) => meanings.get(name) ?? {},
      breakdown: onlyBy(NAME, () => new Map([...parsed.keys()].map((name) => [name, partOf(name)]))),
      warnings: twin === undefined ? [] : [{ code: 'ambiguous-field', message }],
    };
  },
};
