import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { stringify } from 'yaml';
import { commitAll, git } from '../support/git.js';
import { fakeGitHub } from '../support/github.js';
import { FAILING, job, PASSING } from '../support/job.js';
import { cli, project, withDefaults } from '../support/project.js';

const PULL = { pull_request: { number: 7, head: { sha: 'head1' }, base: { sha: 'base1' } } };
const QUEUE = {
  merge_group: { head_sha: 'group1', base_sha: 'base1', head_ref: 'refs/heads/gh-readonly-queue/main/pr-7-base1' },
};
const BROKEN = { ...PASSING, deploy: 'exit 1' };
const changing = (...names) => names.map((filename) => ({ filename }));

describe('the commit status', () => {
  const statesOf = ({ statuses }) => statuses.map(({ sha, state }) => `${sha} ${state}`);

  test.each([
    ['a pass', PASSING, PULL, 'head1', 'success'],
    ['a failure in a merge queue', FAILING, QUEUE, 'group1', 'failure'],
    ['an error', BROKEN, PULL, 'head1', 'error'],
    ['a bad config', { ...PASSING, rounds: 0 }, PULL, 'head1', 'error'],
  ])('is pending on the head commit, and closed by %s', async (_, config, event, sha, state) => {
    const github = await fakeGitHub();
    await job(github, config, { event, inputs: { status: 'true' } });
    expect(statesOf(github)).toEqual([`${sha} pending`, `${sha} ${state}`]);
  });

  test.each(['SIGINT', 'SIGKILL'])('is closed by the post step after %s', async (signal) => {
    const github = await fakeGitHub();
    const running = job(
      github,
      { ...PASSING, deploy: 'touch began; sleep 5' },
      { event: PULL, inputs: { status: 'true' }, ownProcess: true },
    );
    await vi.waitFor(() => expect(existsSync(join(running.folder, 'began'))).toBe(true), { timeout: 60_000 });
    running.child.kill(signal);
    await running;
    expect(statesOf(github)).toEqual(['head1 pending', 'head1 error']);
  });

  test('of a newer run stays when an older one ends', async () => {
    const github = await fakeGitHub();
    await job(github, FAILING, { event: PULL, inputs: { status: 'true' }, runId: 101 });
    await job(github, PASSING, { event: PULL, inputs: { status: 'true' }, runId: 100 });
    expect(statesOf(github)).toEqual(['head1 pending', 'head1 failure']);
  });

  test('that may not be written is a warning that names the permission', async () => {
    const github = await fakeGitHub({
      fault: (name) => (name.includes('status') ? [403, { message: 'No' }] : undefined),
    });
    const ended = await job(github, PASSING, { event: PULL, inputs: { status: 'true' } });
    expect(ended).toMatchObject({ code: 0, stdout: expect.stringMatching(/::warning::.*"statuses: write"/) });
  });
});

describe('paths', () => {
  const inputs = { paths: 'src\nchart/**.yaml\n!src/**/*.md' };

  test.each([PULL, QUEUE])('skips with a green result, without its secrets', async (event) => {
    const github = await fakeGitHub({ files: changing('README.md', 'src/a/notes.md') });
    const { code, outputs, summary, stdout } = await job(
      github,
      { ...FAILING, secrets: ['UNSET_SECRET'] },
      { event, inputs },
    );
    expect([code, outputs.verdict, outputs.blocking, github.comments]).toEqual([0, 'none', 'false', []]);
    expect(stdout).toContain('::warning::The input paths names src, which is not in the checkout');
    expect(summary).toContain('skipped, since the change touches none of its paths');
    expect((await cli(outputs.results, ['report', '.'])).code).toBe(0);
  });

  test.each([
    ["- 'src/**'", 1],
    ['src, chart', 2],
    ['src/** chart/**', 2],
  ])('written as %j does not turn the gate off', async (paths, code) => {
    const github = await fakeGitHub({ files: changing('src/a.go') });
    expect((await job(github, FAILING, { event: PULL, inputs: { paths }, files: { 'src/a.go': '' } })).code).toBe(code);
  });

  test.each([
    ['a file matches', { files: changing('src/.hidden/a.go') }, PULL],
    ['a file was renamed away', { files: [{ filename: 'old/a.yaml', previous_filename: 'chart/deep/a.yaml' }] }, PULL],
    ['the list may be cut off', { files: changing(...Array.from({ length: 300 }, (_, at) => `docs/${at}`)) }, QUEUE],
    [
      'the list cannot be had',
      { fault: (name) => (name === 'pulls/list-files' ? [403, { message: 'No' }] : undefined) },
      PULL,
    ],
    ['the event is about no change', {}, {}],
  ])('runs the gate when %s', async (_, state, event) => {
    expect((await job(await fakeGitHub(state), FAILING, { event, inputs })).outputs.verdict).toBe('fail');
  });
});

