import { hash } from 'node:crypto';
import { groupsOf } from '../groups';
import type { Work } from '../measure/work';

const LONGEST_MESSAGE = 2000;
const MOST_MESSAGES = 50;
const WORDS = [
  /errors?(?:_?count)?|x?fail(?:ed|ures?)?|exception|traceback|panic|fatal|abnormal|unexpected/,
  /timed out|timeouts?(?!\W{1,3}(?:of )?[\d.]+ ?m?s\b)|(?:giving|gave) up|dead.?letter(?:ed)?|dlq|nack(?:ed)?|unable to(?! complete \d+ samples)|could not|unavailable|bad gateway|gateway time-out/,
  // A count with one of these names is compared as a field.
  /(?:declined|forbidden|unauthori[sz]ed|corrupt(?:ed)?|mismatch(?:ed)?|exhausted)(?!"? *[:=] *\d)/,
  /refused|denied|rejected|skipp(?:ed|ing)|(?:dropp|discard)(?:ed|ing)|aborted|throttled|rate.limited|limiting requests|too many requests|try again later|alert-danger/,
  /non-zero exit|exit(?:ed with)?(?: code| status)? [1-9]\d*|died|crashed|sig(?:kill|segv|abrt)|out of memory|oom|not allowed/,
  /(?:unrecogni[sz]ed|invalid|illegal|unknown) (?:option|flag)|command not found|no such file/,
  // The replies of Redis and memcached.
  /wrong(?:type|pass)|no(?:auth|perm|replicas|script)|misconf|clusterdown|execabort|(?:server|client)_error|not_stored/,
];
/** As in `"failed": 0`. */
const NONE_FOLLOWS = /"? *[:=] *(?:0(?![.\d])|null|<?nil\b|none\b|undefined|false|(?:en|dis)abled|""|\[\])/;
/** As in `error reporting: disabled`. */
const NAMES_A_SETTING =
  / (?:reporting|tracking|monitoring|logging|pages?)\W{1,3}(?:is )?(?:(?:en|dis)abled|on|off)\W*$/;
const MARKS = [
  /\b(?:ok|success|passed|ready|valid|healthy)"? *[:=] *false/,
  /(?<=[a-z])(?:error|exception)(?:: |"(?! *:))|^curl: \(|^\(nil\)$|grpc-status: ?[1-9]/,
  // The text reports of wrk, ab, autocannon, hey and k6.
  /(?<!\b0 )non.2xx|\[[45]\d\d\]\s+\d+ responses|^ *[✗✘✖❌] +[a-z/]|http_req_failed\W+(?!0\.00)\d/,
  // A cell of a table, where the good ones say OK.
  /(?:^|[,;\t])ko[,;\t]\d|[,;\t]ko$/,
  // As Redis replies.
  /^-?(?:err\b|readonly you)/,
  // In HAProxy's log, a session that the server or the proxy refused, broke off or let time out.
  / [SPRID][RQCHDL](?:[-A-Z]{2})? \d+\/\d+\/\d+\//,
  // In the same log, a request that it had to try again.
  / [-A-Za-z]{2}(?:[-A-Z]{2})? (?:\d+\/){4}\+?[1-9]\d* \d+\/\d+/,
  // The levels of pino, klog, nginx and logfmt.
  /"level": ?[56]0\b|^[EF]\d{4} \d\d:|\[(?:err|eror|crit|alert|emerg)\]|level=(?:err|eror|crit)\b/,
];
/** In a system's log. A build or a test prints warnings that say nothing of its work. */
const WARN_LEVEL = /"level": ?(?:40\b|"warn)|level=warn|\[warn(?:ing)?\]|\bWARN(?:ING)?\b|^W\d{4} \d\d:/;
/** In a log or an answer this is a setting, where in a report it is a count. */
export const A_TIME_LIMIT = /\btimeout"? *[:=] *"?\d/gi;
const anyOf = (all: readonly RegExp[]): string => all.map(({ source }) => source).join('|');
/** How programs tell of a failure, but not `no errors` or `timeout 30s`. */
const FAILURE = new RegExp(
  String.raw`(?<!\b(?:0|no|zero|without) )\b(?:${anyOf(WORDS)})\b(?!${NONE_FOLLOWS.source}|${NAMES_A_SETTING.source})|${anyOf(MARKS)}`,
  'gim',
);

export function hasFailure(text: string): boolean {
  return text.search(FAILURE) >= 0;
}

/** The different words by which it tells of one, without their numbers. */
export function failureWordsIn(text: string): string[] {
  return [...new Set(text.match(FAILURE)?.flatMap((words) => (/^[a-z ]+$/i.test(words) ? words.toLowerCase() : [])))];
}

export function failuresIn(...texts: readonly string[]): Work['logged'] {
  const count = texts.reduce((total, text) => total + (text.match(FAILURE)?.length ?? 0), 0);
  const lines = count > 0 ? texts.flatMap((text) => text.split('\n')).filter(hasFailure) : [];
  const errors = errorsOf(lines);
  // The commonest, since the first may be the header of a table.
  const [commonest] = errors?.byMessage?.values() ?? [];
  return { ...errors, count, example: commonest?.example };
}

export function failingLinesIn(lines: readonly string[]): Work['logged'] {
  return errorsOf(lines.filter((line) => hasFailure(line.replace(A_TIME_LIMIT, '')) || WARN_LEVEL.test(line)));
}

/** Lines with the same words, whatever their numbers and ids, are one message. Its key is a hash, since no mask would find a secret's words. */
export function errorsOf(lines: readonly string[]): Work['logged'] {
  const wordsOf = (line: string): string =>
    line
      .slice(0, LONGEST_MESSAGE)
      .match(/\b[a-z_]{2,}\b/gi)
      ?.join(' ') ?? '';
  const groups = groupsOf(lines, wordsOf)
    .sort((left, right) => right.length - left.length)
    .slice(0, MOST_MESSAGES);
  const byMessage = new Map(
    groups.map((same) => [hash('sha1', wordsOf(same[0])), { count: same.length, example: quotable(same[0]) }]),
  );
  return { count: lines.length, example: quotable(lines.at(-1)), byMessage };
}

/** Its first line or its JSON's message, if that is short. A line that was cut could end in part of a secret, which no mask would find. */
export function quotable(text = ''): string | undefined {
  return /^(.{1,100})(\n|$)/.exec(text)?.[1]?.trim() ?? /"(?:msg|message)": ?"([^"\\]{1,100})"/.exec(text)?.[1];
}
