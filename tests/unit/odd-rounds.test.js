import { expect, test } from 'vitest';
import { seeded } from '../../bench/support/random.js';
import { hungRequests, moreFailedChecks } from '../../src/analysis/hidden-failures';
import { workWarnings } from '../../src/analysis/same-work';
import { steadyDifferences } from '../../src/analysis/steady-differences';
import { smallerEndpoint } from '../../src/analysis/traffic-differences';
import { loadFindings } from '../../src/formats/load-report';
import { K6Parts, tallyOf } from '../../src/formats/tools/k6-parts';
import { parseFormula } from '../../src/measure/formula';
import { observe } from '../../src/measure/readings';
import { seriesOf } from '../../src/measure/series';
import { workOf } from '../../src/measure/work';
import { mix, tallies, USUAL, warningsAgainst } from '../support/work.js';

const closedLoop = (requests, ms = 10) => ({ requests, requestMs: requests * ms, offeredMs: 4000 });

test.each([
  [{}, { printed: { values: 9, lines: 11 } }, '9 results in 11 lines'],
  [mix(200), { ...mix(0), byEndpoint: tallies({ 'GET /': [1000, 0] }) }, 'no requests to POST /pay against 200'],
  [mix(200), mix(60), '6% of the requests going to POST /pay'],
  [mix(9), { ...mix(0), byEndpoint: tallies({ 'GET /': [1000, 0] }) }, undefined],
  [{}, { iterations: 200 }, '50% fewer requests an iteration'],
  [{}, { samples: new Map([['job', 40]]) }, '60% fewer samples of job'],
  [{}, { messages: 750 }, '25% fewer messages'],
  [{}, { messages: 950 }, undefined],
  [{}, { bytes: 1.05e6 }, '3,500 B less an iteration'],
  [{}, { resultFields: new Map([['orders', 0]]) }, 'zero "orders"'],
  [{}, { logged: { count: 20 } }, '20 mentions of failure in its output'],
  [{}, { logged: { count: 1 } }, undefined],
  [{}, { kinds: new Map([['HTML', 20]]) }, 'HTML against none'],
  [{}, { failureFields: new Map([['declined', 30]]) }, '"declined" at 30 against 1'],
  [{}, { failureFields: new Map([['declined', 7]]) }, undefined],
  [{ stuck: 0 }, { stuck: 2 }, '2 iterations hanging'],
  [{ outcomes: { total: 40, failed: 0 } }, { outcomes: { total: 40, failed: 10 } }, '25% fewer results that were not'],
])('%o, and in one round of three %o', (usual, change, said) => {
  const found = warningsAgainst({ ...USUAL, ...usual }, {}, change, {});
  expect(found).toEqual(said ? [expect.stringMatching(`${said}.*, in round 2\\.`)] : []);
});

test.each([
  ['connections that hang', closedLoop(390), closedLoop(200), true],
  ['a slow moment of the machine', closedLoop(390), closedLoop(195, 20), false],
  ['threads that stop', { ...closedLoop(800), omitsHangs: true }, closedLoop(500), true],
  ['a fixed number of faster requests', { ...closedLoop(800), omitsHangs: true }, closedLoop(800, 5), false],
])('%s in one round of three', (_, usual, change, isNamed) => {
  expect(warningsAgainst(usual, {}, change, {})).toEqual(
    isNamed ? [expect.stringContaining('in round 2, so some')] : [],
  );
});

test('a load of random size draws a warning in under 1% of gates', () => {
  const { normal } = seeded(1);
  const run = (variant, round) => {
    const work = { requests: 100, bytes: 1e6 * Math.exp(0.1 * normal()), messages: 900 * Math.exp(0.03 * normal()) };
    return { variant, round, labels: {}, loads: new Map([['b', { source: 'b', work }]]) };
  };
  const gate = () =>
    workWarnings(
      [1, 2, 3].flatMap((round) => [run('A', round), run('B', round)]),
      ['A', 'B'],
    );
  expect(Array.from({ length: 2000 }, gate).filter(({ length }) => length > 0).length).toBeLessThan(20);
});

