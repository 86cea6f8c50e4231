import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ASK, inTurn, sharedCluster } from '../support/cluster.js';
import { ROOT } from '../support/machine.js';
import { cli, project, withDefaults } from '../support/project.js';
import { recordingServer } from '../support/recording-server.js';

const FIXTURE = join(ROOT, 'tests/fixtures/echo');
const cluster = sharedCluster();
const { kubeconfig, tool } = cluster;

const ASKING = { benchmarks: { b: { run: 'node ask.mjs >> seen' } }, metrics: { Time: 'b.duration' } };
const LOADING = {
  benchmarks: { b: { http: { url: '$URL', duration: '1s', concurrency: 2 } } },
  metrics: { Errors: { value: 'b.errors', bar: 'exactly 0' } },
};
const helm = (set, more) => ({ helm: { chart: 'chart', set, ...more } });

async function gate(config, { files, args = [], env = { KUBECONFIG: kubeconfig } } = {}) {
  const settings = withDefaults({ cluster: 'existing', rounds: 1, expose: { URL: 'echo:80' }, ...ASKING, ...config });
  const folder = project({ 'perf-gate.yml': settings, 'ask.mjs': ASK, ...files });
  cpSync(FIXTURE, folder, { recursive: true });
  const ran = await cli(folder, ['run', ...args], env);
  return { ...ran, seen: () => answersIn(ran.read('seen')) };
}

const answersIn = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** The real kubectl, as on a busy machine: each connection to a port-forward takes a second to reach it. */
function withLateForwards() {
  const real = tool('which', 'kubectl').trim();
  const relay = join(ROOT, 'tests/fixtures/late-forward.js');
  const kubectl = `#!/bin/sh\n[ "$1" != port-forward ] || exec node ${relay} ${real} "$@"\nexec ${real} "$@"\n`;
  return { PATH: `${project({ kubectl })}:${process.env.PATH}` };
}

const distinct = (values) => [...new Set(values)];

function expectFreshPodsOnly(seen, runs, replicas = 1) {
  expect(seen.filter(({ mode, gate: value }) => mode !== value)).toEqual([]);
  expect(distinct(seen.map(({ run, pod }) => run + pod))).toHaveLength(runs * replicas);
  expect(distinct(seen.map(({ pod }) => pod))).toHaveLength(runs * replicas);
}

const adopting = () => ({ args: ['--cluster-name', cluster.name], env: {} });

describe('in the gate that made the cluster', () => {
  test('load goes through published ports where the node cannot be reached, to an image named by its digest', () => {
    const seen = answersIn(cluster.first.seen);
    expect(distinct(seen.map(({ url }) => new URL(url).hostname))).toEqual(['127.0.0.1']);
    expectFreshPodsOnly(seen, 2);
  });

  test("the user's kind config is honoured, and setup can install the network plugin", () => {
    expect(tool('kubectl', 'get', 'nodes', '--selector', 'from=config', '--output', 'name')).toContain(cluster.name);
    expect(cluster.first.nodes).toContain('NotReady');
  });
});

