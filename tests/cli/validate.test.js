import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseImage } from '../../src/rigs/image-reference';
import { hasProgram, ROOT } from '../support/machine.js';
import { cli, project } from '../support/project.js';

const APP = `apiVersion: apps/v1
kind: Deployment
metadata: {name: shop}
spec:
  template:
    metadata: {labels: {app: shop, cache: "\${{ CACHE }}"}}
    spec: {containers: [{name: web, image: "shop:dev"}]}
---
apiVersion: v1
kind: Service
metadata: {name: shop}
spec: {selector: {app: shop}, ports: [{port: 80}]}
`;
const APPLY = { apply: 'app.yaml' };
const CONFIG = {
  images: [{ tag: 'shop:dev', build: '.' }],
  gates: { CACHE: ['off', 'on'] },
  deploy: [APPLY],
  expose: { URL: 'shop:80' },
  benchmarks: { warm: { http: { url: '$URL', duration: '1s' } } },
  metrics: { p95: 'warm.p95' },
};

/** Gives the exit code, and each line about the config without its place. */
async function validate(config, files, env) {
  const folder = project({ 'perf-gate.yml': { ...CONFIG, ...config }, Dockerfile: '', 'app.yaml': APP, ...files });
  const { code, all } = await cli(folder, ['validate'], env);
  const lines = all.split('\n').filter((line) => /yml:\d/.test(line));
  return [code, ...lines.map((line) => line.replace(/perf-gate.yml:\d+:\d+: /, ''))];
}

const line = (pattern) => expect.stringMatching(pattern);
const SHELL = line(/^Not checked: The effect of 1 shell step/);
const running = (image) => ({ 'app.yaml': APP.replace('shop:dev', image) });