describe('accept-label', () => {
  const inputs = { 'accept-label': 'perf-accepted' };

  test.each([PULL, QUEUE])('lets a failure merge, visibly, by the labels as they are now', async (event) => {
    const { code, outputs, summary } = await job(await fakeGitHub({ labels: ['perf-accepted'] }), FAILING, {
      event,
      inputs,
    });
    expect([code, outputs.verdict, outputs.blocking]).toEqual([0, 'fail', 'false']);
    expect(summary).toContain('Time failed, accepted by the label perf-accepted');
    expect((await cli(outputs.results, ['report', '.'])).code).toBe(0);
  });

  test('accepts no ERROR, and nothing once the label is gone', async () => {
    expect((await job(await fakeGitHub({ labels: ['perf-accepted'] }), BROKEN, { event: PULL, inputs })).code).toBe(3);
    const event = { pull_request: { ...PULL.pull_request, labels: [{ name: 'perf-accepted' }] } };
    expect((await job(await fakeGitHub(), FAILING, { event, inputs })).code).toBe(1);
  });
});

test('the report says when the change edits a bar, and not when it only edits the title', async () => {
  const summaryAfter = async (change) => {
    const inBase = { 'perf-gate.yml': stringify(withDefaults({ ...PASSING, ...change })) };
    return (await job(await fakeGitHub({ files: changing('perf-gate.yml'), inBase }), PASSING, { event: PULL }))
      .summary;
  };
  expect(await summaryAfter({ metrics: { Time: { value: 'b.ms', bar: 'under 1% higher' } } })).toContain(
    'also edits the gate that judges it: the metric Time',
  );
  expect(await summaryAfter({ title: 'Old' })).not.toContain('also edits');
});

test("the report says when the change edits a benchmark's script", async () => {
  const config = { ...PASSING, benchmarks: { b: { run: 'sh bench.sh app.sh', parse: 'json' } } };
  const github = await fakeGitHub({ files: changing('bench.sh', 'app.sh') });
  const { summary } = await job(github, config, { event: PULL, files: { 'bench.sh': `echo '{"ms": 1}'` } });
  expect(summary).toContain('the gate that judges it: bench.sh. ');
});

test('on pull_request_target, the base is not measured in the name of the change', async () => {
  const env = { GITHUB_EVENT_NAME: 'pull_request_target' };
  const folder = project({ 'perf-gate.yml': withDefaults(PASSING) });
  const [base, head] = [commitAll(folder), commitAll(folder)];
  const event = { pull_request: { number: 7, head: { sha: head } } };
  const measure = async () => (await job(await fakeGitHub(), PASSING, { event, env, inputs: { config: folder } })).code;
  expect(await measure()).toBe(0);
  git(folder, 'checkout', base);
  expect(await measure()).toBe(2);
});

test('an event that names no change is pointed out', async () => {
  const { stdout, summary } = await job(await fakeGitHub(), PASSING, {
    event: {},
    env: { GITHUB_EVENT_NAME: 'issue_comment' },
  });
  for (const text of [stdout, summary]) expect(text).toContain('The event issue_comment names no change');
});
