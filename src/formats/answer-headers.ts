import { isResultName, tellsOfWork } from '../measure/field-names';
import { type FieldValue, isOfTheResult, isResultPair } from './answer-fields';

// The parts of an answer's headers that belong to its result.

/** These are part of the result. The others tell how it was sent, which a gate may well change. */
const RESULT_HEADER =
  /^(authorization|access-control-(allow-\w+|expose-headers)|allow|location|link|content-(disposition|range|language|security-policy)|strict-transport-security|x-[a-z-]*(token|total|count)[a-z-]*)$/;
/** With another value in these, a client refuses the answer or misreads it. */
const SETS_TERMS = /^(access-control-.*|allow|content-(disposition|language))$/;
const VALUE_HEADER = /^(x-[a-z-]*total(-count)?|x-(result|record|item|row)-count|content-range)$/;
/** A name with digits may be made anew by each deployment. An empty value or a time in the past deletes a cookie. */
const COOKIE = /^([a-z_.-]{1,40})=(?!;|""|$|.*; *(max-age=[0-]|expires=[^;]* 19\d\d ))/i;
const BETWEEN_COOKIES = /, (?=[^\s;,=]+=)/;

/** `headers` are by name in lower case, and a comma joins the values of one that is repeated. */
export function resultHeaders(headers: ReadonlyMap<string, string>): string[] {
  const cookies = (headers.get('set-cookie')?.split(BETWEEN_COOKIES) ?? []).flatMap((cookie) => {
    const name = COOKIE.exec(cookie)?.[1];
    return name
      ? [
          `the cookie "${name}"`,
          ...withoutDigits([scopeOf(cookie)]).map((scope) => `the scope of the cookie "${name}": ${scope}`),
        ]
      : [];
  });
  const others = [...headers].filter(([name, value]) => RESULT_HEADER.test(name) && value !== '' && value !== '0');
  const terms = others.flatMap(([name, value]) =>
    withoutDigits(SETS_TERMS.test(name) ? termsIn(value) : []).map((term) => `the header ${name}: ${term}`),
  );
  return [...new Set([...cookies, ...others.map(([name]) => `the header ${name}`), ...terms])];
}

/** Where a browser sends it. */
function scopeOf(cookie: string): string {
  const [domain = '', path = '/'] = [/; *domain=\.?([^;]*)/i, /; *path=([^;]*)/i].map((each) => each.exec(cookie)?.[1]);
  return domain.toLowerCase() + path;
}

/** A list may grow or change its order, so each item counts alone. */
function termsIn(value: string): string[] {
  return value.split(',').map((item) => item.replace(/;.*/, '').trim().toLowerCase());
}

/** Digits may be a side's own port or namespace, or an id. */
function withoutDigits(texts: readonly string[]): string[] {
  return texts.filter((text) => /^\D{1,100}$/.test(text));
}

/** As in X-Total-Count, or in the query of a redirect such as /cart?payment=declined. */
export function valuesInHeaders(
  headers: ReadonlyMap<string, string> = new Map(),
  location = headers.get('location'),
): FieldValue[] {
  const query = new URLSearchParams(/\?[^#]*/.exec(location ?? '')?.[0]);
  return [
    ...[...headers].flatMap(([name, text]) =>
      VALUE_HEADER.test(name) || countsWork(name, text) ? { name: `the header ${name}`, text } : [],
    ),
    ...[...query].flatMap(([key, text]) => (isResultPair(key, text) ? { name: `the redirect's "${key}"`, text } : [])),
  ].map((field) => ({ ...field, isList: false }));
}

/** As in X-Rows-Inserted. A rate limit's headers tell of the load. */
function countsWork(header: string, text: string): boolean {
  const name = /^x-(?!.*limit)(.*?)(-count)?$/.exec(header)?.[1] ?? '';
  return /^\d+$/.test(text) && isResultName(name) && isOfTheResult(name) && tellsOfWork(name);
}
