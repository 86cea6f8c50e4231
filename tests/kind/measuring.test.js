import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { inTurn, sharedCluster } from '../support/cluster.js';
import { commitAll } from '../support/git.js';
import { FOUND, K6_FILES, SCRIPT_PATH } from '../support/k6-files.js';
import { ROOT } from '../support/machine.js';
import { cli, project } from '../support/project.js';

const FIXTURE = join(ROOT, 'tests/fixtures/counting');
const cluster = sharedCluster();
const { kubeconfig, tool } = cluster;

const readCgroup = 'curl -fsS $URL/cgroup >> cgroup';
// With a rate, a pod that is short of CPU goes on with its backlog after the window. One user leaves none.
const burning = (mode, duration, load = { concurrency: 1 }) => ({
  cluster: mode,
  benchmarks: {
    b: {
      before: readCgroup,
      http: { url: '$URL/burn/5', ...load, duration, from: 'runner' },
      after: readCgroup,
      collect: { app: { pods: 'app=counting' } },
    },
  },
  metrics: {
    Seconds: 'b.app.cpu_seconds',
    Cores: 'mean(b.app.cpu)',
    Share: 'max(b.app.cpu_of_limit)',
    Memory: 'max(b.app.memory)',
    Count: 'max(b.app.count)',
    Restarts: 'b.app.restarts',
  },
});

let fromTheKubelet;

beforeAll(() => {
  tool('docker', 'build', '--tag', 'counting:test', FIXTURE);
  tool('kind', 'load', 'docker-image', 'counting:test', '--name', cluster.name);
  // It mostly waits for the kubelet, so it goes on beside the first tests.
  fromTheKubelet = gate(burning('existing', '30s', { rate: 60 }));
  fromTheKubelet.catch(() => {});
});

afterAll(async () => {
  await Promise.allSettled([fromTheKubelet]);
  expect(cluster.leftovers()).toEqual([]);
});

async function gate(config, files, args = []) {
  const settings = {
    cluster: 'existing',
    vars: { REPLICAS: 1 },
    variants: { Only: null },
    rounds: 1,
    deploy: [{ apply: 'app.yaml' }],
    expose: { URL: 'counting:80' },
    ...config,
  };
  const folder = project({ 'perf-gate.yml': settings, ...files });
  cpSync(FIXTURE, folder, { recursive: true });
  const ran = await cli(
    folder,
    ['run', ...args, ...(settings.cluster === 'kind' ? ['--cluster-name', cluster.name] : [])],
    {
      KUBECONFIG: kubeconfig,
    },
  );
  expect(ran.code, ran.all).toBe(0);
  const lines = (file) =>
    ran
      .read(file)
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { ...ran, lines, value: (metric, variant = 'Only') => ran.row(metric).values[variant] };
}

const gateInTurn = (config, files) => inTurn((last) => gate({ ...config, ...last }, files));

const nearestRank = (values, percent) =>
  values.toSorted((a, b) => a - b)[Math.ceil((percent / 100) * values.length) - 1];
const offBy = (value, truth) => Math.abs(value / truth - 1);
const K6_SCRIPT = `import http from 'k6/http';
const path = open('path.txt');
export const options = { vus: 2, duration: '3s' };
export default () => void http.get(__ENV.URL + path);`;

test('examples/functions gives its three rows, the check of three replicas and the table of stages', async () => {
  const sizes = ['TIME=2s', 'COLD_STARTS=6', 'FUNCTIONS=50'].flatMap((each) => ['--var', each]);
  const args = ['run', join(ROOT, 'examples/functions'), '--rounds', '1', '--cluster-name', cluster.name, ...sizes];
  const { code, all, stdout, results, row } = await cli(project(), args);
  expect(code, all).toBe(0);
  expect(results.rows.filter(({ verdict }) => verdict === 'pass')).toHaveLength(6);
  expect(stdout).toMatch(/Steady-state hit ratio +≥99% +n\/a +100% \([\d,]+ hits, 0 misses, 0 fallbacks\)/);
  expect(row('Replicas with the gate in effect').values['Gates on']).toBe(3);
  expect(row('Errors on three replicas').details[0].values['Gates on']).toBeGreaterThan(100);
  expect(stdout).toMatch(
    /Stage +Variant +Cache size +Heap +RSS +Timers\nEmpty +Gates on +0 .*MB.*\nFilled +Gates on +50 .*\nAfter churn +Gates on +50 /,
  );
});

