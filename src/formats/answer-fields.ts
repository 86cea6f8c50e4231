import { groupsOf } from '../groups';
import { isOutcome, isResultName, isStatusName, tellsOfSaving } from '../measure/field-names';

// The names of what an answer holds, as a warning gives them if the answer lacks it.

const MOST_DEPTH = 3;
const MOST_ITEMS = 200;
/** A longer key, or one with other characters, is likely to be data. */
const FIELD_NAME = /^[a-z_][\w-]{0,39}$/i;
/** These are part of the result. The others tell how it was sent, which a gate may well change. */
const RESULT_HEADER = /^(authorization|location|link|content-(disposition|range)|x-[a-z-]*(token|total|count)[a-z-]*)$/;
/** A name with digits may be made anew by each deployment. An empty value deletes a cookie. */
const COOKIE = /(?:^|, )([a-z_.-]{1,40})=(?!;|""|$)/gi;

/** The JSON fields that are neither null, 0 nor empty. One that every item of a list has is also named with "some". */
export function filledFields(value: unknown): string[] {
  return [
    ...new Set(
      fieldsIn(value, []).flatMap(({ name, isInEveryItem }) => (isInEveryItem ? [name, `some ${name}`] : name)),
    ),
  ];
}

interface Field {
  readonly name: string;
  /** Undefined outside a list. */
  readonly isInEveryItem?: boolean;
}

function fieldsIn(value: unknown, path: readonly string[]): Field[] {
  if (Array.isArray(value)) {
    const items = value.slice(0, MOST_ITEMS);
    return groupsOf(
      items.flatMap((item) => fieldsIn(item, path)),
      ({ name }) => name,
    ).map((same) => ({
      name: same[0].name,
      isInEveryItem: same.length === items.length && same.every(({ isInEveryItem = true }) => isInEveryItem),
    }));
  }
  if (typeof value !== 'object' || value === null || path.length === MOST_DEPTH)
    return path.length > 0 ? namesOf(value, path.join('.')).map((name) => ({ name })) : [];
  return Object.entries(value)
    .filter(([key]) => FIELD_NAME.test(key) && isResultName(key))
    .flatMap(([key, inner]) => fieldsIn(inner, [...path, key]));
}

/** Of true, false and a field such as "status" or "code", the value counts too. */
function namesOf(value: unknown, path: string): string[] {
  const isTelling =
    (typeof value === 'string' && isOutcome(path, value)) ||
    (typeof value === 'number' && isStatusName(path)) ||
    (typeof value === 'boolean' && !tellsOfSaving(path));
  return [
    ...(value || value === false ? [`"${path}"`] : []),
    ...(isTelling ? [`"${path}": ${JSON.stringify(value)}`] : []),
  ];
}

/** `headers` are by name in lower case, and a comma joins the values of one that is repeated. */
export function resultHeaders(headers: ReadonlyMap<string, string>): string[] {
  const cookies = Array.from(headers.get('set-cookie')?.matchAll(COOKIE) ?? [], ([, name]) => `the cookie "${name}"`);
  const others = [...headers].filter(([name, value]) => RESULT_HEADER.test(name) && value !== '' && value !== '0');
  return [...new Set(cookies), ...others.map(([name]) => `the header ${name}`)];
}
