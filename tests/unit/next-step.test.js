import { expect, test } from 'vitest';
import { loadWarnings } from '../../src/analysis/load-warnings';
import { withUncheckedGains } from '../../src/analysis/unchecked-gain';
import { parseFormula } from '../../src/measure/formula';
import { findingsOf } from '../../src/report/findings';
import { nextStep } from '../../src/report/next-step';
import { ALL_CONTAINERS, FEW_SAMPLES } from '../../src/results/schema';

test.each([
  ['b.cpu_per_request', 1.8, 'a cost rose'],
  ['b.peak_memory', 0.1, 'Nothing to do'],
  ['b.response_bytes', -0.4, 'Nothing to do'],
])('after a pass in which %s moved by %d', (metric, delta, said) => {
  expect(
    nextStep({ verdict: 'pass', warnings: [], rows: [], costs: [{ metric, delta, moved: true, cell: {} }] }),
  ).toContain(said);
});

const PASSED = { verdict: 'pass', warnings: [], rows: [], variants: ['A', 'B'] };
const rowOf = (by, part, delta) => ({
  ...{ metric: 'b', by, cell: { [by]: part }, unit: 'ms', delta, moved: true },
  ...{ baseline: 'A', candidate: 'B', values: { A: 10, B: 10 + 10 * delta }, samples: {}, verdict: null, reason: null },
});

test.each([
  ['g.Filled.db.memory', 30, true],
  ['g.Filled.db.memory', 70, true],
  ['g.Filled.db.memory', 85, true],
  ['g.Filled.db.memory', 95, false],
  ['g.bundle_bytes', 30, false],
])('whether %s at %d against 100 asks to check the data', (formula, bytes, isAsked) => {
  const sides = { baseline: 'A', candidate: 'B' };
  const metric = { formula: parseFormula(formula), bars: [], ...sides };
  const row = { ...rowOf(), verdict: 'pass', unit: 'bytes', limits: { sides: [1] }, samples: { A: [100], B: [bytes] } };
  const rows = withUncheckedGains(metric, [{ ...row, cell: {} }], [metric], []);
  expect(nextStep({ ...PASSED, rows }).includes('check that all of it was kept')).toBe(isAsked);
});

test('work that may have been skipped comes before a cost that rose', () => {
  const rows = [{ metric: 'p95', cell: {}, uncheckedGain: true }];
  const costs = [rowOf('container', ALL_CONTAINERS, 0.9)];
  expect(nextStep({ ...PASSED, rows, costs })).toContain('check that the work was done');
});

test.each([
  ['pass', 'generator-saturated', true],
  ['inconclusive', 'generator-saturated', true],
  ['pass', 'different-work', false],
])('whether a %s with the warning %s still asks to check the work', (verdict, code, isAsked) => {
  const rows = [{ metric: 'p95', cell: {}, uncheckedGain: true }];
  expect(nextStep({ ...PASSED, verdict, rows, warnings: [{ code }] }).includes('check that the work')).toBe(isAsked);
});

test.each([
  { warnings: [{ code: 'generator-saturated' }] },
  { rows: [{ metric: 'p95', cell: {}, uncheckedGain: true }] },
  { costs: [rowOf('container', ALL_CONTAINERS, 0.9)] },
])('a pass under switch still asks to confirm with flip (%#)', (more) => {
  expect(nextStep({ ...PASSED, pairing: 'switch', ...more })).toMatch(/\. Also, both sides shared one deployment/);
});

test.each([
  [[100, 10, 100], true],
  [[900, 10, 10], false],
  [[100, null, null], false],
  [[20, 20, 20], false],
])('whether a rare endpoint that takes %j ms in place of 10 is named', (B, isNamed) => {
  const row = { ...rowOf('endpoint', 'GET /pay', 3), reason: FEW_SAMPLES, samples: { A: [10, 10, 10], B } };
  expect(/GET \/pay.* was far slower in most rounds/.test(nextStep({ ...PASSED, rows: [row] }))).toBe(isNamed);
});

test('a container that costs more is no cause for a bar, if the total fell', () => {
  const costs = [rowOf('container', ALL_CONTAINERS, -0.2), rowOf('container', 'web', 0.9)];
  expect(nextStep({ ...PASSED, costs })).toBe('Nothing to do.');
});

test.each([
  [-0.9, true],
  [1.4, false],
])('an endpoint that takes far longer, while its own row moves by %d', (delta, isNamed) => {
  const endpoints = [rowOf('endpoint', 'GET /report', 1.5), rowOf('endpoint', 'GET /', -0.1)];
  const results = { ...PASSED, rows: [rowOf('endpoint', 'GET /report', delta)], endpoints };
  expect(nextStep(results).includes('an endpoint got slower')).toBe(isNamed);
  expect(JSON.stringify(findingsOf(results)).includes('GET /report')).toBe(isNamed);
});

const runOf = (variant, round, load) => ({
  variant,
  round,
  labels: {},
  loads: new Map([['b', { source: 'b', ...load }]]),
});

