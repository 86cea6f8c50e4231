import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export function hasProgram(name) {
  return spawnSync('sh', ['-c', `command -v ${name}`]).status === 0;
}

/** A process that has ended but was not yet reaped does not count. */
export function isRunning(pid) {
  const { stdout } = spawnSync('ps', ['-o', 'stat=', '-p', String(pid)], { encoding: 'utf8' });
  return /^[^Z]/.test(stdout.trim());
}

/** The path of a Chromium, if the machine has one. */
export function findChromium() {
  const script = 'command -v chromium || command -v google-chrome';
  return spawnSync('sh', ['-c', script], { encoding: 'utf8' }).stdout.trim() || undefined;
}

/** Whether a test may mount a small disk of its own. */
export function canMount() {
  return spawnSync('unshare', ['--map-root-user', '--mount', 'true']).status === 0;
}
