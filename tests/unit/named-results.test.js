import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseOutput } from '../../src/formats/formats';

const fixture = (name) => readFileSync(new URL(`../fixtures/tools/${name}`, import.meta.url), 'utf8');
const partsOf = (text, by = 'name') => parseOutput(text, {}, [], { by: [by] }).breakdown(by);
const DOTNET = JSON.stringify({
  HostEnvironmentInfo: {},
  Benchmarks: [
    {
      FullName: 'Shop.Cart.Add(Size: 10)',
      Statistics: { Mean: 2500, Median: 2400, Min: 2000, Max: 3100, OriginalValues: [2000, 2400, 3100] },
      Memory: { BytesAllocatedPerOperation: 96 },
    },
    { FullName: 'Shop.Cart.Pay', Statistics: null },
  ],
});

test.each([
  ['jmh.json', 'demo.B.repeat(size=1000)', 'mean', 0.8779212525909963e-3],
  ['jmh.json', 'demo.B.make', 'mean', 1 / 53766.195128073465],
  ['jmh.json', 'demo.B.make', 'ops', 53766195.128],
  ['jmh.json', 'demo.B.make', 'bytes', 48.035288],
  ['jmh.json', 'demo.B.nap', 'p99', 20.512768],
  ['pytest-benchmark.json', 'test_a.py::test_sort[10]', 'median', 3.094e-4],
  ['google-benchmark.json', 'BM_Copy/4096', 'mean', 0.197325526e-3],
  ['google-benchmark.json', 'BM_Empty', 'cpu', 1.0044223e-6],
  ['google-benchmark-repeated.json', 'BM_Empty', 'max', 0.962723756e-6],
  ['google-benchmark-aggregates.json', 'BM_Empty', 'mean', 1.0740480464677522e-6],
  ['criterion.txt', 'sum 20', 'mean', 176.63e-6],
  ['criterion.txt', 'a_group_with_a_long_name/copy/4096', 'mean', 26.285e-3],
])('%s gives %s its %s, by name and as a field', (file, name, figure, value) => {
  const text = fixture(file);
  expect(partsOf(text).get(name).fields(figure).value / value).toBeCloseTo(1, 5);
  expect(parseOutput(text, {}).field(`${name}.${figure}`).value / value).toBeCloseTo(1, 5);
});

test('BenchmarkDotNet has its times in ns, and a benchmark that failed has no number', () => {
  const { field, meaning } = parseOutput(DOTNET, {});
  expect(['mean', 'bytes'].map((figure) => field(`Shop.Cart.Add(Size: 10).${figure}`).value)).toEqual([0.0025, 96]);
  expect(field('Shop.Cart.Pay.mean')).toEqual({ missing: 'Shop.Cart.Pay did not run to its end' });
  expect([meaning('mean'), meaning('ops').better]).toEqual([{ unit: 'ms', better: 'lower' }, 'higher']);
});

test('a Google benchmark with an error is not taken for 0 ns', () => {
  expect(partsOf(fixture('google-benchmark-repeated.json')).get('BM_Broken').fields('mean').missing).toContain(
    'no input',
  );
});

test("a tool's JSON keeps the fields that it has as plain JSON", () => {
  const { field, meaning } = parseOutput(fixture('pytest-benchmark.json'), {});
  expect([field('benchmarks.0.stats.rounds'), meaning('benchmarks.0.stats.mean')]).toEqual([{ value: 5 }, {}]);
});

test('two results under one name are not taken for one', () => {
  const line = 'test parse ... bench:       1,200 ns/iter (+/- 4)\n';
  expect(partsOf(line).get('parse').fields('mean').value).toBeCloseTo(0.0012, 9);
  expect(
    partsOf(line + line)
      .get('parse')
      .fields('mean').missing,
  ).toContain('two results');
});

test("Go's benchmarks have their package in their name only where two share it", () => {
  const of = (pkg, name, ns) => `pkg: ${pkg}\n${name}-8 \t 100\t ${ns} ns/op\t 16 B/op\n`;
  const parts = partsOf(
    of('a', 'BenchmarkGet', 1e6) +
      of('a', 'BenchmarkGet', 3e6) +
      of('a', 'BenchmarkPut', 5) +
      of('b', 'BenchmarkPut', 6),
  );
  expect([...parts.keys()]).toEqual(['BenchmarkGet', 'a.BenchmarkPut', 'b.BenchmarkPut']);
  expect(['mean', 'B/op'].map((figure) => parts.get('BenchmarkGet').fields(figure).value)).toEqual([2, 16]);
});

test('the items of a JSON list are chosen by their name, in any order', () => {
  const text = JSON.stringify({
    results: [
      { name: 'load', ms: 4 },
      { name: 'parse v1.2', ms: 7, kind: 'cpu' },
    ],
  });
  expect(parseOutput(text, {}).field('results.parse v1.2.ms')).toEqual({ value: 7 });
  expect(['ms', 'results.ms'].map((name) => partsOf(text).get('load').fields(name).value)).toEqual([4, 4]);
  expect([[...partsOf(text, 'kind').keys()], partsOf(text, 'size').missing]).toEqual([
    ['cpu'],
    'no item of the JSON has a "size"',
  ]);
});
