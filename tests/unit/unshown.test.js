import { expect, test } from 'vitest';
import { columnsOf } from '../../src/analysis/columns';
import { stepDifferences } from '../../src/analysis/step-differences';
import { unshownSlowdowns } from '../../src/analysis/unshown-slowdown';
import { unsteadyEndpoints } from '../../src/analysis/unsteady-endpoints';
import { AnswerKinds } from '../../src/formats/answer-kinds';
import { parseOutput } from '../../src/formats/formats';
import { jobsDoneIn } from '../../src/formats/logged-work';
import { workInText } from '../../src/formats/printed-counts';
import { failingLinesIn } from '../../src/formats/printed-failures';
import { stepOutputOf } from '../../src/formats/step-output';
import { K6Users } from '../../src/formats/tools/k6-users';
import { parseFormula } from '../../src/measure/formula';
import { answersIn } from '../../src/measure/work';
import { isInOrder } from '../../src/rigs/kubernetes/health/operated-objects';
import { ofGo, tallies, warningsAgainst } from '../support/work.js';

const containing = (text) => (text ? [expect.stringContaining(text)] : []);
const thrice = (value) => (Array.isArray(value) ? value : [value, value, value]);
const runWith = (work, more) => ({ labels: {}, loads: new Map([['b', { source: 'b', work }]]), ...more });
const step = (text, requests = 100) =>
  runWith({ requests }, { steps: new Map([['seed', stepOutputOf(text, 'select count(*)')]]) });

test.each([
  ['Imported 1000 rows', 'Imported 100 rows', '"Imported" at 100 against 1,000'],
  ['{"stored":160}', ['{"stored":160}', '{"stored":80}', '{"stored":160}'], '"stored" at 80 against 160'],
  ['{"orders":400}', '{"orders":200}', '"orders" at 200 against 400'],
  ['{"threads":64}', '{"threads":32}'],
  ['0 failed', '900 failed', 'such as "900 failed"'],
  ['', ['error: no table', '', 'error: no table'], 'such as "error: no table"'],
  [[''], ['error: no table'], 'such as "error: no table"'],
  ['HTTP/1.1 200 OK', 'HTTP/1.1 404 Not Found', 'status 404'],
  ['', ['', 'error: lock is held', '']],
  ['', 'error: connection refused, retrying'],
  ['error: no plugins', 'error: plugins are missing'],
  ['300\n', '180\n', '"count" at 180 against 300'],
  [' count \n-------\n   300\n(1 row)\n', ' count \n-------\n   180\n(1 row)\n', '"count" at 180'],
  ['evicted_keys:0', 'evicted_keys:7344', '"evicted_keys" rising by 7,344'],
  ['keyspace_hits:800\nkeyspace_misses:0', 'keyspace_hits:0\nkeyspace_misses:800', '"keyspace_misses" rising by 800'],
  ['keyspace_hits:800\nkeyspace_misses:0', 'keyspace_hits:20\nkeyspace_misses:0'],
  ['keyspace_hits:0\nkeyspace_misses:0', 'keyspace_hits:700\nkeyspace_misses:100'],
  ['fallbacks: 0', 'fallbacks: 40', '"fallbacks" rising by 40'],
  ['OK', 'OOM command not allowed when used memory is too high', 'such as "OOM command'],
  ['', 'Error loading the rules', 'such as "Error loading the rules"'],
  ['', 'migration 12 failed', 'such as "migration 12 failed"'],
  ['', 'TypeError: x is no function', 'such as "TypeError'],
  ['', 'Sentry error reporting is off\n-rw-r--r-- 0 Jan 1 10:53 error.html'],
  ['', 'Cache-Control: stale-if-error=60'],
  ['', './error.html\ndist/failed-page.js 1.2 kB\nRegistered error handler'],
  ['', 'PASS returns an error: bad coupon\ntest_a[HTTP 500] PASSED'],
  ['(integer) 800', '(integer) 136', '"count" at 136'],
  ['Loaded 58 modules', 'Loaded 41 modules'],
  ['24 migrations applied', '2 migrations applied'],
  ['added 120 packages', 'added 80 packages'],
  ['Imported 1000 rows', 'Loaded 1000 records'],
])('a step that prints %j, and then %j', (usual, own, said) => {
  const pairs = thrice(usual).map((text, at) => [step(text), step(thrice(own)[at])]);
  expect(stepDifferences(pairs)).toEqual(containing(said));
});

test.each([
  [0.5, 1, undefined],
  [2, 0.5, '50% less of "stored"'],
])('a count after a load at %d times the pace, with %d of it stored', (pace, share, said) => {
  const stored = (requests, part = 1) => step(`stored ${requests * part}`, requests);
  const pairs = [1000, 1004, 1008].map((requests) => [stored(requests), stored(requests * pace, share)]);
  expect(stepDifferences(pairs)).toEqual(containing(said));
});

