import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { isatty } from 'node:tty';
import { CommanderError } from 'commander';
import { EXIT } from '../analysis/outcome';
import { defused } from '../commands/job-log';
import { exitCodeOfFailure } from '../commands/signals';
import { ExperimentError, Interrupted, UsageError } from '../errors';
import { explained } from '../system/files';
import { printable } from '../words';
import { commandLine } from './commands';
import { displayFor } from './displays';

const environment = { ...process.env };
const write = process.stdout.write.bind(process.stdout);
const safe = environment.GITHUB_ACTIONS ? defused : printable;
// A closed pipe, as after "| head", must not keep the cluster from being deleted.
process.stderr.on('error', () => {});
process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  if (code === 'EPIPE') return;
  console.error(`The report could not be printed: ${message}`);
  process.exitCode = EXIT.error;
});

// @actions/tool-cache expects a runner: it needs these folders, and it writes workflow commands to stdout, which is the report's.
process.env.RUNNER_TEMP ??= tmpdir();
process.env.RUNNER_TOOL_CACHE ??= join(environment.XDG_CACHE_HOME || join(homedir(), '.cache'), 'perf-gate');
process.stdout.write = (): boolean => true;

let typedLines: AsyncIterator<string, undefined> | undefined;
/** The terminal does its own line editing, and sends Ctrl-C as a signal. One reader keeps what is typed ahead. */
async function ask(prompt: string): Promise<string | undefined> {
  write(safe(prompt));
  typedLines ??= createInterface({ input: process.stdin, terminal: false })[Symbol.asyncIterator]();
  return (await typedLines.next()).value;
}

const program = commandLine({
  environment,
  print: (text) => write(safe(text)),
  columns: process.stdout.columns || undefined,
  ask: isatty(0) && isatty(1) ? ask : undefined,
  display: displayFor(process.stderr, environment),
  setExitCode: (code) => {
    process.exitCode = code;
  },
});

try {
  await program.parseAsync();
} catch (thrown) {
  const error = explained(thrown);
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.usage;
  else {
    const isExpected = error instanceof UsageError || error instanceof ExperimentError || error instanceof Interrupted;
    console.error(isExpected ? safe(error.message) : error);
    process.exitCode = exitCodeOfFailure(error);
  }
}
// An abandoned download must not keep the process alive.
write('', () => setImmediate(() => process.stderr.write('', () => process.exit())));