test.each([
  [[0.2, 0.2, 0.2], true],
  [[0.2, 9, 0.2], undefined],
  [[6, 6, 6], undefined],
])('a median that stays, beside fastest answers of %j ms against 10', (fastest, isSaid) => {
  const runs = fastest.flatMap((ms, round) => [
    runOf('A', round, { work: { fastestMs: 10 } }),
    runOf('B', round, { work: { fastestMs: ms } }),
  ]);
  const metric = { formula: parseFormula('b.p50'), bars: [], baseline: 'A', candidate: 'B' };
  expect(withUncheckedGains(metric, [{ verdict: 'pass' }], [metric], runs)[0].uncheckedGain).toBe(isSaid);
});

const summary = (meanMs) => ({ requests: 100, requestMs: 100 * meanMs, medianMs: 10 });
const printed = (ms) => ({ lowest: new Map([['took', ms]]) });

test.each([
  ['a mean far below the median', summary(10.5), summary(7), 'ms', true],
  ['such a mean on both sides', summary(7), summary(7), 'ms', undefined],
  ['a mean that has lost its tail', summary(14), summary(10), 'ms', undefined],
  ['some printed times near 0', printed(10), printed(0.4), 'ms', true],
  ['somewhat lower ones', printed(10), printed(6), 'ms', undefined],
  ['printed numbers that are no times', printed(10), printed(0.4), 'bytes', undefined],
])('a median that stays, beside %s', (_, usual, own, unit, isSaid) => {
  const runs = [1, 2, 3].flatMap((round) => [runOf('A', round, { work: usual }), runOf('B', round, { work: own })]);
  const metric = { formula: parseFormula('median(b.took)'), unit, bars: [], baseline: 'A', candidate: 'B' };
  expect(withUncheckedGains(metric, [{ verdict: 'pass' }], [metric], runs)[0].uncheckedGain).toBe(isSaid);
});

test.each([
  ['median(b.log.duration)', 0.1, true],
  ['median(b.log.duration)', 4, undefined],
  ['b.p50', 0.1, undefined],
  ['b.p50', 4, true, 'POST /orders'],
  ['b.p50', 15, undefined, 'POST /orders'],
  ['b.p50', 4, true, 'GET /', { uncountedMs: 0 }],
  ['b.p50', 15, undefined, 'GET /', { uncountedMs: 0 }],
])(
  '%s at %d ms against 40, beside checks that pass',
  (formula, ms, isSaid, endpoint = 'GET /orders', ofAProbe = {}) => {
    const load = { work: { checks: { total: 9, failed: 0 }, ...ofAProbe }, endpoints: new Map([[endpoint, {}]]) };
    const runs = ['A', 'B'].map((side) => runOf(side, 1, load));
    const sides = { baseline: 'A', candidate: 'B' };
    const metric = { formula: parseFormula(formula), bars: [], ...sides };
    const row = { verdict: 'pass', unit: 'ms', limits: { sides: [1] }, samples: { A: [40], B: [ms] }, ...sides };
    expect(withUncheckedGains(metric, [row], [metric], runs)[0].uncheckedGain).toBe(isSaid);
  },
);

test.each([
  [1, 0],
  [2, 1],
])('a generator that was saturated in %d of three runs', (count, warnings) => {
  const observations = [1, 2, 3].map((round) =>
    runOf('A', round, { warnings: round > count ? [] : [{ code: 'generator-saturated', message: '' }] }),
  );
  expect(loadWarnings([{ labels: {}, observations }])).toHaveLength(warnings);
});

test.each([
  ['runs curl.', ['b on A and B runs curl.']],
  ['runs wrk.', ['b on A runs curl.', 'b on B runs wrk.']],
])('the sides share a warning only if it has the same words (%#)', (ofB, expected) => {
  const run = (side, message) => runOf(side, 1, { source: 'b', warnings: [{ code: 'errors-uncounted', message }] });
  const observations = [run('A', 'runs curl.'), run('B', ofB)];
  expect(loadWarnings([{ labels: {}, observations }]).map(({ message }) => message)).toEqual(expected);
});

test('a pass on one shared deployment says what that cannot show', () => {
  expect(nextStep({ ...PASSED, pairing: 'switch' })).toContain('confirm this once with "--pairing flip"');
});

test('an undecided result points to a difference in the work before it speaks of noise', () => {
  const results = { ...PASSED, verdict: 'inconclusive', warnings: [{ code: 'different-work' }] };
  expect(nextStep(results)).toContain('Read the warnings above first. For a clear answer');
});

test.each([
  [false, true],
  [true, false],
])('whether an undecided bar under switch that blocks (%s) asks to confirm with flip', (blocking, isAsked) => {
  const results = { ...PASSED, verdict: 'inconclusive', pairing: 'switch', blocking };
  expect(nextStep(results).includes('--pairing flip')).toBe(isAsked);
});

test.each([
  ['checks', { checks: { total: 9, failed: 0 } }, true],
  ['sampled bodies', { contents: { withBodies: 9 } }, undefined],
])('some answers that come at once, beside %s', (_, seen, isSaid) => {
  const runs = [1, 2, 3].flatMap((round) =>
    Object.entries({ A: 10, B: 0.1 }).map(([side, fastestMs]) => runOf(side, round, { work: { ...seen, fastestMs } })),
  );
  const metric = { formula: parseFormula('b.p95'), bars: [], baseline: 'A', candidate: 'B' };
  expect(withUncheckedGains(metric, [{ verdict: 'pass' }], [metric], runs)[0].uncheckedGain).toBe(isSaid);
});