test.each([
  [{ requestMs: 5000 }, 1.02, 'a request took 50 ms on average on B against 10 ms on A'],
  [{ replies: { count: 10, ms: 2000 } }, 1, 'the reply to a message took 200 ms'],
  [{ requestMs: 5000 }, 3, 'a request took 50 ms'],
  [{ commandMs: 900 }, 1, 'the command took 300 ms on average on B against 100 ms'],
  [{ commandMs: 900 }, 3],
  [{ commandMs: 480 }, 1],
  [{ requestMs: 5000 }, 0.4],
  [{ requestMs: 5000 }, 0.75, 'a request took 50 ms'],
  [{ requestMs: 1400 }, 1, 'a request took 14 ms'],
  [{ requestMs: 1240 }, 1],
  [[{ requestMs: 5000 }, {}, { requestMs: 5000 }], 1],
])('a load with %j whose metric moves by a factor of %d', (change, factor, said) => {
  const usual = { requests: 100, requestMs: 1000, commandMs: 300, executions: 3, replies: { count: 10, ms: 50 } };
  const runs = thrice(change).flatMap((each, round) => [
    runWith(usual, { variant: 'A', round }),
    runWith({ ...usual, ...each }, { variant: 'B', round }),
  ]);
  const metric = { formula: parseFormula('b.rps'), bars: [{}], better: 'higher', baseline: 'A', candidate: 'B' };
  const found = unshownSlowdowns(runs, [{ metric, rows: [{ values: { A: 1, B: factor } }] }]);
  expect(found.map(({ message }) => message)).toEqual(containing(said));
});

test('beside a baseline that varies, a slowdown that no metric shows must be larger', () => {
  const runs = [900, 1000, 950].flatMap((requestMs, round) => [
    runWith({ requests: 100, requestMs }, { variant: 'A', round }),
    runWith({ requests: 100, requestMs: 1400 }, { variant: 'B', round }),
  ]);
  const metric = { formula: parseFormula('b.p50'), bars: [{}], better: 'lower', baseline: 'A', candidate: 'B' };
  expect(unshownSlowdowns(runs, [{ metric, rows: [{ values: { A: 1, B: 1 } }] }])).toEqual([]);
});

test('a reply is timed from the first message that had none', () => {
  const users = new K6Users();
  const events = { 0: 'received', 10: 'sent', 12: 'sent', 40: 'received', 45: 'received', 50: 'sent', 60: 'received' };
  for (const [at, kind] of Object.entries(events)) users.add(`ws_msgs_${kind}`, '1', Number(at), 1);
  expect(users.replies).toEqual({ count: 2, ms: 40 });
});

const timed = (fastestMs, meanMs, bytes) => ({ requests: 100, fastestMs, requestMs: 100 * meanMs, bytes });
const page = (text) => ({
  requests: 100,
  contents: {
    answers: 100,
    withErrors: 0,
    cut: 0,
    filled: new Map(),
    words: new Map(text.split(' ').map((word) => [word, 100])),
  },
});

test.each([
  [{ requests: 300, errors: 9 }, { errors: 60 }, '20% of the requests failing against 3%'],
  [{ requests: 300, errors: 45 }, { errors: 60 }],
  [timed(40, 50), timed(1, 35), 'some answers in 1 ms against none under 40 ms'],
  [timed(40, 50), timed(1, 3)],
  [timed(40, 50, 48_400), timed(1, 35, 48_025), 'slightly smaller answers'],
  [ofGo('A', '100000 MB/s'), ofGo('A', '50000 MB/s'), '"bytes processed/op" at 500 against 1,000'],
  [timed(40, 50, 900), timed(1, 35, 900)],
  [workInText(['stored 502 of 502']), workInText(['stored 331 of 491']), '"not stored" at 160'],
  [workInText(['stored 502 of 502']), workInText(['stored 900 of 900'])],
  [workInText(['scanned 502 of 502']), workInText(['scanned 20 of 491'])],
  [workInText(['read back 1000/1000 keys']), workInText(['read back 460/1000 keys']), '"back … of 1000 keys" at 460'],
  [workInText(['misses: 1000/1000']), workInText(['misses: 100/1000'])],
  [workInText(['fine']), workInText(['hits 460/1000'])],
  [workInText(['7\n']), workInText(['WRONGTYPE Operation against a key\n'.repeat(20)]), 'such as "WRONGTYPE'],
  [workInText(['{"reply":"STORED"}']), workInText(['{"reply":"SERVER_ERROR"}\n'.repeat(20)]), 'SERVER_ERROR'],
  [workInText(['to=outbox']), workInText(['to=dlq\n'.repeat(20)]), 'such as "to=dlq"'],
  [workInText(['+OK']), workInText(['-NOREPLICAS Not enough good replicas\n'.repeat(20)]), 'NOREPLICAS'],
  [workInText(['fine']), workInText(['server_error: 0\n'.repeat(20)])],
  [workInText(['evicted_keys:0']), workInText(['evicted_keys:21738']), '"evicted_keys" rising by 21,738'],
  [workInText(['retries: 0']), workInText(['retries: 2'])],
  [page('red shoes blue hat'), [page('site is coming soon')], 'lacking most of the usual words'],
])('work %#', (usual, change, said) => {
  expect(warningsAgainst(usual, ...thrice(change))).toEqual(containing(said));
});