test.concurrent("pods' profiles are added up, and their cost needs no collector", async () => {
  const manifest = readFileSync(join(FIXTURE, 'app.yaml'), 'utf8');
  const { results, value } = await gate(
    {
      cluster: 'kind',
      vars: { REPLICAS: 2 },
      variants: { Light: { vars: { MS: 1 } }, Heavy: { vars: { MS: 40 } } },
      pairing: 'interleave',
      deploy: [{ apply: 'inspected.yaml' }],
      benchmarks: {
        b: { http: { url: '$URL/burn/$MS', requests: 40 }, profile: { node: { pods: 'app=counting', port: 9229 } } },
      },
      metrics: { CPU: 'b.cpu_per_request', Memory: 'b.peak_memory' },
    },
    {
      'inspected.yaml': manifest.replace(
        'imagePullPolicy: Never',
        '$&\n          env: [{name: NODE_OPTIONS, value: --inspect}]',
      ),
    },
    ['--profile'],
  );
  expect([value('CPU', 'Heavy') > 30, value('Memory', 'Heavy') > 1e7]).toEqual([true, true]);
  expect(results.profiles[0].functions[0], JSON.stringify(results.profiles[0].failure)).toMatchObject({
    file: 'app/server.mjs',
  });
  expect(results.files.filter((name) => name.endsWith('.cpuprofile')).length).toBeGreaterThanOrEqual(4);
});

test.concurrent('a gate in the ConfigMap of a pod that gets no load is named', async () => {
  const envFrom = [{ configMapRef: { name: 'search-flags' } }];
  const search = {
    name: 'search',
    image: 'counting:test',
    imagePullPolicy: 'Never',
    command: ['sleep', '600'],
    envFrom,
  };
  const objectOf = (kind, name, more) => JSON.stringify({ apiVersion: 'v1', kind, metadata: { name }, ...more });
  const manifests = [
    objectOf('ConfigMap', 'search-flags', { data: { MODE: '${{ MODE }}' } }),
    objectOf('Pod', 'search', { spec: { containers: [search], terminationGracePeriodSeconds: 0 } }),
  ];
  const { stdout } = await gate(
    {
      cluster: 'kind',
      variants: { Old: { vars: { MODE: 'old' } }, New: { vars: { MODE: 'new' } } },
      deploy: [{ apply: 'app.yaml' }, { apply: 'search.yaml' }],
      benchmarks: { b: { http: { url: '$URL/burn/1', requests: 100 } } },
      metrics: { Time: 'b.p50' },
    },
    { 'search.yaml': manifests.join('\n---\n') },
  );
  expect(stdout).toContain('New changes only search, which stayed idle');
});

test.concurrent('a pod that starts under load is part of the cost', async () => {
  const burn =
    'while (process.cpuUsage().user < 1e6); console.log(1); process.on("SIGTERM", process.exit); setInterval(Date, 1e3)';
  const run = `kubectl run late --image counting:test --image-pull-policy Never --command -- node -e '${burn}' >&2
kubectl wait --for condition=Ready --timeout 2m pod/late >&2
until kubectl logs late | grep -q 1; do sleep 0.2; done
hey -n 10 -c 1 $URL`;
  const { value } = await gate({
    cluster: 'kind',
    benchmarks: { b: { run, parse: 'hey' } },
    metrics: { CPU: 'b.cpu_per_request' },
  });
  expect(value('CPU', 'Only')).toBeGreaterThan(90);
});

test.concurrent('a pod that comes and goes under load leaves the cost missing', async () => {
  const pod = '--restart Never --image counting:test --image-pull-policy Never --command --';
  const run = `kubectl run brief --rm -i ${pod} sleep 2 >&2
kubectl run job --labels app=job ${pod} true >&2
kubectl wait --for jsonpath={.status.phase}=Succeeded --timeout 2m pod/job >&2
hey -n 10 -c 1 $URL`;
  const { row } = await gate({
    cluster: 'kind',
    benchmarks: { b: { run, parse: 'hey', collect: { app: { pods: 'app in (counting, job)' } } } },
    metrics: {
      Requests: 'b.requests',
      CPU: 'b.cpu_per_request',
      Own: 'b.app.cpu_seconds',
      Memory: 'max(b.app.memory)',
    },
  });
  expect(row('CPU').missing.Only).toContain('/brief/brief ran under load and is gone');
  expect(row('Own').missing.Only).toContain('job restarted or went away');
  expect(row('Memory').missing.Only).toContain('job ended too soon');
});

