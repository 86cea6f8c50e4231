import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { costConfig, costRepository } from '../support/costs.js';
import { cli, project } from '../support/project.js';

const program = (path) => `echo "echo $(cat cost)" > ${path} && chmod +x ${path}`;

test.concurrent.each([
  ['one path', (bin) => [program(`${bin}/shop`), `${bin}/shop`], 3],
  ['a program on PATH', (bin) => [program(`${bin}/shop`), 'shop'], 3],
  ['the working tree', () => [program('$WORKTREE/shop'), '"$WORKTREE/shop"'], 3],
  ['its checkout', () => [program('shop'), './shop'], 0],
  ['its checkout, by its whole path', () => [program('shop'), '$SOURCE/shop'], 0],
  ['a path of its own', (bin) => [program(`${bin}/shop-$REVISION`), `${bin}/shop-$REVISION`], 0],
  ['the same tool each time', (bin) => [`install /bin/true ${bin}/tool`, 'tool'], 0],
  ['a log', (bin) => [`cat cost >> ${bin}/log`, `echo up >> ${bin}/log`], 0],
])('each revision builds into %s', async (_, stepsFor, exit) => {
  const bin = project();
  const [build, deploy] = stepsFor(bin);
  const { folder, commit } = costRepository(costConfig({}, { build, deploy, rounds: 1 }));
  const base = commit(100);
  writeFileSync(join(folder, 'cost'), '90\n');
  const { code, all } = await cli(folder, ['run', '--base', base], { PATH: `${bin}:${process.env.PATH}` });
  expect([code, all.includes('both sides would run the last one')], all).toEqual([exit, exit === 3]);
});

test.concurrent.each([
  [': pip install -e ".[dev]"', true],
  [': npm install -g .', true],
  [': pip install -r requirements.txt', false],
  [': python -m venv .venv; : .venv/bin/pip install .', false],
])('whether the build "%s" installs both revisions in one place', async (build, isShared) => {
  const { folder, commit } = costRepository(costConfig({}, { build, rounds: 1 }));
  const { warnings } = await cli(folder, ['run', '--base', commit(100)]);
  expect(warnings.includes('reach-unproved')).toBe(isShared);
});
