import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fakeGitHub, SILENCE } from '../support/github.js';
import { FAILING, job, PASSING } from '../support/job.js';
import { isRunning } from '../support/machine.js';
import { project, written } from '../support/project.js';

const PULL = { pull_request: { number: 7, head: { sha: 'head1' } } };

test.each([
  ['a cancel during a teardown that hangs', 'SIGINT', 130],
  ['SIGKILL', 'SIGKILL', null],
])('after %s, the step ends by itself and the post step cleans up', async (_, signal, exitCode) => {
  const config = {
    ...PASSING,
    setup: ['sleep 300 & echo $! > daemon'],
    deploy: ['trap "" TERM; sleep 300 & echo $$ $! > pids; wait'],
    // Only the post step has the main step's state, and it is not passed on.
    teardown: ['grep -q STATE_scratch /proc/$PPID/environ || sleep 300; touch down'],
  };
  const temporary = project();
  const running = job(await fakeGitHub(), config, { env: { TMPDIR: temporary }, ownProcess: true });
  const pids = `${await written(running.folder, 'pids')} ${await written(running.folder, 'daemon')}`;
  running.child.kill(signal);
  const { code, post } = await running;
  expect([code, post.stdout]).toEqual([exitCode, expect.stringContaining('The teardown step')]);
  expect(pids.split(' ').map(Number).filter(isRunning)).toEqual([]);
  expect([existsSync(join(running.folder, 'down')), readdirSync(temporary)]).toEqual([true, []]);
});

test.each([
  ['500', [500, { message: 'Server Error' }]],
  ['429 for an hour', [429, { message: 'Slow down' }, { 'retry-after': '3600' }]],
])('when GitHub answers %s, the verdict stands and nothing is skipped or accepted', async (_, answer) => {
  const github = await fakeGitHub({ fault: () => answer });
  const event = { pull_request: { ...PULL.pull_request, base: { sha: 'base1' } } };
  const inputs = { paths: 'src', 'accept-label': 'fine', status: 'true' };
  const { code, stdout, summary } = await job(github, FAILING, { event, inputs, clockSpeed: 4 });
  expect([code, summary]).toEqual([1, expect.stringContaining('❌ FAIL')]);
  expect(stdout).toContain(`::warning::The comment was not posted: ${answer[1].message}`);
});

test('when GitHub answers nothing, it is not asked again and again', async () => {
  const github = await fakeGitHub({ fault: () => SILENCE });
  const { code, stdout } = await job(github, FAILING, { event: PULL, clockSpeed: 4 });
  expect([code, github.requests.length]).toEqual([1, 3]);
  expect(stdout).toMatch(/::warning::The comment was not posted.*timeout/);
});

test('a cancel does not wait for GitHub', async () => {
  const github = await fakeGitHub({
    fault: () => (github.requests.length === 1 ? running.child.kill('SIGINT') && SILENCE : undefined),
  });
  const running = job(github, { ...PASSING, setup: 'touch began' }, { event: PULL, ownProcess: true });
  expect([(await running).code, existsSync(join(running.folder, 'began'))]).toEqual([130, false]);
});