test.each([
  [{ requests: 10, errors: 3, statuses: new Map([[200, 7]]) }, 7],
  [{ requests: 10, errors: 3, statuses: new Map([[200, 7]]).set(500, 3) }, 10],
  [{ requests: 10, errors: 0, statuses: new Map([[200, 7]]) }, 10],
  [{ requests: 10, errors: 3 }, 10],
])('the answers in %o', (work, count) => expect(answersIn(work)).toBe(count));

test.each([
  ['x-cache-status', 'STALE', 1],
  ['x-fallback', 'true', 1],
  ['warning', '110 - "Response is Stale"', 1],
  ['x-cache', 'HIT', 0],
  ['x-fallback', 'false', 0],
  ['cache-control', 'max-age=1, stale-if-error=60', 0],
])('the header %s: %s', (name, value, kinds) => {
  const seen = new AnswerKinds();
  seen.add(new Map([[name, value]]));
  expect(seen.counts.size).toBe(kinds);
});

test.each([
  ['https://cdn.shop.test/a.zip', 'redirects to /a.zip at cdn.shop.test'],
  ['http://127.0.0.1:4001/a.zip', 'redirects to /a.zip'],
  ['http://web.perf-gate-1f-2.svc/a.zip', 'redirects to /a.zip'],
  ['/a.zip', 'redirects to /a.zip'],
])('a redirect to %s', (location, kind) => {
  const seen = new AnswerKinds();
  seen.add(new Map(), location);
  expect([...seen.counts.keys()]).toEqual([kind]);
});

test.each([
  ['{"level":30,"timeout":500,"msg":"order stored"}', 0],
  ['level=info msg=stored error=<nil>', 0],
  ['{"level":30,"timeout":500,"msg":"order failed"}', 1],
  ['upstream timeout', 1],
  ['payment declined', 1],
  ['in web/s1 0/0/0/5/5 200 2123 - - SD-- 4/4/3/3/0 0/0', 1],
  ['in web/s1 0/0/0/5/5 200 2123 - - CD-- 4/4/3/3/0 0/0', 0],
  ['in web/<NOSRV> 0/-1/-1/-1/0 403 192 - - PR-- 1/1/0/0/0 0/0', 1],
  ['in web/s1 0/0/0/5/5 200 2123 - - ---- 4/4/3/3/0 0/0', 0],
  ['in redis/s1 1/-1/0 0 SC 1/1/0/0/3 0/0', 1],
  ['in web/s1 0/0/0/5/5 200 2123 - - ---- 4/4/3/3/+1 0/0', 1],
  ['in web/s1 0/0/0/5/5 200 2123 - - ---- 4/4/3/3/2 0/0', 1],
  ['in redis/s1 1/0/7 12 -- 1/1/0/0/1 0/0', 1],
  ['in redis/s1 1/0/7 12 -- 1/1/0/0/0 0/0', 0],
  ['retry on error: enabled', 0],
])('the log line %s', (line, count) => expect(failingLinesIn([line]).count).toBe(count));

test.each([
  [{ phase: 'Running', observedGeneration: 2, readyReplicas: 2 }, true],
  [{ observedGeneration: 2, conditions: [{ type: 'Ready', status: 'True', observedGeneration: 1 }] }, true],
  [{ phase: 'Running', observedGeneration: 1 }, false],
  [{ conditions: [{ type: 'Ready', status: 'True', observedGeneration: 1 }] }, false],
  [{ phase: 'Pending' }, false],
  [{ phase: 'Running', readyReplicas: 0 }, false],
  [{ ready: false }, false],
  [null, false],
])('a custom resource with the status %j', (status, expected) => {
  expect(isInOrder({ metadata: { generation: 2 }, spec: { replicas: 2 }, status })).toBe(expected);
});

test('a side without a single reading is missing', () => {
  const columns = columnsOf({ variants: ['A'], recorded: new Map() }, { samples: [], rounds: 3 });
  expect(columns.get('A').missing).toBe('A was not measured');
});

test.each([
  ['{"msg":"batch processed","size":0}', 0],
  ['batch processed count=21', 21],
  ['image processed size=4096', 1],
])('the jobs in %s', (line, count) => expect(jobsDoneIn([line]).get('processed')).toBe(count));

