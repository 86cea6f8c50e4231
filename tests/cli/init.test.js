import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { hasProgram, ROOT } from '../support/machine.js';
import { cli, project } from '../support/project.js';

const DOCKERFILE = 'FROM node:24-slim\nEXPOSE 3000\n';
const SCRIPT = `import http from 'k6/http';\nexport default () => http.get(__ENV.BASE_URL);`;
const MANIFEST = `apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  template:
    metadata: {labels: {app: shop}}
    spec:
      containers:
        - {name: web, image: shop, env: [{name: DEBUG, value: "false"}, {name: FAST_CART, value: "false"}]}
---
apiVersion: v1
kind: Service
metadata: {name: front}
spec: {selector: {app: shop}, ports: [{name: grpc, port: 90}, {name: http, port: 81, nodePort: 30081}]}`;

/** What init writes must validate. */
async function initIn(folder, args = []) {
  const { code, stdout, read } = await cli(folder, ['init', ...args]);
  const checked = await cli(folder, ['validate', ...args]);
  expect([code, checked.code, checked.stdout.match(/yml:\d+.*/g)], stdout + checked.all).toEqual([0, 0, null]);
  return { stdout, read, config: parse(read(join(...args, 'perf-gate.yml'))) };
}

function withChart(files, edit = (values) => values) {
  const folder = project(files);
  execFileSync('helm', ['create', 'web'], { cwd: folder });
  const values = edit(readFileSync(join(folder, 'web/values.yaml'), 'utf8'));
  cpSync(project({ 'web/values.yaml': values }), folder, { recursive: true });
  return folder;
}

describe.skipIf(!hasProgram('helm'))('with a chart', () => {
  test('and no gate, init compares base and head on the port that the image exposes', async () => {
    const { config } = await initIn(withChart({ Dockerfile: DOCKERFILE, 'load/get.js': SCRIPT }));
    expect(config).toMatchObject({
      images: [{ tag: 'web:$REVISION', build: '.' }],
      variants: { Base: { ref: 'base' } },
      expose: { BASE_URL: 'web:3000' },
      pairing: 'interleave',
      benchmarks: { warm: { k6: 'load/get.js' } },
    });
  });

  test("init takes the program's switch for the gate, and not the deployment's", async () => {
    const folder = withChart({}, (values) => `${values}\nlazy: false\nfeatures: {routeCache: {enabled: false}}\n`);
    cpSync(
      project({
        'web/templates/gates.yaml': 'kind: ConfigMap\nmetadata: {name: "a{{ .Values.features.routeCache.enabled }}"}',
      }),
      folder,
      { recursive: true },
    );
    const { config, read, stdout } = await initIn(folder);
    expect(stdout).toContain('No Dockerfile was found, so a change to the code will not be measured');
    expect([config.gates, config.deploy[0].helm.set]).toEqual([
      { GATE_ROUTE_CACHE: [false, true] },
      { 'features.routeCache.enabled': '$GATE_ROUTE_CACHE' },
    ]);
    expect(read('perf-gate.yml')).toContain('These look like gates too: lazy.');
    expect(stdout).toContain('Compares: features.routeCache.enabled, off and on');
    cpSync(project({ 'perf-gate.yml': read('perf-gate.yml').replace('false, true', 'off, on') }), folder, {
      recursive: true,
    });
    expect((await cli(folder, ['validate'])).stdout).toContain('"off" is text. Use [false, true].');
  });

  test.each([
    [
      'a key that the chart ignores',
      ['cache.mode:', 'cache.mdoe:'],
      2,
      /yml:4:1: The gate CACHE reaches nothing[\s\S]*yml:7:\d+: .*Did you mean "cache.mode"/,
    ],
    ['a mistyped Service', ['router:80', 'ruoter:80'], 2, /yml:9:8: .*Did you mean "router"/],
    ['a port that the Service lacks', ['router:80', 'router:8080'], 2, /yml:9:8: .*no port 8080. In expose, use 80/],
    [
      'values that break the chart',
      ['cache.mode:', 'cache:'],
      2,
      /yml:7:5: This step does not render: .*mode.*Mend the chart/,
    ],
    [
      'sides that collide',
      ['chart: chart,', 'chart: chart, namespace: one,'],
      2,
      /yml:\d+:\d+: .*(both would use|is not in the namespace)/,
    ],
    [
      'a bar that points the wrong way',
      ['under 10% lower', 'under 10% higher'],
      0,
      /Warning: .*Throughput is better when higher/,
    ],
    ['a field that k6 lacks', ['warm.p99', 'warm.throughput'], 0, /Warning: .*k6 has no "throughput".*rps/],
    [
      'a build that nothing runs',
      ['router:dev', 'router:new'],
      0,
      /Warning: perf-gate.yml:3:5: Nothing in deploy runs router:new/,
    ],
    [
      'a script that reads another variable',
      ['URL: router', 'TARGET: router'],
      2,
      /yml:12:15: .*reads __ENV.URL but not __ENV.TARGET/,
    ],
  ])('validate finds %s', async (_, [right, wrong], code, message) => {
    const folder = project();
    cpSync(join(ROOT, 'examples/kind'), folder, { recursive: true });
    const config = readFileSync(join(folder, 'perf-gate.yml'), 'utf8').replace(right, wrong);
    cpSync(project({ 'perf-gate.yml': config }), folder, { recursive: true });
    expect(await cli(folder, ['validate'])).toMatchObject({ code, all: expect.stringMatching(message) });
  });

  test('and no tools, init guesses and validate says what it could not check', async () => {
    const folder = withChart({ Dockerfile: DOCKERFILE });
    const env = { PATH: project() };
    expect((await cli(folder, ['init'], env)).stdout).toContain('web:3000 under expose is a guess');
    expect(await cli(folder, ['validate'], env)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/Docker is needed[\s\S]*helm is not on PATH[\s\S]*the chart was not checked/),
    });
  });
});

