import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hasProgram, ROOT } from '../support/machine.js';
import { cli, project } from '../support/project.js';

function example(name, vars, rounds) {
  const args = Object.entries(vars).flatMap(([variable, value]) => ['--var', `${variable}=${value}`]);
  return cli(project(), ['run', join(ROOT, 'examples', name), '--rounds', rounds, ...args]);
}

test.skipIf(!hasProgram('k6'))('stress: a recorded baseline, dropped arrivals and a saturated generator', async () => {
  const { code, stdout, row, warnings, all } = await example('stress', { TIME: '3s' }, '1');
  expect([code, row('Steady throughput').verdict], all).toEqual([1, 'fail']);
  expect(stdout).toMatch(/Peak throughput.*1.3 req\/s \(recorded\).*×.*PASS/);
  expect(row('Steady throughput').details[0].values['Three workers']).toBeGreaterThan(0);
  expect(row('Refused in the ramp').values['One worker']).toBeGreaterThan(0);
  expect(warnings).toEqual(expect.arrayContaining(['dropped-arrivals', 'generator-saturated']));
});

test('allocator: CV, drift, tails and a share of the baseline', async () => {
  const { results, stdout, row, all } = await example(
    'allocator',
    { REPEATS: 2, BURST_MS: 50, EPOCHS: 40, EPOCH_MS: 10 },
    '1',
  );
  expect([results.complete, results.rows.flatMap(({ missing }) => Object.values(missing))], all).toEqual([true, []]);
  expect(stdout).toMatch(/Share of the reference +≥10% of baseline.*×/);
  expect(stdout).toMatch(/Slabs pay off \(Slabs against System\)/);
  expect(stdout).toMatch(/System allocations an operation +\d[\d.]*e-\d +1 /);
  expect(stdout).toMatch(/Soak latency p99.9 takes p99.9 of only 40 samples/);
  for (const name of ['CV', 'Soak CV', 'Soak RSS drift']) expect(row(name).unit).toBe('%');
  // The slowest epoch of 40 is both the throughput's p1 and the latency's p99.
  expect(row('Soak throughput p1').values.Slabs * row('Soak latency p99').values.Slabs).toBeCloseTo(1000, 6);
});

test('two-paths: a thinned sweep, a total over all of it, and prose around the numbers', async () => {
  const { code, all, results, row, read } = await example('two-paths', { TIME: '200ms' }, '1');
  expect(code, all).toBe(0);
  const sent = results.rows.filter(({ metric }) => metric === 'Sent').flatMap(({ values }) => Object.values(values));
  expect(sent).toEqual([null, expect.any(Number), expect.any(Number), expect.any(Number)]);
  expect(row('Requests').values.Proxy).toBe(sent.reduce((total, each) => total + each, 0));
  expect(read('perf-gate-results/report.md')).toMatch(
    /answered [\d,]+ requests in all: ✅[\s\S]*\| single \| Proxy \|[\s\S]*\*\*Not covered:\*\*/,
  );
});
