import { parse } from 'csv-parse/sync';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { isLong, KEPT_BYTES } from './body-ends';
import { dialectOf, OPTIONS } from './csv-dialect';

// An answer's body as plain objects and lists, so that one comparison serves every format.

/** Pages and pictures are XML too, but have no fields. */
const XML_TYPE = /^(?!.*(xhtml|svg)).*[/+]xml$/;
const CSV_TYPE = /\/(csv|tab-separated-values)$/;
export const STARTS_AS_JSON = /^\s*[[{]/;

const xml = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  textNodeName: 'value',
  parseAttributeValue: true,
  ignorePiTags: true,
  removeNSPrefix: true,
  processEntities: false,
});

/** Undefined unless the body is whole and can be read. `type` is its media type. */
export function documentIn(body: string, type: string): unknown {
  return unlessBroken(() => JSON.parse(body)) ?? (isLong(body) ? undefined : (jsonLinesIn(body) ?? byType(body, type)));
}

/** What was kept of a long body, as text with the members of JSON. */
export function asJsonText(ends: string, type: string): string {
  if (STARTS_AS_JSON.test(ends)) return ends;
  const head = ends.slice(0, KEPT_BYTES.head);
  const whole = head.slice(0, head.lastIndexOf(XML_TYPE.test(type) ? '</' : '\n'));
  return JSON.stringify(byType(whole, type)) ?? '';
}

/** Whether a body that should be a document breaks off, or is none. */
export function isBrokenDocument(body: string, type: string, document: unknown): boolean {
  if (XML_TYPE.test(type)) return isLong(body) ? !body.trimEnd().endsWith('>') : XMLValidator.validate(body) !== true;
  if (!/[/+]json$/.test(type)) return false;
  return isLong(body) ? !/[\]}]$/.test(body.trimEnd()) : document === undefined && body.trim() !== 'null';
}

function byType(text: string, type: string): unknown {
  if (XML_TYPE.test(type)) return unlessBroken(() => xml.parse(text));
  return CSV_TYPE.test(type) ? unlessBroken(() => rowsIn(text)) : undefined;
}

function rowsIn(text: string): unknown {
  return parse(text, {
    ...OPTIONS,
    delimiter: dialectOf(text).delimiter,
    columns: (names: string[]) => names.map((name) => name.replace(/^\W+/, '').replace(/\W+/g, '_')),
    cast: (cell) => (/^(true|false)$/i.test(cell) ? /t/i.test(cell) : cell),
  });
}

/** Server-sent events are read alike. */
function jsonLinesIn(body: string): unknown[] | undefined {
  const lines = /^(\{|data:|event:|id:|retry:|:)/.test(body) ? body.match(/(?<=^(?:data: ?)?)\{.*/gm) : undefined;
  return unlessBroken(() => lines?.map((line) => JSON.parse(line)));
}

function unlessBroken<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
