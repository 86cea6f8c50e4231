import { expect, test } from 'vitest';
import { lastingEffect } from '../../src/analysis/lasting-effect';
import { loadConfig } from '../../src/config/load';
import { project, withDefaults } from '../support/project.js';
import { USUAL } from '../support/work.js';

/** Each run of the baseline is its value, and how its work differs from the usual. The first is the untouched one. */
function effectOf({ rounds: min = 3, ...metric }, ...runs) {
  const config = withDefaults({ benchmarks: { b: { run: 'true', parse: 'json' } }, metrics: { M: metric } });
  const { metrics } = loadConfig(project({ 'perf-gate.yml': config }), {});
  const [first, ...observations] = runs.map(([value, change, endpoints], round) => ({
    variant: metrics[0].baseline,
    round,
    labels: {},
    readings: new Map([['M', { reading: { value } }]]),
    loads: new Map([['b', { source: 'b', attempts: [], endpoints, work: { ...USUAL, ...change } }]]),
  }));
  const criteria = { metrics, maxErrors: new Map(), rounds: { min } };
  return lastingEffect(criteria, { observations, rounds: observations.length }, [first]);
}
const TIME = { value: 'b.duration', bar: 'under 10% higher' };
const RATE = { value: 'b.rate', bar: 'under 10% lower' };
const COUNT = { value: 'b.count', bar: 'under 10% higher' };

test.each([
  ['stays slow', TIME, [20, 30, 31, 30], 'M was 20 ms at first, and 30 ms later'],
  ['is slow from round 2 on', TIME, [20, 20, 90, 90], 'M was 20 ms at first, and 90 ms later'],
  ['is slow once', TIME, [20, 21, 100, 21], undefined],
  ['is a little slower', TIME, [20, 26, 26, 26], undefined],
  ['wanders', TIME, [20, 30, 30, 60], undefined],
  ['was cold at first', TIME, [90, 20, 20, 20], undefined],
  ['has had too few rounds', TIME, [20, 90, 90], undefined],
  ['loses throughput', RATE, [900.5, 500, 500, 500], 'M was 900 at first, and 500 later'],
  ['builds a backlog', COUNT, [0, 200, 400, 600], 'M was 0 at first, and 600 later'],
  ['has a rare event', COUNT, [0, 1, 1, 1], undefined],
  ['grows under an absolute bar', { value: 'b.count', bar: 'under 9000' }, [0, 200, 400, 600], undefined],
])('a baseline that %s', (_, metric, values, said) => {
  expect(effectOf(metric, ...values.map((value) => [value]))).toBe(said);
});

test.each([
  ['smaller', { bytes: 1e5 }, 'in b, 1 kB an answer against 14 kB an answer'],
  ['larger, as its data grows', { bytes: 9e6 }, undefined],
  ['redirects', { statuses: new Map([[302, 100]]) }, 'in b, status 302 against status 200'],
])('a baseline whose answers have become %s', (_, change, said) => {
  expect(effectOf(TIME, [20], [20, change], [20, change], [20, change])).toBe(said);
});

test.each([
  [40_000, 'in b, a request took 20 ms on average at first, and 400 ms in a later run'],
  [6000, undefined],
])('a baseline whose requests take %d ms in all in one run', (requestMs, said) => {
  expect(effectOf(TIME, [20], [20, { requestMs }], [20], [20])).toBe(said);
});

test('of two rounds, the first may have come before the harm', () => {
  expect(effectOf({ ...TIME, rounds: 2 }, [20], [20], [20, { bytes: 0 }])).toContain('0 B an answer');
});

test.each([
  ['stays slower', [3, 15, 15.2, 15.1], {}, 'in b, the fastest request took 3 ms at first, and 15 ms later'],
  [
    'stays a quarter slower',
    [40, 50, 50.3, 50.1],
    {},
    'in b, the fastest request took 40 ms at first, and 50 ms later',
  ],
  ['wanders', [40, 50, 50, 58], {}, undefined],
  ['is under a millisecond slower', [0.2, 0.9, 0.9, 0.9], {}, undefined],
  ['is one of few', [3, 15, 15, 15], { requests: 10 }, undefined],
  ['may have been a failure', [3, 15, 15, 15], { errors: 1 }, undefined],
])('after a first load that was slow on the whole, a fastest request that %s', (_, times, change, said) => {
  expect(effectOf(TIME, ...times.map((fastestMs) => [60, { fastestMs, ...change }]))).toBe(said);
});

test.each([
  [35, 'in b, the fastest request to GET /report took 20 ms at first, and 35 ms later'],
  [26, undefined],
])('one endpoint whose fastest request goes from 20 ms to %d ms', (later, said) => {
  const runOf = (fastestMs) => [60, {}, new Map([['GET /report', { fastestMs, tally: { requests: 25 } }]])];
  expect(effectOf(TIME, ...[20, later, later, later].map(runOf))).toBe(said);
});

test.each([
  ['as steady', [292, 291, 294], 'M was 370 at first, and 290 later'],
  ['less steady', [292, 260, 294], undefined],
])('a baseline that loses a fifth, beside a candidate that is %s', (_, ofCandidate, said) => {
  const config = withDefaults({ benchmarks: { b: { run: 'true', parse: 'json' } }, metrics: { M: RATE } });
  const { metrics } = loadConfig(project({ 'perf-gate.yml': config }), {});
  const runOf = (variant, round, value) => ({
    variant,
    round,
    labels: {},
    readings: new Map([['M', { reading: { value } }]]),
    loads: new Map(),
  });
  const [{ baseline, candidate }] = metrics;
  const observations = [289.5, 292, 293].flatMap((value, at) => [
    runOf(baseline, at + 1, value),
    runOf(candidate, at + 1, ofCandidate[at]),
  ]);
  const criteria = { metrics, maxErrors: new Map(), rounds: { min: 3 } };
  expect(lastingEffect(criteria, { observations, rounds: 3 }, [runOf(baseline, 0, 370.2)])).toBe(said);
});
