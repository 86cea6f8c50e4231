import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadConfig } from '../../src/config/load';
import { parseOutput } from '../../src/formats/formats';
import { judge } from '../../src/lib';
import { ROOT } from '../support/machine.js';
import { project, withDefaults } from '../support/project.js';

// Inputs that look fine, and would give a wrong PASS or take very long if they were taken at face value.

const TOOLS = join(ROOT, 'tests/fixtures/tools');

test.each(['hey', 'wrk', 'ab'])('two reports of %s in one output are not mixed', (format) => {
  const name = readdirSync(TOOLS).find((each) => each.startsWith(format) && each.endsWith('.txt'));
  const report = readFileSync(join(TOOLS, name), 'utf8');
  expect(parseOutput(report, { format }).attempts.total).toBeGreaterThan(0);
  expect(() => parseOutput(report + report, { format })).toThrow('holds 2 reports');
});

test('a wild round that is set aside does not excuse the others', () => {
  const candidate = [2 ** 64, 911, 905, 917, 909, 913];
  expect(judge({ baseline: candidate.map(() => 104), candidate, bar: 'at most 5 higher' }).verdict).toBe('fail');
});

test('percentages are not taken for fractions', () => {
  expect(judge({ baseline: [], candidate: [50, 51, 50], bar: 'at least 99%' }).verdict).toBe('error');
});

test('a recorded value must be finite', () => {
  const config = {
    variants: { Old: { recorded: { Time: '1e999' } }, New: null },
    benchmarks: { b: { run: 'true' } },
    metrics: { Time: 'b.duration' },
  };
  expect(() => loadConfig(project({ 'perf-gate.yml': withDefaults(config) }), {})).toThrow('is no value for Time');
});

test('the last rows of a CSV without their values are no footnotes', () => {
  const fieldOf = (end) => parseOutput(`name,ms\na,10\nb,11\n${end}`, { format: 'csv' }).field('ms');
  expect(fieldOf('c,\n').missing).toMatch(/empty/);
  expect([...fieldOf('Source: a run,\n').values]).toEqual([10, 11]);
});

test('many lines that only look like JSON or CSV are passed over', () => {
  const histogram = '[0, 10) 123 |@@@|\n'.repeat(50_000);
  expect(parseOutput(`${histogram}{"ms": 5}`, { format: 'json' }).field('ms')).toEqual({ value: 5 });
  expect(() => parseOutput(`${'12 '.repeat(100_000)}ms`, {})).toThrow('is not in a known format');
});