test('init reads manifests, and leaves out a script whose address is fixed', async () => {
  const script = SCRIPT.replace('__ENV.BASE_URL', "'https://shop.example.test'");
  const files = { 'build/shop.Dockerfile': DOCKERFILE, 'k8s/shop.yaml': MANIFEST, 'load.js': script };
  const { config, stdout } = await initIn(project(files));
  expect(config).toMatchObject({
    images: [{ file: 'build/shop.Dockerfile' }],
    gates: { GATE_FAST_CART: ['false', 'true'] },
    expose: { URL: 'front:81' },
    pairing: 'flip',
    benchmarks: { warm: { http: {} } },
  });
  expect(stdout).toContain('load.js is not used');
});

test('init gives a host to a script that adds the scheme itself, and makes a namespace that is lacking', async () => {
  const script = SCRIPT.replace('__ENV.BASE_URL', '`http://${__ENV.TARGET_HOST}/?${__ENV.API_TOKEN}`');
  const manifest = MANIFEST.replace(/metadata: \{name: \w+/g, '$&, namespace: store');
  const { config, stdout } = await initIn(project({ 'k8s/shop.yaml': manifest, 'load.js': script }));
  expect([config.expose, config.benchmarks.warm.k6.env, config.deploy[0]]).toEqual([
    { ORIGIN: 'store/front:81' },
    { TARGET_HOST: '$ORIGIN_HOST:$ORIGIN_PORT' },
    expect.stringContaining('kubectl create namespace store'),
  ]);
  expect(stdout).toContain('load.js also reads API_TOKEN');
});

test.each([
  ['only a Dockerfile', { Dockerfile: DOCKERFILE }, /kubectl expose deployment \S+ --port 3000/],
  ['nothing', {}, /Put the command to time/],
])('init makes do with %s', async (_, files, text) => {
  expect((await initIn(project(files))).read('perf-gate.yml')).toMatch(text);
});

test("init puts the workflow at the repository's top, and overwrites nothing", async () => {
  const { read } = await initIn(project({ '.git/HEAD': '', 'api/Dockerfile': DOCKERFILE }), ['api']);
  expect(read('.github/workflows/perf.yml')).toContain('config: api/perf-gate.yml');
  const mine = { 'perf-gate.yml': 'mine', '.github/workflows/perf.yml': 'mine too' };
  const again = await cli(project(mine), ['init']);
  expect([Object.keys(mine).map(again.read), again.stdout.match(/^Left/gm).length]).toEqual([Object.values(mine), 2]);
});
