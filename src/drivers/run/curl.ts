import type { Values } from '../../settings/variables';
import type { Warning } from '../../warnings';
import { QUOTED, timedBy, timedIn, wordsOf } from './hyperfine-commands';
import type { SentRequest } from './sent-requests';
import type { Call } from './shell-trace';

// A command that times curl and throws its answers away.

const CURL = /\bcurl (?:'[^']*'|"[^"]*"|[^\n;|'"&]|&>)*/g;
const DISCARDS = /(-\w*o|--output|(?<!2)>) *\/dev\/null/;
const LOOP_DISCARDS = /\bdone *&?> *\/dev\/null/;
const FAILS = / -[a-zA-Z]*f[a-zA-Z]*\b| --fail/;
const PRINTS_STATUS = /%\{(http_code|response_code|json)\}|-w ?["']?@/;
const REPEATS_CURL = /\b(for|xargs|hyperfine)\b.*\bcurl /s;
/** These leave the request a plain GET. */
const FLAG = {
  alone: /^(-[fsS]+|--(fail|silent|show-error))$/,
  withValue: /^(-[fsS]*[owmH]|--(output|write-out|max-time|header))$/,
};
/** One more such request would add much to the run. */
const SLOWEST_MS = 500;
const USUAL_RUNS_OF_HYPERFINE = 10;

/** A single call beside other work may only be a helper, and a loop that breaks only waits. */
export function timesCurlAlone(command: string): boolean {
  if (curlsOfHyperfine(command)) return true;
  const calls = command.match(CURL) ?? [];
  const isTheWork = (REPEATS_CURL.test(command) && !/\bbreak\b/.test(command)) || calls.join() === command.trim();
  return calls.length > 0 && isTheWork && (LOOP_DISCARDS.test(command) || calls.every((call) => DISCARDS.test(call)));
}

/** One call whose answer goes to a filter, which checks only a part of it. */
export function pipesCurl(command: string): boolean {
  const [call = ''] = command.match(CURL) ?? [];
  return (
    call !== '' && command.trim().startsWith(`${call}|`) && !/\n|;|&&|\|\|/.test(command.trim().replace(QUOTED, ''))
  );
}

/** Undefined if it times anything else. */
function curlsOfHyperfine(command: string): string[] | undefined {
  const timed = timedIn(command);
  return timed.length > 0 && timed.every((each) => each.match(CURL)?.[0] === each) ? timed : undefined;
}

export function uncheckedCurl(command: string): Warning[] {
  const timed = curlsOfHyperfine(command);
  const isChecked = timed
    ? timed.every((call) => FAILS.test(call))
    : command.match(CURL)?.some((call) => FAILS.test(call)) || PRINTS_STATUS.test(command);
  const message = 'runs curl and discards the answer, so a 500 is timed like a success. Add "--fail" to it.';
  return timesCurlAlone(command) && !isChecked ? [{ code: 'errors-uncounted', message }] : [];
}

export function curlRequestsIn(calls: readonly Call[], durationMs: number, values: Values): SentRequest[] {
  const own = calls.filter(([program]) => program === 'curl');
  const timed = calls.flatMap(timedBy).flatMap((each) => (each.startsWith('curl ') ? [wordsOf(each, values)] : []));
  const eachMs = durationMs / (own.length + USUAL_RUNS_OF_HYPERFINE * timed.length);
  return eachMs > SLOWEST_MS ? [] : [...own, ...timed].flatMap(([, ...words]) => requestOf(words));
}

function requestOf(words: string[]): SentRequest[] {
  const [headers, others]: [Record<string, string>, string[]] = [{}, []];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const value = FLAG.withValue.test(word) ? (words.shift() ?? '') : undefined;
    const [, name, text = ''] = (/(H|header)$/.test(word) && /^([\w-]+): *(.+)/.exec(value ?? '')) || [];
    if (name) headers[name.toLowerCase()] = text;
    else if (value === undefined && !FLAG.alone.test(word)) others.push(word);
  }
  const [url, another] = others;
  // Brackets and braces make a pattern of a URL.
  return url && !another && !/[[{]/.test(url) ? [{ method: 'GET', url, headers, concurrency: 1, mayWrite: true }] : [];
}
