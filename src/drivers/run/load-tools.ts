import { basename } from 'node:path';
import { timedIn } from './hyperfine-commands';
import type { Call } from './shell-trace';

const NAMES = 'wrk2?|ab|hey|oha|autocannon|vegeta|ghz';
const TOOL = new RegExp(`^(${NAMES})$`);
const IN_A_COMMAND = new RegExp(String.raw`(?<![\w.$-])(${NAMES})["']?\s`);
/** Their requests cannot be read off the command, and so are not sent again. */
const OTHER_TOOLS =
  /(?<![\w.$-])(k6(:[\w.-]+)?["']? run|locust|jmeter|artillery|siege|bombardier|h2load|fortio|(redis|valkey)-benchmark|memtier_benchmark|pgbench|mysqlslap)["']?\s/;
/** Programs that run another on this machine, and their arguments. */
const WRAPPER = /^(nice|ionice|chrt|taskset|timeout|env|time|exec|npx|stdbuf|-[\w-]+|\d[\w,.-]*|\w+=.*)$/;

export function loadToolNamedIn(command: string): string | undefined {
  return IN_A_COMMAND.exec(command)?.[1];
}

/** Whether it sends requests by a tool that does not show their answers. */
export function hidesAnswers(command: string): boolean {
  return (
    IN_A_COMMAND.test(command) ||
    OTHER_TOOLS.test(command) ||
    timedIn(command).some((each) => /\bcurl [^|]*$/.test(each))
  );
}

/** Each with the tool's bare name first. */
export function loadToolsIn(calls: readonly Call[]): Call[] {
  return calls.flatMap((call) => {
    const at = call.findIndex((word) => !WRAPPER.test(basename(word)));
    const name = basename(call[at] ?? '');
    return TOOL.test(name) ? [[name, ...call.slice(at + 1)]] : [];
  });
}
