import { stripVTControlCharacters } from 'node:util';
import { groupsOf, tally } from '../groups';
import { fallsShort, marksFailure } from '../measure/field-names';
import type { Fields } from '../measure/fields';
import { listed, plural } from '../words';
import { addTo, type Parsed, readNumber } from './parsed';
import { fieldIn } from './tool-output';

type Paths = Readonly<Record<string, string>>;

const MOST_DEPTH = 3;
const MOST_OUTCOMES = 20;
const MAY_HAVE_OUTCOME = /(status|state|outcome|result|code|ok|success)"|true|false/i;

/** For each of `values`, a series from the JSON lines that have it and match `where`. */
export function logFields(lines: readonly string[], where: Paths, values: Paths): Fields {
  const parsed: Parsed = new Map();
  const seen = { json: 0, matching: 0, keys: new Set<string>() };
  for (const line of lines) {
    const entry = objectIn(line);
    if (!entry) continue;
    seen.json++;
    if (!Object.entries(where).every(([path, wanted]) => String(valueAt(entry, path)) === wanted)) continue;
    if (seen.matching++ < 100) for (const key of Object.keys(entry)) seen.keys.add(key);
    for (const [name, path] of Object.entries(values)) {
      const value = valueAt(entry, path);
      if (value !== undefined)
        addTo(parsed, name, readNumber(typeof value === 'object' ? JSON.stringify(value) : String(value)));
    }
  }
  return (name) => {
    if (parsed.has(name)) return fieldIn(parsed, name);
    if (seen.json === 0)
      return {
        missing:
          'no JSON line was logged in the window, so silence cannot be told from a log that is lost; have the system log one for each job or request, or scrape a counter',
      };
    const missing =
      seen.matching === 0
        ? `none of ${plural(seen.json, 'JSON log line')} matches "where"`
        : `no log line has "${values[name]}"; they have ${listed([...seen.keys])}`;
    return { missing, absent: true };
  };
}

/** The lines with an outcome such as `"status": "skipped"` or `"code": 502`, unless `where` asks for just those. */
export function failedOutcomes(lines: readonly string[], where: Paths): Map<string, number> {
  const fields = lines
    .filter((line) => MAY_HAVE_OUTCOME.test(line))
    .flatMap((line) => leavesOf(objectIn(line), []))
    .map(([name, value]) => ({ name, text: String(value) }));
  const failed = groupsOf(fields, ({ name }) => name).flatMap((same) => {
    const outcomes = [...new Set(same.map(({ text }) => text))].slice(0, MOST_OUTCOMES);
    return same.filter(
      ({ name, text }) => where[name] !== text && (marksFailure(name, text) || fallsShort(name, text, outcomes)),
    );
  });
  return tally(failed.map(({ name, text }) => `${name}: ${text}`));
}

function leavesOf(value: unknown, path: readonly string[]): [string, unknown][] {
  if (typeof value !== 'object' || value === null || path.length === MOST_DEPTH) return [[path.join('.'), value]];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
}

function objectIn(line: string): object | undefined {
  const plain = line.includes('\u001b') ? stripVTControlCharacters(line) : line;
  const start = plain.indexOf('{"');
  try {
    return start < 0 && !plain.startsWith('{') ? undefined : JSON.parse(plain.slice(plain.startsWith('{') ? 0 : start));
  } catch {
    return undefined;
  }
}

/** A dot may separate keys or be part of one, as in "http.status". */
function valueAt(value: unknown, path: string): unknown {
  if (typeof value !== 'object' || value === null) return undefined;
  const entry = value as Record<string, unknown>;
  if (Object.hasOwn(entry, path)) return entry[path];
  const key = Object.keys(entry).find((each) => path.startsWith(`${each}.`));
  return key === undefined ? undefined : valueAt(entry[key], path.slice(key.length + 1));
}
