import { hash } from 'node:crypto';
import { tally } from '../groups';
import { isOutcome, isResultName, isStatusName } from '../measure/field-names';
import type { Contents } from '../measure/requests';
import { hasFailure } from './printed-failures';
import { namedStatusesIn } from './printed-statuses';

/** Only this much of an answer is kept. JSON that is longer has no fields. */
export const KEPT_BYTES = 32_000;
const MOST_DEPTH = 3;
const HASH_DIGITS = 8;
/** A longer answer may speak of errors for other reasons. */
const LONGEST_MESSAGE = 300;
/** Rarer keys are likely to be ids. */
const LEAST_SHARE = 0.02;
/** A longer key, or one with other characters, is likely to be data. */
const FIELD_NAME = /^[a-z_][\w-]{0,39}$/i;

/** What some answers with a good status said. A service that falls back often keeps the status and the size. */
export function contentsOf(bodies: readonly string[]): Contents {
  const usual = (names: string[]): Map<string, number> =>
    new Map([...tally(names)].filter(([, count]) => count >= LEAST_SHARE * bodies.length));
  const parsed = bodies.map(jsonIn);
  const withErrors = bodies.filter(tellsOfAnError);
  const words = usual(
    bodies.filter((body, index) => parsed[index] === undefined && !body.includes('\0')).flatMap(wordsIn),
  );
  return {
    answers: bodies.length,
    withErrors: withErrors.length,
    errorMessages: withErrors.filter(({ length }) => length <= LONGEST_MESSAGE).length,
    filled: usual(parsed.flatMap((value) => filledFields(value, []))),
    // These are saved with the run, and no mask would find the words of a secret.
    words: new Map([...words].map(([word, count]) => [hash('sha1', word).slice(0, HASH_DIGITS), count])),
    cut: bodies.filter(({ length }) => length >= KEPT_BYTES).length,
  };
}

/** A bulk answer has a status for each of its items. */
function tellsOfAnError(body: string): boolean {
  return hasFailure(body) || namedStatusesIn(body).some((status) => status >= 400);
}

/** Without the markup, which all pages share. Bytes beyond ASCII are the letters of other scripts. */
function wordsIn(text: string): string[] {
  return [...new Set(text.replace(/<[^<>]*>/g, ' ').match(/(?<!\w)[a-z\x80-\xff]{3,}(?!\w)/gi))];
}

function jsonIn(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch {
    return undefined;
  }
}

/** A list stands for its first item. Both true and false are values. */
function filledFields(value: unknown, path: readonly string[]): string[] {
  if (Array.isArray(value)) return filledFields(value[0], path);
  if (typeof value !== 'object' || value === null || path.length === MOST_DEPTH)
    return path.length > 0 ? namesOf(value, path.join('.')) : [];
  return Object.entries(value)
    .filter(([key]) => FIELD_NAME.test(key) && isResultName(key))
    .flatMap(([key, inner]) => filledFields(inner, [...path, key]));
}

/** Of a field such as "status" or "code", the value counts too. */
function namesOf(value: unknown, path: string): string[] {
  const isTelling =
    typeof value === 'string' ? isOutcome(path, value) : typeof value === 'number' && isStatusName(path);
  return [
    ...(value || value === false ? [`"${path}"`] : []),
    ...(isTelling ? [`"${path}": ${JSON.stringify(value)}`] : []),
  ];
}