test.concurrent.each([
  ['nothing in a sound config', {}, {}, [0]],
  [
    'as warnings what build has yet to make, with the tag that it saves',
    { build: [{ run: './make.sh', save: 'TAG' }], images: [{ tag: 'shop:$TAG', build: 'out' }] },
    running('shop:${{ TAG }}'),
    [
      0,
      line(/^Warning: .*out.* This fails unless build makes it\.$/),
      line(/^Not checked: This name, since only a run knows \$TAG/),
      SHELL,
    ],
  ],
  ['the same image in another spelling', {}, running('docker.io/library/shop:dev'), [0]],
  [
    'a built image with two tags',
    { images: [{ tag: 'shop:dev:1', build: '.' }] },
    {},
    [2, line(/^"shop:dev:1" is not a valid image reference. Write NAME:TAG/)],
  ],
  [
    'a pod whose image has two tags',
    { images: [] },
    running('shop:dev:v1'),
    [2, line(/^Deployment shop would run "shop:dev:v1", which is not a valid image reference/)],
  ],
  [
    'the same as a warning beside a command',
    { images: [], deploy: [APPLY, './finish.sh'] },
    running('shop:dev:v1'),
    [0, line(/^Warning: .*not a valid image reference.*unless a command/), SHELL],
  ],
  [
    'nothing where a command replaces the placeholder',
    { deploy: [APPLY, 'kubectl set image deployment/shop web=shop:dev'] },
    running('IMAGE'),
    [0, SHELL],
  ],
  [
    'no fault in a name that a secret completes',
    { secrets: ['DIGEST'], images: [{ tag: 'db@$DIGEST' }] },
    {},
    [0, 'Not checked: This name, since only a run knows $DIGEST.'],
  ],
  [
    'a registry that the manifest puts before the build',
    {},
    running('reg.example.test/shop:dev'),
    [0, line(/^Warning: Nothing in deploy runs shop:dev.*It runs reg.example.test\/shop:dev/)],
  ],
  [
    'a container that keeps another version of the build',
    { vars: { NAME: 'shop' }, images: [{ tag: '$NAME:$REVISION', build: '.' }] },
    running('shop:${{ REVISION }}"}, {name: worker, image: "reg.example.test/team/shop:stable'),
    [0, line(/^Warning: Some containers run reg.example.test\/team\/shop:stable in place of shop:\$REVISION/)],
  ],
  [
    'nothing for another image beside the build',
    { images: [{ tag: 'shop:$REVISION', build: '.' }] },
    running('shop:${{ REVISION }}"}, {name: db, image: "shop/db:stable'),
    [0],
  ],
  [
    'an image of this commit that is not built',
    { images: [{ tag: 'db:1' }] },
    running('shop:${{ REVISION }}'),
    [0, line(/^Warning: Deployment shop would run "shop:\$REVISION", which is not under images/)],
  ],
  [
    'a mistyped Service and an unused build beside a command',
    { deploy: [APPLY, 'echo done'], expose: { URL: 'shpo:80' } },
    running('shop:old'),
    [
      0,
      line(/^Warning: .*Did you mean "shop"\? This fails unless a command/),
      line(/^Warning: Nothing in deploy runs/),
      SHELL,
    ],
  ],
  [
    'a wrong port of a Service from setup',
    { setup: [{ apply: 'db.yaml' }], expose: { URL: 'shop:80', DB: 'data/db:81' } },
    {
      'db.yaml': 'kind: Service\nmetadata: {name: db, namespace: data}\nspec: {selector: {a: b}, ports: [{port: 80}]}',
    },
    [0, line(/^Warning: The Service db has no port 81/)],
  ],
  [
    'that it cannot see a Service that a command makes',
    { deploy: [APPLY, 'kubectl expose deployment shop --name front --port 80'], expose: { URL: 'front:80' } },
    {},
    [0, 'Not checked: The Service front, since a command makes it.', SHELL],
  ],
  [
    'that it cannot see a gate that only a command could read',
    { deploy: [APPLY, './finish.sh'] },
    { 'app.yaml': APP.replace('${{ CACHE }}', 'none') },
    [0, line(/^Not checked: Whether CACHE takes effect/), SHELL],
  ],
  [
    'a Service that selects nothing',
    {},
    { 'app.yaml': APP.replace('selector: {app: shop}', 'selector: {app: shpo}') },
    [0, line(/^Warning: The Service shop selects none of the pods/)],
  ],
])('validate finds %s', async (_, config, files, expected) => {
  expect(await validate(config, files, { PATH: project() })).toEqual(expected);
});

test('image references are read as Docker reads them', () => {
  const digest = `sha256:${'a'.repeat(64)}`;
  expect(parseImage(`Reg.test:5000/a__b/c--d:V1.0_x@${digest}`)).toEqual({
    repository: 'Reg.test:5000/a__b/c--d',
    tag: 'V1.0_x',
    digest,
  });
  const wrong = [
    'Shop',
    'shop:',
    ':1',
    '/shop',
    'a//b',
    'shop:1+2',
    'shop:-1',
    'shop:a b',
    'ko://shop',
    'shop@sha256:1',
  ];
  expect(wrong.filter(parseImage)).toEqual([]);
});

