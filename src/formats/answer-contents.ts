import { tally } from '../groups';
import type { Contents } from '../measure/requests';
import { asJsonText, documentIn, isBrokenDocument, jsonIn } from './answer-documents';
import { failureMarksIn, TAG, tellsOfAnError } from './answer-failures';
import { endMarkIn, filledFields, filledInLongAnswer, lastEventIn, partsOfText, valuesIn } from './answer-fields';
import { resultHeaders, valuesInHeaders } from './answer-headers';
import { mediaTypeIn } from './answer-kinds';
import { layoutOf } from './answer-layout';
import { patternsIn } from './answer-patterns';
import { LEAST_SHARE, shortHash, valuesOfFields } from './answer-values';
import { isLong } from './body-ends';

/** A longer answer may speak of errors for other reasons. */
const LONGEST_MESSAGE = 300;
/** A buffer that was never filled. A short header may come first. */
const BLANK = /^.{0,16}[\0 ]{32,}$/s;
const ZEROS = /\0{32,}/g;
/** A file that was filled only in part has a stretch of zeros this long. */
const UNFILLED_SHARE = 0.25;
/** As when a proxy drops Content-Encoding. k6 replaces the second byte, which is no UTF-8. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are gzip's signature
const GZIP = /^\x1f(\x8b|\xef\xbf\xbd)\x08/;
/** By media type, what such a file has near its start. In a body that it takes for text, k6 replaces the bytes that are no UTF-8. */
const SIGNATURES = new Map([
  ['image/png', /^.{1,3}PNG/s],
  ['image/jpeg', /^(\xff\xd8|\xef\xbf\xbd)/],
  ['image/gif', /^GIF8/],
  ['image/webp', /^RIFF/],
  ['application/pdf', /^%PDF/],
  ['application/zip', /^PK/],
]);

export interface SampledAnswer {
  /** Its ends, if it is long. */
  readonly body: string;
  /** A random piece between those. */
  readonly middle?: string;
  /** Of the whole body once it is unpacked. If that is unknown, so is the body's end. */
  readonly size?: number;
  /** It is not packed as its Content-Encoding says. */
  readonly isGarbled?: boolean;
  /** By name in lower case. */
  readonly headers?: ReadonlyMap<string, string>;
  /** Where a redirect that was followed led. */
  readonly location?: string;
  /** What was asked for, where that can differ within a sample. */
  readonly request?: string;
  /** Stands for the headers that say who asked. */
  readonly user?: string;
  /** The short values of the request's own headers, such as a currency. They may name the side. */
  readonly options?: string;
  /** If it follows its user's write to the same URL: whether it has the values that were written. */
  readonly hasWrite?: boolean;
  /** If it follows its user's deletion of one of its items: whether it still has that item's id. */
  readonly hasDeleted?: boolean;
  /** By a key that the request's JSON has too: whether the answer has the request's text wherever it has that key. */
  readonly keptValues?: readonly (readonly [string, boolean])[];
  /** For a message: whether its stream or session had the same one shortly before, and the one just before it. */
  readonly isRepeat?: boolean;
  readonly previous?: string;
}

/** What some answers with a good status said. A service that falls back often keeps the status and the size. */
export function contentsOf(answers: readonly SampledAnswer[]): Contents {
  const bodies = answers.map(({ body }) => body);
  const usual = (names: string[]): Map<string, number> =>
    new Map([...tally(names)].filter(([, count]) => count >= LEAST_SHARE * bodies.length));
  const parsed = answers.map((answer) => documentIn(answer.body, typeOf(answer)));
  const withErrors = answers.filter(tellsOfAnError);
  const filled = usual([
    ...parsed.flatMap((value) => filledFields(value)),
    ...bodies.flatMap(endMarkIn),
    ...answers.flatMap((answer) =>
      isLong(answer.body) ? filledInLongAnswer(asJsonText(answer.body, typeOf(answer))) : [],
    ),
    ...answers.flatMap(({ headers }) => (headers ? resultHeaders(headers) : [])),
  ]);
  const withValues = answers.map(({ request, user, previous, body, headers, ...rest }, at) => ({
    ...rest,
    request: `${request} ${user}`,
    previousFields: previous ? valuesIn(jsonIn(previous)) : [],
    fields: [
      ...valuesInHeaders(headers, rest.location),
      ...lastEventIn(body),
      ...(parsed[at] === undefined ? partsOfText(body, statedSizeIn(headers) ?? rest.size) : valuesIn(parsed[at])),
    ],
  }));
  const layouts = bodies.map(layoutOf);
  const sizes = answers.flatMap(({ size }, at) => (size === undefined ? [] : size * (1 - (layouts[at]?.share ?? 0))));
  const words = usual(
    bodies.filter((body, index) => parsed[index] === undefined && !body.includes('\0')).flatMap(wordsIn),
  );
  return {
    answers: bodies.length,
    withBodies: answers.filter(({ body, size }) => body !== '' || size === 0).length,
    withErrors: withErrors.length,
    errorMessages: withErrors.filter(({ body }) => body.length <= LONGEST_MESSAGE).length,
    failureMarks: tally(answers.flatMap(failureMarksIn)),
    malformed: answers.filter(isMalformed).length,
    sizes: {
      count: sizes.length,
      total: sizes.reduce((total, size) => total + size, 0),
      squares: sizes.reduce((total, size) => total + size ** 2, 0),
    },
    framing: usual([
      ...answers.flatMap(({ headers = [] }) =>
        [...headers].map(([name, value]) => (name === 'content-encoding' ? `${name}: ${value}` : name)),
      ),
      ...layouts.flatMap(({ names }) => names),
    ]),
    filled,
    ...valuesOfFields(withValues),
    patterns: patternsIn(withValues),
    words: new Map([...words].map(([word, count]) => [shortHash(word), count])),
    cut: bodies.filter(isLong).length,
    ...varietyOf(answers),
  };
}

const typeOf = ({ headers }: SampledAnswer): string => mediaTypeIn(headers);

/** It is known without the body, as for HEAD. k6 also counts the characters of a binary body that it takes for text. */
export function statedSizeIn(headers: SampledAnswer['headers']): number | undefined {
  return headers?.has('content-encoding') ? undefined : Number(headers?.get('content-length')) || undefined;
}

function varietyOf(answers: readonly SampledAnswer[]): Pick<Contents, 'distinctRequests' | 'distinctBodies'> {
  const byRequest = new Map(answers.map(({ request, body }) => [request, body]));
  return byRequest.size > 1
    ? { distinctRequests: byRequest.size, distinctBodies: new Set(byRequest.values()).size }
    : {};
}

function isMalformed(answer: SampledAnswer): boolean {
  const [{ body, size, isGarbled }, type] = [answer, typeOf(answer)];
  if (body === '' || size === undefined) return isGarbled === true;
  const isUnfilled = body.match(ZEROS)?.some(({ length }) => length > UNFILLED_SHARE * body.length);
  const isStillPacked = GZIP.test(body) && /^text\/|json|xml|javascript/.test(type);
  return (
    isUnfilled ||
    isStillPacked ||
    BLANK.test(body) ||
    SIGNATURES.get(type)?.test(body) === false ||
    isBrokenDocument(body, type)
  );
}

/** Without the markup, which all pages share. Bytes beyond ASCII are the letters of other scripts. */
function wordsIn(text: string): string[] {
  return [...new Set(text.replace(TAG, ' ').match(/(?<!\w)[a-z\x80-\xff]{3,}(?!\w)/gi))];
}
