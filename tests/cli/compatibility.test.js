import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { RENDERERS } from '../../src/report/renderers';
import { ROOT } from '../support/machine.js';
import { cli, project } from '../support/project.js';

const FIXTURES = join(ROOT, 'tests/fixtures/format-1');
const savedIn = (name) => JSON.parse(readFileSync(join(FIXTURES, name, 'results.json'), 'utf8'));
/** Two libraries agree on Student's t to about eight digits. */
const rounded = (data) =>
  JSON.parse(JSON.stringify(data), (_, value) => (typeof value === 'number' ? Number(value.toPrecision(5)) : value));
const EXIT_CODES = { sweep: 0, undecided: 0, stages: 1, broken: 3 };

describe.each(readdirSync(FIXTURES))('%s, as the first release wrote it', (name) => {
  const [fixture, saved] = [join(FIXTURES, name), savedIn(name)];

  test.each(Object.keys(RENDERERS))('opens whole as %s', async (format) => {
    const { code, stdout } = await cli(project(), ['report', fixture, '--format', format]);
    expect(code).toBe(EXIT_CODES[name]);
    if (format === 'json') expect(JSON.parse(stdout)).toEqual(saved);
    else await expect(stdout).toMatchFileSnapshot(join(ROOT, `tests/fixtures/golden/${name}.${format}`));
  });

  test('has a config that gives what it gave', async () => {
    const { code, results, warnings } = await cli(project(), ['run', fixture]);
    const { rows, figures = [], verdict, blocking, complete, error, pairing, variants, files } = saved;
    expect([code, warnings]).toEqual([EXIT_CODES[name], saved.warnings.map((each) => each.code)]);
    expect(rounded(results)).toMatchObject(
      rounded({ rows, figures, verdict, blocking, complete, error, pairing, variants }),
    );
    expect(results.files.toSorted()).toEqual([...files, 'runs/observations.json'].toSorted());
  });
});

test('results of a later format get a clear message', async () => {
  const folder = project({ 'results.json': JSON.stringify({ ...savedIn('sweep'), format: 2 }) });
  expect(await cli(folder, ['report', '.'])).toMatchObject({
    code: 2,
    stderr: 'results.json is in format 2, and this perf-gate reads up to 1. Upgrade perf-gate.\n',
  });
});
