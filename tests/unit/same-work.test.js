import { expect, test } from 'vitest';
import { shortOfAFixedCount } from '../../src/analysis/fixed-counts';
import { hungRequests, moreFailedChecks, moreFailedStatuses } from '../../src/analysis/hidden-failures';
import { roundsFarFromSteady, roundsToName } from '../../src/analysis/intermittent';
import { workWarnings } from '../../src/analysis/same-work';
import { whyUndecided } from '../../src/analysis/undecided';
import { mergeResults, wasSaturated } from '../../src/drivers/http/load-result';
import { contentsOf } from '../../src/formats/answer-contents';
import { parseOutput } from '../../src/formats/formats';
import { failedOutcomes } from '../../src/formats/json-logs';
import { workInText } from '../../src/formats/printed-counts';
import { parseExposition, parseSelector } from '../../src/formats/prometheus';
import { unreadFailures, unreadOutcomes } from '../../src/formats/prometheus-unread';
import { K6Samples } from '../../src/formats/tools/k6-samples';
import { judge } from '../../src/lib';
import { Secrets } from '../../src/system/secrets';
import { mix, ofGo, printed, tallies, USUAL, warningsAgainst, warningsFor } from '../support/work.js';

test.each([
  [{ bytes: 1.2e6 }, '12 kB an answer against 14 kB'],
  [{ kinds: new Map([['HTML', 9]]) }, 'HTML, which the baseline never had'],
  [
    {
      statuses: new Map([
        [200, 96],
        [302, 4],
      ]),
    },
    'status 302, which the baseline never had',
  ],
  [{ leastBytes: 0 }, 'some answers of 0 B against none under 14 kB'],
  [{ leftRunning: 1 }, 'processes that outlived the command'],
  [{ bytes: undefined }, 'answers that are empty or of no stated size'],
  [{ reconnections: 20 }, 'a new connection for 20% of requests'],
  [{ logged: { count: 40, example: 'no' } }, '40 mentions of failure in its output, such as "no", against 0'],
  [{ iterations: 33 }, '3 requests an iteration against 1 request'],
  [{ connectMs: 20_000 }, '200 ms against 0.1 ms'],
  [{ messages: 100 }, '1 message a request against 10 messages'],
  [{ printed: { values: 7, lines: 11 } }, '7 results in 11 lines against 10 results'],
  [{ byEndpoint: tallies({ 'GET /': [100, 0] }) }, 'no requests to POST /pay against 10'],
  [{ checksByName: new Map() }, 'no checks of "paid" against 10'],
  [
    { byEndpoint: tallies({ 'GET /': [96, 0], 'POST /pay': [4, 4] }) },
    '100% of the requests to POST /pay failing against 0%',
  ],
  [
    {
      sessionsByMessages: new Map([
        [10, 70],
        [8, 30],
      ]),
      messages: 950,
    },
    '30% of the WebSocket sessions getting fewer messages against none',
  ],
  [{ samples: new Map([['job', 20]]) }, '20 samples of job against 100'],
  [{ sessionMs: 200 }, 'WebSocket sessions of 200 ms against WebSocket sessions of 40 ms'],
  [{ errors: 3 }, '6 of 200 requests failing against none'],
  [{ printedBytes: 33 }, '33 B of output against 1.4 kB'],
  [{ failureFields: new Map([['declined', 90]]) }, '"declined" at 90 against 1'],
  [{ resultFields: new Map() }, 'an empty, false or zero "orders"'],
])('%o is named if every round has it', (change, said) => {
  expect([warningsFor(change, change), warningsFor(change, {})]).toEqual([[expect.stringContaining(said)], []]);
});

test.each([
  [{ endedProcesses: 2 }, '2 of its processes ending under load'],
  [{ errors: 2 }, '4 of 300 requests failing'],
])('%o is named if most rounds have it', (change, said) => {
  expect([warningsFor(change, {}, change), warningsFor({}, change, {})]).toEqual([[expect.stringContaining(said)], []]);
});

test('a threshold that only the candidate crosses is named from a third of the rounds on', () => {
  const crossed = { crossed: ['checks'] };
  expect(warningsFor({}, crossed, {})).toEqual([expect.stringContaining('threshold on checks, and A did not')]);
  expect(warningsFor({}, crossed, {}, {})).toEqual([]);
});

test('sizes that vary as much on the baseline are no warning', () => {
  const loads = (bytes) => new Map([['b', { source: 'b', work: { requests: 100, bytes } }]]);
  const sides = { A: [67e5, 18e5, 9e5], B: [16e5, 4e5, 4e5] };
  const runs = Object.entries(sides).flatMap(([variant, sizes]) =>
    sizes.map((bytes, round) => ({ variant, round, labels: {}, loads: loads(bytes) })),
  );
  expect(workWarnings(runs, ['A', 'B'])).toEqual([]);
});

test.each([
  [[1, 0, 0], [0, 1, 0], 0],
  [[0, 0, 0], [1, 1, 0], 1],
  [[9, 9, 9], [0, 0, 0], 1],
])('errors logged by round, %j against %j, draw %d warnings', (A, B, count) => {
  const loads = (logged) => new Map([['b', { source: 'b', work: { requests: 100, logged: { count: logged } } }]]);
  const runs = Object.entries({ A, B }).flatMap(([variant, counts]) =>
    counts.map((logged, round) => ({ variant, round, labels: {}, loads: loads(logged) })),
  );
  expect(workWarnings(runs, ['A', 'B'])).toHaveLength(count);
});

test('answers that are larger in one round are no warning', () => {
  expect(warningsFor({}, { bytes: 6e6 }, {})).toEqual([]);
});

test.each([
  [{ statuses: new Map([[302, 100]]) }, 'status 302 against status 200, in round 2'],
  [{ bytes: 200 }, '2 B an answer against 14 kB an answer, in round 2'],
])('%o is named if one round has it', (change, said) => {
  expect(warningsFor({}, change, {})).toEqual([expect.stringContaining(said)]);
});

test.each([
  [[1.38e6, 1.38e6, 1.3801e6], [expect.stringContaining('199 B less an iteration')]],
  [[1.38e6, 1.36e6, 1.37e6], []],
  [[1.42e6, 1.42e6, 1.42e6], []],
  [[1.395e6, 1.395e6, 1.395e6], []],
])('a little less than 1.4 MB is named only if it is steady: %o', (sizes, expected) => {
  expect(warningsFor(...sizes.map((bytes) => ({ bytes })))).toEqual(expected);
});

