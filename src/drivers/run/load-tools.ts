import { basename } from 'node:path';
import type { Warning } from '../../warnings';
import type { Call } from './shell-trace';

const NAMES = 'wrk2?|ab|hey|oha|autocannon|vegeta|ghz';
const TOOL = new RegExp(`^(${NAMES})$`);
const IN_A_COMMAND = new RegExp(String.raw`(?<![\w.$-])(${NAMES})["']?\s`);
/** Programs that run another on this machine, and their arguments. */
const WRAPPER = /^(nice|ionice|chrt|taskset|timeout|env|time|exec|npx|stdbuf|-[\w-]+|\d[\w,.-]*|\w+=.*)$/;
const FEWEST_LINES_OF_A_REPORT = 7;
const FILTER = /^([eg]?grep|[gm]?awk|sed|head|tail|cut|jq)$/;

export function namesALoadTool(command: string): boolean {
  return IN_A_COMMAND.test(command);
}

/** Each with the tool's bare name first. */
export function loadToolsIn(calls: readonly Call[]): Call[] {
  return calls.flatMap((call) => {
    const at = call.findIndex((word) => !WRAPPER.test(basename(word)));
    const name = basename(call[at] ?? '');
    return TOOL.test(name) ? [[name, ...call.slice(at + 1)]] : [];
  });
}

/** For a command whose output had no count of requests. */
export function filteredReport(calls: readonly Call[], stdout: string): Warning[] {
  const [tool] = loadToolsIn(calls).at(-1) ?? [];
  const [filter] = calls.find(([program = '']) => FILTER.test(program)) ?? [];
  const message = `runs ${tool} with ${filter}, and what is read has no count of requests, so failed ones may go unseen. Print the whole report, and use "parse: auto".`;
  return tool && filter && stdout.split('\n').length < FEWEST_LINES_OF_A_REPORT
    ? [{ code: 'errors-uncounted', message }]
    : [];
}
