import { isDeepStrictEqual } from 'node:util';
import type * as z from 'zod';
import type { Fields } from '../measure/fields';
import type { RawOutput } from './format';
import { addTo, FormatError, type Parsed, readNumber, severalReports } from './parsed';
import { fieldIn } from './tool-output';

const REPEATED = 'a key that one object has twice';
const DEEPEST = 64;
const DEEPEST_FOLLOWED = 1000;
const OUTSIDE_STRINGS = new Set<string | undefined>(' \t\n,:+-.0123456789EtruefalsnNIiy');
const OPENING = /^[ \t]*(?=\{\s*["}]|\[\s*[[{"\d-])/gm;
const MOST_TRIED = 100;
const LONGEST_INDEXED_LIST = 100;

/** Nested keys are joined by dots, and a list of bare numbers is called "values". */
export function flattenJson(documents: readonly unknown[]): Parsed {
  const parsed: Parsed = new Map();
  for (const document of documents) {
    const isBare = Array.isArray(document) && document.every((item) => typeof item === 'number');
    flatten(document, isBare ? ['values'] : [], parsed, isBare ? 'series' : undefined);
  }
  return parsed;
}

/** For a tool's JSON, which can also be read as it stands. */
export function plainFields({ documents }: RawOutput): Fields {
  let parsed: Parsed | undefined;
  return (name) => {
    parsed ??= flattenJson(documents());
    return fieldIn(parsed, name);
  };
}

/** The one document of this shape. `replaces` is for a tool that reports as it goes, and ends with the whole. */
export function documentLike<Shape extends z.ZodType>(
  shape: Shape,
  { documents }: RawOutput,
  replaces: (last: z.output<Shape>, earlier: z.output<Shape>) => boolean = isDeepStrictEqual,
): z.output<Shape> | undefined {
  const tried = documents().slice(-MOST_TRIED);
  const all = tried.map((document) => shape.safeParse(document).data).filter((data) => data !== undefined);
  const last = all.pop();
  if (last && all.some((earlier) => !replaces(last, earlier))) throw severalReports(all.length + 1);
  return last;
}

/** Every object or array that starts a line. */
export function jsonDocumentsIn(text: string): unknown[] {
  const documents: unknown[] = [];
  const opening = new RegExp(OPENING);
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const start = match.index + match[0].length;
    const end = closingOf(text, start);
    try {
      documents.push(parseLeniently(text.slice(start, end)));
      opening.lastIndex = end;
    } catch {
      // A log line such as "[12:00:01] ready" only looks like an array. A broken object is a lost measurement.
      if (/^(\{|\[\s*\{)/.test(text.slice(start, start + 200))) {
        const line = text.slice(0, start).split('\n').length;
        throw new FormatError(`has broken or cut-off JSON from line ${line}`);
      }
      opening.lastIndex = start + 1;
    }
  }
  return documents;
}

/** The numbers of the lines that give one of these fields a value, outside of what `jsonDocumentsIn` reads. */
export function linesNotRead(text: string, fields: readonly string[]): number[] {
  const keys = new Set(fields.map((name) => name.split('.').findLast((key) => !/^\d+$/.test(key))));
  let [rest, end] = ['', 0];
  for (const { index, 0: indent } of text.matchAll(OPENING)) {
    if (index < end) continue;
    const closing = closingOf(text, index + indent.length);
    rest += text.slice(end, index) + text.slice(index, closing).replace(/[^\n]+/g, '');
    end = closing;
  }
  const hasKey = (line: string): boolean =>
    [...line.matchAll(/["']([^"']{1,200})["'] *: *[-\d[]/g)].some(([, key]) => keys.has(key));
  return (rest + text.slice(end)).split('\n').flatMap((line, index) => (hasKey(line) ? index + 1 : []));
}

/** Python writes NaN and Infinity bare. They become text, which is no number if a formula asks for it. */
function parseLeniently(json: string): unknown {
  const isStrict = !/NaN|Infinity/.test(json);
  const strict = isStrict
    ? json
    : json.replace(/"(?:[^"\\]|\\.)*"|(NaN|-?Infinity)/g, (all, bare) => (bare ? `"${bare}"` : all));
  const repeated = repeatedKeys(strict);
  return JSON.parse(
    strict,
    repeated.size === 0 ? undefined : (key, value) => (repeated.has(`"${key}"`) ? REPEATED : value),
  );
}

/** In their quotes. JSON.parse would keep the last value of each, and say nothing. */
function repeatedKeys(json: string): Set<string> {
  const repeated = new Set<string>();
  const open: Set<string>[] = [];
  for (const [token, key, colon] of json.matchAll(/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}]/g)) {
    if (token === '{') open.push(new Set());
    else if (token === '}') open.pop();
    else if (key && colon && open.at(-1)?.size === open.at(-1)?.add(key).size) repeated.add(key);
  }
  return repeated;
}

function closingOf(text: string, start: number): number {
  let depth = 0;
  let isInString = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (isInString) {
      if (character === '\\') at++;
      else if (character === '"') isInString = false;
      else if (character === '\n') return at;
    } else if (character === '"') isInString = true;
    else if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth--;
    // Else every log line with an open bracket would be followed to the end of the text.
    else if (!OUTSIDE_STRINGS.has(character) || depth > DEEPEST_FOLLOWED) return at;
    if (depth === 0) return at + 1;
  }
  return text.length;
}

/** A list's items make a series under the list's own name, and those of a short list are also there by position. */
function flatten(
  value: unknown,
  path: readonly string[],
  parsed: Parsed,
  lists?: 'series' | 'positions',
  depth = 0,
): void {
  if (depth > DEEPEST) throw new FormatError(`nests JSON more than ${DEEPEST} levels deep`);
  if (Array.isArray(value)) {
    const hasPositions = lists !== 'series' && value.length <= LONGEST_INDEXED_LIST && path.length > 0;
    for (const [index, item] of value.entries()) {
      if (lists !== 'positions') flatten(item, path, parsed, 'series', depth + 1);
      if (hasPositions) flatten(item, [...path, String(index)], parsed, 'positions', depth + 1);
    }
  } else if (typeof value === 'object' && value !== null) {
    for (const [key, item] of Object.entries(value)) flatten(item, [...path, key], parsed, lists, depth + 1);
  } else if (path.length > 0) {
    addTo(parsed, path.join('.'), value === REPEATED ? { unreadable: REPEATED } : readNumber(String(value)));
  }
}