test.each([
  ['curl $URL/order_count', 300],
  ['curl $URL/account/id', undefined],
  ['curl $URL/country', undefined],
])('the bare number that "%s" prints', (command, count) => {
  expect(stepOutputOf('300', command).printedCounts.get('count')).toBe(count);
});

test.each([
  ['valid', 'Y', 'N'],
  ['ok', 't', 'f'],
  ['failed', 'N', 'Y'],
])('a column %s that has %s and %s counts one failure', (name, good, bad) => {
  const { work } = parseOutput(`ms,${name}\n5,${good}\n5,${good}\n1,${bad}\n`, { format: 'csv' }, ['ms']);
  expect(work.outcomes).toEqual({ total: 3, failed: 1 });
});

test('a field such as time_unit is a unit', () => {
  const { work } = parseOutput('{"time": 5, "time_unit": "s"}', { format: 'json' }, ['time']);
  expect([...work.kinds.keys()]).toEqual(['the unit "s"']);
});

test.each([
  [
    'is far slower in one round',
    { '/a': [60, 60, 70] },
    'On B, /a took 60 ms or more on average in round 2, against at most 10 ms on A',
  ],
  ['has a slow minority, like the others', { '/a': [10, 30, 70], '/b': [10, 30, 70] }, '/a took 30 ms or more'],
  ['has one slow request', { '/a': [10, 60, 12] }],
  ['has its median at the slower of two speeds', { '/a': [30, 16, 30] }],
  ['is slow when the whole machine is', { '/a': [60, 60, 70], '/b': [30, 30, 40] }],
  ['meets a short stall', { '/a': [3, 12, 30], '/b': [10, 10, 12] }, undefined, [3, 3, 4]],
  ['is slow in most of 30 requests', { '/a': [60, 60, 70, 30] }, '/a took 60 ms or more'],
  ['is slow in a minority of 30 requests', { '/a': [10, 60, 200, 30] }],
  ['is slow in a few requests', { '/a': [60, 60, 70, 15] }],
])('an endpoint that %s', (_, times, said, usual = [10, 10, 12]) => {
  const run = (variant, round, own) => {
    const endpoints = Object.entries({ '/a': usual, '/b': [10, 10, 12], ...own }).map(
      ([name, [value, meanMs, p90Ms, requests = 50]]) => [
        name,
        { reading: { value }, meanMs, p90Ms, tally: { requests } },
      ],
    );
    return { variant, round, labels: {}, loads: new Map([['b', { endpoints: new Map(endpoints) }]]) };
  };
  const runs = [1, 2, 3].flatMap((round) => [run('A', round), run('B', round, round === 2 && times)]);
  expect(unsteadyEndpoints(runs, ['A', 'B']).map(({ message }) => message)).toEqual(containing(said));
});

test.each([
  [[420, 418], [526, 308], '41% fewer requests to /buy than to /stock'],
  [
    [420, 418],
    [430, 390],
  ],
  [
    [420, 300],
    [526, 300],
  ],
])('two endpoints that get %j requests on the baseline and %j on the candidate', (usual, own, said) => {
  const work = ([stock, buy]) => ({
    requests: stock + buy,
    byEndpoint: tallies({ '/stock': [stock, 0], '/buy': [buy, 0] }),
  });
  expect(warningsAgainst(work(usual), ...thrice(work(own)))).toEqual(containing(said));
});

test.each([
  ['x-fallback-reason', 'circuit-open', 1],
  ['x-degraded', 'search', 1],
  ['x-degraded', 'false', 0],
  ['x-stale-ttl', '60', 0],
])('the header %s: %s', (name, value, marks) => {
  const kinds = new AnswerKinds();
  kinds.add(new Map([[name, value]]));
  expect(kinds.counts.size).toBe(marks);
});

test.each([
  [['100', '100', '100'], ['"the printed number" at 60.6 against 100']],
  [['100', '117', '85'], []],
])('a step that prints %j on the baseline, and 60.6 on the other side', (usual, said) => {
  const runOf = (text) => runWith({ requests: 100 }, { steps: new Map([['audit', stepOutputOf(text, './audit')]]) });
  const found = stepDifferences(usual.map((text) => [runOf(text), runOf('60.6')]));
  expect(found).toEqual(said.map((text) => expect.stringContaining(text)));
});

test('a count may have decimals', () => {
  expect(stepOutputOf('66.5', 'curl $URL/count').printedCounts.get('count')).toBe(66.5);
});

test("the example of a failure is its commonest line, and not a table's header", () => {
  const { logged } = workInText(['ms,status,error\n1,14,call failed\n2,14,call failed\n']);
  expect(logged.example).toBe('1,14,call failed');
});
