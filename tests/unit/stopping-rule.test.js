import { describe, expect, test } from 'vitest';
import { targets } from '../../bench/support/simulate.js';
import { tQuantile } from '../../src/analysis/interval';
import { decideBar } from '../../src/analysis/stopping-rule';
import { judge } from '../../src/lib';
import { readBarWords, resolveBar } from '../../src/measure/bar';

const A = [100, 104, 98, 101, 97, 103];
const same = (value, rounds = 3) => Array(rounds).fill(value);
const percents = ({ delta, interval }) => [delta, ...interval].map((value) => Number((value * 100).toFixed(3)));

function decide(text, pairs, rule = {}, unit = '') {
  const defaults = { minRounds: 3, maxRounds: 12, bars: 1, onInconclusive: 'auto' };
  return decideBar(resolveBar(readBarWords(text), { unit }), unit === '%', pairs, { ...defaults, ...rule });
}
const paired = (first, second) => first.map((baseline, index) => ({ baseline, candidate: second[index] }));

test('the t quantile holds in the far tail', () => {
  expect(tQuantile(0.05 / 120, 2)).toBeCloseTo(34.619, 3);
});

test.each([
  ['under 50% higher', [250, 260, 255], 'inconclusive', true, []],
  ['under 50% higher', [1000], 'inconclusive', true, []],
  ['at most 30 higher', [250, 260, 255], 'inconclusive', true, []],
  ['under 150', [250, 100, 255], 'inconclusive', true, []],
  ['under 50% higher', [100, 250, 100], 'pass', false, [4]],
  ['under 50% higher', [155, 158, 100], 'pass', false, []],
])('"%s" passes early, and the gate goes on to %o', (bar, later, verdict, blocking, dissenting) => {
  const own = [101, 103, 99, ...later];
  const decision = decide(bar, paired(A.slice(0, own.length), own), { maxRounds: own.length });
  expect([decision.verdict, decision.blocking]).toEqual([verdict, blocking]);
  if (verdict === 'pass') expect(decision.analysis.dissenting).toEqual(dissenting);
});

describe('reference vectors', () => {
  test('a large win passes at the first look', () => {
    const judged = judge({
      baseline: [91.8, 95, 88.1],
      candidate: [22.1, 23.4, 21],
      bar: 'at least 20% lower',
      maxRounds: 12,
      bars: 3,
    });
    expect(judged).toMatchObject({ verdict: 'pass', blocking: false, rounds: 3 });
    expect(percents(judged)).toEqual([-75.822, -79.884, -73.124]);
  });

  test('a spike is trimmed', () => {
    const { verdict, interval, analysis } = decide('under 10% higher', paired(A, [101, 103, 99, 310, 98, 102]), {
      minRounds: 6,
    });
    expect([verdict, ...interval.map((end) => (end * 100).toFixed(3))]).toEqual(['pass', '-3.535', '4.743']);
    expect(analysis.dissenting).toEqual([3]);
  });

  test('a likely regression is inconclusive and blocks', () => {
    const judged = judge({ baseline: A, candidate: [113, 121, 108, 117, 104, 116], bar: 'under 10% higher' });
    expect(judged).toMatchObject({ verdict: 'inconclusive', blocking: true, rounds: 6 });
    expect(percents(judged)).toEqual([12.899, 7.832, 18.204]);
  });
});

test('a bar that has passed keeps its verdict, unless later rounds are far worse', () => {
  const after = (later) =>
    judge({ baseline: same(100, 6), candidate: [50, 50.1, 49.9, ...same(later)], bar: 'under 10% higher' });
  expect(after(115)).toMatchObject({ verdict: 'pass', rounds: 3 });
  expect(after(500)).toMatchObject({ blocking: true, rounds: 6 });
});

test('running out of time makes the last round the final look', () => {
  const pairs = paired(same(100, 4), [101, 104, 98, 103]);
  expect(decide('under 7% higher', pairs).verdict).toBe('inconclusive');
  expect(decide('under 7% higher', pairs, { isOutOfTime: true }).verdict).toBe('pass');
});

