import { expect, test } from 'vitest';
import { USAGE_FIELDS } from '../../src/collectors/collector';
import { NO_WINDOW } from '../../src/drivers/driver';
import { summaryOf } from '../../src/drivers/load-summary';
import { seriesOf } from '../../src/measure/series';
import { checkDeployOrder } from '../../src/pairings/interleave/deploy-order';
import { worseWithoutRests } from '../../src/pairings/interleave/whole-turn-check';
import { CollectedValues, failsWithoutRests, JudgedTimes } from '../../src/pairings/unbroken-load';
import { MeasuredWindow } from '../../src/runner/measured-window';

const SIDES = ['A', 'B'].map((variant) => ({ variant, window: NO_WINDOW }));

/** 300 requests, each of which takes `msOf` its number. */
function outputOf(msOf, failed = 0) {
  const values = Array.from({ length: 300 }, (_, at) => msOf(at));
  const requestMs = values.reduce((sum, ms) => sum + ms);
  return {
    latency: seriesOf(values),
    pace: { iterationMs: requestMs / 300, activeMs: 1000 },
    attempts: [{ total: 300, failed }],
    work: { requests: 300, requestMs },
  };
}
const steady = (ms, failed) => outputOf(() => ms, failed);
const answering = ({ redirects = 0, withErrors = 0, items = 200 }, output = steady(20)) => ({
  ...output,
  work: {
    ...output.work,
    statuses: new Map([
      [200, 300 - redirects],
      [302, redirects],
    ]),
    contents: { answers: 200, withErrors, filled: new Map([['"items"', items]]) },
  },
});

test.each([
  ['is the same', steady(20), steady(20), undefined],
  ['is a little slower', steady(20), steady(23), 'B was 15% slower'],
  ['is a little slower, on a machine whose speed has changed', steady(24), steady(27.6), undefined],
  ['fills a long queue', steady(20), outputOf((at) => (at < 270 ? 20 : 38)), 'B was 27% slower'],
  ['sheds load', steady(20), steady(20, 60), 'B failed 20% of the time'],
  ['sheds load, as the other does', steady(20, 50), steady(20, 60), undefined],
  ['sheds load by a redirect', answering({}), answering({ redirects: 90 }), 'B had status 200 in 70% of its answers'],
  [
    'sheds load with a status of 200',
    answering({}),
    answering({ withErrors: 60 }),
    'B had an error in 30% of its answers',
  ],
  ['sheds load with an empty list', answering({}), answering({ items: 140 }), 'B had "items" in 70% of its answers'],
  ['answers as the other does', answering({ withErrors: 50 }), answering({ withErrors: 60 }), undefined],
  ['gives a few other answers', answering({}), answering({ withErrors: 9, redirects: 9 }), undefined],
  ['stalls now and then', steady(20), outputOf((at) => (at % 30 ? 19 : 50)), 'longer over its slowest requests'],
])('in a whole turn, a side that %s', async (_, A, B, said) => {
  const sliced = [answering({}), answering({})];
  const driver = {
    slicer: { run: async () => sliced },
    open: ({ variant }) => ({ turns: 1, takeTurn: async () => {}, output: () => ({ A, B })[variant] }),
  };
  const warning = await worseWithoutRests({}, {}, driver, SIDES, sliced, 23);
  expect(warning?.message).toEqual(said && expect.stringContaining(said));
});

test.each([
  [[1.4, 1.2, 1.4, 1.4], true],
  [[1.2, 1.4, 1.4, 1.4], true],
  [[1.4, 1.4, 1.2, 1], false],
  [[1.2, 1.4, 1.2], false],
  [[1.1], false],
])('whether whole turns that are slower by the factors %j on a noisy machine are named', async (factors, isNamed) => {
  const sliced = [steady(20), steady(20)];
  const left = [...factors];
  const open = ({ variant }) => {
    const output = steady(24 * (variant === 'B' ? left.shift() : 1));
    return { turns: 1, takeTurn: async () => {}, output: () => output };
  };
  const warning = await worseWithoutRests({}, {}, { slicer: { run: async () => sliced }, open }, SIDES, sliced, 23);
  expect([warning?.code, left]).toEqual([isNamed ? 'slices-disagree' : undefined, []]);
});

test.each([
  ['the same endpoint each time', ['write', 'write', 'write'], 'B had a p50 of write that was 200% higher'],
  ['another endpoint each time', ['write', 'read', 'write'], undefined],
])('a side that is slower in a whole turn at %s', async (_, slowByTry, said) => {
  const withSlow = (slow) => ({
    ...steady(20),
    breakdown: () =>
      new Map(['read', 'write'].map((name) => [name, { fields: () => ({ value: name === slow ? 15 : 5 }) }])),
  });
  const [sliced, warmed] = [[withSlow(), withSlow()], []];
  const driver = {
    slicer: { run: async () => sliced },
    warmUp: async (_host, [{ variant }], ms) => warmed.push([variant, ms]),
    open: ({ variant }) => ({
      turns: 1,
      takeTurn: async () => {},
      output: () => withSlow(variant === 'B' ? slowByTry.shift() : undefined),
    }),
  };
  const benchmark = { judged: { wanted: ['p50'], by: ['endpoint'] }, warmupMs: () => 8000 };
  const warning = await worseWithoutRests({}, benchmark, driver, SIDES, sliced, 23);
  expect([warning?.message, warmed[1]]).toEqual([said && expect.stringContaining(said), ['B', 1000]]);
});

