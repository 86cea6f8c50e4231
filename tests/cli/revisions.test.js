import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { commitAll } from '../support/git.js';
import { cli, gate, project, withDefaults } from '../support/project.js';

const REVISIONS = { variants: { Base: { ref: 'main' }, Head: null }, rounds: 2 };
const COST = { benchmarks: { b: { run: 'cat built.json', parse: 'json' } }, metrics: { Cost: 'b.cost' } };

/** main has `base`, and the working tree has `head` on top of it. */
function change(base, head, config, folder = '.') {
  const root = project(base);
  commitAll(root);
  cpSync(project({ [`${folder}/perf-gate.yml`]: withDefaults({ ...REVISIONS, ...config }), ...head }), root, {
    recursive: true,
  });
  return cli(root, ['run', folder]);
}

describe('build', () => {
  test('runs once for each revision, in its checkout, and what it saves belongs to that revision', async () => {
    const build = [
      'cp cost.json built.json; echo $REVISION >> "$WORKTREE/builds"',
      { run: 'cat cost.json', save: 'SAID' },
    ];
    const benchmarks = { ...COST.benchmarks, said: { run: 'echo "$SAID"', parse: 'json' } };
    const config = { build, benchmarks, metrics: { ...COST.metrics, Said: 'said.cost' } };
    const { code, all, row, read } = await change(
      { 'cost.json': '{"cost": 1}' },
      { 'cost.json': '{"cost": 2}' },
      config,
    );
    expect([code, row('Cost').values, row('Said').values], all).toEqual([0, ...Array(2).fill({ Base: 1, Head: 2 })]);
    expect(read('builds')).toMatch(/^(\w{12})-edited\n\1\n$/);
  });

  test('may make the files that the config names, and those that it does not make are named before anything runs', async () => {
    const config = (build) => ({
      build,
      setup: 'touch set-up',
      benchmarks: { b: { http: { url: 'http://127.0.0.1:$PORT/$GATE', bodies: 'made/bodies', requests: 1 } } },
      metrics: { Errors: 'b.errors' },
      rounds: 1,
    });
    const files = { script: '#!/bin/sh\nmkdir made; echo {} > made/bodies' };
    const [made, unmade] = await Promise.all([gate(config('./script'), { files }), gate(config('true'))]);
    expect(made.row('Errors').values, made.all).toEqual({ 'Gates off': 1, 'Gates on': 1 });
    expect([unmade.code, existsSync(join(unmade.folder, 'set-up'))]).toEqual([3, false]);
    expect(unmade.results.error.output).toMatch(/^perf-gate.yml:\d+:\d+: made\/bodies does not exist/);
  });

  test.each([
    ['make MODE=$GATE', /GATE differs between runs, but build runs once/],
    ['make MODE=${GATE:-on}', /GATE differs between runs/],
    [{ run: 'make', background: true }, /build takes only commands that run to their end/],
    [{ helm: 'chart' }, /build takes only commands/],
  ])('refuses %j', async (step, message) => {
    expect(await gate({ build: [step], ...COST })).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  });
});

describe('a script that only the head has', () => {
  const head = { 'perf/deploy.sh': '#!/bin/sh\necho "{\\"cost\\": $(cat ../cost)}" > built.json', cost: '2' };

  test.each([
    ['a step', { deploy: './deploy.sh' }],
    ['another program', { deploy: 'sh -e "$SOURCE/deploy.sh"' }],
    [
      'a background process',
      { deploy: [{ run: '. ./deploy.sh; sleep 60', background: true }, { wait: 'http://127.0.0.1:$PORT' }] },
    ],
    ['build', { build: './deploy.sh' }],
    ['a benchmark', { benchmarks: { b: { run: './deploy.sh; cat built.json', parse: 'json' } } }],
  ])('is explained when %s runs it on the base', async (_, config) => {
    const { code, results } = await change({ cost: '1' }, head, { ...COST, ...config }, 'perf');
    expect([code, results.error.message]).toEqual([
      3,
      expect.stringMatching(/deploy.sh is in the working tree, but not in.*\$WORKTREE\/deploy.sh/),
    ]);
  });

  test("runs in the base's checkout as $WORKTREE/...", async () => {
    const { code, all, row } = await change({ cost: '1' }, head, { ...COST, deploy: '"$WORKTREE/deploy.sh"' }, 'perf');
    expect([code, row('Cost').values], all).toEqual([0, { Base: 1, Head: 2 }]);
  });
});
