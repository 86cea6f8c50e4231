import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RENDERERS } from '../../src/report/renderers';
import { ROOT } from '../support/machine.js';
import { cli, project } from '../support/project.js';

const FIXTURE = join(ROOT, 'tests/fixtures/format-1');
const saved = JSON.parse(readFileSync(join(FIXTURE, 'results.json'), 'utf8'));

test('results of format 1 open whole, in every format', async () => {
  for (const format of Object.keys(RENDERERS)) {
    const { code, stdout } = await cli(project(), ['report', FIXTURE, '--format', format]);
    expect([code, stdout]).toEqual([0, expect.stringContaining('Memory')]);
    if (format === 'json') expect(JSON.parse(stdout)).toEqual(saved);
  }
});

test('a config of format 1 gives the rows that it gave', async () => {
  expect((await cli(project(), ['run', FIXTURE])).results.rows).toMatchObject(saved.rows);
});

test('results of a later format get a clear message', async () => {
  expect(
    await cli(project({ 'results.json': JSON.stringify({ ...saved, format: 2 }) }), ['report', '.']),
  ).toMatchObject({
    code: 2,
    stderr: 'results.json is in format 2, and this perf-gate reads up to 1. Upgrade perf-gate.\n',
  });
});
