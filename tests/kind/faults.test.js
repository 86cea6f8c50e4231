import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { clusters } from '../support/act.js';
import { inTurn, sharedCluster } from '../support/cluster.js';
import { commitAll } from '../support/git.js';
import { fakeGitHub } from '../support/github.js';
import { job } from '../support/job.js';
import { canMount, isRunning, ROOT } from '../support/machine.js';
import { cli, project, startCli, withDefaults, written } from '../support/project.js';
import { FILL, runOnASmallDisk } from '../support/small-disk.js';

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

function folderWith(config, files) {
  const folder = project({ 'perf-gate.yml': config, ...files });
  withFixture(folder);
  return folder;
}

describe('on a cluster that is not the gate’s own', () => {
  afterAll(() => expect(cluster.leftovers()).toEqual([]));
  const HANG = '[ "${ROUND:-2}" = 2 ] || exit 0; [ ! -e hung ] || exit 0; echo $$ > hung; sleep 300';
  const hangingIn = {
    setup: configWith({ run: 'true' }, { setup: [{ helm: 'chart' }, HANG] }),
    deploy: configWith({ run: 'true' }, { deploy: [{ helm: 'chart' }, HANG] }),
    load: configWith({ run: HANG }, {}, { clusterRole: true }),
    teardown: configWith({ run: 'true' }, { rounds: 1, teardown: [HANG, 'touch down'] }),
  };

  test.concurrent("init alone gives a verdict on a Dockerfile and helm create's chart", async () => {
    const folder = project({
      Dockerfile: 'FROM node:24-slim\nCOPY server.mjs /\nEXPOSE 3000\nCMD ["node", "/server.mjs"]\n',
      'server.mjs': `(await import('node:http')).createServer((_, answer) => setTimeout(() => answer.end(), 20)).listen(3000);
process.on('SIGTERM', () => process.exit());`,
    });
    execFileSync('helm', ['create', 'web'], { cwd: folder });
    commitAll(folder);
    await cli(folder, ['init']);
    const { results, warnings, all } = await cli(folder, ['run', '--rounds', '1', '--cluster-name', cluster.name]);
    expect([results.complete, results.error, warnings], all).toEqual([
      true,
      null,
      expect.arrayContaining(['same-commit']),
    ]);
    expect(results.rows.filter(({ verdict }) => /^(pass|fail)$/.test(verdict))).toHaveLength(3);
  });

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

  test.concurrent('a step that hangs and ignores SIGTERM is ended at its timeout', async () => {
    const hanging = { run: `trap '' TERM; ${HANG}`, timeout: '3s' };
    const folder = folderWith(configWith({ run: 'true' }, { deploy: [{ helm: 'chart' }, hanging] }));
    const { code, stdout, results, read } = await cli(folder, ['run'], { KUBECONFIG: cluster.kubeconfig });
    expect([code, stdout]).toEqual([3, expect.stringContaining('was not done after 3s')]);
    expect([results.rows[0].rounds, isRunning(read('hung').trim()), existsSync(join(folder, 'down'))]).toEqual([
      1,
      false,
      true,
    ]);
  });

  test.skipIf(!canMount()).concurrent.each([
    ['full', FILL],
    ['nearly-full', `${FILL}; truncate -s -48K small/filler`],
  ])('a %s disk under the results and the temporary folder is an ERROR, and setup is undone', async (kind, fill) => {
    const names = [`echo-${kind}-1`, `echo-${kind}-2`];
    const roleOf = (name) => ({ apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'ClusterRole', metadata: { name } });
    const setup = names.map((name) => ({ apply: `${name}.yaml` }));
    const config = configWith({ run: `[ $ROUND = 1 ] || { ${fill}; false; }` }, { setup });
    const folder = folderWith(config, Object.fromEntries(names.map((name) => [`${name}.yaml`, roleOf(name)])));
    const env = { KUBECONFIG: cluster.kubeconfig, TMPDIR: join(folder, 'small') };
    const { code, all } = await runOnASmallDisk(folder, ['--out', 'small/out'], env);
    expect([code, all]).toEqual([3, expect.stringMatching(/no space left|The disk is full/)]);
    expect(all).not.toContain('Undoing setup failed');
    const saved = JSON.parse((await cli(folder, ['report', 'left/out', '--format', 'json'])).stdout);
    expect([saved.verdict, saved.rows[0].rounds, existsSync(join(folder, 'down'))], all).toEqual(['error', 1, true]);
    expect(cluster.leftovers()).not.toContainEqual(expect.stringContaining(`echo-${kind}`));
  });

  test.concurrent.each([
    ['silent', 'curl -s -m 1 $URL/stick || true', {}, /the system stopped answering/],
    ['deleted', 'kubectl delete pods --all --wait=false', {}, /Pod .* was deleted/],
    [
      'killed for its memory',
      `curl -s $URL/hog || kubectl wait pods --all --for 'jsonpath={.status.containerStatuses[0].restartCount}=1' --timeout 60s`,
      { memory: '100Mi' },
      /Pod .* restarted \((out of memory|exit code 137)\)/,
    ],
  ])('a pod that is %s under load is an ERROR', async (_, command, set, cause) => {
    const config = configWith(loadWith(command), {}, set);
    const { code, stdout } = await cli(folderWith(config), ['run'], { KUBECONFIG: cluster.kubeconfig });
    expect([code, stdout]).toEqual([3, expect.stringMatching(cause)]);
  });

  test.concurrent('one replica of three that loses its gate under load is an ERROR', async () => {
    const deploy = [
      { helm: { chart: 'chart', set: { replicas: 3, mode: '$GATE' } } },
      { wait: { url: '$URL', contains: '"mode":"$GATE"' } },
    ];
    const config = configWith(
      { run: 'curl -s $URL/forget' },
      { variants: undefined, gates: { GATE: ['off', 'on'] }, deploy },
    );
    const { code, stdout } = await cli(folderWith(config), ['run'], { KUBECONFIG: cluster.kubeconfig });
    expect([code, stdout]).toEqual([3, expect.stringContaining('gone after the load')]);
  });

  test.concurrent("one replica of two that takes the baseline's gate after a benchmark's own proof is an ERROR", async () => {
    const before = [{ wait: { url: '$URL', contains: '"mode":"$GATE"' } }];
    const deploy = [{ helm: { chart: 'chart', set: { replicas: 2, mode: '$GATE' } } }];
    const config = configWith(
      { run: 'curl -s $URL/forget', before },
      // The second round is for the rare case that no request meets that replica.
      { variants: undefined, gates: { GATE: ['forgotten', 'on'] }, deploy, rounds: 2 },
    );
    const { code, stdout, all } = await cli(folderWith(config), ['run'], { KUBECONFIG: cluster.kubeconfig });
    expect([code, stdout], all).toEqual([3, expect.stringContaining("the answer had the other side's")]);
  });

  const LAST_REQUEST = { http: { url: '$URL/hog', requests: 1, concurrency: 1, from: 'runner' }, 'max-errors': '100%' };

  // One at a time, so that the kubelet is not kept waiting for a core.
  describe('with the machine to itself', () => {
    test.concurrent.each([
      ['the last request', LAST_REQUEST, 'b.errors'],
      ['a command that ignores it', { run: 'curl -s $URL/hog || true' }, 'b.duration'],
    ])(
      'a pod that is killed by %s is an ERROR, although the kubelet tells of it later',
      async (_, benchmark, value) => {
        const config = configWith(benchmark, { rounds: 1, metrics: { Any: value } }, { memory: '100Mi' });
        const { code, stdout } = await inTurn((last) =>
          cli(folderWith({ ...config, ...last }), ['run'], { KUBECONFIG: cluster.kubeconfig }),
        );
        expect([code, stdout]).toEqual([3, expect.stringMatching(/Pod .* restarted/)]);
      },
    );
  });

  test('after SIGKILL under load, the post step removes the namespaces and what lies outside them', async () => {
    const running = job(await fakeGitHub(), hangingIn.load, {
      prepare: withFixture,
      ownProcess: true,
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
  const running = job(await fakeGitHub(), configWith({ run: 'true' }, { cluster: 'kind' }), {
    prepare: withFixture,
    ownProcess: true,
  });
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
