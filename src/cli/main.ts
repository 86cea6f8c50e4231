import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { CommanderError } from 'commander';
import { ExperimentError, UsageError } from '../errors';
import { exitCodeOfFailure } from '../gate/signals';
import { EXIT } from '../results/outcome';
import { commandLine } from './commands';
import { displayFor } from './displays';

const environment = { ...process.env };
const print = process.stdout.write.bind(process.stdout);
// A closed pipe, as after "| head", must not keep the cluster from being deleted.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

// @actions/tool-cache expects a runner: it needs these folders, and it writes workflow commands to stdout, which is the report's.
process.env.RUNNER_TEMP ??= tmpdir();
process.env.RUNNER_TOOL_CACHE ??= join(environment.XDG_CACHE_HOME || join(homedir(), '.cache'), 'perf-gate');
process.stdout.write = (): boolean => true;

const program = commandLine({
  environment,
  print,
  columns: process.stdout.columns || undefined,
  display: displayFor(process.stderr, environment),
  setExitCode: (code) => {
    process.exitCode = code;
  },
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.usage;
  else {
    console.error(error instanceof UsageError || error instanceof ExperimentError ? error.message : error);
    process.exitCode = exitCodeOfFailure(error);
  }
}
// An abandoned download must not keep the process alive.
print('', () => process.stderr.write('', () => process.exit()));
