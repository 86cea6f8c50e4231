// Runs one of the bundle's programs for each message, as if this process had been started for it.
import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';
import { pathToFileURL } from 'node:url';

const { exit, stdout, stderr } = process;
const write = stdout.write;
let runs = 0;
let speed = 1;

// The pauses and timeouts of requests to GitHub go through these two.
const [{ setTimeout: pause }, { timeout }] = [timers, AbortSignal];
timers.setTimeout = (ms, ...rest) => pause(ms / speed, ...rest);
AbortSignal.timeout = (ms) => timeout.call(AbortSignal, Math.ceil(ms / speed));
syncBuiltinESMExports();

process.on('disconnect', () => exit());
process.on('message', async ({ script, args, cwd, env, clockSpeed = 1 }) => {
  speed = clockSpeed;
  for (const name of Object.keys(process.env)) delete process.env[name];
  for (const [name, value] of Object.entries(env)) process.env[name] = value;
  process.chdir(cwd);
  process.argv = [process.execPath, script, ...args];
  process.exitCode = undefined;
  const exited = new Promise((resolve) => {
    process.exit = resolve;
  });
  // The query makes Node evaluate the entry file again. The chunks that it imports stay loaded.
  await import(`${pathToFileURL(script)}?${++runs}`);
  if (!script.endsWith('post.js')) await exited;
  stdout.write = write;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.removeAllListeners(signal);
  for (const stream of [stdout, stderr]) stream.removeAllListeners('error').write(`\0exit ${process.exitCode ?? 0}\0`);
});