test.each([
  ['{"ms": 1}\nresult: {"ms": 500}', 2],
  ['{"ms": 1}{"ms": 500}', 1],
  ['{\n"ms": 1\n}\n[12:00:01] done {\n  "ms": 500\n}', 5],
  ['{"ms": 1}\n' + "{'ms': 500}", 2],
  ['{\n  "all": {"ms": 2},\n  "ms": 1\n}\nconfig: {"port": 80, "unit": "ms"}', undefined],
])('a result that is not read in %j is named by its line', (text, line) => {
  const { warnings } = parseOutput(text, { format: 'json' }, ['ms']);
  expect(warnings.map(({ message }) => message)).toEqual(line ? [expect.stringContaining(`in line ${line}.`)] : []);
});

test("JMeter's threads that hang leave no rows, and slow ones do", () => {
  const workOf = (rows, ms) =>
    parseOutput(
      `timeStamp,elapsed,label,responseCode,success,bytes\n${`1700000000000,${ms},home,200,true,500\n`.repeat(rows)}`,
      {},
    ).work;
  const usual = workOf(400, 10);
  expect([usual.bytes, hungRequests([[usual, workOf(40, 10)]]), hungRequests([[usual, workOf(40, 100)]])]).toEqual([
    200_000,
    expect.stringContaining('the others hung'),
    undefined,
  ]);
});

const timed = (iterationMs, requestMs = 2000) => ({ requests: 100, iterations: 100, iterationMs, requestMs });
const ofEntry = (unit, value) => printed(JSON.stringify([{ name: 'failed jobs', unit, value }]), ['import']);

test.each([
  ['a rarer endpoint', mix(200), mix(60), '6% of the requests going to POST /pay against 20%'],
  ['a mix that differs by chance', mix(8), mix(3), undefined],
  ['time that is in no request', timed(32_000), timed(42_000), '400 ms an iteration outside its requests'],
  ['a script that sleeps for the time that it saves', timed(32_000, 20_000), timed(32_000), undefined],
  [
    'more messages in sessions that vary',
    USUAL,
    {
      sessionsByMessages: new Map([
        [12, 3],
        [9, 6],
      ]),
      messages: 1050,
    },
    undefined,
  ],
  ['a rate of errors', printed('{"ms": 9, "errorRate": 0}'), printed('{"ms": 1, "errorRate": 0.6}'), '"errorRate"'],
  ['no rows', printed('ms,rows\n9,100\n9,100'), printed('ms,rows\n1,0\n1,0'), 'zero "rows"'],
  ['another unit', printed('{"ms": 450, "unit": "ms"}'), printed('{"ms": 1.8, "unit": "s"}'), 'the unit "s"'],
  ['another unit in a column', printed('ms,unit\n450,ms'), printed('ms,unit\n1.8,s'), 'the unit "s"'],
  [
    'counts by status',
    printed('{"ms": 9, "codes": {"200": 99}}'),
    printed('{"ms": 1, "codes": {"503": 99}}'),
    'status 503',
  ],
  [
    'a new status',
    printed('{"ms": 9, "status": "done"}'),
    printed('{"ms": 9, "status": "skipped"}'),
    'the status "skipped"',
  ],
  [
    'a new state in a column',
    printed('ms,state\n9,ok\n9,ok'),
    printed('ms,state\n9,ok\n9,parked'),
    'the state "parked"',
  ],
  [
    'a result that is a sentence',
    printed('{"ms": 9, "result": "took 9"}'),
    printed('{"ms": 8, "result": "took 8"}'),
    undefined,
  ],
  ["Go's own units", ofGo('A', '0 errors/op'), ofGo('A', '0.3 errors/op'), '"errors/op" at 0.3'],
  ['a Go benchmark of errors', ofGo('A', '8 B/op'), ofGo('Error', '0 B/op'), undefined],
  ['an entry of failures', ofEntry('count', 0), ofEntry('count', 30), '"failed jobs" at 30'],
  ['an entry that times failures', ofEntry('ms', 1), ofEntry('ms', 30), undefined],
  ['a timeout that is a setting', printed('{"ms": 9}'), printed('idle timeout 30s\n{"ms": 9}'), undefined],
  ...[
    ['Unexpected bodies: #', '"Unexpected bodies" at 5'],
    ['Calls that timed out: #', '"that timed out" at 5'],
    ['a_test.go:3: # of 20 lookups were rejected', '"lookups were rejected" at 5'],
    ['checked 20, # jobs gave up', '"jobs gave up" at 5'],
    ['validation: 615 matched, # did not match', '"did not match" at 5'],
    ['# were not modified', undefined],
    ['# of 20 lookups were cached', undefined],
  ].flatMap(([line, said]) => {
    const withCount = (count) => `${line.replace('#', count)}\n`;
    return [
      [`"${line}" beside JSON`, ...[0, 5].map((count) => printed(`${withCount(count)}{"ms": 9}`)), said],
      [`"${line}" in Go`, ...[0, 5].map((count) => ofGo('A', `\n${withCount(count)}`)), said],
    ];
  }),
  ...['curl_rc', 'exitStatus', 'child_exit_code', 'errno'].map((name) => [
    `failures in the column ${name}`,
    ...[0, 18].map((code) => printed(`ms,${name}\n9,0\n9,${code}\n`)),
    `"failing ${name}" at 1`,
  ]),
  ...[
    [-9, '"failing job_rc" at 1'],
    [255, '"failing job_rc" at 1'],
    [200, undefined],
  ].map(([code, said]) => [
    `the code ${code} in a column`,
    ...[0, code].map((each) => printed(`ms,job_rc\n9,0\n9,${each}\n`)),
    said,
  ]),
  ['times of -1', printed('{"ms": [9, 9, 9]}'), printed('{"ms": [9, -1, 9]}'), '"negative ms" at 1'],
  [
    'fewer misses, a shorter time, more deferred work and the gate itself',
    printed('{"ms": 9, "cache_misses": 5, "min_ms": 1, "deferred": 0, "std_err": 0, "cache": false}'),
    printed('{"ms": 1, "cache_misses": 0, "min_ms": 0, "deferred": 9, "std_err": 1, "cache": true}'),
    undefined,
  ],
])('the work with %s', (_, usual, change, said) => {
  expect(warningsAgainst(usual, change, change)).toEqual(said ? [expect.stringContaining(said)] : []);
});

test.each([
  [{ messages: 940 }, '6% fewer messages'],
  [{ samples: new Map([['job', 80]]) }, '20% fewer samples of job', 'in rounds 1 and 3'],
  [{ resultFields: new Map([['completed', 20]]) }, '33% fewer of "completed"', 'in rounds 1 and 3'],
  [{ requests: 108 }, undefined],
])('%o in three rounds alike', (change, said, ofTwo) => {
  const usual = { requests: 100, messages: 1000, samples: USUAL.samples, resultFields: new Map([['completed', 30]]) };
  expect(warningsAgainst(usual, change, change, change)).toEqual(said ? [expect.stringContaining(said)] : []);
  expect(warningsAgainst(usual, change, {}, change)).toEqual(ofTwo ? [expect.stringContaining(ofTwo)] : []);
});

