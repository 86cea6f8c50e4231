import { groupsOf } from '../groups';
import { inWords, isOutcome, isResultName, isStatusName, tellsOfSaving } from '../measure/field-names';
import { IN_A_LONG_ANSWER, LAST_EVENT, OF_VARIED_ITEMS, WHOLE_BODY } from '../measure/requests';
import { jsonIn, STARTS_AS_JSON } from './answer-documents';
import { SHARED_HOST } from './answer-kinds';

// The names of what an answer holds, as a warning gives them if the answer lacks it.

const MOST_DEPTH = 30;
/** So many different values in a list are no chance. */
const FEWEST_VARIED = 4;
/** The values under so many such keys are also read as a list. Percentiles are no ids. */
const MAY_BE_AN_ID = /^(?!p\d{2,3}$).*[^a-z_-]/i;
const LONGEST_TUPLE = 8;
const FEWEST_IDS = 4;
const MOST_ITEMS = 200;
/** With other spacing, the ends of an answer hold other items, and one of those may lack a value. */
const FEWEST_EMPTY = 3;
/** A longer key, or one with other characters, is likely to be data. */
const FIELD_NAME = /^[a-z_][\w-]{0,39}$/i;
/** In a benchmark's output these are CPU times, but not in an answer. */
const NO_CPU_TIME = /^(user|system)$/i;
/** These tell how the result was reached, which a gate is meant to change. */
const DIAGNOSTIC = /^_*(debug|diagnostics?|explain)$|(scanned|examined)$/i;
const HOST_OF_A_LINK = /^https?:\/\/([\w.-]+)(?=[/?#]|:\d|$)/;
const BYTES = { first: 4, ofAShortBody: 16 };
const BINARY = /[^\t\n\r -\xff]/;
const JSON_MEMBER = /"([^"\\]{1,40})": ?(?:"([^"\\]*)"|(null|0(?![.\d])|\[\]))?/g;

/** What programs print in place of a value that they lack, or leave of a template. */
export const PLACEHOLDER =
  /\b(undefined|NaN|Invalid Date)\b|\[object Object\]|<nil>|<no value>|%!\w\(|<!--#|<esi:|<\?php|\{\{ ?[\w.]+ ?\}\}/;
/** Protobuf's JSON has some numbers in quotes, and a date or an id that was never set has a zero of its own. */
const NOTHING_IN_QUOTES = /^(0[0.,-]*|null|None|(0001-01-01|1969-12-31).*|)$/;
/** Seconds that are taken for milliseconds end in January 1970, and the reverse in a year of five digits. */
const MISREAD_DATE = /^(1970-01-\d\d|\+?\d{5,6}-\d\d-\d\d[T ]\d\d:|\w{3},? (\d\d Jan|Jan \d\d) 1970 )/;
/** These tell of the answer and not of the result, so a correct cache rightly repeats them. */
const OF_THE_ANSWER = {
  /** A word of a key, and not of the path to it: GraphQL has its results under "node". */
  name: /(^|_)(req|request|trace|span|correlation|nonce|seq|serve[dr]|host(name)?|pid|worker|instance|replica|node|pod|shard|source|via|from|backend|upstream|tier|layer|thread|batch|took|ttl|age|expir[a-z]*|generated|etag)(id)?(_|$)/i,
  value: /\d\d:\d\d:\d\d|^1\d{9}(\d{3})?(\.\d+)?$/,
};

/** The fields that are neither null, 0 nor empty. One that every item of a list has is also named with "some". */
export function filledFields(value: unknown): string[] {
  const names = fieldsIn(value, []).flatMap(({ name, isInEveryItem, isVaried }) => [
    name,
    ...(isInEveryItem ? [`some ${name}`] : []),
    ...(isVaried && isOfTheResult(name) ? [name + OF_VARIED_ITEMS] : []),
  ]);
  return [...new Set(names)];
}

/** For JSON of which only the ends were kept: the keys that have a value nearly wherever they are found. */
export function filledInLongAnswer(ends: string): string[] {
  return keysIn(ends).flatMap(({ key, hasValues }) => (hasValues ? `"${key}"${IN_A_LONG_ANSWER}` : []));
}

/** The keys that have a value at the ends of a long answer, and not in a piece between them. */
export function emptyInTheMiddle(ends: string, middle: string): string[] {
  const filled = new Set(keysIn(ends).flatMap(({ key, hasValues }) => (hasValues ? key : [])));
  return keysIn(middle).flatMap(({ key, hasValues }) => (filled.has(key) && !hasValues ? key : []));
}

function keysIn(json: string): { key: string; hasValues: boolean }[] {
  const members = Array.from(json.matchAll(JSON_MEMBER), ([, key = '', text, nothing]) => ({
    key,
    isEmpty: text === undefined ? nothing !== undefined : !isFilled(text),
  }));
  return groupsOf(members, ({ key }) => key)
    .filter(([{ key }]) => isResultKey(key))
    .map((same) => ({
      key: same[0].key,
      hasValues: same.filter(({ isEmpty }) => isEmpty).length < Math.min(FEWEST_EMPTY, same.length),
    }));
}

export type FieldValue = Pick<Field, 'name' | 'text' | 'items'> & { readonly isList: boolean };

/** The fields of the result that have a value. */
export function valuesIn(document: unknown): FieldValue[] {
  return fieldsIn(document, []).flatMap(({ name, text, items, isInEveryItem }) =>
    !name.includes(': ') && isOfTheResult(name) ? { name, text, items, isList: isInEveryItem !== undefined } : [],
  );
}

/** Whether a key and its text, as in a query, are fit to be compared. */
export function isResultPair(key: string, text: string): boolean {
  return FIELD_NAME.test(key) && isOfTheResult(key) && !OF_THE_ANSWER.value.test(text);
}

export function isOfTheResult(name: string): boolean {
  return !OF_THE_ANSWER.name.test(inWords(name.replace(/^.*\.|"/g, '').replaceAll('-', '_')));
}

interface Field {
  readonly name: string;
  /** Its value, or those of a list's items, unless that is a time. */
  readonly text?: string;
  readonly value?: string | number;
  /** The values of a list's items, in their order. */
  readonly items?: readonly (string | number)[];
  /** Undefined outside a list. */
  readonly isInEveryItem?: boolean;
  /** It differs from item to item. */
  readonly isVaried?: boolean;
}

function fieldsIn(value: unknown, path: readonly string[], depth = 0): Field[] {
  const inside = (inner: unknown, ...keys: string[]): Field[] =>
    depth < MOST_DEPTH ? fieldsIn(inner, [...path, ...keys], depth + 1) : [];
  if (isTuple(value)) return value.flatMap((item, at) => inside(item, String(at)));
  if (Array.isArray(value)) {
    const items = value.slice(0, MOST_ITEMS);
    return groupsOf(
      items.flatMap((item) => inside(item)),
      ({ name }) => name,
    ).map((same) => ({
      name: same[0].name,
      text: same[0].text && same.map(({ text }) => text).join(),
      items: same.flatMap((item) => item.value ?? []),
      isInEveryItem: same.length === items.length && same.every(({ isInEveryItem = true }) => isInEveryItem),
      isVaried: same.some(({ isVaried }) => isVaried) || new Set(same.map(({ text }) => text)).size >= FEWEST_VARIED,
    }));
  }
  const encoded = typeof value === 'string' && STARTS_AS_JSON.test(value) ? jsonIn(value) : undefined;
  if (encoded) return inside(encoded);
  if (typeof value !== 'object' || value === null) {
    const text = typeof value === 'object' || OF_THE_ANSWER.value.test(String(value)) ? undefined : textOf(value);
    const own = { text, value: typeof value === 'number' || typeof value === 'string' ? value : undefined };
    return path.length > 0 ? namesOf(value, path.join('.')).map((name) => ({ name, ...own })) : [];
  }
  const entries = Object.entries(value);
  const byId = entries
    .filter(([key]) => MAY_BE_AN_ID.test(key))
    .sort(([left], [right]) => (left < right ? -1 : 1))
    .map(([, inner]) => inner);
  return [
    ...entries.filter(([key]) => isResultKey(key)).flatMap(([key, inner]) => inside(inner, key)),
    ...(byId.length >= FEWEST_IDS ? inside(byId, '*') : []),
  ];
}

/** Adding up in another order changes a number's last digits. */
function textOf(value: unknown): string {
  return String(typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(12)) : value);
}

/** As in `["OK", 17, true]`, where each place has its own meaning. */
function isTuple(value: unknown): value is unknown[] {
  const types = Array.isArray(value) && value.length <= LONGEST_TUPLE ? value.filter((item) => item !== null) : [];
  return new Set(types.map((item) => typeof item)).size > 1;
}

function isResultKey(key: string): boolean {
  return FIELD_NAME.test(key) && !DIAGNOSTIC.test(key) && (isResultName(key) || NO_CPU_TIME.test(key));
}

function isFilled(value: unknown): boolean {
  return typeof value === 'string'
    ? ![NOTHING_IN_QUOTES, MISREAD_DATE, PLACEHOLDER].some((each) => each.test(value))
    : Boolean(value) || value === false;
}

/** Of true, false and a field such as "status" or "code", the value counts too, and so does a link's host. */
function namesOf(value: unknown, path: string): string[] {
  const isTelling =
    (typeof value === 'string' && isOutcome(path, value)) ||
    (typeof value === 'number' && isStatusName(path)) ||
    (typeof value === 'boolean' && !tellsOfSaving(path));
  const host = typeof value === 'string' ? HOST_OF_A_LINK.exec(value)?.[1] : undefined;
  return [
    ...(isFilled(value) ? [`"${path}"`] : []),
    ...(isTelling ? [`"${path}": ${JSON.stringify(value)}`] : []),
    ...(host && SHARED_HOST.test(host) ? [`the host of "${path}": ${host}`] : []),
  ];
}

/** Its name tells how a stream of server-sent events ended. */
export function lastEventIn(body: string): FieldValue[] {
  const text = body.match(/(?<=^event: ?)[\w.-]+/gm)?.at(-1);
  return text ? [{ name: LAST_EVENT, text, isList: false }] : [];
}

/** As in "data: [DONE]", which tells a client that the stream is whole. */
export function endMarkIn(body: string): string[] {
  const mark = /(?:^|\n)data: ?(\[?(?:DONE|END|EOF|EOS)\]?)\s*$/i.exec(body.slice(-100))?.[1];
  return mark ? [`the closing ${mark}`] : [];
}

/** A body with no fields often begins or ends with its outcome, as in "OK 17" or a status byte. */
export function partsOfText(body: string, size: number | undefined): FieldValue[] {
  // A k6 script may discard the body.
  if (body === '' && size) return [{ name: 'the size', text: String(size), isList: false }];
  const first = body.length > BYTES.ofAShortBody ? body.slice(0, BYTES.first) : body;
  const bytes = BINARY.test(body)
    ? [
        ...Array.from(first, (text, at) => [`byte ${at + 1}`, text]),
        ['the last byte', body.slice(-1)],
        ['the size', size?.toString()],
      ]
    : [];
  const word = /^[a-z+-]{2,20}(?=\W)/i.exec(body)?.[0];
  return [[WHOLE_BODY, body], ...bytes, ...(word ? [['the first word', word]] : [])].map(([name = '', text]) => ({
    name,
    text,
    isList: false,
  }));
}
