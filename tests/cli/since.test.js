import { expect, test } from 'vitest';
import { costConfig, costRepository } from '../support/costs.js';
import { git } from '../support/git.js';
import { cli, project } from '../support/project.js';

const CONFIG = costConfig({ since: { ref: 'latest-tag', bar: 'under 15% higher' } });
const gateOn = (folder, base = 'HEAD~1') => cli(folder, ['run', '--base', base]);

function released(config = CONFIG, cost = 100) {
  const repository = costRepository(config);
  repository.commit(cost);
  git(repository.folder, 'tag', 'v1.9.0');
  return repository;
}

test('changes of 4% pass until the allowance is spent, and then only one that adds nothing does', async () => {
  const { folder, commit } = released();
  const codes = [];
  for (let merge = 1; merge <= 4; merge++) {
    commit(100 * 1.04 ** merge);
    codes.push((await gateOn(folder)).code);
  }
  commit(100 * 1.04 ** 4);
  const { code, results, stdout } = await gateOn(folder);
  expect([...codes, code, results.verdict]).toEqual([0, 0, 0, 1, 0, 'pass']);
  expect(stdout).toContain('the bar cleared, but the allowance of Time since v1.9.0 is spent');
  expect(stdout).toMatch(/Time since v1.9.0 +<15% higher +100.\d ms at v1.9.0 .* FAIL \(does not block\)/);
  expect((await cli(folder, ['report'])).code).toBe(0);
  expect((await cli(folder, ['judge', 'perf-gate-results'])).stdout).toContain('FAIL (does not block)');
});

test.each([
  ['adds', 100, 1],
  ['inherits', 500, 0],
])('a change that %s a slowness in every second deployment', async (_, baseCost, expected) => {
  const b = { run: '[ $((ROUND % 2)) = 1 ] && cat cost || echo 100', parse: { regex: '(?<ms>.+)' } };
  const metric = { bar: undefined, since: { ref: 'latest-tag', bar: 'under 30% higher' } };
  const { folder, commit } = released(
    costConfig(metric, { benchmarks: { b }, rounds: { min: 4, max: 4, discard: 0 } }),
  );
  for (const cost of [baseCost + 1, 500]) commit(cost);
  const { code, stdout } = await gateOn(folder);
  expect([code, stdout]).toEqual([expected, expect.not.stringContaining('no bars')]);
});

test('a shallow clone finds the highest release on origin', async () => {
  const { folder, commit } = released();
  commit(200);
  for (const tag of ['v1.10.0', 'v1.10.0-rc1', 'v2', 'nightly']) git(folder, 'tag', tag);
  const base = commit(230);
  commit(240);
  const clone = project();
  git(clone, 'clone', '--depth=1', '--no-tags', `file://${folder}`, '.');
  const { code, row } = await gateOn(clone, base);
  expect([code, row('Time since v1.10.0').delta]).toEqual([1, expect.closeTo(0.2, 1)]);
});

test.each(['a full', 'a shallow'])('in %s clone, a release is held against the one before it', async (depth) => {
  const { folder, commit } = released();
  const base = commit(115);
  commit(120);
  git(folder, 'tag', '--annotate', '--message=Release', 'v2.0.0');
  const clone = project();
  git(clone, 'clone', ...(depth === 'a full' ? [] : ['--depth=1', '--no-tags']), `file://${folder}`, '.');
  const { code, row } = await gateOn(clone, base);
  expect([code, row('Time since v1.9.0').delta]).toEqual([1, expect.closeTo(0.2, 1)]);
});

test('without a tag the gate says so, and judges the rest', async () => {
  const { folder, commit } = costRepository(CONFIG);
  for (const cost of [100, 101]) commit(cost);
  const { code, results } = await gateOn(folder);
  expect([code, results.variants, results.warnings]).toEqual([
    0,
    ['Base', 'Head'],
    [{ code: 'no-tag', message: expect.stringContaining('There is no tag yet') }],
  ]);
});

test('a release that lacks the number blocks nothing, and passes nothing', async () => {
  const b = { run: 'cat cost', parse: 'json' };
  const { folder, commit } = released({ ...CONFIG, benchmarks: { b } }, '{"old": 1}');
  for (const cost of [100, 105]) commit(`{"ms": ${cost}}`);
  const { code, row, warnings } = await gateOn(folder);
  expect([code, row('Time since v1.9.0').verdict, warnings]).toEqual([
    0,
    null,
    expect.arrayContaining(['since-unjudged']),
  ]);
});

test.each(['under 200ms', 'at least 5% lower', 'within 5%'])('"%s" is no bar for since', async (bar) => {
  const { code, stderr } = await cli(project({ 'perf-gate.yml': costConfig({ since: { ref: 'v1', bar } }) }), [
    'validate',
  ]);
  expect([code, stderr]).toEqual([2, expect.stringContaining('how much worse than the release')]);
});
