import { failuresIn } from '../../formats/printed-failures';
import type { Warning } from '../../warnings';
import { loadToolNamedIn, loadToolsIn } from './load-tools';
import type { Call } from './shell-trace';

// For a command whose output has no count of requests.

const FEWEST_LINES_OF_A_REPORT = 7;
const FEWEST_FAILURES = 10;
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

/** If the baseline fails in the same way, no comparison shows it. A linter or a search prints many different errors. */
export function repeatedFailure(outputs: readonly string[]): Warning[] {
  const lines = outputs.flatMap((text) => text.split('\n')).filter(Boolean);
  const [{ count = 0, example = '' } = {}] = failuresIn(...outputs)?.byMessage?.values() ?? [];
  const message = `printed the same failure in most of its lines${example && `, such as "${example}"`}, so its time may be that of failing.`;
  return count >= FEWEST_FAILURES && count * 2 > lines.length ? [{ code: 'errors-uncounted', message }] : [];
}