test.concurrent('a variant with a ref runs its own build and its own chart', async () => {
  const config = {
    images: [{ tag: 'echo:$REVISION', build: '.' }],
    variants: { Base: { ref: 'HEAD' }, Head: null },
    deploy: [{ helm: { chart: 'chart', set: { image: 'echo:$REVISION' } } }],
    expose: { URL: 'echo:80' },
    pairing: 'interleave',
    rounds: 1,
    benchmarks: { b: { run: 'curl -fsS $URL', parse: 'json' } },
    metrics: { Build: 'b.build', Chart: 'b.note' },
  };
  const folder = project({ 'perf-gate.yml': config });
  cpSync(join(ROOT, 'tests/fixtures/echo'), folder, { recursive: true });
  const setVersion = (version) => {
    const edit = (file, pattern, text) =>
      writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(pattern, text));
    edit('server.mjs', /\{ (build: \d, )?pod:/, `{ build: ${version}, pod:`);
    edit('chart/values.yaml', /note: .*/, `note: ${version}0`);
  };
  setVersion(1);
  commitAll(folder);
  setVersion(2);
  const { results, all } = await cli(folder, ['run', '--cluster-name', cluster.name]);
  expect(
    results.rows.map(({ values }) => values),
    all,
  ).toEqual([
    { Base: 1, Head: 2 },
    { Base: 10, Head: 20 },
  ]);
});

test.concurrent('examples/flows gives CPU as a share of the limit, and the anatomy of a job', async () => {
  const folder = project();
  cpSync(join(ROOT, 'examples/flows'), folder, { recursive: true });
  // On kind the counters need no long window.
  const file = join(folder, 'perf-gate.yml');
  writeFileSync(file, readFileSync(file, 'utf8').replace('cluster: existing', 'cluster: kind'));
  const small = ['--sweep', 'WORKERS=4', '--sweep', 'MODE=warm', '--var', 'JOBS=60', '--rounds', '1'];
  const { results, row, stdout, all } = await cli(folder, ['run', '--cluster-name', cluster.name, ...small]);
  expect([results.complete, results.rows.flatMap(({ missing }) => Object.values(missing))], all).toEqual([true, []]);
  const value = (metric) => row(metric).values['1:4'];
  expect(value('Of its limit')).toBeCloseTo(value('CPU an app pod') / 0.25);
  expect(['Auth', 'Boot', 'Run', 'The rest'].reduce((total, part) => total + value(part), 0)).toBeCloseTo(
    value('Total'),
  );
  expect(stdout).toMatch(/WORKERS +MODE +Variant +Total +Auth +Boot +Run +The rest\n4 +warm +1:4/);
});

