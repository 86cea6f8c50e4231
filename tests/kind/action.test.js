import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { act, clusters, repository } from '../support/act.js';
import { YAML_BLOCKS } from '../support/docs.js';
import { commitAll } from '../support/git.js';
import { afterRun, fakeGitHub, fromFork } from '../support/github.js';
import { ROOT } from '../support/machine.js';
import { project } from '../support/project.js';

const ownWorkflows = (...names) =>
  Object.fromEntries(
    names.map((name) => `.github/workflows/${name}.yml`).map((file) => [file, readFileSync(join(ROOT, file))]),
  );
const pullRequest = (head, base) => ({
  pull_request: { number: 7, head: { ref: 'change', sha: head }, base: { ref: 'main', sha: base } },
});
const ECHO = {
  images: [{ tag: 'echo:test', build: '.' }],
  gates: { GATE: ['off', 'on'] },
  expose: { URL: 'echo:80' },
};

test("the example's workflow passes with one comment, and leaves no cluster", async () => {
  const github = await fakeGitHub();
  const clustersBefore = clusters();
  const script = readFileSync(join(ROOT, 'examples/kind/bench/warm.js'), 'utf8');
  const kubeconfig = join(project({ kubeconfig: 'not: [even valid' }), 'kubeconfig');
  const { code, all } = await act(
    repository('examples/kind', { 'bench/warm.js': script.replace("'3s'", "'1s'") }),
    github,
    'pull_request',
    pullRequest(),
    {
      env: { KUBECONFIG: kubeconfig },
    },
  );
  expect(code, all).toBe(0);
  expect(github.comments).toHaveLength(1);
  const [{ body }] = github.comments;
  expect(body).toContain('### ✅ Route cache: both bars cleared');
  expect(body).toContain('| Metric | Bar | Gates off | Gates on | Delta | Verdict |');
  expect(body).toMatch(/Pairing: interleave[\s\S]*Runs on: kind/);
  expect(all).toMatch(/Run Post org\/perf-gate@v1[\s\S]*Deleting the kind cluster/);
  expect([clusters(), readFileSync(kubeconfig, 'utf8')]).toEqual([clustersBefore, 'not: [even valid']);
});

test.concurrent('a dispatch sweeps four cells in two shards, on two clusters at once, into one table', async ({
  onTestFinished,
}) => {
  const github = await fakeGitHub({ atEnd: onTestFinished });
  const config = {
    ...ECHO,
    vars: { A: 0, B: 0, TEXT: '' },
    gates: { GATE: [1, 2] },
    deploy: [{ helm: { chart: 'chart', set: { note: '$GATE$A$B', mode: '$TEXT' } } }],
    pairing: 'interleave',
    benchmarks: { b: { run: 'curl -fsS $URL', parse: 'json' } },
    metrics: { Note: { value: 'b.note', bar: 'under 100% higher' } },
  };
  const folder = repository('tests/fixtures/echo', { 'perf-gate.yml': config, ...ownWorkflows('perf-gate', 'sweep') });
  const inputs = { config: '.', sweep: 'A=1,2; B=3,4', vars: 'TEXT="; exit 1; $(exit 1)', rounds: '1', shards: '2' };
  const { code, all } = await act(folder, github, 'workflow_dispatch', { inputs });
  expect(code, all).toBe(0);
  expect(
    github.artifacts
      .names()
      .map((name) => name.split('.')[1] ?? 'merged')
      .sort(),
  ).toEqual(['merged', 'shard-1-of-2', 'shard-2-of-2']);
  const table = [...all.matchAll(/verdict *\].* Note +(\d) +(\d) +<100% higher +(\d+) +(\d+) .*PASS/g)];
  expect(table.map((line) => line.slice(1).join(' '))).toEqual([
    '1 3 113 213',
    '1 4 114 214',
    '2 3 123 223',
    '2 4 124 224',
  ]);
  const made = new Set(all.match(/(?<=Making the kind cluster )[\w-]+/g));
  expect([
    made.size,
    clusters()
      .split('\n')
      .filter((name) => made.has(name)),
  ]).toEqual([2, []]);
});

test.concurrent("a fork's slower head fails against its base, on kind-action's cluster, and the fork flow comments", async ({
  onTestFinished,
}) => {
  let isReadOnly = true;
  const pulls = [];
  const github = await fakeGitHub({
    pulls,
    atEnd: onTestFinished,
    fault: (name) => (isReadOnly && /create|update/.test(name) ? [403, { message: 'Not accessible' }] : undefined),
  });
  const server = (ms) =>
    `import { createServer } from 'node:http';\ncreateServer((_, answer) => setTimeout(() => answer.end(), ${ms})).listen(8080);\nprocess.on('SIGTERM', () => process.exit());`;
  const folder = repository('tests/fixtures/echo', {
    'server.mjs': server(10),
    'perf-gate.yml': {
      images: [{ tag: 'echo:$REVISION', build: '.' }],
      variants: { Base: { ref: 'base' }, Head: null },
      deploy: [{ helm: { chart: 'chart', set: { image: 'echo:$REVISION' } } }],
      expose: ECHO.expose,
      pairing: 'interleave',
      rounds: { max: 6, discard: 0 },
      benchmarks: { b: { http: { url: '$URL', requests: 8, concurrency: 1 } } },
      metrics: { Median: { value: 'b.p50', bar: 'under 10% higher' } },
    },
    '.github/workflows/perf.yml': YAML_BLOCKS.find(([, text]) => text.includes('cluster-name: perf'))[1],
    ...ownWorkflows('perf-comment'),
  });
  const base = commitAll(folder);
  writeFileSync(join(folder, 'server.mjs'), server(200));
  const head = commitAll(folder);
  pulls.push(fromFork(head));

  const env = { ...process.env, KUBECONFIG: join(project(), 'kubeconfig') };
  onTestFinished(() => execFileSync('kind', ['delete', 'cluster', '--name', 'perf'], { env, stdio: 'pipe' }));
  const measured = await act(folder, github, 'pull_request', pullRequest(head, base));
  expect(measured.all).toMatch(/Median.*FAIL[\s\S]*Failure - Main org\/perf-gate@v1/);
  expect(measured.all).toContain('mode: publish');
  expect([measured.code, github.comments, clusters().split('\n').includes('perf')]).toEqual([1, [], true]);

  isReadOnly = false;
  const published = await act(folder, github, 'workflow_run', afterRun(1, head));
  expect(published.code, published.all).toBe(0);
  expect(github.comments).toMatchObject([
    { body: expect.stringMatching(`❌ FAIL[^]*Commit of base: ${base}[^]*the kind cluster perf`) },
  ]);
});