test.each([
  [60, ['60 answers against 100 answers']],
  [170, []],
])("%d answers against 100 in hey's CSV", (requests, said) => {
  const warnings = warningsAgainst({ requests: 100, omitsFailures: true }, { requests });
  expect(warnings).toEqual(said.map((text) => expect.stringContaining(text)));
});

test.each([
  ['login', ['"Orders" answered from /login, which the baseline never had']],
  ['orders/81', []],
])('a JMeter sample that ends at /%s', (path, said) => {
  const workAt = (end) =>
    parseOutput(`elapsed,label,responseCode,success,URL\n${`5,Orders,200,true,http://shop/${end}\n`.repeat(9)}`, {})
      .work;
  expect(warningsAgainst(workAt('orders/17'), workAt(path))).toEqual(said.map((text) => expect.stringContaining(text)));
});

test.each([
  [2000, 40_000, ["a wait of 400 ms before each probe's clock began against 20 ms"]],
  [0, 1000, []],
  [40_000, 2000, []],
])('probes that wait %d ms in all, and then %d', (usual, own, said) => {
  const warnings = warningsAgainst({ ...USUAL, uncountedMs: usual }, { uncountedMs: own });
  expect(warnings).toEqual(said.map((text) => expect.stringContaining(text)));
});

test.each([
  [[19_811, 19_790, 19_803], 1197, '"Stored" at 1,197 against 19,790'],
  [[900, 1000, 950], 700, undefined],
])('a count of %o on the baseline, and of %d', (usual, own, said) => {
  const stored = (count) => workInText([`Stored ${count} keys`]);
  const found = shortOfAFixedCount(usual.map((count) => [stored(count), stored(own)]));
  expect(found).toEqual(said ? [said] : []);
});

test.each([
  ['Imported 1000 of 1000 files', 'Imported 700 of 1000 files', '"not imported" at 300 against 0'],
  ['Uploaded 800 objects', 'Uploaded 610 objects', '"Uploaded" at 610 against 800'],
  ['db0:keys=19800,expires=0', 'db0:keys=1200,expires=0', '"keys" at 1,200 against 19,800'],
  ['Spawned 8 workers', 'Spawned 2 workers', undefined],
  ['12,000 rows', '9,000 rows', '"rows" at 9,000 against 12,000'],
  ['{"rowsCopied": 50}', '{"rowsCopied": 40}', '"rowsCopied" at 40 against 50'],
  ['passed: 90, failed: 2', 'passed: 90, failed: 40', '"failed" at 40 against 2'],
  ['', 'WARN skipping job 1: no handler', 'such as "WARN skipping job 1: no handler"'],
  ['', 'could not reach the index', 'such as "could not reach the index"'],
  ['threads 8, batch 100', 'threads 2, batch 10', undefined],
  ['done in 900ms at 12:30:59, done 9.5 s', 'done in 100ms at 12:30:01, done 1.5 s', undefined],
  ['{"rows_scanned": 5000}', '{"rows_scanned": 10}', undefined],
  ['12 passed, 0 skipped', '12 passed, 0 skipped, 0 dropped', undefined],
])('a command that prints "%s", and on the candidate "%s"', (usual, own, said) => {
  const [before, after] = [usual, own].map((line) => printed(`${line}\n{"ms": 9}`));
  expect(warningsAgainst(before, after, after, after)).toEqual(said ? [expect.stringContaining(said)] : []);
});

test("a k6 script's own counters, and what fails in its teardown(), are part of the work", () => {
  const samples = new K6Samples([]);
  const add = (line) => samples.add(JSON.stringify(line));
  for (const metric of ['placed', 'declined']) {
    add({ type: 'Metric', data: { type: 'counter' }, metric });
    add({ metric, type: 'Point', data: { value: 2, tags: {} } });
  }
  add({ metric: 'http_req_failed', type: 'Point', data: { value: 1, tags: { group: '::teardown' } } });
  const { failureFields, resultFields } = samples.work();
  expect([[...failureFields.values()], [...resultFields]]).toEqual([[2, 1], [['placed', 2]]]);
});

test.each([
  [{ 'count==0': true }, ['wrong (count==0)']],
  [{ 'count==0': { ok: false } }, ['wrong (count==0)']],
  [{ 'count==0': false, 'count<9': { ok: true } }, []],
])('a k6 summary with the thresholds %o', (thresholds, crossed) => {
  const metrics = { iterations: { count: 5 }, wrong: { count: 4, thresholds } };
  expect(printed(JSON.stringify({ metrics })).crossed).toEqual(crossed);
});

test('a failed transaction of JMeter counts, once', () => {
  const errorsIn = (...rows) =>
    parseOutput(`elapsed,responseCode,responseMessage,success\n${rows.join('\n')}`, {}).attempts.failed;
  const [good, bad, whole] = ['5,200,OK,true', '5,500,No,false', '9,500,Number of samples in transaction : 2,false'];
  expect([errorsIn(good, good, whole), errorsIn(good, bad, whole)]).toEqual([1, 1]);
});

test("Go's results for other counts of processors are named, unless they are read", () => {
  const text = 'BenchmarkPool \t5\t10 ns/op\nBenchmarkPool-2 \t5\t50 ns/op\n';
  const count = (...wanted) => parseOutput(text, { format: 'go' }, wanted).warnings.length;
  expect([count('BenchmarkPool'), count('BenchmarkPool', 'BenchmarkPool-2'), count('mean')]).toEqual([1, 0, 0]);
});

test.each([
  ['at most 5 higher', 100, 200, 4, true],
  ['under 25% higher or under 5 higher', 2, 20, 3, true],
  ['under 10% higher', 0, 500, 3, true],
  ['under 10% higher', 0, 1, 3, false],
  ['under 10% lower', 1000, 620, 2, true],
])('under "%s", a steady %d that is %d in one round of %d', (bar, usual, odd, every, blocking) => {
  const candidate = Array.from({ length: 12 }, (_, at) => (at % every === 1 ? odd : usual));
  expect(judge({ baseline: Array(12).fill(usual), candidate, bar }).blocking).toBe(blocking);
});

test('spikes that hit the baseline as often do not block', () => {
  const spiking = (when, usual) => Array.from({ length: 12 }, (_, at) => (at % 4 === when ? 4000 : usual));
  expect(judge({ baseline: spiking(0, 10), candidate: spiking(2, 11.5), bar: 'under 10% higher' }).blocking).toBe(
    false,
  );
});

test('rounds that are faster do not make up for a third that are far slower', () => {
  const candidate = Array.from({ length: 12 }, (_, at) => (at % 3 === 1 ? 360 : 40));
  expect(judge({ baseline: Array(12).fill(100), candidate, bar: 'under 10% higher' }).blocking).toBe(true);
});

test("a row of JMeter's that holds a failed sample has failed", () => {
  const text = 'elapsed,responseCode,success,SampleCount,ErrorCount\n5,200,true,4,0\n5,200,true,4,3';
  expect(parseOutput(text, {}).attempts.failed).toBe(1);
});

test('a slower side has fewer samples, and may not reach a rare endpoint', () => {
  const slower = { requests: 20, iterations: 20, bytes: 2.8e5, messages: 200, checksByName: new Map() };
  expect(
    warningsFor({ ...slower, byEndpoint: tallies({ 'GET /': [20, 0] }), samples: new Map([['job', 20]]) }),
  ).toEqual([]);
});

test('small differences are no warning', () => {
  expect(
    warningsFor({
      statuses: new Map([
        [200, 96],
        [304, 4],
      ]),
      bytes: 1.5e6,
      iterations: 95,
      connectMs: 100,
      printed: { values: 7, lines: 8 },
    }),
  ).toEqual([]);
});

test.each([
  ['nearly all, at once', [[0, 900]], true],
  ['a few more, in one round so far', [[0, 100]], false],
  [
    'a few more, in every round',
    [
      [0, 50],
      [10, 60],
      [0, 40],
    ],
    true,
  ],
  [
    'a burst in one round of three',
    [
      [0, 900],
      [0, 0],
      [0, 0],
    ],
    false,
  ],
  [
    'all, in the third round',
    [
      [0, 0],
      [0, 0],
      [0, 1000],
    ],
    true,
  ],
  [
    'as many as the baseline',
    [
      [500, 510],
      [500, 520],
      [500, 515],
    ],
    false,
  ],
])('failing checks: %s', (_, rounds, isError) => {
  const pairs = rounds.map((round) => round.map((failed) => ({ checks: { total: 1000, failed } })));
  expect(moreFailedChecks(pairs, 0.01) !== undefined).toBe(isError);
});

test.each([
  ['100 times slower in every second round', [1, 100], 12, 'under 10% higher', true],
  ['ten times slower in two rounds of three', [10, 1, 10], 3, 'under 10% higher', true],
  ['four times slower in two rounds of three', [4, 1, 4], 3, 'under 30% higher', true],
  ['far slower in every round, by very different amounts', [1.4, 5.9, 1.8], 3, 'under 10% higher', true],
  ['past the bar in every round, and far past it on average', [1.15, 4, 1.6], 3, 'under 10% higher', true],
  ['twice as slow in two rounds of three', [2, 1, 2], 3, 'under 10% higher', true],
  ['eight times slower in one round of three', [1, 8, 1], 3, 'under 10% higher', true],
  ['four times slower in every fourth round', [4, 1, 1, 1], 12, 'under 10% higher', true],
  ['four times slower in two rounds of five', [4, 1, 1, 4, 1], 5, 'under 25% higher', true],
  ['four times slower in two rounds of eight', [4, 1, 1, 1], 8, 'under 10% higher', true],
  ['hit by one spike in three rounds', [1, 4, 1], 3, 'under 10% higher', false],
  ['100 times slower in one round of three', [1, 100], 3, 'under 10% higher', true],
  ['a third of the throughput in every third round', [1, 1, 1 / 3], 12, 'under 10% lower', true],
  ['the same under a difference', [1, 100], 12, 'at most 5 higher', true],
  ['as often far faster than a steady baseline', [400, 1.15, 0.01, 1.15], 12, 'under 10% higher', true],
  ['as often far faster, and otherwise twice past the bar', [400, 1.2, 0.01, 1.2], 12, 'under 10% higher', true],
  ['far slower twice as often as far faster', [100, 1, 0.01, 100], 12, 'under 10% higher', true],
  ['one spike in six rounds', [1, 1, 1, 1, 1, 4], 6, 'under 10% higher', false],
])('a candidate that is %s', (_, factors, rounds, bar, blocking) => {
  const candidate = Array.from({ length: rounds }, (_round, at) => (10 + at / 100) * factors[at % factors.length]);
  expect(judge({ baseline: Array(rounds).fill(10), candidate, bar }).blocking).toBe(blocking);
});

test.each([
  (value) => new URLSearchParams({ p: value }).toString().slice(2),
  (value) => new URL(`http://a/?${value}`).search.slice(1),
  (value) => encodeURIComponent(encodeURIComponent(value)),
  (value) => value.replace(/[&<>]/g, '\\\\\\$&'),
  (value) => value.replace('&', '\\u0026').replace('<', '&lt;'),
])('a secret is masked however it is escaped', (escaped) => {
  const secrets = new Secrets();
  secrets.add('Xk4&p<9>Zq w!(é');
  expect(secrets.mask(`a ${escaped('Xk4&p<9>Zq w!(é')} b`)).toBe('a *** b');
});

const k6Work = (points) => {
  const samples = new K6Samples([]);
  for (const [metric, value, tags] of points)
    samples.add(JSON.stringify({ metric, type: 'Point', data: { time: '2025-01-01T00:00:00Z', value, tags } }));
  return samples.account.work();
};

test('a check that is seldom made and always fails is found among many that pass', () => {
  const run = (rare) =>
    k6Work([
      ...Array(2000).fill(['checks', 1, { check: 'home' }]),
      ...Array(6).fill(['checks', rare, { check: 'paid' }]),
    ]);
  expect([moreFailedChecks([[run(1), run(0)]], 0.01), moreFailedChecks([[run(0), run(0)]], 0.01)]).toEqual([
    'the check "paid" failed 100% of the time, against 0% on the baseline',
    undefined,
  ]);
});

test('a group that a script names "setup" is load, and setup() is not', () => {
  const tags = [{ group: '::setup' }, { group: '::setup', scenario: 'default' }];
  expect(tags.map((each) => k6Work([['http_req_duration', 5, each]]).requests)).toEqual([0, 1]);
});

const wrkWork = (connections, requests, mean) =>
  parseOutput(
    `  1 threads and ${connections} connections
  Thread Stats   Avg      Stdev     Max   +/- Stdev
    Latency    ${mean}ms  1.00ms  90.00ms   70.00%
  ${requests} requests in 2.00s, 2.00KB read
Requests/sec: ${requests / 2}`,
    {},
  ).work;

test.each([
  ['hangs after a few answers', [4, 40, 10], true],
  ['is ten times slower', [4, 80, 100], false],
  ['is ten times faster', [4, 8000, 1], false],
  ['has fewer connections', [1, 200, 10], false],
])('under wrk, a side that %s', (_, side, hasHung) => {
  expect(hungRequests([[wrkWork(4, 800, 10), wrkWork(...side)]]) !== undefined).toBe(hasHung);
  expect(wrkWork(...side).bytes).toBe(2048);
});

test.each([
  ['csv', 'name,ms\na,1\nb timed out\nc,3\n', { values: 2, lines: 4, words: 7 }],
  ['json', '{"ms":1}\n{"error":"timeout"}\n\n', { values: 1, lines: 2, words: 3 }],
])('lines of %s that hold no result are counted', (format, text, printed) => {
  expect(parseOutput(text, { format }, ['ms']).work.printed).toEqual(printed);
});

test('autocannon loses no request with a closed connection, and hyperfine no failure on stderr', () => {
  const report = { duration: 1, connections: 2, errors: 0, non2xx: 0, latency: {}, throughput: { total: 1 } };
  const [whole, lossy] = [102, 152].map((sent) =>
    parseOutput(JSON.stringify({ ...report, requests: { total: 100, sent } }), {}),
  );
  expect([whole.field('errors'), lossy.field('errors')]).toMatchObject([{ value: 0 }, { missing: expect.any(String) }]);
  expect([lossy.attempts.failed, lossy.warnings[0].code]).toEqual([0, 'errors-uncounted']);
  expect(moreFailedStatuses([[whole.work, lossy.work]], 0.01)).toContain('lost to closed connections');
  expect(moreFailedStatuses([[lossy.work, lossy.work]], 0.01)).toBeUndefined();
  const rarely = parseOutput(JSON.stringify({ ...report, requests: { total: 10_000, sent: 10_012 } }), {});
  expect([rarely.warnings, rarely.field('errors')]).toMatchObject([[], { missing: expect.any(String) }]);
  const mismatched = parseOutput(JSON.stringify({ ...report, mismatches: 9, requests: { total: 100 } }), {});
  expect(mismatched.attempts).toMatchObject({ failed: 9, example: 'the body was not the expected one' });
  const timing = 'Benchmark 1: make\n  Time (mean ± σ):  5.0 ms ±  0.1 ms  [User: 1.0 ms, System: 1.0 ms]\n';
  expect(parseOutput(timing, {}, [], { stderr: 'Warning: Ignoring non-zero exit code.' }).flaw).toContain(
    '"make" failed',
  );
});

test('half of the connections that hang are found from the third round on', () => {
  const pair = [wrkWork(4, 800, 10), wrkWork(4, 400, 10)];
  expect([hungRequests([pair]), hungRequests([pair, pair, pair])]).toEqual([
    undefined,
    expect.stringContaining('only 400'),
  ]);
});

test("errors by kind, a printed status and iterations that threw are all seen in a command's output", () => {
  const read = (json, options) => parseOutput(JSON.stringify(json), {}, [], options);
  expect(read({ requests: 100, errors: { timeout: 1, refused: 9, rate: 0.1 } }).attempts.failed).toBe(10);
  expect(read({ s: 0.1, http_code: 500 }).work.statuses).toEqual(new Map([[500, 1]]));
  const metrics = {
    iterations: { count: 4 },
    http_reqs: { count: 4, rate: 4 },
    http_req_failed: { passes: 0, fails: 4 },
  };
  const stderr = 'time="now" level=error msg="SyntaxError" executor=constant-vus source=stacktrace\n'.repeat(3);
  expect(read({ metrics }, { stderr }).attempts).toMatchObject({ total: 4, failed: 3, noun: 'iteration' });
});

test.each([
  ['{"ms": 1, "success": true, "failed": 0, "error": null}', '0 errors', 0],
  ['{"ms": 1, "success": false, "failed": 100}', '', 2],
  ['result,ms\ntimeout,1\nok,2\n', '', 1],
  ['{"ms": 1}', 'curl: (18) transfer closed', 1],
  ['{"ms": 1}', 'Warning: Ignoring non-zero exit code.', 1],
])('%j with %j on stderr tells of %d failures', (text, stderr, count) => {
  expect(parseOutput(text, {}, ['ms'], { stderr }).work.logged.count).toBe(count);
});

test('one check of many that fails a fifth of the time is found from the third round on', () => {
  const run = (failed) => ({
    checks: { total: 8000, failed },
    checksByName: new Map([['paid', { total: 200, failed }]]),
  });
  expect(moreFailedChecks(Array(3).fill([run(0), run(40)]), 0.01)).toContain('"paid" failed 20%');
});

test.each([
  ['loses one connection in ten', [0.9, 0.9], true],
  ['loses two, and the others are answered sooner', [1.01, 0.8], true],
  ['answers a fixed number of requests sooner', [1, 0.5], false],
  ['is slower', [0.8, 1], false],
  ['is so fast that the tool becomes the limit', [1.3, 0.7], false],
])('in every round under wrk, a side that %s', (_, [answers, busy], hasHung) => {
  const pair = [
    { requests: 1000, requestMs: 9900, offeredMs: 10_000 },
    { requests: 1000 * answers, requestMs: 9900 * busy, offeredMs: 10_000 },
  ];
  expect([hungRequests([pair, pair]), hungRequests([pair, pair, pair]) !== undefined]).toEqual([undefined, hasHung]);
});

test('one check of five that the baseline never fails may not fail 4% of the time', () => {
  const workOf = (failed) => ({
    checks: { total: 2500, failed },
    checksByName: new Map([['body', { total: 500, failed }]]),
  });
  expect(moreFailedChecks(Array(3).fill([workOf(0), workOf(20)]), 0.01)).toContain('"body" failed 4%');
  expect(moreFailedChecks(Array(3).fill([workOf(3), workOf(20)]), 0.01)).toBeUndefined();
});

test.each([
  ['ms,success\n', (ok) => `1,${ok}\n`],
  ['ms,exitcode\n', (ok) => `1,${ok ? 0 : 52}\n`],
  ['', (ok) => `{"ms": 1, "exit_code": ${ok ? 0 : 1}}\n`],
  ['', (ok) => `{"ms": 1, "total": 2, "error_count": ${ok ? 0 : 2}}\n`],
  ['ms,count,errors,success\n', (ok) => `1,5,0,${ok}\n`],
  ['', (ok) => `{"ms": 1, "total": 5, "errors": 0, "ok": ${ok}}\n`],
  ['ms;OK\n', (ok) => `1;${Number(ok)}\n`],
  ['ms,failed\n', (ok) => `1,${ok ? 'FALSE' : 'TRUE'}\n`],
  ['ms,result\n', (ok) => `1,${ok ? 'done' : 'timed out'}\n`],
  ['', (ok) => `{"ms": 1, "ok": ${ok}}\n`],
  ['', (ok) => `{"calls": [{"ms": 1, "status": "${ok ? 'done' : 'error'}"}]}\n`],
])('rows that say that they failed are counted, in form %#', (header, row) => {
  const run = (isBroken) =>
    parseOutput(header + Array.from({ length: 40 }, (_, at) => row(!isBroken || at % 2 === 0)).join(''), {}, ['ms'])
      .work;
  expect([
    moreFailedStatuses([[run(false), run(true)]], 0.01),
    moreFailedStatuses([[run(true), run(true)]], 0.01),
  ]).toEqual(['50% of the results that it printed were marked as failed, against 0% on the baseline', undefined]);
});

test('an outcome that a metric reads is left to that metric, and one lone verdict blocks nothing', () => {
  const run = (passed, wanted) => parseOutput(JSON.stringify({ ms: 1, passed }), {}, wanted).work;
  expect(run(0, ['passed']).outcomes).toBeUndefined();
  expect(moreFailedStatuses([[run(true, ['ms']), run(false, ['ms'])]], 0.01)).toBeUndefined();
});

test.each([
  'loading... BenchmarkParse-2   \tloading...       20\t   5000000 ns/op',
  '...BenchmarkParse-2   \t      20\t   5000000 ns/op',
  'loading... BenchmarkParse-2   \tloaded\n      20\t   5000000 ns/op',
])('a Go benchmark is read from %j', (lines) => {
  const text = `BenchmarkOther-2   \t      20\t   1000000 ns/op\n${lines}\n    a_test.go:9: BenchmarkLogged\tx\n`;
  const { field, breakdown } = parseOutput(text, { format: 'go' });
  expect([field('BenchmarkParse'), [...breakdown('name').keys()]]).toEqual([
    { value: 5 },
    ['BenchmarkOther', 'BenchmarkParse'],
  ]);
});

test('figures of Go that follow no name are refused, whatever stands before them', () => {
  const text = 'BenchmarkOther-2   \t      20\t   1000000 ns/op\nloading...      20\t   5000000 ns/op\n';
  expect(() => parseOutput(text, { format: 'go' })).toThrow('figures on line 2');
});

test.each([
  ['wild rounds', [11, 103, 11, 11, 103, 11], 'that is so much that', 100],
  ['a wild candidate', [11, 103, 11, 11, 103, 11], 'the candidate is far past the bar in rounds 2 and 5', 11],
  ['only slow rounds', [25, 40, 30], 'every round is past the bar', 11],
  ['one slow round', [11, 30, 11], 'far past the bar in round 2, so unless the machine stalled', 11],
  ['steady rounds on the bar', [16.2, 15.8, 16.1, 15.9, 16.2, 15.8], 'so near the bar', 11],
])('an undecided difference of %s names the right cause', (_, values, cause, first) => {
  const pairs = values.map((candidate, at) => ({ baseline: at === 0 ? first : 11, candidate }));
  const noise = Math.max(...values) - Math.min(...values);
  const far = roundsFarFromSteady('difference', { side: 1, at: 5 }, pairs);
  expect(whyUndecided({ noise, mean: 'arithmetic', roundsNeeded: 1000 }, 'ms', pairs, far)).toContain(cause);
});

test.each([
  ['a fixed limit', 'absolute', 50],
  ['a promised gain', 'relative', -0.2],
])('the rounds that miss %s by far are named', (_, scale, at) => {
  const pairs = [5, 5, 91, 5, 5, 91].map((candidate) => ({ baseline: 20, candidate }));
  expect(roundsToName(scale, { side: 1, at }, pairs)).toEqual([3, 6]);
});

test.each([
  [14, true],
  [18, false],
])('a third of the rounds 60%% slower, beside one baseline round of %d ms', (worst, blocking) => {
  const baseline = [11.8, worst, 12.2, 11.5, 11.4, 11.8, 12.6, 12.5, 11.3, 11.1, 10.9, 11.2];
  const candidate = [18.5, 12, 13.2, 19.3, 11.4, 11.6, 19.1, 12.2, 11.5, 18.4, 11.7, 11.6];
  expect(judge({ baseline, candidate, bar: 'under 10% higher' }).blocking).toBe(blocking);
});

test("a regex over a load tool's report does not hide its failures, or refuse two reports", () => {
  const report = (failed) => `  1 threads and 4 connections
  Thread Stats   Avg      Stdev     Max   +/- Stdev
    Latency    10.00ms  1.00ms  90.00ms   70.00%
  800 requests in 2.00s, 2.00KB read
${failed ? `  Non-2xx or 3xx responses: ${failed}\n` : ''}Requests/sec: 400
`;
  const read = (text) => parseOutput(text, { regex: 'Requests/sec: (?<rate>\\d+)' }, ['rate']);
  const compared = (...counts) => moreFailedStatuses([counts.map((failed) => read(report(failed)).work)], 0.01);
  expect([compared(0, 400), compared(400, 400)]).toEqual([expect.stringContaining('50% of the results'), undefined]);
  expect([...read(report(0).repeat(2)).field('rate').values]).toEqual([400, 400]);
});

test.each([
  [
    '7% of small answers empty',
    { bytes: 1.6e5 },
    [{ bytes: 1.5e5 }, { bytes: 1.48e5 }, { bytes: 1.52e5 }],
    '80 B less',
  ],
  [
    'one page of seven lost',
    { requests: 700 },
    Array(3).fill({ requests: 600, bytes: 1.2e6, messages: 860 }),
    '14% fewer requests an iteration',
  ],
  ['a flag that is a letter shorter', { bytes: 2000 }, Array(3).fill({ bytes: 1900 }), undefined],
  [
    'iterations that throw before their check',
    { checks: { total: 100, failed: 0 } },
    [88, 85, 90].map((total) => ({ checks: { total, failed: 0 } })),
    '10% fewer checks',
  ],
  [
    'one connection of 16 that hangs',
    { offeredMs: 2020 },
    Array(3).fill({ requestMs: 1875, requests: 99 }),
    'some may have hung',
  ],
  [
    'a new status beside another difference',
    {},
    [
      {
        reconnections: 20,
        statuses: new Map([
          [200, 94],
          [0, 6],
        ]),
      },
    ],
    'status 0',
  ],
])('with %s', (_, usual, changes, said) => {
  expect(warningsAgainst({ ...USUAL, ...usual }, ...changes)).toEqual(said ? [expect.stringContaining(said)] : []);
});

const locustWith = (size) =>
  `Type,Name,Request Count,Failure Count,Average Content Size,Requests/s,50%\nGET,/,90,0,9500,9,5\nGET,/cart,10,0,${size},1,5\n,Aggregated,100,0,8600,10,5`;
const jmeterWith = (size) =>
  `elapsed,label,responseCode,success,bytes\n${'5,/,200,true,9500\n'.repeat(90)}${`5,/cart,200,true,${size}\n`.repeat(10)}`;
const abWith = (kept) =>
  `Concurrency Level: 4\nComplete requests: 160\nFailed requests: 0\nKeep-Alive requests: ${kept}\nRequests per second: 100\nTime per request: 40`;

test.each([
  ['locust', locustWith(441), locustWith(2), '2 B an answer of GET /cart against 441 B'],
  ['JMeter', jmeterWith(441), jmeterWith(2), '2 B an answer of /cart against 441 B'],
  ['ab', abWith(160), abWith(0), 'a new connection for 100% of requests'],
  [
    'a loop around curl',
    '0.02,1361\n'.repeat(9),
    '0.02,1361\n0.02,1361\n0.001,0\n'.repeat(3),
    '"zero c2" at 3 against 0',
  ],
])('other work shows in the output of %s', (tool, first, second, said) => {
  const [usual, other] = [first, second].map(
    (text) => parseOutput(text, { format: tool.includes('curl') ? 'csv' : 'auto' }, ['c1']).work,
  );
  expect([warningsAgainst(usual, other), warningsAgainst(usual, usual)]).toEqual([[expect.stringContaining(said)], []]);
});

test.each([
  ['its redirect', ['1000,50,Orders', '1000,20,Orders-0', '1020,30,Orders-1'], 1],
  ['the redirect of an embedded resource', ['1000,50,Orders', '1010,40,Orders-1', '1010,20,Orders-1-0'], 1],
  ['a later sampler with such a name', ['1000,50,Orders', '1050,20,Orders-1'], 2],
])("JMeter's requests, for a sample and %s", (_, rows, total) => {
  const text = `timeStamp,elapsed,label,responseCode,success\n${rows.map((row) => `${row},200,true`).join('\n')}`;
  expect(parseOutput(text, {}).attempts.total).toBe(total);
});

test.each([
  [0.95, 200, 40, true],
  [0.95, 20, 500, true],
  [0.95, 20, 40, false],
  [0.8, 9000, 9000, false],
])('a generator that was busy %d of the time with %d requests in %d ms', (busy, requests, activeMs, isSaturated) => {
  expect(wasSaturated({ busy, traffic: { requests, activeMs } })).toBe(isSaturated);
});

test('the pods of one load pool what they saw of the answers', () => {
  const resultOf = (body, type) => ({
    busy: 0,
    silentMs: 0,
    traffic: {
      ...{ requests: 1, errors: 0, dropped: 0, activeMs: 1, latency: { values: Float64Array.of(1) } },
      ...{ leastBytes: body.length, kinds: new Map([[type, 1]]), contents: contentsOf([{ body }]) },
    },
  });
  expect(mergeResults([resultOf('{"price":1}', 'JSON'), resultOf('failed', 'text')]).traffic).toMatchObject({
    leastBytes: 6,
    kinds: new Map(Object.entries({ JSON: 1, text: 1 })),
    contents: { answers: 2, withErrors: 1, filled: new Map([['"price"', 1]]) },
  });
});

test.each([
  ['grow too long to read', (item) => ({ ...item, padding: 'x'.repeat(40_000) })],
  [
    'gain many fields',
    (item) => ({ ...Object.fromEntries(Array.from({ length: 500 }, (_, n) => [`f${n}`, 1])), ...item }),
  ],
])('answers that %s have lost no field', (_, change) => {
  const of = (item) => ({ contents: contentsOf([{ body: JSON.stringify(item).slice(0, 32_000) }]) });
  expect(warningsAgainst({ ...USUAL, ...of({ price: 1 }) }, of(change({ price: 1 })))).toEqual([]);
  expect(warningsAgainst({ ...USUAL, ...of({ price: 1 }) }, of({ price: 0 }))).toHaveLength(1);
});

test.each([
  [
    [
      { size: 10, ms: 1 },
      { size: 99, ms: 9 },
    ],
    1,
  ],
  [
    [
      { params: { n: 1 }, ms: 1 },
      { params: { n: 2 }, ms: 9 },
    ],
    1,
  ],
  [
    [
      { size: 10, ms: 1 },
      { size: 10, ms: 9 },
    ],
    0,
  ],
  [
    [
      { rows: 10, ms: 8 },
      { rows: 11, ms: 9 },
    ],
    0,
  ],
  [
    [
      { iteration: 1, p99: 50, ms: 9 },
      { iteration: 2, p99: 5, ms: 1 },
    ],
    0,
  ],
])('the results %j under one name draw %i warnings', (items, count) => {
  const text = JSON.stringify({ results: items.map((item) => ({ name: 'sort', ...item })) });
  expect(parseOutput(text, {}, ['ms'], { by: ['name'] }).warnings).toHaveLength(count);
  expect(parseOutput(text, {}, ['results.sort.ms']).warnings).toHaveLength(count);
  expect(parseOutput(text, {}, ['results.ms']).warnings).toEqual([]);
});

test.each([
  ['jobs_total', 1],
  ['jobs_total{queue="mail"}', 1],
  ['jobs_total{outcome="dead_letter"}', 0],
  ['jobs_total{outcome!="ok"}', 0],
])('a metric on %s leaves %i counters of failures unread', (selector, count) => {
  const exposition = parseExposition('jobs_total{queue="mail",outcome="dead_letter"} 9', ['jobs_total']);
  expect(unreadFailures([parseSelector(selector)], { before: [], after: [{ source: 'a', exposition }] }).size).toBe(
    count,
  );
});

test.each([
  ['a third moves to a new code', { NOERROR: 60, NXDOMAIN: 30 }, 'replies_total{rcode="NXDOMAIN"} at 33%'],
  ['all of it does', { E17: 90 }, 'replies_total{rcode="E17"} at 100%'],
  ['a rare code becomes common', { NOERROR: 60, NOTIMP: 30 }, 'at 33% of its counter against 1.1%'],
  ['a few do', { NOERROR: 85, NXDOMAIN: 5 }],
  ['a third is saved', { NOERROR: 60, cached: 30 }],
  ['all of it is renamed as good', { success: 90 }],
  ['there is more of each', { NOERROR: 900, NOTIMP: 10 }],
  ['a new counter has it', { NOERROR: 90 }, undefined, 'index_total{result="found"} 90'],
  ['a metric reads that label', { NOERROR: 60, NXDOMAIN: 30 }, undefined, '', 'replies_total{rcode="NOERROR"}'],
])('a scraped count of which %s', (_, counts, said, more = '', selector = 'job_seconds') => {
  const workOf = (own, rest = '') => {
    const text = Object.entries(own).map(([code, count]) => `replies_total{rcode="${code}"} ${count}\n`);
    const after = [{ source: 'a', exposition: parseExposition(text.join('') + rest, []) }];
    return { requests: 90, scrapedOutcomes: unreadOutcomes([parseSelector(selector)], { before: [], after }) };
  };
  const own = workOf(counts, more);
  const warnings = warningsAgainst(workOf({ NOERROR: 89, NOTIMP: 1 }), own, own, own);
  expect(warnings).toEqual(said ? [expect.stringContaining(said)] : []);
});

test('sessions that send steadily fewer messages are named, and those that get a few at random are not', () => {
  const thrice = (usual, change) => warningsAgainst({ ...USUAL, ...usual }, change, change, change);
  expect(thrice({ sentMessages: 1200 }, { sentMessages: 1000 })[0]).toContain('17% fewer messages sent');
  expect(warningsAgainst({ ...USUAL, messages: 180 }, { messages: 205 })).toEqual([]);
});

test.each([
  ['many', [0, 0, 0], 50, '"skipped" at 50 against 0, in round 2'],
  ['a few', [0, 0, 0], 4, undefined],
  ['many, as the baseline has now and then', [0, 0, 9], 50, undefined],
])('one round with %s', (_, usual, count, said) => {
  const observations = usual.flatMap((skipped, round) =>
    Object.entries({ A: skipped, B: round === 1 ? count : 0 }).map(([variant, each]) => ({
      variant,
      round,
      labels: {},
      loads: new Map([['b', { source: 'b', work: printed(`{"ms": 9, "skipped": ${each}}`) }]]),
    })),
  );
  expect(workWarnings(observations, ['A', 'B'])[0]?.message).toEqual(said && expect.stringContaining(said));
});

test.each([
  [
    'Google Benchmark',
    (failed) => ({ context: { num_cpus: 2 }, benchmarks: [{ name: 'a', real_time: 1, cpu_time: 1, failed }] }),
  ],
  [
    'JMH',
    (score) => [
      {
        benchmark: 'a',
        mode: 'avgt',
        primaryMetric: { score: 1, scoreUnit: 'ms/op' },
        secondaryMetrics: { failed: { score } },
      },
    ],
  ],
  [
    'pytest-benchmark',
    (failed) => ({
      machine_info: {},
      benchmarks: [
        {
          fullname: 'a',
          stats: { mean: 1, median: 1, min: 1, max: 1, stddev: 0 },
          extra_info: { failed, error_mode: 'strict' },
        },
      ],
    }),
  ],
])('the failures that a benchmark of %s counts itself are compared', (_, reportOf) => {
  const [none, some] = [0, 30].map((count) => printed(JSON.stringify(reportOf(count)), ['mean']));
  expect(warningsAgainst(none, some, some)).toEqual([expect.stringContaining('"failed" at 30 against 0')]);
  expect(warningsAgainst(some, some, some)).toEqual([]);
});

test.each([
  [{ job: { status: 'skipped' } }, {}, ['job.status: skipped']],
  [{ job: { status: 'skipped' } }, { 'job.status': 'skipped' }, []],
  [{ status: 'done', mode: 'skip' }, {}, []],
  [
    { status: 502, upstream: { statusCode: 429 }, ok: false },
    {},
    ['status: 502', 'upstream.statusCode: 429', 'ok: false'],
  ],
  [{ status: 502, size: 500, ok: true }, { status: '502' }, []],
])('the log line %j, where %j, has the failures %j', (entry, where, names) => {
  expect([...failedOutcomes([JSON.stringify(entry)], where).keys()]).toEqual(names);
});

test.each([
  ['recall', 0.98, 0.55, '"recall" at 0.55 against 0.98'],
  ['acks', 1, 0.6, '"acks" at 0.6 against 1'],
  ['bytes_copied', 9000, 100],
])('a figure called %s that falls from %d to %d', (name, usual, own, said) => {
  const [before, after] = [usual, own].map((value) => printed(`{"ms": 9, "${name}": ${value}}`));
  expect(warningsAgainst(before, after, after, after)).toEqual(said ? [expect.stringContaining(said)] : []);
});

test("a regex over locust's table does not hide its failures", () => {
  const table = '         Aggregated     771   257(33.33%) |      4       1      9      3 |  385.50      128.50\n';
  const { work } = parseOutput(table, { regex: 'Aggregated .*?\\| +(?<ms>\\d+)' }, ['ms']);
  expect(work.outcomes).toEqual({ total: 771, failed: 257 });
});

test('among rounds that are far faster, the slow one is named as the odd one', () => {
  const pairs = [6, 6, 120].map((candidate) => ({ baseline: 30, candidate }));
  expect(whyUndecided({ noise: 1.7, mean: 'geometric' }, 'ms', pairs, [])).toMatch(/^round 3 had 4 times/);
});

test.each([
  [[536, 513, 494, 517], "the candidate's rounds lie up to 81% apart, and the baseline's 8.5%"],
  [[536, 313, 494, 717], 'rounds differ by about 32%'],
])('an undecided candidate of two speeds, beside a baseline of %j', (usual, said) => {
  const pairs = [529, 293, 500, 295].map((candidate, at) => ({ baseline: usual[at], candidate }));
  expect(whyUndecided({ noise: 0.32, mean: 'geometric', roundsNeeded: 900 }, 'req/s', pairs, [])).toContain(said);
});

test.each([
  [[76, 12, 76, 12, 76, 12], true],
  [[76, 12, 76, 12, 12, 12], false],
  [[44, 12, 44, 12, 44, 12], false],
])('whether rounds of %j against 12 block, with a floor of 35', (candidate, blocking) => {
  const baseline = [11.7, 13.5, 13.4, 11.3, 12.6, 11.5];
  expect(judge({ baseline, candidate, bar: 'under 50% higher or under 35 higher', maxRounds: 6 }).blocking).toBe(
    blocking,
  );
});

const NAMES = ['ping', 'put', 'get'];
test.each([
  ['csv', (names) => `test,ms\n${names.map((name) => `"${name}",4\n`).join('')}`, 'ms'],
  ['json', (names) => names.map((name) => `{"test": "${name}", "ms": 4}\n`).join(''), 'ms'],
  [{ regex: ': (?<ms>\\d+)' }, (names) => names.map((name) => `${name}: 4\n`).join(''), 'ms'],
])('a suite that stops early, read as %j', (format, textOf, field) => {
  const warningsAfter = (usual, own) => {
    const [before, after] = [usual, own].map((names) => parseOutput(textOf(names), format, [field]).work);
    return warningsAgainst(before, after, after, after);
  };
  expect(warningsAfter(NAMES, ['ping'])).toEqual([expect.stringContaining('1 result against 3')]);
  expect(warningsAfter(NAMES, ['ping', 'set', 'get'])).toEqual([]);
  expect(warningsAfter(['tick', 'tick', 'tick'], ['tick', 'tick'])).toEqual([]);
});
