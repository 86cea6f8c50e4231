import { messageOf, UsageError } from '../errors';
import { addTo, FormatError, type Parsed, readNumber } from './parsed';

export function compilePattern(source: string): RegExp {
  let pattern: RegExp;
  try {
    pattern = new RegExp(source.replaceAll('(?P<', '(?<'), 'gm');
  } catch (error) {
    throw new UsageError(`${messageOf(error)}. Mend it as a JavaScript regular expression.`);
  }
  if (groupNames(pattern).length === 0) {
    throw new UsageError(String.raw`The regex has no named group. Name each number that it finds: (?<ops>[\d.]+).`);
  }
  return pattern;
}

export function groupNames(pattern: RegExp): string[] {
  return Object.keys(new RegExp(`|${pattern.source}`).exec('')?.groups ?? {});
}

export function parseWithRegex(text: string, pattern: RegExp): Parsed {
  const parsed: Parsed = new Map();
  for (const { groups = {} } of text.matchAll(pattern)) {
    for (const [name, found] of Object.entries(groups)) if (found !== undefined) addTo(parsed, name, readNumber(found));
  }
  if (parsed.size === 0) throw new FormatError(`has no match for /${pattern.source}/`);
  return parsed;
}
