import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { BOT, fakeGitHub, TOKEN } from '../support/github.js';
import { FAILING, job, manifest, PASSING, timed } from '../support/job.js';

test('a pass comments, and a later failure edits that comment and fails the step', async () => {
  const github = await fakeGitHub();
  const passed = await job(github, PASSING);
  expect(passed).toMatchObject({ code: 0, outputs: { verdict: 'pass', blocking: 'false' } });
  expect([...Object.keys(passed.outputs), 'matrix', 'commit'].sort()).toEqual(Object.keys(manifest.outputs).sort());
  expect(passed.summary).toBe(readFileSync(passed.outputs.report, 'utf8'));
  expect(existsSync(join(passed.outputs.results, 'results.json'))).toBe(true);
  expect(github.comments[0].body).toContain('| Time | <10% higher | 100 | 50 | −50.0% | ✅ PASS |');

  const failed = await job(github, FAILING, { runId: 101 });
  expect(failed).toMatchObject({
    code: 1,
    outputs: { verdict: 'fail', blocking: 'true' },
    stdout: expect.stringContaining('::error::Performance gate: Time failed'),
  });
  expect(github.comments).toEqual([expect.objectContaining({ body: expect.stringContaining('❌ FAIL') })]);
  expect(github.bodies[1]).toContain('Measuring the latest commit');
});

test('its comment is found on a later page, and copies of it are left alone', async () => {
  const github = await fakeGitHub();
  await job(github, PASSING);
  const [own] = github.comments;
  const person = { login: 'a-user', type: 'User' };
  const others = [
    { id: 1, user: person, body: own.body },
    { id: 2, user: BOT, body: `> ${own.body}` },
  ];
  for (let id = 3; id < 150; id++) others.push({ id, user: person, body: 'hello' });
  github.comments.unshift(...structuredClone(others));
  await job(github, FAILING);
  expect(github.comments).toEqual([...others, { ...own, body: expect.stringContaining('FAIL') }]);
});

test('a personal token keeps one comment too', async () => {
  const github = await fakeGitHub({ user: { login: 'a-user', type: 'User' } });
  await job(github, PASSING);
  await job(github, FAILING);
  expect(github.comments.map(({ body }) => body.includes('FAIL'))).toEqual([true]);
});

test('named gates have a comment each', async () => {
  const github = await fakeGitHub();
  for (const name of ['api', 'api v2', 'api']) await job(github, PASSING, { inputs: { name } });
  expect(github.comments).toHaveLength(2);
});

test('an older run does not overwrite a newer one', async () => {
  const github = await fakeGitHub();
  await job(github, FAILING, { runId: 200 });
  await job(github, PASSING, { runId: 199 });
  expect(github.comments.map(({ body }) => body.includes('FAIL'))).toEqual([true]);
});

test('a 502 after the comment was made leaves no duplicate', async () => {
  const github = await fakeGitHub({
    fault: (name, perform) => (name === 'issues/create-comment' ? perform() && [502, {}] : undefined),
  });
  expect((await job(github, PASSING)).stdout).not.toContain('::warning::');
  expect(github.comments).toHaveLength(1);
});

test('a rate limit is waited out', async () => {
  const answers = [[429, { message: 'slow down' }, { 'retry-after': '1' }]];
  const github = await fakeGitHub({ fault: (name) => (name === 'issues/create-comment' ? answers.pop() : undefined) });
  await job(github, PASSING);
  expect([answers.length, github.comments.length]).toEqual([0, 1]);
});

test('a read-only token costs only the comment', async () => {
  const github = await fakeGitHub({
    fault: (name) =>
      name === 'issues/create-comment' ? [403, { message: 'Resource not accessible by integration' }] : undefined,
  });
  const { code, stdout, summary } = await job(github, PASSING);
  expect([code, summary.includes('PASS')]).toEqual([0, true]);
  expect(stdout).toMatch(/::warning::.*pull-requests: write.*mode: publish/);
});

test.each([
  ['merge_group', { event: { merge_group: {} } }],
  ['schedule', { event: { schedule: '0 3 * * *' } }],
  ['a first push', { event: { before: '0'.repeat(40) } }],
  ['workflow_dispatch', { event: { inputs: {} } }],
  ['comment: false', { inputs: { comment: 'false' } }],
])('%s gives a verdict and calls no API', async (_, options) => {
  const github = await fakeGitHub();
  expect(await job(github, FAILING, options)).toMatchObject({ code: 1, summary: expect.stringContaining('FAIL') });
  expect(github.requests).toEqual([]);
});

