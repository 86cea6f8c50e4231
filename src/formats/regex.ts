import { messageOf, UsageError } from '../errors';
import type { Work } from '../measure/work';
import { addTo, FormatError, type Parsed, readNumber } from './parsed';

export function compilePattern(source: string): RegExp {
  let pattern: RegExp;
  try {
    pattern = new RegExp(source.replaceAll('(?P<', '(?<'), 'dgm');
  } catch (error) {
    throw new UsageError(`${messageOf(error)}. Fix it as a JavaScript regular expression.`);
  }
  if (groupNames(pattern).length === 0) {
    throw new UsageError(String.raw`The regex has no named group. Name each number that it finds: (?<ops>[\d.]+).`);
  }
  return pattern;
}

export function groupNames(pattern: RegExp): string[] {
  return Object.keys(new RegExp(`|${pattern.source}`).exec('')?.groups ?? {});
}

const UNIT = /^ ?(?:([nuµμm]?s)(?:ec(?:ond)?s?)?|(min|m|[kKMGT]i?B|B|[kKMG]))(?!\p{L})/u;
const TIME_UNIT = /(?<=\d)(?:m[\d.]{1,12})? ?(?:[nuµμm]?s(?:ec(?:ond)?s?)?|min)(?!\p{L})/gu;

/** Its numbers, for each group how often each unit was printed after it, and the text with "#" in place of those numbers. */
export function parseWithRegex(
  text: string,
  pattern: RegExp,
): { parsed: Parsed; units: Work['units']; unread: string; inOtherUnits: number } {
  const parsed: Parsed = new Map();
  const units = new Map<string, Map<string, number>>();
  let [unread, readUpTo, matches, timeUnit] = ['', 0, 0, ''];
  for (const match of text.matchAll(pattern)) {
    matches++;
    for (const [name, found] of Object.entries(match.groups ?? {})) {
      if (found === undefined) continue;
      const [start, end] = match.indices?.groups?.[name] ?? [0, 0];
      if (start >= readUpTo) [unread, readUpTo] = [`${unread}${text.slice(readUpTo, start)}#`, end];
      const isPart = cutsANumber(text, [start, end], [match.index, match.index + match[0].length]);
      const [whole = '', time, other] = UNIT.exec(text.slice(end, end + 12)) ?? [];
      if (time) timeUnit = whole;
      const [unit, seen] = [time ?? other ?? '', units.get(name) ?? new Map<string, number>()];
      units.set(name, seen.set(unit, (seen.get(unit) ?? 0) + 1));
      addTo(
        parsed,
        name,
        isPart ? { unreadable: `"${found}", which is only part of a number; widen the group` } : readNumber(found),
      );
    }
  }
  if (parsed.size === 0) throw new FormatError(`has no match for /${pattern.source}/`);
  // Many programs choose the unit by the size of the number, so the slowest results would be the ones to go unread.
  const inOneUnit = timeUnit && text.replace(TIME_UNIT, timeUnit);
  const inOtherUnits = inOneUnit && inOneUnit !== text ? [...inOneUnit.matchAll(pattern)].length - matches : 0;
  return { parsed, units, unread: unread + text.slice(readUpTo), inOtherUnits };
}

/** In "1,200 ms" a group of digits finds 200. A comma or point that the regex itself matches is a separator, though. */
function cutsANumber(text: string, [start, end]: [number, number], [matchStart, matchEnd]: [number, number]): boolean {
  const before = start === matchStart ? /(\d[.,]?|\de[-+]?|[\s=]-)$/i : /\d$/;
  const after = end === matchEnd ? /^(\.?\d|,\d{3}\b|e[-+]?\d)/i : /^\d/;
  return before.test(text.slice(Math.max(0, start - 3), start)) || after.test(text.slice(end, end + 5));
}
