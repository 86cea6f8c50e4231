import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { cleanUpAfter } from '../commands/clean-up';
import { withoutCredentials } from '../system/programs';
import type { Terminal } from './options';

const COMMAND = 'clean-up-after';

/** A shell waits on a pipe, which closes when this process ends, even by SIGKILL. It costs the measurement nothing. */
export function startWatchdog(scratch: string): void {
  const script = `read -r _; [ ! -d "$2" ] || exec "$0" "$1" ${COMMAND} "$2"`;
  const watchdog = spawn('/bin/sh', ['-c', script, process.execPath, fileURLToPath(import.meta.url), scratch], {
    env: withoutCredentials(process.env),
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  watchdog.on('error', () => {}).unref();
  (watchdog.stdin as Socket).unref();
}

export function addWatchdogCommand(program: Command, { environment, display }: Terminal): void {
  program.command(`${COMMAND} <scratch>`, { hidden: true }).action(async (scratch: string) => {
    await cleanUpAfter(scratch, { environment, log: (message) => display.log(message) });
  });
}
