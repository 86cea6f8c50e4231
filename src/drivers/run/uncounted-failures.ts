import type { Warning } from '../../warnings';
import { loadToolNamedIn, loadToolsIn } from './load-tools';
import type { Call } from './shell-trace';

// For a command whose output has no count of requests.

const FEWEST_LINES_OF_A_REPORT = 7;
const FILTER = /^([eg]?grep|[gm]?awk|sed|head|tail|cut|jq)$/;
/** The trace does not follow these into the command that they run. */
const RUNS_ELSEWHERE = /^(docker|podman|kubectl|ssh|(ba)?sh)$/;
const CURL = /\bcurl (?:'[^']*'|"[^"]*"|[^\n;|'"&]|&>)*/g;
const DISCARDS = /(-\w*o|--output|(?<!2)>) *\/dev\/null/;
const FAILS = / -[a-zA-Z]*f[a-zA-Z]*\b| --fail/;
const PRINTS_STATUS = /%\{(http_code|response_code|json)\}|-w ?["']?@/;
const REPEATS_CURL = /\b(for|xargs|hyperfine)\b.*\bcurl /s;

export function filteredReport(calls: readonly Call[], stdout: string): Warning[] {
  const elsewhere = calls.flatMap((call) => (RUNS_ELSEWHERE.test(call[0] ?? '') ? `${call.join(' ')} ` : [])).join('');
  const tool = loadToolsIn(calls).at(-1)?.[0] ?? loadToolNamedIn(elsewhere);
  const piped = [...elsewhere.matchAll(/\| *(\w+)/g)].map(([, program]) => program);
  const filter = [...calls.map(([program]) => program), ...piped].find((program = '') => FILTER.test(program));
  const message = `runs ${tool} with ${filter}, and what is read has no count of requests, so failed ones may go unseen. Print the whole report, and use "parse: auto".`;
  return tool && filter && stdout.split('\n').length < FEWEST_LINES_OF_A_REPORT
    ? [{ code: 'errors-uncounted', message }]
    : [];
}

/** A single call beside other work may only be a helper, and a loop that breaks only waits. */
export function uncheckedCurl(command: string): Warning[] {
  const calls = command.match(CURL) ?? [];
  const isTheWork = (REPEATS_CURL.test(command) && !/\bbreak\b/.test(command)) || calls.join() === command.trim();
  const isUnchecked = calls.every((call) => DISCARDS.test(call) && !FAILS.test(call)) && !PRINTS_STATUS.test(command);
  const message = 'runs curl and discards the answer, so a 500 is timed like a success. Add "--fail" to it.';
  return calls.length > 0 && isTheWork && isUnchecked ? [{ code: 'errors-uncounted', message }] : [];
}
