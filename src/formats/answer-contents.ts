import { hash } from 'node:crypto';
import { tally } from '../groups';
import type { Contents } from '../measure/requests';
import { filledFields, resultHeaders } from './answer-fields';
import { KEPT_BYTES } from './body-ends';
import { hasFailure } from './printed-failures';
import { namedStatusesIn } from './printed-statuses';

const HASH_DIGITS = 8;
/** A longer answer may speak of errors for other reasons. */
const LONGEST_MESSAGE = 300;
/** Rarer keys are likely to be ids. */
const LEAST_SHARE = 0.02;
/** gRPC-Web, gateways and function platforms tell of a failure in these, under a status of 200. */
const ERROR_HEADER = /^grpc-status$|^x-([a-z-]+-)?error(-?(code|type|message))?$/;

export interface SampledAnswer {
  /** Its ends, if it is long. Such JSON has no fields. */
  readonly body: string;
  /** By name in lower case. */
  readonly headers?: ReadonlyMap<string, string>;
  /** What was asked for, where that can differ within a sample. */
  readonly request?: string;
}

/** What some answers with a good status said. A service that falls back often keeps the status and the size. */
export function contentsOf(answers: readonly SampledAnswer[]): Contents {
  const bodies = answers.map(({ body }) => body);
  const usual = (names: string[]): Map<string, number> =>
    new Map([...tally(names)].filter(([, count]) => count >= LEAST_SHARE * bodies.length));
  const parsed = bodies.map(jsonIn);
  const withErrors = answers.filter(tellsOfAnError);
  const words = usual(
    bodies.filter((body, index) => parsed[index] === undefined && !body.includes('\0')).flatMap(wordsIn),
  );
  return {
    answers: bodies.length,
    withErrors: withErrors.length,
    errorMessages: withErrors.filter(({ body }) => body.length <= LONGEST_MESSAGE).length,
    filled: usual([
      ...parsed.flatMap((value) => filledFields(value)),
      ...answers.flatMap(({ headers }) => (headers ? resultHeaders(headers) : [])),
    ]),
    // These are saved with the run, and no mask would find the words of a secret.
    words: new Map([...words].map(([word, count]) => [hash('sha1', word).slice(0, HASH_DIGITS), count])),
    cut: bodies.filter(({ length }) => length >= KEPT_BYTES.head).length,
    ...varietyOf(answers),
  };
}

function varietyOf(answers: readonly SampledAnswer[]): Pick<Contents, 'distinctRequests' | 'distinctBodies'> {
  const byRequest = new Map(answers.map(({ request, body }) => [request, body]));
  return byRequest.size > 1
    ? { distinctRequests: byRequest.size, distinctBodies: new Set(byRequest.values()).size }
    : {};
}

/** A bulk answer has a status for each of its items. */
function tellsOfAnError({ body, headers = new Map() }: SampledAnswer): boolean {
  const isMarked = [...headers].some(([name, value]) => ERROR_HEADER.test(name) && !/^(0|false|none|)$/i.test(value));
  return isMarked || hasFailure(body) || namedStatusesIn(body).some((status) => status >= 400);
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
