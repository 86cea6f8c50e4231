import { parse } from 'csv-parse/sync';
import { XMLParser } from 'fast-xml-parser';
import { isLong, KEPT_BYTES } from './body-ends';
import { dialectOf, OPTIONS } from './csv-dialect';

// An answer's body as plain objects and lists, so that one comparison serves every format.

/** Pages and pictures are XML too, but have no fields. */
const XML_TYPE = /^(?!.*(xhtml|svg)).*[/+]xml$/;
const CSV_TYPE = /\/(csv|tab-separated-values)$/;
/** Socket.IO, STOMP, JSONP and a guard against hijacking all put a few characters around their JSON. */
const WRAPPED_JSON = /^[^<[{]{1,300}([[{].*[\]}])[^\]}]{0,4}$/s;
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

/** Undefined if it cannot be read. `type` is its media type. */
export function documentIn(body: string, type: string): unknown {
  const text = Buffer.from(body, 'latin1').toString();
  if (isLong(body)) return jsonIn(text);
  return jsonIn(text) ?? jsonLinesIn(text) ?? byType(text, type) ?? wrappedJsonIn(text);
}

export function jsonIn(text: string): unknown {
  return unlessBroken(() => JSON.parse(text));
}

/** What was kept of a long body, as text with the members of JSON. */
export function asJsonText(ends: string, type: string): string {
  if (STARTS_AS_JSON.test(ends)) return ends;
  const start = ends.slice(0, ends.lastIndexOf(XML_TYPE.test(type) ? '</' : '\n', KEPT_BYTES.head));
  return JSON.stringify(byType(start, type)) ?? '';
}

/** Whether a body that should be a document breaks off, or is none. */
export function isBrokenDocument(body: string, type: string): boolean {
  if (XML_TYPE.test(type)) return !endsItsRoot(body);
  if (!/[/+]json$/.test(type)) return false;
  return isLong(body) ? !/[\]}]$/.test(body.trimEnd()) : jsonIn(body) === undefined && !jsonLinesIn(body);
}

function endsItsRoot(body: string): boolean {
  const root = /<([^\s<>!?/]+)/.exec(body)?.[1];
  return body.includes(`</${root}>`) || (body.trimEnd().endsWith('/>') && !body.includes('</'));
}

function byType(text: string, type: string): unknown {
  if (XML_TYPE.test(type)) return unlessBroken(() => xml.parse(text));
  return CSV_TYPE.test(type) ? unlessBroken(() => rowsIn(text)) : undefined;
}

function rowsIn(text: string): object[] {
  const { delimiter } = dialectOf(text.split('\n', 3).join('\n'));
  const [header = [], ...rows] = parse(text, { ...OPTIONS, delimiter });
  const names = header.map((name) => name.replace(/^\W+/, '').replace(/\W+/g, '_'));
  const read = (cell = ''): unknown => (/^(true|false)$/i.test(cell) ? /t/i.test(cell) : cell);
  return rows.map((cells) => Object.fromEntries(names.map((name, at) => [name, read(cells[at])])));
}

function wrappedJsonIn(body: string): unknown {
  return body.includes('":') ? jsonIn(WRAPPED_JSON.exec(body)?.[1] ?? '') : undefined;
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
