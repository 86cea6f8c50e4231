import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { git } from '../support/git.js';
import { fakeGitHub } from '../support/github.js';
import { job } from '../support/job.js';
import { cli, project, withDefaults } from '../support/project.js';

const CONFIG = {
  variants: { Base: { ref: 'base' }, Head: null },
  benchmarks: { b: { run: 'cat cost.json', parse: 'json' } },
  metrics: { Time: { value: 'b.ms', bar: 'under 10% higher' } },
};

/** main costs 100. The branch "change" left it when it cost 300, and adds a file. Its test merge is on "merged". */
function repository() {
  const folder = project({ 'app/perf-gate.yml': withDefaults(CONFIG), 'app/cost.json': '{"ms": 300}' });
  const commit = (file, text) => {
    writeFileSync(join(folder, file), text);
    git(folder, 'add', '.');
    git(folder, 'commit', '--message', `Change ${file}`);
    return git(folder, 'rev-parse', 'HEAD');
  };
  git(folder, 'init', '--initial-branch', 'main');
  const fork = commit('README', 'one');
  const tip = commit('app/cost.json', '{"ms": 100}');
  git(folder, 'checkout', '-b', 'change', fork);
  const head = commit('app/cost.json', '{"ms": 200}');
  git(folder, 'checkout', '-b', 'merged', tip);
  git(folder, 'merge', '--strategy-option', 'theirs', '--no-edit', 'change');
  return { folder, fork, tip, head };
}

test.each([
  [
    'a pull request whose base has moved on',
    ({ fork, head }) => ({ pull_request: { number: 7, head: { sha: head }, base: { sha: fork } } }),
  ],
  ['a merge queue', ({ tip }) => ({ merge_group: { base_sha: tip, head_sha: 'group' } })],
])('in %s, a slower head fails against its real base, from a shallow checkout', async (_, eventOf) => {
  const origin = repository();
  const prepare = (folder) =>
    git(folder, 'clone', '--depth', '1', '--branch', 'merged', `file://${origin.folder}`, 'checkout');
  const inputs = { config: 'checkout/app' };
  const { code, summary, all } = await job(await fakeGitHub(), CONFIG, { event: eventOf(origin), inputs, prepare });
  expect([code, summary], all).toEqual([1, expect.stringContaining('| Time | <10% higher | 100 | 200 | +100% |')]);
  expect(summary).toContain(`Commit of base: ${origin.tip}`);
});

test('the input base overrides the event', async () => {
  const origin = repository();
  const inputs = { config: join(origin.folder, 'app'), base: origin.fork };
  const event = { merge_group: { base_sha: origin.tip, head_sha: 'group' } };
  expect((await job(await fakeGitHub(), CONFIG, { event, inputs })).summary).toContain('| 300 | 200 |');
});

test('on the command line the base is where the branch left main, or what --base says', async () => {
  const { folder } = repository();
  git(folder, 'checkout', 'change');
  expect((await cli(folder, ['run', 'app'])).row('Time').values).toEqual({ Base: 300, Head: 200 });
  expect((await cli(folder, ['run', 'app', '--base', 'main'])).row('Time').values).toEqual({ Base: 100, Head: 200 });
  expect(await cli(folder, ['run', 'app', '--base', 'mian'])).toMatchObject({
    code: 3,
    stdout: expect.stringContaining('The ref mian is not in'),
  });
  expect(git(folder, 'worktree', 'list').split('\n')).toHaveLength(1);
});

test('one commit on both sides is pointed out, unless the working tree has edits', async () => {
  const { folder } = repository();
  git(folder, 'checkout', 'main');
  expect((await cli(folder, ['run', 'app'])).warnings).toEqual(['same-commit']);
  writeFileSync(join(folder, 'app/cost.json'), '{"ms": 500}');
  expect(await cli(folder, ['run', 'app'])).toMatchObject({ code: 1, warnings: [] });
});

test('builds of two refs cannot share a tag', async () => {
  const validate = (tag) =>
    cli(project({ 'perf-gate.yml': { ...CONFIG, images: [{ tag, build: '.' }] }, Dockerfile: '' }), ['validate']);
  expect(await validate('app:dev')).toMatchObject({ code: 2, stderr: expect.stringContaining('app:$REVISION') });
  expect((await validate('app:$REVISION')).code).toBe(0);
});
