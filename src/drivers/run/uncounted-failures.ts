import type { Warning } from '../../warnings';
import { loadToolNamedIn, loadToolsIn } from './load-tools';
import type { Call } from './shell-trace';

// For a command whose output has no count of requests.

const FEWEST_LINES_OF_A_REPORT = 7;
const FILTER = /^([eg]?grep|[gm]?awk|sed|head|tail|cut|jq)$/;
/** The trace does not follow these into the command that they run. */
const RUNS_ELSEWHERE = /^(docker|podman|kubectl|ssh|(ba)?sh)$/;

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