test.each([
  ['drops that only unbroken load brings', [0, 0], [0, 127], '"jobs" at 130 under unbroken load and at 0 in slices'],
  ['a lag that grows', [0.5, 0.5], [113.5, 571.2], '"jobs" at 570'],
  ['a worker that finishes half as many', [400, 395], [400, 210], '"jobs" at 210'],
  ['a count that keeps up', [400, 395], [400, 380], undefined],
  ['a count that goes by the clock', [200, 100], [200, 100], undefined],
  ['such a count that only one side has', [0, 0], [200, 100], undefined],
  ['a rare event', [0, 0], [0, 3], undefined],
  ['a lag that grows on both sides', [10.5, 30.5], [10.5, 33.5], undefined],
])('a collector with %s', (_, first, second, said) => {
  const all = [first, second].map(([sliced, whole]) => ({
    sliced: new Map([['jobs', sliced]]),
    whole: new Map([['jobs', whole]]),
  }));
  expect(new CollectedValues().movedIn('B', 1, all)).toEqual(said && expect.stringContaining(said));
});

test.each([
  ['that differ in every round', [10, 30, 30, 10, 10, 30], false],
  ['on a machine that wanders', [10, 10.1, 13, 13.2, 15, 15.1], false],
  ['that both move a little in the second of three rounds', [10, 10.1, 12, 12.1, 10.2, 10.1], true],
  ['that do not move back in the fourth', [10, 10.1, 12, 12.1, 10.2, 10.1, 10.1, 10], false],
  ['that move again in the fourth', [10, 10.1, 12, 12.1, 10.2, 10.1, 12.1, 12], 'deployed last'],
  ['that both move far', [10, 10.1, 30, 30.1, 10.2, 10.1], 'deployed last'],
])('sides %s', (_, values, expected) => {
  const rounds = values.flatMap((value, at) => (at % 2 ? [] : [[value, values[at + 1]]]));
  const check = () => checkDeployOrder(new Map([['Time', rounds]]));
  if (typeof expected === 'string') expect(check).toThrow(expected);
  else expect(check()).toBe(expected);
});

test.each([
  ['p95', 15, true],
  ['p99', 15, false],
  ['p99', 25, true],
  ['p99_9', 25, true],
  ['max', 99, false],
])('whether a %s of %d ms in a whole turn disagrees with 10 ms in slices', (field, ms, disagrees) => {
  const load = (value) => summaryOf({ fields: () => ({ value }) }, { wanted: [field], by: [] });
  const sides = [10, ms].map((whole) => ({ sliced: load(10), whole: load(whole) }));
  expect(Boolean(new JudgedTimes().slowerIn('B', sides[1], sides))).toBe(disagrees);
});

test("a collector's memory is read in the whole turn too, but not its CPU", async () => {
  const collector = { open() {}, close: () => () => ({ value: 7 }) };
  const benchmark = { driver: {}, collect: { p: { fields: USAGE_FIELDS, create: () => collector } } };
  const window = new MeasuredWindow({}, { benchmark, deployment: {}, wanted: ['p.cpu', 'p.memory'] }).forCollectors();
  await window.open();
  await window.close();
  expect([...window.collected()]).toEqual([['p.memory', 7]]);
});

test.each([
  ['GET /items/:id', 'had "name" for GET /items/:id in 0% of its answers'],
  ['GET /items/lamp', undefined],
])('answers that lack a field in a whole turn, whose endpoint is %s', (endpoint, said) => {
  const load = (name, filled) => {
    const contents = { answers: 100, withErrors: 0, filled: new Map(filled) };
    return summaryOf({ work: { requests: 100, sampledByEndpoint: new Map([[name, { contents }]]) } });
  };
  const sliced = load('GET /items/:id', [['"name"', 100]]);
  const sides = [sliced, load(endpoint, [])].map((whole) => ({ sliced, whole }));
  expect(failsWithoutRests(sides[1], sides)).toEqual(said && expect.stringContaining(said));
});

test('the backlog of one whole turn has drained before the next slices', async () => {
  // The candidate's queue is long after a whole turn, and for the first half of a load's length after that.
  let drainedAt = 0;
  const output = { ...steady(20), pace: { iterationMs: 20, activeMs: 100 } };
  const windowOf = (lag) => ({
    ...NO_WINDOW,
    lag,
    forCollectors: () => windowOf(),
    collected() {
      return new Map([['lag', this.lag]]);
    },
  });
  const sides = ['A', 'B'].map((variant) => ({ variant, window: windowOf(10.5) }));
  const load = ({ variant, window }, isWhole) => {
    if (variant === 'B' && isWhole) drainedAt = performance.now() + 50;
    window.lag = variant === 'B' && (isWhole || performance.now() < drainedAt) ? 800.5 : 10.5;
    return output;
  };
  const driver = {
    slicer: { run: async (_, all) => all.map((side) => load(side, false)) },
    open: (side) => ({ turns: 1, takeTurn: async () => load(side, true), output: () => output }),
  };
  const host = { signal: new AbortController().signal };
  const warning = await worseWithoutRests(host, {}, driver, sides, [output, output], 50);
  expect(warning?.message).toContain('B had "lag" at 800');
});
