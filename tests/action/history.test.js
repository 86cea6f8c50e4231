import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { costConfig, costRepository } from '../support/costs.js';
import { commitAll, git } from '../support/git.js';
import { fakeGitHub } from '../support/github.js';
import { FAILING, job, PASSING, timed } from '../support/job.js';
import { cli, project } from '../support/project.js';

const BRANCH = 'perf-gate-history';
const CONFIG = costConfig({}, { rounds: { max: 5, discard: 0 } });

/** A bare remote whose main has these costs, and a function that runs the action on one of its commits. */
async function remoteWith(costs, hooks) {
  const github = await fakeGitHub();
  const { folder, commit } = costRepository(CONFIG);
  const commits = costs.map(commit);
  const origin = project(hooks);
  git(origin, 'init', '--bare', '--initial-branch', 'main');
  git(origin, 'fetch', folder, 'main:main');
  git(folder, 'remote', 'add', 'origin', origin);
  const run = (index, { name = 'push', branch = 'main', inputs } = {}) => {
    const [before, sha] = commits.slice(index - 1);
    const event = name === 'push' ? { before } : { pull_request: { number: 7, base: { sha: before }, head: { sha } } };
    return job(github, CONFIG, {
      event,
      inputs: { history: BRANCH, ...inputs },
      env: { GITHUB_EVENT_NAME: name, GITHUB_REF: `refs/heads/${branch}`, GITHUB_SHA: sha },
      prepare(workspace) {
        git(workspace, 'init');
        git(workspace, 'remote', 'add', 'origin', `file://${origin}`);
        git(workspace, 'fetch', '--depth=1', 'origin', sha);
        git(workspace, 'checkout', '--force', sha);
      },
    });
  };
  const history = async () => JSON.parse((await cli(folder, ['history', '--format', 'json'])).stdout);
  return { github, origin, folder, commits, run, history };
}

test('runs that finish together all land, a rerun replaces its record, and a pull request only reads', async () => {
  const { github, origin, commits, run, history } = await remoteWith([100, 100, 108, 108, 108]);
  const ended = await Promise.all([1, 2, 3].map((index) => run(index)));
  expect(
    ended.map(({ code }) => code),
    ended[0].all,
  ).toEqual([0, 0, 0]);
  await run(2);
  const record = JSON.parse(git(origin, 'show', `${BRANCH}:perf-gate/records/${commits[2]}.json`));
  expect(record).toMatchObject({ format: 1, base: commits[1], metrics: [{ name: 'Time', change: { rounds: 5 } }] });
  expect(await history()).toMatchObject({ commits: 3, metrics: [{ events: [{ kind: 'step', commit: commits[2] }] }] });

  await run(4, { name: 'pull_request' });
  await run(4, { branch: 'other' });
  expect(git(origin, 'rev-list', '--count', BRANCH)).toBe('4');
  expect(github.comments[0].body).toMatch(
    new RegExp(`Time rose over the last 3 measured commits by \\+[78].*at ${commits[2].slice(0, 7)}`),
  );
});

test('a push that is refused is a warning, and the verdict stands', async () => {
  const { run } = await remoteWith([100, 100], { 'hooks/pre-receive': '#!/bin/sh\nexit 1' });
  expect(await run(1)).toMatchObject({
    code: 0,
    outputs: { verdict: 'pass' },
    stdout: expect.stringMatching(/::warning::The history.*contents: write/),
  });
});

test('the default branch is never written to', async () => {
  const { run, origin, commits } = await remoteWith([100, 100]);
  const { stdout } = await run(1, { inputs: { history: 'main' } });
  expect([git(origin, 'rev-parse', 'main'), stdout]).toEqual([
    commits[1],
    expect.stringContaining('a branch of its own'),
  ]);
});

test('a damaged record is skipped with a warning', async () => {
  const { run, origin, history } = await remoteWith([100, 100]);
  await run(1);
  const clone = project();
  git(clone, 'clone', '--branch', BRANCH, origin, '.');
  for (const [name, text] of Object.entries({ a: '{"format": 1', b: '{"format": 2}', c: 'null' }))
    writeFileSync(join(clone, `perf-gate/records/${name}.json`), text);
  commitAll(clone);
  git(clone, 'push');
  expect(await history()).toMatchObject({
    commits: 1,
    warnings: [expect.stringMatching(/^3 records .* skipped.*a later perf-gate/)],
  });
});

test('history also reads saved results', async () => {
  const { folder, commit } = costRepository(CONFIG);
  commit(100);
  for (const cost of [100, 105]) {
    commit(cost);
    await cli(folder, ['run', '--base', 'HEAD~1', '--out', `perf-gate-results/${cost}`]);
  }
  const { code, stdout } = await cli(folder, ['history', 'perf-gate-results/105', 'perf-gate-results/100']);
  expect([code, stdout]).toEqual([0, expect.stringMatching(/History of 2 commits.*Stepped by \+[45]/s)]);
});

test('mode: bisect names the commit, and posts no comment', async () => {
  const { run, commits, github } = await remoteWith([100, 100, 130, 130]);
  const { code, outputs, summary, all } = await run(3, {
    name: 'workflow_dispatch',
    inputs: { mode: 'bisect', base: commits[0] },
  });
  expect([code, outputs.commit, github.comments], all).toEqual([0, commits[2], []]);
  expect(summary).toContain(`the first bad commit is ${commits[2].slice(0, 7)}`);
});

test('comment: changes is silent until there is news, and then keeps its comment up to date', async () => {
  const github = await fakeGitHub();
  const inputs = { comment: 'changes' };
  await job(github, timed(101), { inputs });
  expect(github.comments).toEqual([]);
  await job(github, FAILING, { inputs });
  await job(github, timed(101), { inputs });
  expect(github.comments.map(({ body }) => body)).toEqual([expect.stringContaining('the bar cleared')]);
  const other = await fakeGitHub();
  await job(other, PASSING, { inputs });
  expect(other.comments).toHaveLength(1);
});
