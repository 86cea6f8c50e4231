import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { costConfig, costRepository } from '../support/costs.js';
import { git } from '../support/git.js';
import { isRunning } from '../support/machine.js';
import { cli, project, startCli, written } from '../support/project.js';

async function bisected(costs, { config = costConfig(), args = [] } = {}) {
  const { folder, commit } = costRepository(config);
  const commits = costs.map(commit);
  writeFileSync(join(folder, 'cost'), 'an edit');
  const ended = await cli(folder, ['bisect', commits[0], '--format', 'json', ...args]);
  return { ...ended, commits, found: ended.stdout && JSON.parse(ended.stdout) };
}

test('names the commit among some that do not start or build, builds each once, and leaves the working tree alone', async () => {
  const log = join(project(), 'log');
  const config = costConfig(
    {},
    { build: `echo $REVISION >> ${log}; ! grep -q unbuilt cost`, setup: `echo setup >> ${log}` },
  );
  const costs = [100, 100, 100, 'unbuilt', 'broken', 100, 130, 130, 130];
  const { code, found, commits, folder, all } = await bisected(costs, { config });
  expect([code, found.commit, found.range], all).toEqual([0, commits[6], [commits[5], commits[6]]]);
  expect(found.steps.filter(({ verdict }) => verdict === 'skipped').map(({ reason }) => reason.slice(0, 14))).toEqual([
    'error in build',
    'error in deplo',
  ]);
  const lines = readFileSync(log, 'utf8').trim().split('\n');
  expect(lines).toEqual([...new Set(lines)]);
  expect([git(folder, 'status', '--porcelain', '--ignored'), git(folder, 'rev-parse', 'HEAD')]).toEqual([
    'M cost',
    commits.at(-1),
  ]);
});

test.each([
  ['none', [100, 101, 102], null],
  ['gradual', [100, 103, 106, 109, 112, 115], [0, 4]],
  ['skipped', [100, 100, 'broken', 130, 130], [1, 3]],
])('gives the outcome "%s", and no commit', async (outcome, costs, range) => {
  const { code, found, commits, all } = await bisected(costs);
  expect([code, found.outcome, found.commit, found.range], all).toEqual([
    1,
    outcome,
    null,
    range?.map((index) => commits[index]) ?? null,
  ]);
});

test('a commit that skips its work is not taken for a good one', async () => {
  const run = `awk '{ print $1; if ($2) print "error: not logged in" }' cost`;
  const config = costConfig({}, { benchmarks: { b: { run, parse: { regex: '(?<ms>\\d+)' } } } });
  const { found, commits, all } = await bisected([100, 130, '5 a', '5 b', 130, 130], { config });
  expect(found.commit, all).toBe(commits[1]);
  expect(found.steps.find(({ verdict }) => verdict === 'skipped').reason).toContain('not logged in');
});

test('a step that is most of the change is the cause, even if it is below the bar', async () => {
  const { found, commits } = await bisected([100, 103, 112, 112]);
  expect(found.commit).toBe(commits[2]);
});

test.each([
  ['a good commit that does not start', ['broken', 100, 130], {}, 3, 'error in deploy of Before'],
  ['an unknown metric', [100, 130], { args: ['--metric', 'Tme'] }, 2, 'Did you mean "Time"?'],
  [
    'a config without a guard',
    [100, 130],
    { config: costConfig({ bar: 'at least 5% lower' }) },
    2,
    'unchanged code clears',
  ],
  ['one commit', [100], {}, 2, 'Give the good commit first'],
])('%s is an error', async (_, costs, options, code, message) => {
  expect(await bisected(costs, options)).toMatchObject({ code, stderr: expect.stringContaining(message) });
});

test('an interrupt leaves nothing behind', async () => {
  const [marks, TMPDIR] = [project(), project()];
  const { folder, commit } = costRepository(
    costConfig({}, { deploy: `echo $$ > ${marks}/pid; exec sleep 100`, teardown: `touch ${marks}/down` }),
  );
  const [good] = [100, 130].map(commit);
  const { child, ended } = startCli(folder, ['bisect', good], { TMPDIR });
  const pid = Number(await written(marks, 'pid'));
  child.kill('SIGINT');
  expect([(await ended).code, isRunning(pid), readdirSync(marks), readdirSync(TMPDIR)]).toEqual([
    130,
    false,
    ['down', 'pid'],
    [],
  ]);
});