test.each([
  ['under 10% higher', 'auto', false],
  ['under 10% higher', 'block', true],
  ['at least 5% lower', 'auto', true],
  ['at least 5% lower', 'allow', false],
  ['under 110', 'auto', true],
])('undecided "%s" with on-inconclusive %s blocks: %s', (bar, onInconclusive, blocking) => {
  const pairs = paired(same(100), [70, 100, 140]);
  expect(decide(bar, pairs, { maxRounds: 3, onInconclusive })).toMatchObject({ verdict: 'inconclusive', blocking });
});

test.each([
  [0, 0, 'under 10% higher', 'pass'],
  [0, 0, 'under 10% lower', 'pass'],
  [0, 0, 'within 5%', 'pass'],
  [0, 0, 'at least 20% lower', 'fail'],
  [0, 5, 'under 10% higher', 'fail'],
  [5, 0, 'under 10% higher', 'pass'],
  [5, 0, 'at least 100% lower', 'pass'],
  [5, 0, 'under 10% lower', 'fail'],
  [100, 110, 'at most 10% higher', 'pass'],
  [100, 110, 'under 10% higher', 'fail'],
  [100, 80, 'at least 20% lower', 'pass'],
  [100, 80, 'over 20% lower', 'fail'],
  [0.1, 0.3, 'at most 0.2 higher', 'pass'],
  [100, 106, 'within 5%', 'fail'],
  [100, 94, 'within 5%', 'fail'],
  [100, 95, 'within 5%', 'pass'],
  [1, 0, 'under 5', 'pass'],
  [1, 2e-12, 'under 1e-12 higher', 'pass'],
  [1e-12, 3e-12, 'under 1e-12 higher', 'fail'],
  [120.466, 59.184, 'at least 50% of baseline', 'fail'],
  [-5, -4, 'at most 2 higher', 'pass'],
  [0, 2e9 + 1, 'exactly 2e9', 'fail'],
  [1, 0, 'exactly 0', 'pass'],
])('%d to %d against "%s" is a %s', (from, to, bar, verdict) => {
  const judged = judge({ baseline: same(from), candidate: same(to), bar, maxRounds: 12 });
  expect(judged.verdict).toBe(verdict);
  expect([judged.delta, ...(judged.interval ?? [])].some(Number.isNaN)).toBe(false);
});

test('ties cannot trim away the only rounds that differ', () => {
  const { interval } = decide('at most 1 higher', paired(same(0, 6), [0, 0, 0, 0, 0, 60]), { minRounds: 6 });
  expect(interval[1]).toBeGreaterThan(10);
});

describe('shares', () => {
  const rounds = (shares, whole) =>
    shares.map((candidate) => ({ baseline: 0, candidate, counts: { part: candidate * whole, whole } }));

  test('many events clear a bar at once, and a few flawless ones do not', () => {
    expect(decide('at least 99%', rounds(same(212_846 / 212_877), 212_877), {}, '%').verdict).toBe('pass');
    expect(decide('under 1%', rounds(same(0), 30), {}, '%').verdict).toBe('inconclusive');
  });

  test('a burst of errors is not trimmed', () => {
    const decision = decide('under 1%', rounds([0, 0.001, 0.002, 0.001, 0.5, 0], 1000), { minRounds: 6 }, '%');
    expect(decision.verdict).not.toBe('pass');
    expect(decision.analysis.kept).toHaveLength(6);
  });
});

test('one or two rounds give a verdict without an interval', () => {
  expect(judge({ baseline: [100], candidate: [111], bar: 'under 10% higher' })).toMatchObject({
    verdict: 'fail',
    interval: null,
  });
  expect(judge({ baseline: [100, 100], candidate: [111, 100], bar: 'under 10% higher' }).verdict).toBe('pass');
  expect(judge({ baseline: [100], candidate: [1], bar: 'under 10% higher', maxRounds: 12 }).verdict).toBe(
    'inconclusive',
  );
});

test('unusable numbers are an error, and senseless arguments throw', () => {
  const bar = 'under 10% higher';
  for (const candidate of [
    [1, Number.NaN, 1],
    [1, null, 1],
    [1, Number.POSITIVE_INFINITY, 1],
    [1, -1, 1],
  ]) {
    expect(judge({ baseline: same(1), candidate, bar })).toMatchObject({ verdict: 'error', blocking: true });
  }
  expect(judge({ baseline: [], candidate: [], bar }).verdict).toBe('error');
  expect(() => judge({ baseline: [1], candidate: [1, 2], bar })).toThrow(/paired/);
  expect(() => judge({ baseline: [1], candidate: [1], bar, bars: 0 })).toThrow(/bars/);
});