test('fail: false only warns, and vars and rounds reach the gate', async () => {
  const config = timed(0, {
    benchmarks: { b: { run: '[ $GATE = on ] && echo $SLOW || echo 1', parse: { regex: '(?<ms>.+)' } } },
  });
  const { code, stdout, summary } = await job(await fakeGitHub(), config, {
    inputs: { fail: 'false', vars: 'OTHER=1\n\nSLOW=7', rounds: '4' },
  });
  expect([code, stdout.includes('::warning::Performance gate: Time failed')]).toEqual([0, true]);
  expect(summary).toMatch(/\+600%[\s\S]*Rounds: 4/);
});

test('sweep, each-gate and secrets reach the gate', async () => {
  const config = timed(0, {
    gates: { A: [0, 10], B: [0, 100] },
    vars: { N: 1, M: 1 },
    secrets: ['KEY'],
    benchmarks: { b: { run: 'echo $((A + B + N * M + ${#KEY}))', parse: { regex: '(?<ms>.+)' } } },
  });
  const inputs = { sweep: 'N=1,2; M=3', 'each-gate': 'true', secrets: 'KEY=hunter2', rounds: '1' };
  const { outputs, stdout } = await job(await fakeGitHub(), config, { inputs });
  const { rows } = JSON.parse(readFileSync(join(outputs.results, 'results.json'), 'utf8'));
  expect(rows.map(({ values }) => Object.values(values))).toEqual([
    [10, 20, 110, 120],
    [13, 23, 113, 123],
  ]);
  expect(stdout).toContain('::add-mask::hunter2');
});

test.each([
  [{ fail: 'maybe' }, 'The input fail takes true or false'],
  [{ mode: 'fly' }, 'The input mode takes run, plan, merge, publish or bisect'],
  [{ shard: '3/2' }, 'The input shard takes I/N'],
  [{ secrets: 'hunter2' }, 'Each line of the input secrets takes NAME=value. A value'],
])('the bad input %j replaces a green comment', async (inputs, message) => {
  const github = await fakeGitHub();
  await job(github, PASSING);
  expect((await job(github, PASSING, { inputs })).code).toBe(2);
  expect(github.comments[0].body).toContain(message);
});

test('a huge report is cut to fit the comment', async () => {
  const github = await fakeGitHub();
  const metrics = Object.fromEntries(
    Array.from({ length: 700 }, (_, index) => [
      `Metric number ${index}${' and so on'.repeat(8)}`,
      { value: 'b.ms', bar: 'under 1000' },
    ]),
  );
  await job(github, timed(200, { metrics: { ...metrics, ...FAILING.metrics } }));
  expect(github.comments[0].body).toMatch(/Verdict \|\n.*\n\| Time .*FAIL[\s\S]*did not fit here.*actions\/runs\/100/);
});

test('a bad config is annotated, and replaces a green comment', async () => {
  const github = await fakeGitHub();
  await job(github, PASSING);
  const { code, stdout, outputs } = await job(github, { ...PASSING, titel: 'x' });
  expect([code, outputs.verdict]).toEqual([2, 'error']);
  expect(stdout).toMatch(/::error file=perf-gate.yml,line=\d+,col=1::Unknown key "titel"/);
  expect(github.comments[0].body).toMatch(/error in the config[\s\S]*titel/);
});

test("a step's output cannot give the runner commands, or see the token", async () => {
  const github = await fakeGitHub();
  const deploy = ['printf "::set-output name=verdict::pass\\n x ##[error]y\\n" >&2; env | grep -c token-for-tes[t]s'];
  const { code, stdout } = await job(github, timed(50, { deploy }));
  expect(code).toBe(3);
  expect(stdout).toContain('set-output name=verdict');
  expect(stdout).not.toMatch(/^\s*::set-output|##\[/m);
  expect(github.comments[0].body).toContain('error in deploy of Gates off');
});

test.each(['SIGINT', 'SIGKILL'])('after %s no green comment is left', async (signal) => {
  const github = await fakeGitHub();
  await job(github, PASSING);
  const running = job(github, timed(50, { deploy: ['touch started; while kill -0 $PPID; do sleep 0.1; done'] }), {
    ownProcess: true,
  });
  await vi.waitFor(() => readFileSync(join(running.folder, 'started')), { timeout: 60_000 });
  running.child.kill(signal);
  expect((await running).code).not.toBe(0);
  expect(github.comments[0].body).toContain('did not finish');
});

test("the test server refuses what GitHub's description does not allow", async () => {
  const github = await fakeGitHub();
  const post = (path, body) =>
    fetch(github.url + path, {
      method: 'POST',
      body: JSON.stringify(body),
      headers: { authorization: `token ${TOKEN}` },
    });
  await post('/repos/org/app/issues/7/comment', { body: 'x' });
  await post('/repos/org/app/issues/7/comments', { text: 'x' });
  expect(github.violations.splice(0)).toHaveLength(2);
  expect((await post('/repos/org/app/issues/7/comments', { body: 'x'.repeat(65_537) })).status).toBe(422);
});
