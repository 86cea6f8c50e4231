import { execFileSync } from 'node:child_process';
import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { commitAll, git } from './git.js';
import { TOKEN } from './github.js';
import { ROOT } from './machine.js';
import { ACTION, project, start } from './project.js';

export const clusters = () => execFileSync('kind', ['get', 'clusters'], { encoding: 'utf8', stdio: 'pipe' });

/** The repository org/app, with a copy of `base` and these files, committed. */
export function repository(base, files) {
  const folder = project();
  if (base) cpSync(join(ROOT, base), folder, { recursive: true });
  cpSync(project(files), folder, { recursive: true });
  commitAll(folder);
  git(folder, 'remote', 'add', 'origin', 'https://github.com/org/app');
  return folder;
}

let release;

/** Where the stand-in for actions/checkout finds org/app, and org/perf-gate at v1. */
function originsWith(app) {
  if (!release) {
    release = project();
    cpSync(ACTION, release, { recursive: true });
    commitAll(release);
    git(release, 'tag', 'v1');
  }
  const origins = project({ 'org/.keep': '' });
  symlinkSync(release, join(origins, 'org/perf-gate'));
  symlinkSync(app, join(origins, 'org/app'));
  return origins;
}

/** Runs the folder's workflows for an event, on this machine and against the stand-ins. */
export function act(folder, github, name, event, { args = [], env, origin = folder } = {}) {
  const standIns = {
    'org/perf-gate@v1': ACTION,
    'actions/checkout@v7': join(ROOT, 'tests/fixtures/actions/checkout'),
    'helm/kind-action@v1.14.0': join(ROOT, 'tests/fixtures/actions/kind-action'),
  };
  const variables = { GITHUB_API_URL: github.url, ORIGINS: originsWith(origin), ...github.artifacts.environment };
  const each = (flag, pairs) => Object.entries(pairs).flatMap(([key, value]) => [flag, `${key}=${value}`]);
  const all = [
    ...[name, '--eventpath', join(project({ 'event.json': JSON.stringify(event) }), 'event.json')],
    ...each('--platform', { 'ubuntu-latest': '-self-hosted', 'ubuntu-24.04': '-self-hosted' }),
    ...['--no-cache-server', '--artifact-server-addr', '127.0.0.1', '--cache-server-addr', '127.0.0.1'],
    ...['--no-skip-checkout', '--action-cache-path', project(), '--secret', `GITHUB_TOKEN=${TOKEN}`],
    ...each('--local-repository', standIns),
    ...each('--env', variables),
    ...args,
  ];
  const kubeconfig = join(project(), 'kubeconfig');
  return start('act', all, { cwd: folder, env: { ACT_DISABLE_VERSION_CHECK: '1', KUBECONFIG: kubeconfig, ...env } })
    .ended;
}
