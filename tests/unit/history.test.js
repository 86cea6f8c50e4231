import { expect, test } from 'vitest';
import { worstRecentTrend } from '../../src/analysis/history/recent';
import { historyOf } from '../../src/analysis/history/trend';

const sha = (index) => index.toString(16).padStart(40, '0');
const estimate = (change, error = 0.002) => ({ log: Math.log1p(change), error, rounds: 12 });

function record(index, change, metric = {}, more = {}) {
  const metrics = [{ name: 'Time', unit: 'ms', definition: 'one', value: 10, change: estimate(change), ...metric }];
  return {
    format: 1,
    gate: 'g',
    commit: sha(index),
    base: sha(index - 1),
    date: '2026-01-01T00:00:00Z',
    subject: '',
    runner: 'a',
    metrics,
    ...more,
  };
}

const trendOf = (records) => historyOf(records).metrics[0];
const eventsOf = (records) => trendOf(records).events.map(({ kind, commit }) => [kind, Number.parseInt(commit, 16)]);

test('changes are chained in the order of the commits, and their uncertainty grows', () => {
  const records = [record(3, 0.1), record(1, 0), record(4, 0.001), record(2, 0.1)];
  const { points } = trendOf(records);
  expect(points.map(({ change }) => change)).toEqual([0, 0.1, 0.21, 0.211].map((each) => expect.closeTo(each, 3)));
  const widths = points.map(({ interval: [low, high] }) => Math.log1p(high) - Math.log1p(low));
  expect(widths[3] / widths[0]).toBeCloseTo(2);
  expect(eventsOf(records)).toEqual([
    ['step', 2],
    ['step', 3],
  ]);
});

test('a change within its noise is no step', () => {
  expect(eventsOf([record(1, 0), record(2, 0, { change: estimate(0.1, 0.08) })])).toEqual([]);
});

test('a measurement against a release corrects the chain, and bridges a gap', () => {
  const noisy = [1, 2, 3, 4].map((index) => record(index, 0, { change: estimate(0.01, 0.02) }));
  const since = { ...estimate(0.2, 0.02), commit: sha(0) };
  const [alone, corrected] = [{}, { since }].map((metric) =>
    trendOf([...noisy, record(5, 0, { change: estimate(0, 0.02), ...metric })]).points.at(-1),
  );
  expect(corrected.change).toBeCloseTo(0.172, 2);
  expect(corrected.interval[1] - corrected.interval[0]).toBeLessThan((alone.interval[1] - alone.interval[0]) / 2);
  expect(trendOf([...noisy, record(9, 0, { since })]).points.at(-1).change).toBeCloseTo(0.2);
});

test('a gap, a new name and a changed benchmark are shown as such, and a skipped commit is no gap', () => {
  const renamed = { name: 'Latency' };
  const records = [
    record(1, 0),
    record(2, 0, {}, { skipped: true, metrics: [] }),
    record(3, 0, renamed),
    record(5, 0, renamed),
    record(6, 0, { ...renamed, definition: 'two' }),
  ];
  expect(eventsOf(records)).toEqual([
    ['renamed', 3],
    ['gap', 5],
    ['changed', 6],
  ]);
  expect(historyOf(records).metrics.map(({ name }) => name)).toEqual(['Latency']);
});

test('neither what a gate buys nor changes against a fixed commit are added up', () => {
  for (const base of [undefined, sha(0)]) {
    const { points, events } = trendOf([1, 2, 3].map((index) => record(index, -0.3, {}, { base })));
    expect([points.at(-1).change, events.length]).toEqual([expect.closeTo(-0.3), base ? 1 : 0]);
  }
});

test('only a metric that has surely got worse is worth a line', () => {
  const worst = (change, metric) =>
    worstRecentTrend(
      [1, 2, 3].map((index) => record(index, change, metric)),
      ['Time'],
    )?.name;
  expect([worst(0.04), worst(0.01), worst(-0.04), worst(-0.04, { better: 'higher' })]).toEqual([
    'Time',
    undefined,
    undefined,
    'Time',
  ]);
});

test('commits of one second on both sides of a gap are in the order in which they were recorded', () => {
  const at = (second) => ({ recorded: `2026-01-01T00:00:0${second}Z` });
  expect(eventsOf([record(8, 0, {}, at(2)), record(5, 0, {}, at(1))])).toEqual([['gap', 8]]);
});