test.each([
  [[1], false],
  [[1, 4], true],
])('hung requests or failed checks in the rounds %j of six', (bad, isError) => {
  const pairsWith = (usual, own) => Array.from({ length: 6 }, (_, at) => [usual, bad.includes(at) ? own : usual]);
  const checks = (failed) => ({ requests: 100, checks: { total: 100, failed } });
  expect(hungRequests(pairsWith(closedLoop(390), closedLoop(80))) !== undefined).toBe(isError);
  expect(moreFailedChecks(pairsWith(checks(0), checks(40)), 0.01) !== undefined).toBe(isError);
});

test.each([
  ['come with each session', (sessions) => 4 * sessions, ['25% fewer messages, in round 2']],
  ['come by the clock', () => 360, []],
])('as many messages in more sessions, where they %s', (_, messagesOf, said) => {
  const works = [92, 88, 89].map((requests) => ({ requests, messages: messagesOf(requests) }));
  const pairs = works.map((work, at) => [work, at === 1 ? { requests: 120, messages: 360 } : work]);
  expect(steadyDifferences(pairs)).toEqual(said);
});

test.each([
  [[556, 530, 515], ['113 B less an answer, on average']],
  [[620, 530, 600], []],
])('answers of %j bytes beside a baseline that varies', (sizes, said) => {
  const pairs = [634, 674, 631].map((usual, at) => [usual, sizes[at]].map((size) => ({ requests: 1, bytes: size })));
  expect(steadyDifferences(pairs)).toEqual(said);
});

test('results that are lost in most rounds are named, whatever the others show', () => {
  const change = { printed: { values: 9, lines: 11 } };
  expect(warningsAgainst(USUAL, change, {}, change)).toEqual([
    expect.stringContaining('9 results in 11 lines against 10 results in 11 lines. '),
  ]);
});

test('samples of memory go by the clock, and are no work', () => {
  const metrics = ['app.memory', 'app.job'].map((name) => ({
    label: name,
    labels: {},
    formula: parseFormula(`max(${name})`, 'b'),
    factor: 1,
    details: [],
    variants: ['A'],
  }));
  const result = { source: 'b', attempts: [], work: { requests: 1 }, fields: () => seriesOf([1, 2]) };
  const [{ loads }] = observe({ variant: 'A', round: 1, sketches: [] }, metrics, new Map([['b', result]]));
  expect([...loads.get('b').work.samples.keys()]).toEqual(['app.job']);
});

test.each([
  [
    'some are empty',
    [540, 610, 560],
    0.3,
    '12% fewer bytes an answer, and some answers in 0.3 ms against none under 8 ms',
  ],
  ['some come from a cache', [640, 650, 660], 0.3, undefined],
  ['all take as long', [540, 610, 560], 7, undefined],
])('answers of random size, of which %s', (_, sizes, fastestMs, said) => {
  const pairs = [634, 694, 611].map((bytes, at) => [
    { requests: 1, bytes, fastestMs: 8 },
    { requests: 1, bytes: sizes[at], fastestMs },
  ]);
  expect(steadyDifferences(pairs)[0]).toBe(said);
});

test.each([
  ['are all as small as the smallest', Array(12).fill(280), ['1.2 kB', '280 B an answer of GET /pay']],
  ['are as varied', [270, 280, 290, 300, 310, 320, 330, 400, 500, 700, 900, 1300], undefined],
])("a k6 endpoint's answers that %s", (_, own, said) => {
  const pair = [[270, 300, 400, 500, 600, 700, 800, 900, 1000, 1100, 1200, 1200], own].map((sizes) => {
    const parts = new K6Parts('endpoint', new Map());
    const point = { metadata: { vu: '1' }, tags: { name: 'GET /pay', status: '200' } };
    for (const value of sizes) {
      parts.addRequest('http_req_duration', { ...point, value: 1 });
      parts.addRequest('data_received', { ...point, value });
    }
    return { byEndpoint: new Map(Object.entries({ 'GET /pay': tallyOf(parts.parts().get('GET /pay')), 'GET /': {} })) };
  });
  expect(smallerEndpoint(pair)).toEqual(said);
});