describe('seeded simulation', () => {
  const GATES = 1500;
  // A short simulation has sampling error of its own; the benchmark runs enough gates to need no allowance.
  const allowance = (goal, isCount) => (isCount ? 0.2 : 2 * Math.sqrt((goal * (1 - goal)) / GATES));

  test.each(targets(judge, GATES))('$name', ({ measure, atMost, atLeast, isCount }) => {
    if (atMost === undefined) expect(measure()).toBeGreaterThanOrEqual(atLeast - allowance(atLeast, isCount));
    else expect(measure()).toBeLessThanOrEqual(atMost + allowance(atMost, isCount));
  });
});

test('rounds that are all far past a guard fail at the first look, however far apart they lie', () => {
  const judged = judge({ baseline: [1, 1, 1], candidate: [300, 1000, 9000], bar: 'under 10% higher', maxRounds: 12 });
  expect(judged).toMatchObject({ verdict: 'fail', rounds: 3, interval: [299, 8999] });
  expect(
    judge({ baseline: [1, 1, 1], candidate: [3, 1000, 9000], bar: 'under 10% higher', maxRounds: 12 }).verdict,
  ).toBe('inconclusive');
});

test('rounds on one deployment get a wider interval', () => {
  const pairs = paired([100, 100, 100], [101, 102, 103]);
  const verdicts = [false, true].map(
    (sharesDeployment) => decide('under 10% higher', pairs, { sharesDeployment }).verdict,
  );
  expect(verdicts).toEqual(['pass', 'inconclusive']);
});

test('a candidate with under half the throughput in every second round blocks', () => {
  const candidate = [45, 125, 40, 135, 48, 130];
  expect(judge({ baseline: same(100, 6), candidate, bar: 'under 20% lower' })).toMatchObject({
    verdict: 'inconclusive',
    blocking: true,
  });
});

test.each([
  ['two speeds', [1.02, 1.53, 1.01, 0.98, 1.8, 1, 0.99, 1.77, 0.995, 1.005, 1.8, 0.985], true],
  ['too few slow rounds', [1.02, 1.53, 1.01, 0.98, 1.8, 1, 0.99, 1.015, 0.995, 1.005, 1.8, 0.985], false],
  ['noise on both sides', [1.02, 1.53, 0.65, 0.98, 1.8, 1, 0.7, 1.77, 0.995, 1.005, 1.8, 0.985], false],
])('on a machine whose speed wanders, a candidate with %s', (_, factors, blocking) => {
  const baseline = [27, 39, 27, 22, 22, 33, 21, 22, 22, 25, 21, 22];
  const candidate = baseline.map((ms, round) => ms * factors[round]);
  expect(judge({ baseline, candidate, bar: 'under 30% higher' }).blocking).toBe(blocking);
});

test('a gain in most deployments does not pass a candidate that is far past the bar in a third', () => {
  const baseline = [11.2, 11, 11.1, 11.5, 11.9, 12.2, 11.5, 11.2, 11.1, 11, 11.3, 11.1];
  const candidate = [5.91, 5.83, 23.4, 6.04, 6.21, 23.8, 6.32, 5.99, 23.5, 5.82, 5.74, 23.3];
  expect(judge({ baseline, candidate, bar: 'under 50% higher' })).toMatchObject({
    verdict: 'inconclusive',
    blocking: true,
  });
});

test.each([
  ['under 40ms', 62, true],
  ['at least 20% lower', 40, true],
  ['under 40ms', 41, false],
])('under the bar "%s", a third of the rounds at %d ms', (bar, slow, blocking) => {
  const candidate = [6.5, 6.4, slow, 5.9, 5.7, slow, 5.6, 5.9, slow, 5.8, 6, slow];
  expect(judge({ baseline: Array(12).fill(30), candidate, bar }).blocking).toBe(blocking);
});

test('a rate that is 40% lower in a third of the rounds blocks, although the other rounds vary', () => {
  const baseline = [540, 565, 508, 522, 562, 550, 574, 517, 564, 590, 599, 585];
  const candidate = [515, 523, 326, 533, 568, 327, 543, 532, 314, 582, 582, 335];
  expect(judge({ baseline, candidate, bar: 'under 20% lower' }).blocking).toBe(true);
});
