import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fakeGitHub } from '../support/github.js';
import { job, PASSING, timed, uploadingJob } from '../support/job.js';

const PULL = { pull_request: { number: 7, head: { sha: 'head1' }, base: { sha: 'base1' } } };
const SWEEP = timed(0, {
  sweep: { COST: [50, 60, 200] },
  benchmarks: { b: { run: '[ $GATE = on ] && echo $COST || echo 100', parse: { regex: '(?<ms>.+)' } } },
});
const rowsOf = ({ outputs }) => JSON.parse(readFileSync(join(outputs.results, 'results.json'), 'utf8')).rows;
const step = (github, inputs, more) =>
  uploadingJob(github, more?.config ?? SWEEP, { event: PULL, inputs: { status: 'true', ...inputs }, ...more });

describe('the upload', () => {
  test('is linked from the comment, and named after the gate and the attempt', async () => {
    const github = await fakeGitHub();
    await uploadingJob(github, PASSING);
    expect(github.comments[0].body).toContain('(https://github.com/org/app/actions/runs/100/artifacts/500)');
    await uploadingJob(github, PASSING, { inputs: { name: 'api/v2: "fast"' }, env: { GITHUB_RUN_ATTEMPT: 2 } });
    await uploadingJob(github, PASSING, { inputs: { name: 'private', upload: 'false' } });
    expect(github.artifacts.names()).toEqual([
      'perf-gate',
      expect.stringMatching(/^perf-gate-api-v2-fast-\w{8}\.attempt-2$/),
    ]);
  });

  test('under a name that is taken leaves no green comment, and fails a shard', async () => {
    const github = await fakeGitHub();
    for (const name of ['perf-gate', 'perf-gate.shard-1-of-1']) github.artifacts.add(name, Buffer.alloc(0));
    expect(await uploadingJob(github, PASSING)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/::warning::The results were not uploaded.*its own "name"/),
    });
    expect(github.comments[0].body).toContain('error in naming the gates');
    expect((await uploadingJob(github, PASSING, { inputs: { shard: '1/1', fail: 'false' } })).code).toBe(3);
  });

  test('is left out on GitHub Enterprise Server, where the rest works', async () => {
    const github = await fakeGitHub();
    const { code, stdout } = await uploadingJob(github, PASSING, {
      env: { GITHUB_SERVER_URL: 'https://git.example.test' },
    });
    expect([code, github.artifacts.names(), /::(warning|error)/.test(stdout)]).toEqual([0, [], false]);
    expect(github.comments[0].body).toMatch(/PASS[\s\S]*\(https:\/\/git.example.test\/org\/app\/actions\/runs\/100\)/);
  });
});

test('plan, shards and merge give the rows of one run, in one comment and one status', async () => {
  const github = await fakeGitHub();
  const planned = await step(github, { mode: 'plan', shards: '2' });
  expect(planned).toMatchObject({ code: 0, outputs: { matrix: '{"shard":["1/2","2/2"]}' } });
  expect(planned.outputs.verdict).toBeUndefined();
  const shards = await Promise.all(JSON.parse(planned.outputs.matrix).shard.map((shard) => step(github, { shard })));
  expect([shards.map(({ code }) => code), github.comments]).toEqual([[1, 0], []]);
  await step(github, { shard: '1/1', name: 'another gate' });

  const merged = await step(github, { mode: 'merge' });
  expect(merged).toMatchObject({ code: 1, outputs: { verdict: 'fail' } });
  expect(rowsOf(merged)).toEqual(rowsOf(await job(await fakeGitHub(), SWEEP)));
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('Time (200) failed') }]);
  expect(github.statuses.map(({ state }) => state)).toEqual(['pending', 'pending', 'failure']);
});

test('a missing shard is an ERROR, until a later attempt brings it', async () => {
  const github = await fakeGitHub({ labels: ['fine'] });
  const merge = (attempt) =>
    step(github, { mode: 'merge', 'accept-label': 'fine' }, { env: { GITHUB_RUN_ATTEMPT: attempt } });
  expect(await merge(1)).toMatchObject({ code: 3, summary: expect.stringContaining('No shard of the gate') });
  await step(github, { shard: '2/2' });
  expect(await merge(2)).toMatchObject({ code: 3, summary: expect.stringContaining('no results from 1') });
  await step(github, { shard: '1/2', vars: 'OTHER=1' });
  expect(await merge(3)).toMatchObject({ code: 3, summary: expect.stringContaining('from another config') });
  await step(github, { shard: '1/2' }, { env: { GITHUB_RUN_ATTEMPT: 4 } });
  expect(await merge(4)).toMatchObject({ code: 0, outputs: { verdict: 'fail', blocking: 'false' } });
});

test("a shard's accepted label does not accept the merge", async () => {
  const github = await fakeGitHub({ labels: ['fine'] });
  await step(github, { shard: '1/1', 'accept-label': 'fine' });
  const { code, summary } = await step(github, { mode: 'merge' });
  expect([code, summary.includes('accepted')]).toEqual([1, false]);
});

test('plan gives the verdict itself when there is nothing to measure', async () => {
  const github = await fakeGitHub({ files: [{ filename: 'README.md' }] });
  expect(await step(github, { mode: 'plan', paths: 'src' })).toMatchObject({ code: 0, outputs: { verdict: 'none' } });
  expect(await step(github, { mode: 'plan', upload: 'false' }, { config: { ...SWEEP, titel: 'x' } })).toMatchObject({
    code: 2,
    outputs: { verdict: 'error' },
  });
  expect(github.statuses.map(({ state }) => state)).toEqual(['pending', 'success', 'pending', 'error']);
});

test('shards that paths skipped merge into a skip', async () => {
  const github = await fakeGitHub({ files: [{ filename: 'README.md' }] });
  await step(github, { shard: '1/2', paths: 'src' });
  expect((await step(github, { mode: 'merge', upload: 'false' })).code).toBe(3);
  await step(github, { shard: '2/2', paths: 'src' });
  expect(await step(github, { mode: 'merge' })).toMatchObject({ code: 0, outputs: { verdict: 'none' } });
});
