import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commitAll } from '../support/git.js';
import { ROOT } from '../support/machine.js';
import { DIST, project, start, withDefaults } from '../support/project.js';
import { recordingServer } from '../support/recording-server.js';

const npm = (cwd, ...args) => execFileSync('npm', [...args, '--offline', '--silent'], { cwd, encoding: 'utf8' }).trim();
const USE = `import { judge } from 'perf-gate';
const { verdict } = judge({ baseline: [9, 9, 9], candidate: [4, 4, 4], bar: 'at least 20% lower' });
console.log(verdict);`;

/** The repository as a release has it. */
function release() {
  const folder = project();
  for (const name of ['package.json', 'package-lock.json', 'action.yml', 'perf-gate.schema.json', '.gitignore'])
    cpSync(join(ROOT, name), join(folder, name));
  cpSync(DIST, join(folder, 'dist'), { recursive: true });
  return folder;
}

test.each([
  ['npm pack', (folder) => join(folder, npm(folder, 'pack'))],
  ['a git URL', (folder) => `git+file://${folder}#${commitAll(folder)}`],
])('installed from %s, the command runs and the library has types', async (_, sourceOf) => {
  const { url, requests } = await recordingServer();
  const cwd = project({
    'package.json': '{"type": "module"}',
    'perf-gate.yml': withDefaults({
      benchmarks: { b: { http: { url: `${url}/$GATE`, requests: 5 } } },
      metrics: { Sent: 'b.requests' },
    }),
    'use.js': USE,
    'typed.ts': USE.replace('console.log(verdict)', 'const wrong: number = verdict'),
  });
  npm(cwd, 'install', sourceOf(release()));
  const { code, all } = await start(join(cwd, 'node_modules/.bin/perf-gate'), ['run'], { cwd }).ended;
  expect([code, requests.length], all).toEqual([0, 30]);
  expect(execFileSync(process.execPath, ['use.js'], { cwd, encoding: 'utf8' })).toBe('pass\n');
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', 'typed.ts'];
  const { stdout } = spawnSync(join(ROOT, 'node_modules/.bin/tsc'), flags, { cwd, encoding: 'utf8' });
  expect(stdout.match(/^\S.*/gm)).toEqual([expect.stringMatching(/typed.ts\(3,7\).*not assignable to type 'number'/)]);
});
