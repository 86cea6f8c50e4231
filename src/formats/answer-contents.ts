import { tally } from '../groups';
import { isOutcome, isResultName } from '../measure/field-names';
import type { Contents } from '../measure/requests';
import { failuresIn } from './printed-failures';

/** Only this much of an answer is kept. JSON that is longer has no fields. */
export const KEPT_BYTES = 32_000;
const MOST_DEPTH = 3;
/** Rarer keys are likely to be ids. */
const LEAST_SHARE = 0.02;
/** A longer key, or one with other characters, is likely to be data. */
const FIELD_NAME = /^[a-z_][\w-]{0,39}$/i;

/** What some answers with a good status said. A service that falls back often keeps the status and the size. */
export function contentsOf(bodies: readonly string[]): Contents {
  const filled = tally(bodies.flatMap((body) => filledFields(jsonIn(body), [])));
  return {
    answers: bodies.length,
    withErrors: bodies.filter((body) => failuresIn(body)?.count).length,
    filled: new Map([...filled].filter(([, count]) => count >= LEAST_SHARE * bodies.length)),
    cut: bodies.filter(({ length }) => length >= KEPT_BYTES).length,
  };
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
    return path.length > 0 && (value || value === false) ? namesOf(value, path) : [];
  return Object.entries(value)
    .filter(([key]) => FIELD_NAME.test(key) && isResultName(key))
    .flatMap(([key, inner]) => filledFields(inner, [...path, key]));
}

/** Of a field such as "status", the value counts too. */
function namesOf(value: unknown, path: readonly string[]): string[] {
  const name = `"${path.join('.')}"`;
  return typeof value === 'string' && isOutcome(path.join('.'), value) ? [name, `${name}: "${value}"`] : [name];
}