describe.skipIf(!hasProgram('helm'))('with a chart', () => {
  const role = (name, hook) =>
    `---\nkind: ClusterRole\nmetadata: {name: ${name}, annotations: {${hook ? `helm.sh/hook: "${hook}"` : ''}}}\n`;
  const chartWith = (more) => ({
    'chart/Chart.yaml': { apiVersion: 'v2', name: 'shop', version: '1.0.0' },
    'chart/templates/app.yaml': APP.replace('${{ CACHE }}', '{{ .Values.cache }}') + more,
  });
  const helm = { helm: { chart: 'chart', set: { cache: '$CACHE' } } };
  const LATER_HOOKS = role('upgrader', 'pre-upgrade') + role('undoer', 'post-rollback, pre-delete');

  test.concurrent('validate lists every collision, without hooks that an install does not create', async () => {
    const files = chartWith(role('reader') + role('writer') + role('seeder', 'pre-upgrade,pre-install') + LATER_HOOKS);
    const all = 'both would use ClusterRole reader, ClusterRole writer, ClusterRole seeder. Give';
    expect(await validate({ deploy: [helm], pairing: 'interleave', expose: { URL: 'shop:81' } }, files)).toEqual([
      2,
      line(/has no port 81/),
      expect.stringContaining(all),
    ]);
  });

  test.concurrent.each([
    ['one install', [helm], [0]],
    ['an install and an upgrade', [helm, helm], [2, line(/both would use ClusterRole upgrader\. /)]],
  ])('an upgrade hook under %s', async (_, deploy, expected) => {
    expect(await validate({ deploy, pairing: 'interleave' }, chartWith(LATER_HOOKS))).toEqual(expected);
  });

  test.concurrent('a command does not hide a gate that the chart ignores', async () => {
    const deploy = [{ helm: { chart: 'chart', set: { other: '$CACHE' } } }, 'echo done'];
    expect(await validate({ deploy }, chartWith(''))).toEqual([
      0,
      line(/^Warning: The gate CACHE changes nothing/),
      SHELL,
    ]);
  });

  test.concurrent.each([
    [
      'a key that the chart ignores',
      ['cache.mode:', 'cache.mdoe:'],
      2,
      /yml:7:\d+: .*Did you mean "cache.mode"[\s\S]*yml:4:1: The gate CACHE reaches nothing/,
    ],
    ['a mistyped Service', ['router:80', 'ruoter:80'], 2, /yml:9:8: .*Did you mean "router"/],
    ['a port that the Service lacks', ['router:80', 'router:8080'], 2, /yml:9:8: .*no port 8080. In expose, use 80/],
    [
      'values that break the chart',
      ['cache.mode:', 'cache:'],
      2,
      /yml:7:5: This step does not render: .*mode.*Fix the chart/,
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
    ['a field that k6 lacks', ['warm.p95', 'warm.throughput'], 0, /Warning: .*k6 has no "throughput".*rps/],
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
});

test('validate finds a gate that reaches nothing on plain processes too', async () => {
  const config = {
    cluster: 'none',
    gates: { A: [1, 2] },
    benchmarks: { b: { http: 'http://127.0.0.1:1' } },
    metrics: { T: 'b.p50' },
  };
  const { code, stderr } = await cli(project({ 'perf-gate.yml': config }), ['validate']);
  expect([code, stderr]).toEqual([2, expect.stringContaining('The gate A reaches nothing')]);
});

test("validate lists the pods' labels when a collector's match none", async () => {
  const pod = {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: 'a', labels: { name: 'shop' } },
    spec: { containers: [] },
  };
  const benchmarks = { b: { http: 'http://127.0.0.1:1', collect: { c: { pods: 'app=shop' } } } };
  const config = {
    variants: { Only: null },
    deploy: { apply: 'pod.yaml' },
    benchmarks,
    metrics: { T: 'max(b.c.memory)' },
  };
  const { stdout } = await cli(project({ 'perf-gate.yml': config, 'pod.yaml': pod }), ['validate']);
  expect(stdout).toContain('has the labels app=shop. Theirs are name=shop.');
});

test('a compose file is left unchecked, and not blamed, where Docker lacks Compose', async () => {
  const config = {
    cluster: 'compose',
    gates: { GATE: ['off', 'on'] },
    deploy: [{ compose: 'compose.yaml' }],
    benchmarks: { b: { run: 'echo $GATE' } },
    metrics: { Time: 'b.duration' },
  };
  const folder = project({ 'perf-gate.yml': config, 'compose.yaml': { services: { web: { image: 'web:1' } } } });
  const failing = '#!/bin/sh\nexit 1\n';
  const PATH = `${project({ docker: failing, 'docker-compose': failing })}:${process.env.PATH}`;
  const { code, all } = await cli(folder, ['validate'], { PATH });
  expect([code, all]).toEqual([
    0,
    expect.stringContaining('What this step makes. Version 2 or later of "docker compose"'),
  ]);
  expect(all).not.toContain('Fix the compose file');
});
