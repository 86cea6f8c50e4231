import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { clusters } from '../support/act.js';
import { sharedCluster } from '../support/cluster.js';
import { commitAll } from '../support/git.js';
import { fakeGitHub } from '../support/github.js';
import { job } from '../support/job.js';
import { ROOT } from '../support/machine.js';
import { cli, project, startCli, withDefaults, written } from '../support/project.js';

const FIXTURE = join(ROOT, 'tests/fixtures/echo');
const cluster = sharedCluster();
const { tool } = cluster;
const withFixture = (folder) => cpSync(FIXTURE, folder, { recursive: true });
const configWith = (benchmark, more, set) =>
  withDefaults({
    cluster: 'existing',
    variants: { Only: null },
    rounds: 2,
    deploy: [{ helm: { chart: 'chart', set } }],
    expose: { URL: 'echo:80' },
    benchmarks: { b: benchmark },
    metrics: { Time: { value: benchmark.run ? 'b.duration' : 'b.p50', bar: 'under 1000s' } },
    teardown: 'touch down',
    ...more,
  });
const loadWith = (run) => ({
  http: { url: '$URL', duration: '4s', concurrency: 1, timeout: '1s', from: 'runner' },
  during: { at: '500ms', run },
  'max-errors': '100%',
});

function folderWith(config) {
  const folder = project({ 'perf-gate.yml': config });
  withFixture(folder);
  return folder;
}

let first;
beforeAll(async () => {
  const folder = project({
    Dockerfile: 'FROM node:24-slim\nCOPY server.mjs /\nEXPOSE 3000\nCMD ["node", "/server.mjs"]\n',
    'server.mjs': `(await import('node:http')).createServer((_, answer) => setTimeout(() => answer.end(), 20)).listen(3000);
process.on('SIGTERM', () => process.exit());`,
  });
  execFileSync('helm', ['create', 'web'], { cwd: folder });
  commitAll(folder);
  await cli(folder, ['init']);
  first = await cli(folder, ['run', '--rounds', '1', '--keep-cluster']);
  cluster.takeOverFrom(first);
  const loading = { cluster: 'kind', images: [{ tag: 'echo:test', build: '.' }], deploy: [], expose: {}, rounds: 1 };
  await cli(folderWith(configWith({ run: 'true' }, loading)), ['run', '--cluster-name', cluster.name]);
});
afterAll(cluster.remove);

test("init alone gives a verdict on a Dockerfile and helm create's chart", () => {
  const { results, warnings, all } = first;
  expect([results.complete, results.error, warnings], all).toEqual([
    true,
    null,
    expect.arrayContaining(['same-commit']),
  ]);
  expect(results.rows.filter(({ verdict }) => /^(pass|fail)$/.test(verdict))).toHaveLength(2);
});

describe('on a cluster that is not the gate’s own', () => {
  afterAll(() => expect(cluster.leftovers()).toEqual([]));
  const HANG = '[ "${ROUND:-2}" = 2 ] || exit 0; [ ! -e hung ] || exit 0; echo $$ > hung; sleep 300';
  const hangingIn = {
    setup: configWith({ run: 'true' }, { setup: [{ helm: 'chart' }, HANG] }),
    deploy: configWith({ run: 'true' }, { deploy: [{ helm: 'chart' }, HANG] }),
    load: configWith({ run: HANG }, {}, { clusterRole: true }),
    teardown: configWith({ run: 'true' }, { rounds: 1, teardown: [HANG, 'touch down'] }),
  };

  test.concurrent.each([
    ['SIGTERM', 'setup', 0],
    ['SIGINT', 'deploy', 1],
    ['SIGKILL', 'teardown', 1],
  ])('%s in %s leaves nothing', async (signal, phase, rounds) => {
    const [folder, temporary] = [folderWith(hangingIn[phase]), project()];
    const { child, ended } = startCli(folder, ['run'], { KUBECONFIG: cluster.kubeconfig, TMPDIR: temporary });
    await written(folder, 'hung');
    child.kill(signal);
    await ended;
    await vi.waitFor(() => expect(readdirSync(temporary)).toEqual([]), { timeout: 120_000 });
    const { results } = await cli(folder, ['report', 'perf-gate-results']);
    expect([results.verdict, results.rows[0].rounds, existsSync(join(folder, 'down'))]).toEqual([
      'error',
      rounds,
      true,
    ]);
  });

  test.concurrent.each([
    ['silent', 'curl -s -m 0.2 $URL/stick || true', {}, /the system stopped answering/],
    ['deleted', 'kubectl delete pods --all --wait=false', {}, /Pod .* was deleted/],
    [
      'killed for its memory',
      'curl -s $URL/hog || true',
      { memory: '100Mi' },
      /Pod .* restarted \((out of memory|exit code 137)\)/,
    ],
  ])('a pod that is %s under load is an ERROR', async (_, command, set, cause) => {
    const config = configWith(loadWith(command), {}, set);
    const { code, stdout } = await cli(folderWith(config), ['run'], { KUBECONFIG: cluster.kubeconfig });
    expect([code, stdout]).toEqual([3, expect.stringMatching(cause)]);
  });

  test('after SIGKILL under load, the post step removes the namespaces and what lies outside them', async () => {
    const running = job(await fakeGitHub(), hangingIn.load, {
      prepare: withFixture,
      env: { KUBECONFIG: cluster.kubeconfig },
    });
    await written(running.folder, 'hung');
    expect(cluster.leftovers()).toContainEqual(expect.stringContaining('echo-reader'));
    running.child.kill('SIGKILL');
    expect((await running).post.stdout).not.toContain('::warning::');
    expect([cluster.leftovers(), existsSync(join(running.folder, 'down'))]).toEqual([[], true]);
  });
});

test.each(['SIGINT', 'SIGKILL'])('after %s while the cluster is made, the post step deletes it', async (signal) => {
  const before = clusters();
  const running = job(await fakeGitHub(), configWith({ run: 'true' }, { cluster: 'kind' }), { prepare: withFixture });
  await vi.waitFor(() => expect(clusters()).not.toBe(before), { timeout: 120_000, interval: 300 });
  running.child.kill(signal);
  expect([(await running).code === 0, clusters()]).toEqual([false, before]);
});

// The last test: it takes the shared cluster with it.
test('when Docker and the API server go in mid-load, the cause is named and teardown runs', async () => {
  const engine = tool('docker', 'context', 'inspect', '--format', '{{.Endpoints.docker.Host}}').trim();
  const socket = join(project(), 'docker.sock');
  const relay = createServer({ allowHalfOpen: true }, (client) => {
    const upstream = connect({ path: engine.replace('unix://', ''), allowHalfOpen: true });
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ])
      from.on('error', () => to.destroy()).pipe(to);
  }).listen(socket);
  await once(relay, 'listening');
  const fault = `[ $ROUND = 1 ] || { docker kill ${cluster.name}-control-plane; rm ${socket}; }`;
  const folder = folderWith(configWith(loadWith(fault), { cluster: 'kind' }));
  const run = () => cli(folder, ['run', '--cluster-name', cluster.name], { DOCKER_HOST: `unix://${socket}` });
  const { code, stdout, results } = await run();
  expect([code, results.rows[0].rounds, existsSync(join(folder, 'down'))], stdout).toEqual([3, 1, true]);
  expect(stdout).toMatch(/Kubernetes API.*Is the cluster/);
  expect(await run()).toMatchObject({ code: 3, stdout: expect.stringContaining('The Docker engine does not answer') });
  relay.close();
});
