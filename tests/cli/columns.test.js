import { describe, expect, test } from 'vitest';
import { gate, printing } from '../support/project.js';

describe('a recorded variant', () => {
  const config = (recorded, metrics, order = ['Legacy', 'New']) => ({
    variants: Object.fromEntries(order.map((label) => [label, label === 'Legacy' ? { recorded } : null])),
    deploy: 'echo $VARIANT >> deployed',
    benchmarks: { b: { run: `echo '{"rps": 520, "p95": 827}'`, parse: 'json' } },
    metrics,
  });

  test('is compared with, shown as not measured, and never deployed', async () => {
    const metrics = {
      Throughput: { value: 'b.rps', delta: 'ratio', bar: 'at least 2x of baseline' },
      p95: { value: 'b.p95', unit: 'ms', bar: 'at least 50% lower' },
      Other: 'b.rps',
    };
    const { code, stdout, read, results, row } = await gate(config({ Throughput: 1.3, p95: '2.1s' }, metrics));
    expect([code, results.variants, read('deployed')]).toEqual([0, ['Legacy', 'New'], 'New\nNew\nNew\n']);
    expect(stdout).toMatch(/1.3 req\/s \(recorded\) +520 req\/s +400×/);
    expect(stdout).toMatch(/2,100 ms \(recorded\) +827 ms +−60.6%/);
    expect(stdout).toContain('Not measured: Legacy.');
    expect([row('p95').samples.Legacy, row('Other').values.Legacy]).toEqual([[], null]);
  });

  test.each([
    [{ Trhoughput: 1 }, 'b.rps', /no metric "Trhoughput". Did you mean "Throughput"/],
    [{ Throughput: '5ms' }, 'b.rps', /"5ms" is no value for Throughput. Write a number in req\/s/],
    [{ Throughput: '1,300' }, 'b.rps', /"1,300" is no value/],
    [{ Throughput: 9 }, { value: 'b.rps', bar: 'over 5' }, /would judge only recorded values/],
  ])('%j is refused', async (recorded, Throughput, message) => {
    const { code, stderr } = await gate(config(recorded, { Throughput }, ['New', 'Legacy']));
    expect([code, stderr]).toEqual([2, expect.stringMatching(message)]);
  });
});

test('once runs in the first measured round only, and a variant with nothing else to do rests', async () => {
  const { code, read, row, warnings } = await gate({
    rounds: { min: 3, max: 3, discard: 1 },
    deploy: 'echo $ROUND$GATE >> deployed',
    benchmarks: {
      each: { ...printing({ x: 1 }, { x: 1 }), only: 'Gates on' },
      soak: { ...printing({ x: 10 }, { x: 10.5 }), once: true },
    },
    metrics: { Each: { value: 'each.x', bar: 'under 2' }, Soak: { value: 'soak.x', bar: 'under 10% higher' } },
  });
  expect([code, read('deployed')]).toEqual([0, '0on\n1off\n1on\n2on\n3on\n']);
  expect(row('Soak')).toMatchObject({ verdict: 'pass', rounds: 1, interval: null, samples: { 'Gates on': [10.5] } });
  expect([row('Each').rounds, warnings]).toEqual([3, ['single-measurement']]);
});

describe('total()', () => {
  const totals = (on, metrics) =>
    gate({
      rounds: { min: 3, max: 3, discard: 1 },
      benchmarks: { b: printing({ requests: 4085, errors: 0 }, on) },
      metrics,
    });

  test('adds up every variant and measured round, and is shown once', async () => {
    const { code, row, stdout } = await totals(
      { requests: 14_527, errors: 0 },
      {
        Requests: { value: 'total(b.requests)', bar: 'at least 50000' },
        Errors: { value: 'total(b.errors)', bar: 'exactly 0' },
      },
    );
    expect([code, row('Requests').values['Gates on'], row('Requests').delta]).toEqual([0, 55_836, null]);
    expect(stdout.match(/55,836/g)).toHaveLength(1);
  });

  test('fails on one error anywhere, and is an ERROR when a run lacks the field', async () => {
    const metrics = { Rate: { value: 'total(b.errors) / total(b.requests)', bar: 'exactly 0' } };
    expect((await totals({ requests: 1000, errors: 1 }, metrics)).row('Rate')).toMatchObject({
      verdict: 'fail',
      values: { 'Gates on': 1 / 5085 },
    });
    expect((await totals({ requests: 1000 }, metrics)).row('Rate').reason).toMatch(/Gates on, round 1.*no "errors"/);
  });

  test.each([
    ['b.errors / total(b.errors)', undefined],
    ['total(b.errors)', 'under 10% higher'],
  ])('%s with the bar %s is refused', async (value, bar) => {
    const { code, stderr } = await totals({}, { T: { value, bar } });
    expect([code, stderr]).toEqual([2, expect.stringContaining('one number for the whole gate')]);
  });
});