describe('with the machine to itself', () => {
  beforeAll(() => Promise.allSettled([fromTheKubelet]));

  test.concurrent("load from two pods agrees with the server's own record, with either driver", async () => {
    const collect = {
      app: { scrape: { pods: 'app=counting', port: 'web' }, values: { served: 'served_total' } },
      log: { logs: { pods: 'app=counting' }, values: { ms: 'timings.total' } },
    };
    const around = (driver) => ({ collect, warmup: '500ms', after: `curl -fsS $URL/record > ${driver}` });
    const fields = (driver) =>
      ['requests', 'p50', 'p90', 'app.served'].map((field) => [`${driver} ${field}`, `${driver}.${field}`]);
    const { value, lines } = await gateInTurn(
      {
        benchmarks: {
          http: {
            http: { url: '$URL/delay/uneven', concurrency: 2, duration: '3s', parallelism: 2 },
            ...around('http'),
          },
          k6: { before: { restart: 'app=counting' }, k6: { script: 'load.js', parallelism: 2 }, ...around('k6') },
        },
        metrics: { ...Object.fromEntries(['http', 'k6'].flatMap(fields)), Logged: 'count(http.log.ms)' },
      },
      { 'load.js': K6_SCRIPT, 'path.txt': '/delay/uneven' },
    );
    expect(value('Logged')).toBe(value('http requests'));
    for (const driver of ['http', 'k6']) {
      expect(value(`${driver} app.served`)).toBe(value(`${driver} requests`));
      const served = lines(driver)[0].served.slice(-value(`${driver} requests`));
      // One pod gets answers in 150 ms and the other in 600, so an average of their percentiles would be 375.
      for (const percent of [50, 90])
        expect(
          offBy(
            value(`${driver} p${percent}`),
            nearestRank(
              served.map(({ ms }) => ms),
              percent,
            ),
          ),
        ).toBeLessThan(0.2);
      const starts = [...new Set(served.map(({ client }) => client))].map(
        (pod) => served.find(({ client }) => client === pod).began,
      );
      expect(starts).toHaveLength(2);
      expect(Math.abs(starts[0] - starts[1])).toBeLessThan(1000);
    }
  });

  test.concurrent('interleaved load from pods comes in slices, and every replica is scraped', async () => {
    const collect = {
      app: { scrape: { pods: 'app=counting', port: 8080 }, by: 'pod', values: { served: 'served_total' } },
    };
    const { stdout, row, value, read } = await gateInTurn(
      {
        cluster: 'kind',
        vars: { AT: '/delay/1' },
        variants: { A: { vars: { REPLICAS: 1 } }, B: { vars: { REPLICAS: 2 } } },
        pairing: 'interleave',
        benchmarks: {
          http: { http: { url: '$URL/delay/1', concurrency: 4, duration: '1s', from: 'cluster' }, collect },
          k6: { k6: { script: SCRIPT_PATH, args: ['--duration', '1s'], from: 'cluster' }, collect },
        },
        metrics: {
          Pods: 'count(http.app.served)',
          Uncounted: {
            value: 'http.requests + k6.requests - sum(http.app.served) - sum(k6.app.served)',
            only: ['A', 'B'],
            bar: 'exactly 0',
          },
          Seconds: 'http.requests / http.rps',
        },
      },
      K6_FILES,
    );
    expect(stdout).toMatch(/Load of http: slices.*\n.*Load of k6: slices/);
    expect(read('out/summary.txt')).toBe(FOUND);
    expect(row('Pods').values).toEqual({ A: 1, B: 2 });
    expect(value('Seconds', 'B')).toBeCloseTo(1, 0);
  });

  describe.concurrent("a pod's CPU agrees with its container's cgroup", () => {
    test.each([
      ['over 30 s, from the kubelet', () => fromTheKubelet, 30],
      // A busy machine can draw a load out by a second, which must be a small part of it.
      ['over 15 s, on kind', () => gateInTurn(burning('kind', '15s')), 15],
    ])('%s', async (_, run, seconds) => {
      const { value, lines } = await run();
      const [before, after] = lines('cgroup');
      expect(offBy(value('Seconds'), after - before)).toBeLessThan(0.1);
      expect(offBy(value('Cores') * seconds, after - before)).toBeLessThan(0.2);
      expect([value('Share') / value('Cores'), value('Count'), value('Restarts')]).toEqual([0.5, 1, 0]);
      expect(value('Memory')).toBeGreaterThan(5e6);
    });

    test('over 3 s, on kind, which is less than the kubelet takes to refresh', async () => {
      const { value, lines } = await gateInTurn(burning('kind', '3s'));
      const [before, after] = lines('cgroup');
      expect(offBy(value('Seconds'), after - before)).toBeLessThan(0.1);
    });
  });
});

test('where the nodes are walled off, steps and probes still reach every replica', async () => {
  const rule = ['PREROUTING', '--table', 'raw', '--protocol', 'tcp', '--dport', '30000:32767', '--jump', 'DROP'];
  const firewall = (action) => tool('docker', 'exec', `${cluster.name}-control-plane`, 'iptables', action, ...rule);
  firewall('--insert');
  try {
    const { lines, value, results } = await gate({
      vars: { REPLICAS: 2 },
      benchmarks: {
        cold: {
          before: 'for _ in 1 2 3 4; do curl -fsS $URL/record; done > seen',
          probe: { url: '$URL/delay/1', count: 3 },
        },
        warm: { http: { url: '$URL/delay/1', requests: 50 } },
      },
      metrics: { Probes: 'cold.status[200]', Load: 'warm.status[200]' },
    });
    expect([new Set(lines('seen').map(({ pod }) => pod)).size, value('Probes'), value('Load')]).toEqual([2, 3, 50]);
    expect(results.warnings.filter(({ code }) => code === 'port-forward')).toEqual([
      { code: 'port-forward', message: expect.stringMatching(/^cold reached/) },
    ]);
  } finally {
    firewall('--delete');
  }
});
