/** HTML or XML that is safe to put in a page. Any plain string is text, and is escaped. */
export class Markup {
  constructor(readonly source: string) {}
}

export type Content = Markup | string | false | undefined | readonly Content[];
type Attributes = Readonly<Record<string, string | number | undefined>>;

const EMPTY_ELEMENTS = new Set(['meta', 'input']);

export function element(name: string, attributes: Attributes, ...content: Content[]): Markup {
  const written = Object.entries(attributes).map(([key, value]) => {
    const text = typeof value === 'number' ? String(Number(value.toFixed(3))) : value;
    return text === undefined ? '' : ` ${key}="${escaped(text)}"`;
  });
  const start = `<${name}${written.join('')}>`;
  return new Markup(EMPTY_ELEMENTS.has(name) ? start : `${start}${sourceOf(content)}</${name}>`);
}

function sourceOf(content: Content): string {
  if (!content) return '';
  if (typeof content === 'string') return escaped(content);
  return content instanceof Markup ? content.source : content.map(sourceOf).join('');
}

/** XML has no way to write most control characters. */
function escaped(text: string): string {
  return text
    .replace(/(?![\t\n])[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069\ufffe\uffff]/gu, '')
    .replace(/[&<>"]/g, (found) => `&#${found.charCodeAt(0)};`);
}
