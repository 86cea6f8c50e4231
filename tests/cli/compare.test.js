import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/machine.js';
import { cli, gate, project } from '../support/project.js';

const tool = (name) => join(ROOT, 'tests/fixtures/tools', name);

/** Each side is a list of file contents. */
function compare(baseline, candidate, ...args) {
  const [first, second] = Object.entries({ a: baseline, b: candidate }).map(([side, texts]) =>
    texts.map((text, at) => [`${side}${at}`, text]),
  );
  const names = (files) => files.map(([name]) => name);
  const sides = ['--baseline', ...names(first), '--candidate', ...names(second)];
  return cli(project(Object.fromEntries([...first, ...second])), [
    'compare',
    ...sides,
    '--out',
    'perf-gate-results',
    ...args,
  ]);
}
const rounds = (...values) => values.map((p99) => JSON.stringify({ p99 }));
const padded = (text) => text.padEnd(200);

test.each([
  ['the sides are copies', rounds(10, 11, 12), rounds(10, 11, 12), 'ms', true],
  ['one long report is a copy', rounds(10, 11, 12).map(padded), rounds(13, 11, 14).map(padded), 'ms', true],
  ['a short one is equal by chance', rounds(10, 11, 12), rounds(13, 11, 14), 'ms', false],
  ['a size repeats', rounds(10, 10, 10).map(padded), rounds(10, 10, 10).map(padded), 'bytes', false],
])('whether files are repeated, where %s', async (_, baseline, candidate, unit, isNamed) => {
  const { warnings } = await compare(baseline, candidate, '--metric', 'p99', '--unit', unit);
  expect(warnings.includes('repeated-file')).toBe(isNamed);
});

test('files are rounds, judged in one final look', async () => {
  const { code, row, results, stdout, folder } = await compare(
    rounds(100, 104, 98, 101, 97, 103),
    rounds(113, 121, 108, 117, 104, 116),
    '--bar',
    'p99: under 10% higher',
  );
  expect([code, results.variants, row('p99').verdict]).toEqual([1, ['Baseline', 'Candidate'], 'inconclusive']);
  expect(stdout).toContain('+12.9% (+7.8 to +18.2)');
  expect(await cli(folder, ['report', 'perf-gate-results'])).toMatchObject({ code, stdout });
});

test('one pair is a single measurement, and a formula is its own label', async () => {
  const saved = Buffer.from('\ufeffCold starts\r\n\r\nrun;time (ms)\r\n1;10,5\r\n2;20,5\r\n', 'utf16le');
  const bars = ['--bar', 'max("time (ms)"): at least 20% lower', '--bar', 'max("time (ms)"): under 15ms'];
  const { code, results, warnings } = await compare(
    [saved],
    ['run,time (ms)\n1,9\n2,10.25\n'],
    ...bars,
    '--unit',
    'ms',
  );
  expect([code, warnings]).toEqual([0, ['single-measurement']]);
  expect(results.rows.map(({ metric, delta }) => [metric, delta])).toEqual(Array(2).fill(['max("time (ms)")', -0.5]));
});

test('a field that a file lacks is an error that lists those it has', async () => {
  const { code, stdout } = await compare(rounds(1), ['{"p95": 1, "mean": 2}'], '--bar', 'p99: under 10% higher');
  expect([code, stdout]).toEqual([3, expect.stringContaining('in b0, the output has no "p99"; it has p95 and mean')]);
});

test.each([
  // Its script has checks.
  ['k6-export.json', 'mean', false],
  ['wrk.txt', 'mean', true],
  ['hey.txt', 'mean', true],
  ['hyperfine.json', 'mean', false],
])('a pass on %s says whether answers went unseen', async (name, field, isSaid) => {
  const sides = ['--baseline', tool(name), '--candidate', tool(name), '--max-errors', '90%'];
  const { code, all } = await cli(project({}), ['compare', ...sides, '--bar', `${field}: under 10% higher`]);
  expect([code, all.includes('were not seen')], all).toEqual([0, isSaid]);
});

test.each([
  ['-g', 'starttime\tseconds\tctime\tdtime\tttime\twait\nTue Jan 05 17:55:10 2027\t1799171710\t0\t4\t4\t4\n', 'ttime'],
  ['-e', 'Percentage served,Time in ms\n0,3.1\n1,3.2\n', '"Time in ms"'],
])('the table of ab %s is said to hide failures', async (_, table, field) => {
  const { all } = await compare([table], [table], '--metric', `mean(${field})`);
  expect(all).toContain('counts a request that failed like any other');
});

test('different tools can be compared, and their failures count against max-errors', async () => {
  const args = [
    'compare',
    '--baseline',
    tool('hey.txt'),
    '--candidate',
    tool('vegeta.json'),
    '--bar',
    'p50: within 20%',
  ];
  expect(await cli(project(), args)).toMatchObject({
    code: 3,
    stdout: expect.stringContaining('20 of 200 requests failed'),
  });
  expect((await cli(project(), [...args, '--max-errors', '10%'])).code).toBe(0);
});

test.each([
  [rounds(1, 2), ['--bar', 'p99: under 5'], /1 for --baseline and 2 for --candidate/],
  [rounds(1), [], /Say what to compare/],
  [rounds(1), ['--bar', 'under 5'], /a formula, a colon and a bar/],
  [rounds(1), ['--bar', 'p99: under 5ms'], /unit is not known. Add --unit/],
  [['all went well'], ['--metric', 'p99'], /b0 is not in a known format/],
  [['{"p99": 1'], ['--metric', 'p99'], /b0 has broken or cut-off JSON from line 1/],
  [['[{"name": "p99", "unit": "s", "value": 1}]'], ['--metric', 'p99'], /not in the same unit in b0/],
])('%j with %j is refused', async (candidate, args, message) => {
  const { code, stderr } = await compare(rounds(1), candidate, ...args);
  expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
});

test("a run benchmark parses a tool's output, whose failures feed max-errors", async () => {
  const b = { run: `cat ${tool('wrk.txt')}`, parse: 'wrk' };
  const config = (more) => ({
    benchmarks: { b: { ...b, ...more } },
    metrics: { p99: { value: 'b.p99', bar: 'under 1s' } },
  });
  expect((await gate(config())).row('p99').reason).toMatch(/requests failed, which is over max-errors/);
  expect((await gate(config({ 'max-errors': '11%' }))).row('p99')).toMatchObject({ verdict: 'pass', unit: 'ms' });
});
