import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fakeGitHub, TOKEN } from '../support/github.js';
import { ROOT } from '../support/machine.js';
import { ACTION, project, start } from '../support/project.js';

const clusters = () => execFileSync('kind', ['get', 'clusters'], { encoding: 'utf8', stdio: 'pipe' });

/** examples/kind, with its own workflow file, as a repository of its own. */
function repository() {
  const folder = project({
    'event.json': JSON.stringify({ pull_request: { number: 7, head: { ref: 'change' }, base: { ref: 'main' } } }),
  });
  cpSync(join(ROOT, 'examples/kind'), folder, { recursive: true });
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.test', ...args], {
      cwd: folder,
      stdio: 'pipe',
    });
  git('init');
  git('remote', 'add', 'origin', 'https://github.com/org/app');
  git('add', '.');
  git('commit', '--message', 'Add the router');
  return folder;
}

function act(folder, github) {
  const args = [
    ...['pull_request', '--eventpath', 'event.json', '--platform', 'ubuntu-latest=-self-hosted', '--no-cache-server'],
    ...['--artifact-server-addr', '127.0.0.1', '--cache-server-addr', '127.0.0.1', '--action-cache-path', project()],
    ...[
      '--local-repository',
      `org/perf-gate@v1=${ACTION}`,
      '--secret',
      `GITHUB_TOKEN=${TOKEN}`,
      '--env',
      `GITHUB_API_URL=${github.url}`,
    ],
  ];
  return start('act', args, {
    cwd: folder,
    env: { ACT_DISABLE_VERSION_CHECK: '1', KUBECONFIG: join(folder, 'own-kubeconfig') },
  }).ended;
}

test('the workflow passes with one comment, then fails on a slower gate and edits it', async () => {
  const github = await fakeGitHub();
  const folder = repository();
  const clustersBefore = clusters();
  writeFileSync(join(folder, 'own-kubeconfig'), 'not: [even valid');

  const passed = await act(folder, github);
  expect(passed.code, passed.all).toBe(0);
  expect(github.comments).toHaveLength(1);
  const [{ id, body }] = github.comments;
  expect(body).toContain('### ✅ Route cache: both bars cleared');
  expect(body).toContain('| Metric | Bar | Gates off | Gates on | Delta | Verdict |');
  expect(body).toMatch(/Pairing: interleave[\s\S]*Runs on: kind/);
  expect(passed.all).toMatch(/Run Post org\/perf-gate@v1[\s\S]*Deleting the kind cluster/);
  expect(clusters()).toBe(clustersBefore);

  // Now it is the gate that takes the cache away, and the sides take turns on the cluster.
  const config = join(folder, 'perf-gate.yml');
  writeFileSync(config, readFileSync(config, 'utf8').replace('[off, on]', '[on, off]').replace('interleave', 'flip'));
  const failed = await act(folder, github);
  expect(failed.code).not.toBe(0);
  expect(failed.all).toMatch(/Failure - Main org\/perf-gate@v1/);
  expect(github.comments).toMatchObject([{ id, body: expect.stringMatching(/❌ FAIL[\s\S]*Pairing: flip/) }]);
  expect(clusters()).toBe(clustersBefore);
  expect(readFileSync(join(folder, 'own-kubeconfig'), 'utf8')).toBe('not: [even valid');
}, 1_200_000);
