import { marksFailure } from '../measure/field-names';
import { STARTS_AS_JSON } from './answer-documents';
import { emptyInTheMiddle, PLACEHOLDER } from './answer-fields';
import { A_TIME_LIMIT, failureWordsIn, hasFailure } from './printed-failures';
import { namedStatusesIn } from './printed-statuses';

// How an answer with a good status tells of a failure.

/** gRPC-Web, gateways and function platforms use these. */
const ERROR_HEADER = /^grpc-status$|^x-([a-z-]+-)?error(-?(code|type|message))?$/;
/** As in `X-Write: dropped`. A cache may well skip a request. */
const OWN_HEADER = /^x-(?!.*cache)/;
const ONE_WORD = /^[a-z]+$/i;
/** A page does not show these. A piece of one may begin or end within them. */
const HIDDEN = /<(script|style|template)\b.*?(?:<\/\1>|$)|^(?:(?!<script\b).)*?<\/script>/gis;
const DATA_IN_A_PAGE = /^<script[^<>]*json/i;
const TRUE_MEMBER = /"([\w-]{1,40})": ?true/g;
/** In the bytes of UTF-8: the replacement character, or a letter that was encoded twice. */
const WRONG_ENCODING = /\xef\xbf\xbd|\xc3\x83\xc2/;
/** As in "cr?me", where a letter could not be encoded. A link has a slash before it, or a query after it. */
const LOST_LETTER = /[\s">][a-z]{1,30}\?{1,3}[a-z]{1,30}[\s"<,]/i;
const UNFILLED = /\0{4000}/;
/** As a page shows a value that it lacks. */
const NO_VALUE = /(>|: )(--+|\xe2\x80\x94|&mdash;|N\/A) ?</;
export const TAG = /<[^<>]*>/g;

interface Answer {
  readonly body: string;
  readonly middle?: string;
  readonly headers?: ReadonlyMap<string, string>;
}

/** A bulk answer has a status for each of its items. */
export function tellsOfAnError({ body, headers = new Map() }: Answer): boolean {
  const text = withoutCode(body);
  return (
    failingHeaders(headers).length > 0 ||
    hasPlaceholder(body) ||
    hasFailure(text) ||
    namedStatusesIn(text).some((status) => status >= 400)
  );
}

/** Each is counted alone, since most pages speak of errors somewhere. */
export function failureMarksIn({ body, middle = '', headers = new Map() }: Answer): string[] {
  const text = [middle, body].map((each) => withoutCode(each).replace(TAG, ' ')).join('\n');
  const flags = Array.from(text.matchAll(TRUE_MEMBER), ([, name = '']) => name);
  return [
    ...failingHeaders(headers).map((name) => `the header ${name}`),
    ...[...new Set(flags)].filter((name) => marksFailure(name, 'true')).map((name) => `"${name}": true`),
    ...(middle ? emptyInTheMiddle(body, middle) : []).map((key) => `"${key}" empty or zero far inside the body`),
    ...(hasPlaceholder(body, middle) ? ['a placeholder or a part of a template'] : []),
    ...(UNFILLED.test(middle) ? ['a stretch of zeros far inside the body'] : []),
    ...([body, middle].some((each) => NO_VALUE.test(each)) ? ['a dash or N/A in place of a value'] : []),
    ...(WRONG_ENCODING.test(text) && !body.includes('\0') ? ['letters in the wrong encoding'] : []),
    ...(LOST_LETTER.test(text) && !body.includes('\0') ? ['a question mark in place of a letter'] : []),
    ...failureWordsIn(text).map((words) => `"${words}"`),
  ];
}

function hasPlaceholder(body: string, middle = ''): boolean {
  return !STARTS_AS_JSON.test(body) && [body, middle].some((text) => PLACEHOLDER.test(text.replace(HIDDEN, '')));
}

function failingHeaders(headers: ReadonlyMap<string, string>): string[] {
  const isFailing = (name: string, value: string): boolean =>
    ERROR_HEADER.test(name)
      ? !/^(0|false|none|)$/i.test(value)
      : marksFailure(name.replaceAll('-', '.'), value) ||
        (OWN_HEADER.test(name) && ONE_WORD.test(value) && hasFailure(value));
  return [...headers].flatMap(([name, value]) => (isFailing(name, value) ? name : []));
}

function withoutCode(body: string): string {
  return body.replace(HIDDEN, (part) => (DATA_IN_A_PAGE.test(part) ? part : '')).replace(A_TIME_LIMIT, '');
}
