import { spawnSync } from 'node:child_process';
import { mkdtempSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export function hasProgram(name) {
  return spawnSync('sh', ['-c', `command -v ${name}`]).status === 0;
}

/** For each Helm on this machine, its major version and a PATH on which it is `helm`. The lab has Helm 3 as helm3. */
export function helmPaths() {
  return ['helm', 'helm3'].filter(hasProgram).map((name) => {
    const said = (command) => spawnSync('sh', ['-c', command], { encoding: 'utf8' }).stdout.trim();
    const folder = mkdtempSync(join(process.env.PERF_GATE_TEST_FOLDER, 'helm-'));
    symlinkSync(said(`command -v ${name}`), join(folder, 'helm'));
    return [Number(said(`${name} version --short`)[1]), `${folder}:${process.env.PATH}`];
  });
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
