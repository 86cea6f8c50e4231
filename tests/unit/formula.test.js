import { expect, test } from 'vitest';
import { evaluate } from '../../src/measure/evaluate';
import { parseFormula } from '../../src/measure/formula';
import { Recorder } from '../../src/measure/recorder';
import { count, mean, percentile, seriesOf } from '../../src/measure/series';

const FIELDS = {
  hits: { value: 3 },
  misses: { value: 1 },
  zero: { value: 0 },
  'status.429': { value: 7 },
  'time{name:login}': seriesOf([5, 6]),
  few: seriesOf([2, 4, 4, 4, 5, 5, 7, 9]),
  ramp: seriesOf(Array.from({ length: 1000 }, (_, index) => index + 1)),
  broken: { missing: 'it crashed' },
};
const read = (text) => evaluate(parseFormula(text), ({ name }) => FIELDS[name] ?? { missing: 'absent', absent: true });

test.each([
  ['b.hits / (b.hits + b.misses)', 0.75],
  ['1 + b.hits * 2 - -1', 8],
  ['b.status[429]', 7],
  ['max(b["time{name:login}"])', 6],
  ['mean(b.few)', 5],
  ['median(b.few)', 4],
  ['min(b.few) + sum(b.few) + count(b.few)', 50],
  ['stddev(b.few)', Math.sqrt(32 / 7)],
  ['cv(b.few)', Math.sqrt(32 / 7) / 5],
  ['p99_9(b.ramp)', 999],
  ['p7(b.ramp)', 70],
  ['drift(b.ramp)', 950.5 / 50.5 - 1],
  ['slope(b.ramp * 2)', 2],
  ['p100(1e3 / b.ramp)', 1000],
  ['sum(b.few - b.few)', 0],
  ['p95(b.hits)', 3],
  ['or(b.nothing, 0)', 0],
  ['or(b.hits, 0)', 3],
])('%s', (text, value) => {
  expect(read(text).value).toBeCloseTo(value, 9);
});

test.each([
  ['b.hits / b.zero', /divides by zero/],
  ['mean(b.few / b.zero)', /divides by zero/],
  ['b.nothing + 1', /absent/],
  ['or(b.broken, 0)', /crashed/],
  ['or(b.nothing + b.broken, 0)', /crashed/],
  ['b.few', /wrap it in mean/],
  ['sum(b.few + b.ramp)', /cannot be paired/],
  ['stddev(b.hits)', /needs 2 or more/],
])('%s is missing, not a number', (text, reason) => {
  expect(read(text).missing).toMatch(reason);
});

test.each([
  'process.exit(1)',
  'b.x; b.y',
  'b[b.x]',
  'b.x ? 1 : 2',
  'b.x % 2',
  'p99',
  '5',
  '"a"',
  'avg(b.x)',
  'mean(b.x, b.y)',
  'b.x +',
])('%s is refused', (text) => {
  expect(() => parseFormula(text)).toThrow(/formula|field|function|series/i);
});

test('a quotient of counts remembers them, and a thin tail is flagged', () => {
  expect(read('b.hits / (b.hits + b.misses)').counts).toEqual({ part: 3, whole: 4 });
  expect(read('p99(b.few)').thin).toEqual({ percent: 99, samples: 8 });
  expect(read('p99(b.ramp)').thin).toBeUndefined();
});

test('beyond a million samples the recorder stays small and accurate', () => {
  const recorder = new Recorder();
  for (let sample = 1; sample <= 3e6; sample++) recorder.add(sample);
  const series = recorder.series();
  expect(series.values.length).toBeLessThan(30_000);
  expect([count(series), percentile(series, 0), percentile(series, 100)]).toEqual([3e6, 1, 3e6]);
  expect(percentile(series, 99) / 2.97e6).toBeCloseTo(1, 3);
  expect(mean(series) / 1.5e6).toBeCloseTo(1, 4);
});
