import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseOutput } from '../../src/formats/formats';

// tests/fixtures/tools/record says what each tool was run against.
const textOf = (name) =>
  name === 'k6-machine-readable.json'
    ? machineReadable()
    : readFileSync(new URL(`../fixtures/tools/${name}`, import.meta.url), 'utf8');

/** k6 1.2.3 cannot write this shape, so a real summary is put into it as k6's source lays it out. */
function machineReadable() {
  const { metrics, state } = JSON.parse(textOf('k6-handle-summary.json'));
  const figures = {
    counter: ({ count }) => ({ count }),
    gauge: (values) => values,
    rate: ({ passes, fails, rate }) => ({ matches: passes, total: passes + fails, rate }),
    trend: (values) =>
      Object.fromEntries(Object.entries(values).map(([name, value]) => [name.replace(/[()]/g, ''), value])),
  };
  const entry = ([name, { type, contains, values }]) => ({ name, type, contains, values: figures[type](values) });
  const { checks, ...others } = metrics;
  const results = {
    checks: { metrics: [entry(['checks_succeeded', checks])] },
    metrics: Object.entries(others).map(entry),
  };
  return JSON.stringify({ config: { duration: state.testRunDurationMs / 1000 }, results }, null, 2);
}

const read = (name, wanted) => parseOutput(textOf(name), { format: 'auto' }, wanted);
const valuesOf = (findings, ...names) => names.map((name) => findings.field(name).value ?? findings.field(name));
const between = (least, most) => ({ asymmetricMatch: (value) => value >= least && value <= most });

describe.each([
  ['k6-export.json', 'k6', 200],
  ['k6-handle-summary.json', 'k6', 200],
  ['k6-machine-readable.json', 'k6', 200],
  ['k6-lines.json', 'k6', 10],
  ['hey.txt', 'hey', 200],
  ['hey.csv', 'hey', 200],
  ['ab.txt', 'ab', 200],
  ['wrk.txt', 'wrk', between(170, 200)],
  ['vegeta.txt', 'vegeta', 200],
  ['vegeta.json', 'vegeta', 200],
  ['oha.txt', 'oha', 200],
  ['oha.json', 'oha', 200],
  ['ghz.txt', 'ghz', 200],
  ['ghz.json', 'ghz', 200],
])('%s', (file, format, requests) => {
  const FIELDS = ['requests', 'error_rate', 'rps', 'mean', 'p50', 'max'];

  test('gives the request fields in ms and in successes a second', () => {
    const findings = read(file);
    expect(valuesOf(findings, ...FIELDS)).toEqual([
      requests,
      between(0.095, 0.105),
      between(72, 91),
      between(20, 24),
      between(20, 23),
      between(20, 60),
    ]);
    expect(findings.attempts.failed).toBe(findings.field('errors').value);
    expect(findings.meaning('p99')).toMatchObject({ unit: 'ms', better: 'lower' });
    expect(findings.field('nope').missing).toMatch(/no "nope"; it has (the )?request/);
  });

  test('reads the same by name, with CRLF and colours, among log lines', () => {
    const dressed = `\u001b[32mstarting\u001b[0m\n${textOf(file)}\ndone\n`.replaceAll('\n', '\r\n');
    expect(valuesOf(parseOutput(dressed, { format }), ...FIELDS)).toEqual(valuesOf(read(file), ...FIELDS));
    expect(() => parseOutput(textOf(file), { format: format === 'ab' ? 'wrk' : 'ab' })).toThrow(/is not/);
  });
});

test.each(['hey.txt', 'oha.txt', 'ghz.txt', 'wrk.txt', 'vegeta.txt', 'k6-export.json'])(
  'half of %s is refused',
  (file) => {
    expect(() => parseOutput(textOf(file).slice(0, textOf(file).length / 2), { format: 'auto' })).toThrow(/cut.off/);
  },
);

test("hey's p99 of few requests and its rate of failures are not taken at face value", () => {
  expect(read('hey-few.txt').field('p99').missing).toMatch(/no "p99"; it has .*p95/);
  expect(valuesOf(read('hey-refused.txt'), 'requests', 'errors', 'rps', 'mean')).toEqual([
    10,
    10,
    0,
    { missing: expect.any(String) },
  ]);
});

test('statuses are counted where the tool tells them', () => {
  for (const file of ['hey.txt', 'hey.csv', 'vegeta.txt', 'oha.json'])
    expect(valuesOf(read(file), 'status.500', 'status.429')).toEqual([20, 0]);
  expect(read('ab.txt').field('status.500').missing).toMatch(/no status/);
});

test.each(['k6-export.json', 'k6-handle-summary.json', 'k6-machine-readable.json', 'k6-lines.json'])(
  '%s tells its fastest answer',
  (file) => {
    const output = read(file);
    expect(output.work.fastestMs).toBe(output.field('min').value);
    expect(output.work.fastestMs).toBeGreaterThan(0);
  },
);

test("k6's other metrics are there by name", () => {
  for (const file of ['k6-export.json', 'k6-handle-summary.json', 'k6-machine-readable.json'])
    expect(valuesOf(read(file), 'checks', 'iterations', 'http_req_waiting.p95')).toEqual([0.9, 200, between(20, 30)]);
  expect(
    read('k6-lines.json', ['http_req_duration{status:500}']).field('http_req_duration{status:500}').values,
  ).toHaveLength(1);
});

test("k6's machine-readable summary of a script without checks is read", () => {
  const summary = JSON.parse(machineReadable());
  summary.results.checks = {};
  expect(valuesOf(parseOutput(JSON.stringify(summary), {}), 'requests')).toEqual([200]);
});