test.each([
  ['hang', 0, true],
  ['wait for their handshakes', 2250, false],
])('far fewer answers, since requests %s', (_, connectMs, hasHung) => {
  const pair = [
    { requests: 150, requestMs: 3000, omitsHangs: true },
    { requests: 37, requestMs: 750, connectMs, omitsHangs: true },
  ];
  expect(hungRequests([pair, pair, pair]) !== undefined).toBe(hasHung);
});

test('a k6 rate that is nearly always true on the baseline is a check, and keep-alive is no loss', () => {
  const run = (failed) => ({ ownRates: tallies({ fresh: [100, failed] }), reconnections: 0 });
  expect(warningsAgainst({ ...USUAL, ...run(4), reconnections: 90 }, run(50), run(50), run(50))).toEqual([
    expect.stringContaining(': 48% fewer of "fresh" being true, in every round.'),
  ]);
});

test.each([
  ['hang', 7600, ['379 answers, which their times do not explain, against 690']],
  ['are slower', 15_800, []],
])('a single round with fewer answers, which %s', (_, requestMs, said) => {
  const usual = { requests: 690, requestMs: 15_800, offeredMs: 16_000 };
  expect(warningsAgainst(usual, { requests: 379, requestMs })).toEqual(
    said.map((text) => expect.stringContaining(text)),
  );
});

test.each([
  ['rows', '33% fewer of "rows", in every round'],
  ['orders_returned', '33% fewer of "orders_returned", in every round'],
  ['threads', undefined],
])("a script's count of %s that is lower for each request", (name, said) => {
  const pair = [
    { requests: 100, resultFields: new Map([[name, 300]]) },
    { requests: 120, resultFields: new Map([[name, 240]]) },
  ];
  expect(steadyDifferences([pair, pair, pair])[0]).toBe(said);
});

const timed = (...counts) => {
  const values = counts.flatMap(([count, ms]) => Array(count).fill(ms));
  return workOf({ requests: values.length, errors: 0, latency: seriesOf(values) });
};
const summed = (mean, max) =>
  loadFindings({ requests: 1000, errors: 0, activeMs: 1, latency: new Map(Object.entries({ mean, p50: 5, max })) })
    .work;

test.each([
  ['four users who wait for 4 s', timed([1200, 6]), timed([260, 6], [4, 4000]), true],
  ['the same in a summary', summed(6, 20), summed(20, 4000), true],
  ['a baseline whose mean is below its median', summed(3, 4000), summed(5, 20), false],
  ['one slow request among many', timed([12_000, 6]), timed([12_000, 6], [1, 4000]), false],
  ['the misses of a new cache', timed([100, 600]), timed([950, 1], [50, 600]), false],
  ['a slow endpoint on both sides', timed([950, 5], [50, 900]), timed([950, 9], [50, 1500]), false],
])('whether %s are a stall', (_, usual, change, isNamed) => {
  expect(warningsAgainst(usual, change, change, change)).toEqual(isNamed ? [expect.stringContaining('stalled')] : []);
});

test.each([
  ['more, since it is faster', 4500, 4500, false],
  ['more than it is sent', 4500, 1300, true],
  ['fewer', 600, 600, true],
])('a WebSocket server that answers %s', (_, messages, sentMessages, isNamed) => {
  const found = warningsAgainst(
    { requests: 100, messages: 1300, sentMessages: 1300, bytes: 13_000 },
    { messages, sentMessages, bytes: 10 * messages },
  );
  expect(found).toEqual(isNamed ? [expect.stringContaining('messages a request')] : []);
});

test('status 0 is no failure in gRPC', () => {
  const calls = (failed) => {
    const list = {
      total: 100,
      failed,
      statuses: new Map(
        [
          [0, 100 - failed],
          [13, failed],
        ].filter(([, count]) => count),
      ),
    };
    return {
      requests: 200,
      byEndpoint: new Map([
        ['s.S/List', list],
        ['s.S/Get', { total: 100, failed: 0 }],
      ]),
    };
  };
  expect(warningsAgainst(calls(0), calls(40))[0]).toContain(
    '60% status 0 and 40% status 13 for s.S/List against status 0.',
  );
});
