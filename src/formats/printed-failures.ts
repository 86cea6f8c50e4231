import type { Work } from '../measure/work';

const WORDS = [
  /errors?(?:_?count)?|x?fail(?:ed|ures?)?|exception|traceback|panic|fatal|abnormal|unexpected/,
  /timed out|timeouts?(?!\W{1,3}(?:of )?[\d.]+ ?m?s\b)|giving up|unable to|could not|unavailable/,
  /refused|denied|rejected|skipp(?:ed|ing)|dropp(?:ed|ing)|aborted|throttled|rate.limited|limiting requests/,
  /non-zero exit|died|crashed|sig(?:kill|segv|abrt)|out of memory/,
];
/** As in `"failed": 0`. */
const NONE_FOLLOWS = /"? *[:=] *(?:0(?![.\d])|null|false|""|\[\])/;
const MARKS = [
  /\b(?:ok|success|passed|ready|valid|healthy)"? *[:=] *false/,
  /(?<=[a-z])(?:error|exception): |^curl: \(|grpc-status: ?[1-9]/,
  // The levels of pino, klog, nginx and logfmt.
  /"level": ?[56]0\b|^[EF]\d{4} \d\d:|\[(?:err|eror|crit|alert|emerg)\]|level=(?:err|eror|crit)\b/,
];
const anyOf = (all: readonly RegExp[]): string => all.map(({ source }) => source).join('|');
/** How programs tell of a failure, but not `0 errors` or `timeout 30s`. */
const FAILURE = new RegExp(
  String.raw`(?<!\b0 )\b(?:${anyOf(WORDS)})\b(?!${NONE_FOLLOWS.source})|${anyOf(MARKS)}`,
  'gim',
);

export function failuresIn(...texts: readonly string[]): Work['logged'] {
  const all = texts.flatMap((text) => [...text.matchAll(FAILURE)]);
  const { input = '', index = 0 } = all[0] ?? {};
  return { count: all.length, example: quotable(input.slice(input.lastIndexOf('\n', index) + 1)) };
}

export function failingLinesIn(lines: readonly string[]): Work['logged'] {
  const failing = lines.filter((line) => line.search(FAILURE) >= 0);
  return { count: failing.length, example: quotable(failing.at(-1)) };
}

/** Its first line, if that is short. A line that was cut could end in part of a secret, which no mask would find. */
export function quotable(text = ''): string | undefined {
  return /^(.{1,100})(\n|$)/.exec(text)?.[1]?.trim();
}