test('hyperfine gives ms, by command when there are several', () => {
  for (const file of ['hyperfine.json', 'hyperfine.txt'])
    expect(valuesOf(read(file), 'mean', 'min', 'sleep 0.02.max')).toEqual([
      between(20, 26),
      between(20, 26),
      between(20, 40),
    ]);
  expect(read('hyperfine.json').field('p100')).toEqual(read('hyperfine.json').field('max'));
  expect(valuesOf(read('hyperfine-two.json'), 'quick.mean', 'slow.median')).toEqual([
    between(20, 26),
    between(100, 110),
  ]);
  expect(read('hyperfine-two.json').field('mean').missing).toMatch(/it has quick.mean/);
  expect(parseOutput(textOf('hyperfine.json').replace(/("exit_codes": \[\s*)0/, '$11'), {}).flaw).toMatch(/failed/);
});

describe('hyperfine 2', () => {
  test.each(['quick.mean', 'slow.mean', 'slow.stddev', 'slow.min', 'slow.max', 'quick.user', 'slow.system'])(
    'prints the %s that it exports',
    (name) =>
      expect(read('hyperfine-2.txt').field(name).value).toBeCloseTo(read('hyperfine-2.json').field(name).value, 0),
  );

  test.each(['hyperfine-2.txt', 'hyperfine-2.json'])('%s has times in ms and memory in bytes', (file) => {
    const findings = read(file);
    expect(valuesOf(findings, 'slow.min', 'slow.memory')).toEqual([between(100, 120), between(1e6, 2e7)]);
    expect(findings.meaning('slow.memory')).toEqual({ unit: 'bytes', better: 'lower' });
  });

  test('its fastest run is kept, since a run that fails is often fast', () => {
    expect(read('hyperfine-2.txt').work.fastestMs).toBe(read('hyperfine-2.txt').field('quick.min').value);
  });

  test('spaces at the ends of its lines are no part of a name', () => {
    const spaced = parseOutput(textOf('hyperfine-2.txt').replaceAll('\n', '  \n'), {});
    expect(spaced.field('slow.mean')).toEqual(read('hyperfine-2.txt').field('slow.mean'));
  });

  const single = (row) => parseOutput(`Benchmark 1: make (1 run)\n        Value\n  ${row}\n`, {});
  test('a single run, a report without times, and a time that was rounded away', () => {
    expect(valuesOf(single('Wall Time  1.5 s'), 'mean', 'make.mean')).toEqual([1500, 1500]);
    expect(valuesOf(single('Memory  5.5 kB'), 'memory', 'mean')).toMatchObject([5500, { missing: expect.any(String) }]);
    expect(single('Wall Time  0.000 s').field('mean').missing).toContain('no number');
  });
});

test("hyperfine's report may hold the commands' output, lack a result, or tell of a failure", () => {
  const time = '  Time (mean ± σ):  5.0 ms ±  0.1 ms  [User: 1.0 ms, System: 1.0 ms]\n';
  const text = `Benchmark 1: a\nbuilding\n${time}Benchmark 2: b\n`;
  const warning = '  Warning: Ignoring non-zero exit code.\n';
  expect(valuesOf(parseOutput(text, {}), 'a.mean', 'b.mean')).toEqual([
    5,
    { missing: "b has no result in hyperfine's report" },
  ]);
  expect(parseOutput(text + time + warning, {}).flaw).toMatch(/^"b" failed/);
  expect(parseOutput(text + time, {}, [], { stderr: warning }).flaw).toMatch(/^a command failed/);
});

test('Go benchmarks give a series for -count, without the number of processors', () => {
  const findings = read('go.txt');
  expect([...findings.field('BenchmarkNap/long').values]).toEqual(Array(3).fill(between(20, 23)));
  expect([...findings.field('BenchmarkNap/long.allocs/op').values]).toEqual([1, 1, 1]);
  expect(findings.meaning('BenchmarkNap/long.B/op').unit).toBe('bytes');
  expect(parseOutput('BenchmarkA-2 1 5 ns/op\nBenchmarkA-4 1 3 ns/op', {}).field('BenchmarkA').missing).toMatch(/both/);
  expect(parseOutput(`${textOf('go.txt')}--- FAIL: BenchmarkB`, {}).flaw).toMatch(/FAIL/);
});

test("github-action-benchmark's entries come in base units", () => {
  const entries = [
    { name: 'Start', unit: 's', value: 1.5 },
    { name: 'Busy', unit: 'Percent', value: 50, range: '3' },
  ];
  const findings = parseOutput(JSON.stringify(entries), {});
  expect([valuesOf(findings, 'Start', 'Busy'), findings.meaning('Start').unit]).toEqual([[1500, 0.5], 'ms']);
});

test.each([
  [['B/x-2', 'B/x#01-2'], ['B/x'], 'BenchmarkB/x#01-2'],
  [['B/x', 'B/x#01'], ['B/x.ns/op'], 'BenchmarkB/x#01'],
  [
    ['B/x-2', 'B/x#01-2'],
    ['B/x', 'B/x#01'],
  ],
  [['B/x-2', 'B/x#01-2', 'C-2'], ['C']],
  [['B', 'B-2'], ['B'], 'BenchmarkB-2'],
])("among Go's results %j, metrics that read %j", (names, read, unread) => {
  const text = `${names.map((name) => `Benchmark${name}\t10\t500 ns/op\n`).join('')}PASS\n`;
  const wanted = read.map((name) => `Benchmark${name}`);
  const { warnings } = parseOutput(text, { format: 'go' }, wanted);
  expect(warnings.map(({ message }) => message)).toEqual(
    unread ? [expect.stringContaining(`also has ${unread},`)] : [],
  );
});