describe('on a running cluster', () => {
  let kubeconfigBefore;
  beforeAll(() => {
    kubeconfigBefore = readFileSync(kubeconfig, 'utf8');
  });
  afterAll(() => {
    expect(cluster.leftovers()).toEqual([]);
    expect(readFileSync(kubeconfig, 'utf8')).toBe(kubeconfigBefore);
  });

  test.concurrent('a chart from a repository gets fresh pods every run, and load reaches every replica', async ({
    onTestFinished,
  }) => {
    const charts = project();
    const serve = ({ url }, response) => response.end(readFileSync(join(charts, url)));
    const server = await recordingServer(serve, onTestFinished);
    tool('helm', 'package', join(FIXTURE, 'chart'), '--destination', charts);
    tool('helm', 'repo', 'index', charts, '--url', server.url);
    const set = { mode: '$GATE', replicas: 2, note: '{a,b\\c}', clusterRole: true };
    const deploy = [
      helm(set, { chart: 'echo', repo: server.url, version: '0.1.0' }),
      { wait: { pods: 'app=echo', ready: 2 } },
      { wait: { url: '$URL', contains: '$GATE' } },
    ];
    const ran = await gate({ deploy, rounds: 2, expose: { URL: 'echo:web' } });
    expect(ran.code, ran.all).toBe(0);
    expectFreshPodsOnly(ran.seen(), 4, 2);
    expect(ran.seen()[0].note).toBe('{a,b\\c}');
    expect(server.to('/echo-0.1.0.tgz')).toHaveLength(1);
  });

  test.concurrent("a release from setup is upgraded from setup's values, with new pods even when a variant follows itself", async () => {
    const inSetup = { namespace: '$SETUP_NAMESPACE' };
    const ran = await gate(
      {
        setup: [helm({ note: 'from setup' }, inSetup)],
        deploy: [helm({ mode: '$GATE' }, { ...inSetup, values: '$GATE.yaml' })],
        expose: { URL: '$SETUP_NAMESPACE/echo:80' },
        rounds: 2,
      },
      { files: { 'off.yaml': '{}', 'on.yaml': 'note: from on' } },
    );
    expect(ran.code, ran.all).toBe(0);
    expectFreshPodsOnly(ran.seen(), 4);
    expect(distinct(ran.seen().map(({ run, note }) => `${run} ${note}`))).toEqual([
      '1off from setup',
      '1on from on',
      '2on from on',
      '2off from setup',
    ]);
  });

  test.concurrent('manifests, kustomizations, scripts and restarts work, and the namespace is emptied between runs', async () => {
    const manifest = tool('helm', 'template', join(FIXTURE, 'chart'), '--set-literal', 'mode=${{ GATE }}');
    const pod = 'kubectl get pods --output name';
    const ran = await gate(
      {
        deploy: ['kubectl create configmap only-once', { apply: 'app' }, { apply: 'extra' }],
        benchmarks: {
          b: {
            ...ASKING.benchmarks.b,
            before: [`${pod} > first`, { restart: 'app=echo' }],
            after: [`[ "$(${pod})" != "$(cat first)" ]`, 'kubectl get configmap extra'],
          },
        },
        rounds: 2,
      },
      {
        files: {
          'app/echo.yaml': manifest,
          'extra/kustomization.yaml': 'configMapGenerator: [{name: extra, options: {disableNameSuffixHash: true}}]',
        },
      },
    );
    expect(ran.code, ran.all).toBe(0);
    expectFreshPodsOnly(ran.seen(), 4);
  });

  test.concurrent('a crashing pod is reported with its cause, however late a port-forward is refused', async () => {
    const env = { KUBECONFIG: kubeconfig, ...withLateForwards() };
    const { code, stdout } = await gate({ deploy: [helm({ mode: 'crash' })] }, { env });
    expect([code, stdout]).toEqual([
      3,
      expect.stringMatching(/keeps crashing[\s\S]*Events of echo-[\s\S]*the licence file is missing/),
    ]);
  });

  test.concurrent('a missing image is reported with its cause', async () => {
    const { code, stdout } = await gate({ deploy: [helm({ image: 'nowhere:1' })] });
    expect([code, stdout]).toEqual([
      3,
      expect.stringContaining('cannot get the image nowhere:1. List it under "images"'),
    ]);
  });

  test.concurrent('a namespace that a chart was given is removed, wherever Helm keeps its releases', async () => {
    const config = {
      variants: { Only: null },
      deploy: [helm({}, { namespace: 'echo-own' })],
      expose: { URL: 'echo-own/echo:80' },
    };
    const { code, all } = await gate(config, { env: { KUBECONFIG: kubeconfig, HELM_DRIVER: 'configmap' } });
    expect([code, cluster.leftovers().includes('namespace/echo-own')], all).toEqual([0, false]);
  });

  test.concurrent('a Namespace among the manifests is made first, and removed', async () => {
    const files = {
      'app/far.yaml': { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'far', namespace: 'echo-far' } },
      'app/namespace.yaml': { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'echo-far' } },
    };
    const benchmarks = { b: { run: 'kubectl get configmap far --namespace echo-far' } };
    const config = { variants: { Only: null }, deploy: [{ apply: 'app' }], expose: {}, benchmarks };
    const { code, all } = await gate(config, { files });
    expect([code, cluster.leftovers().includes('namespace/echo-far')], all).toEqual([0, false]);
  });

  test.concurrent('a mistyped Service is named', async () => {
    const { code, stdout } = await gate({ deploy: [helm({})], expose: { URL: 'eco:80' } });
    expect([code, stdout]).toEqual([3, expect.stringContaining('Did you mean "echo"?')]);
  });

  test.concurrent("a pod that a probe's own steps delete is no incident", async () => {
    const probe = { url: '$URL', count: 1, 'after-each': 'kubectl delete pods --all --wait=false' };
    const config = {
      variants: { Only: null },
      deploy: [helm({})],
      benchmarks: { b: { probe } },
      metrics: { Time: 'b.max' },
    };
    const { code, all } = await gate(config);
    expect(code, all).toBe(0);
  });

  test.concurrent('a pod that restarts under load is an ERROR', async () => {
    const run = `node -e "fetch('$URL/exit').catch(() => {})"; kubectl wait pods --all --for 'jsonpath={.status.containerStatuses[0].restartCount}=1' --timeout 60s`;
    const { code, stdout } = await gate({ deploy: [helm({})], benchmarks: { b: { run } } });
    expect([code, stdout]).toEqual([3, expect.stringContaining('restarted (exit code 5) on Gates off')]);
  });

  test.concurrent.each([
    ['a key that the chart ignores', { deploy: [helm({ mdoe: '$GATE' })] }, /The gate GATE reaches nothing/],
    [
      'copies that collide',
      { pairing: 'interleave', deploy: [helm({ mode: '$GATE', clusterRole: true })] },
      /both would use ClusterRole echo-reader/,
    ],
    [
      'copies in a fixed namespace',
      { pairing: 'interleave', deploy: [helm({ mode: '$GATE' }, { namespace: 'fixed' })] },
      /both would use Service fixed\/echo/,
    ],
  ])('refused before anything is deployed: %s', async (_, config, message) => {
    const { code, stdout, stderr } = await gate({ ...LOADING, ...config });
    expect([code, stdout]).toEqual([3, expect.stringMatching(message)]);
    expect(stderr).not.toContain('Round');
  });

  const interleaved = (set, more) => ({
    ...LOADING,
    pairing: 'interleave',
    // Live counters are judged once the slices' length is learnt; the kubelet's, in the first round.
    rounds: { max: 1, discard: more?.cluster === 'kind' ? 2 : 0 },
    deploy: [helm({ mode: '$GATE', ...set })],
    ...more,
  });

  test.concurrent('sides are interleaved on an existing cluster', async () => {
    const { code, all, results, warnings } = await gate(interleaved({}));
    expect([code, results.pairing], all).toEqual([0, 'interleave']);
    expect(warnings).not.toContain('idle-cpu-unchecked');
  });

  // Each takes a whole core, asks for one, or must get more CPU than its limit.
  describe('with the machine to itself', () => {
    test.concurrent('a CPU quota that pauses would refill rules out short slices', async () => {
      const benchmarks = { b: { http: { url: '$URL', duration: '2s', concurrency: 1 } } };
      const { all } = await inTurn((last) =>
        gate(interleaved({ limit: '100m' }, { cluster: 'kind', benchmarks, ...last }), adopting()),
      );
      expect(all, all).toContain('whole turns: a pause would refill its CPU quota');
    });

    test.concurrent('copies that do not fit the node together are refused', async () => {
      const cores = Number(tool('kubectl', 'get', 'nodes', '--output', 'jsonpath={.items[0].status.allocatable.cpu}'));
      const { code, stdout } = await inTurn((last) =>
        gate(
          {
            ...LOADING,
            ...last,
            cluster: 'kind',
            pairing: 'interleave',
            deploy: [helm({ mode: '$GATE', cpu: cores - 1 })],
          },
          adopting(),
        ),
      );
      expect([code, stdout]).toEqual([
        3,
        expect.stringMatching(/does not fit on any node.*Insufficient cpu.*pairing: flip/),
      ]);
    });

    test.concurrent.each([
      ['an existing cluster', 'existing', () => undefined],
      ['an adopted kind cluster', 'kind', adopting],
    ])('on %s, a pod that burns CPU while idle is measured alone', async (_, mode, options) => {
      const { code, all, results, warnings } = await inTurn((last) =>
        gate(interleaved({}, { cluster: mode, gates: { GATE: ['plain', 'burn'] }, ...last }), options()),
      );
      expect([code, results.pairing], all).toEqual([0, 'flip']);
      expect(results.warnings[warnings.indexOf('idle-cpu')].message).toMatch(/^Gates on used/);
    });
  });
});
