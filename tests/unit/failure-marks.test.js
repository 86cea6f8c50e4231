import { expect, test } from 'vitest';
import { droppedSessions, moreFailedStatuses } from '../../src/analysis/hidden-failures';
import { steadyDifferences } from '../../src/analysis/steady-differences';
import { droppedSessionsIn, failureIn, readCondition } from '../../src/drivers/capacity/conditions';
import { contentsOf } from '../../src/formats/answer-contents';
import { parseOutput } from '../../src/formats/formats';
import { failedOutcomes } from '../../src/formats/json-logs';
import { failingLinesIn } from '../../src/formats/printed-failures';
import { parseExposition } from '../../src/formats/prometheus';
import { unreadFailures } from '../../src/formats/prometheus-unread';
import { K6Samples } from '../../src/formats/tools/k6-samples';
import { ofGo, printed, warningsAgainst } from '../support/work.js';

test.each([
  ['HTTP STATUS in TIMEs', true],
  ['status=STATUS time=TIMEs', true],
  ['http_status=STATUS took=TIMEs', true],
  ['STATUS TIMEs', true],
  ['TIMEs STATUS', true],
  ['GET /cart STATUS TIMEs', true],
  ['http://a/b -> STATUS in TIMEs', true],
  ['STATUS rows in TIMEs', false],
  ['batch STATUS: TIMEs', false],
])('a regex over lines like "%s" sees the statuses: %s', (form, isSeen) => {
  const read = (status) => {
    const line = `${form.replace('STATUS', status).replace('TIME', '0.5')}\n`;
    return parseOutput(line.repeat(10), { regex: '(?<t>[\\d.]+)s\\b' }, ['t']).work;
  };
  expect(moreFailedStatuses([[read(200), read(500)]], 0.01) !== undefined).toBe(isSeen);
});

test.each([
  ['{"response": 500}', ['response']],
  ['{"ms": 1, "response": 500}\n{"ms": 1, "response": 731}', ['ms']],
])('%s has no status if %j is read', (text, wanted) => {
  expect(printed(text, wanted).printedStatuses.total).toBe(0);
});

test('a number that a regex reads is no status', () => {
  const { printedStatuses } = parseOutput('/a 500\n'.repeat(9), { regex: '/a (?<ms>\\d+)' }, ['ms']).work;
  expect(printedStatuses.total).toBe(0);
});

test.each([
  ['json', '{"ms": 4, "response": {"code": 500}}'],
  ['json', '{"ms": 4, "upstream": {"statusCode": 502}}'],
  ['json', '{"ms": 4, "rc": "500"}'],
  ['csv', 'ms,status-code\n4,500'],
])('the %s %s has a failed status', (format, text) => {
  expect(parseOutput(text, { format }, ['ms']).work.printedStatuses).toEqual({ total: 1, failed: 1 });
});

test.each([
  ['{"level":50,"msg":"order not saved"}', 1],
  ['E0102 15:04:05.000 1 sync.go:9] no route', 1],
  ['2026/01/02 [crit] 7#7: no space', 1],
  ['{"level":30,"msg":"order saved"}', 0],
  ['{"ready":false}', 1],
  ['{"level":40,"msg":"buffer full"}', 1],
  ['12:00:01 WARN pool is empty', 1],
  ['Non-2xx or 3xx responses: 100', 1],
  ['200 2xx responses, 0 non 2xx responses', 0],
  ['  [503]\t20 responses', 1],
  ['http_req_failed....: 50.00% 100 out of 200', 1],
  ['http_req_failed....: 0.00% ✓ 0 ✗ 200', 0],
  ['{"note":"curl exit 22"}', 1],
  ['worker exited with code 0', 0],
  ['{"title":"milk","completed":false}', 0],
])('the line %s tells of %i failures', (line, count) => {
  expect(failingLinesIn([line]).count).toBe(count);
});

test.each([
  [
    '# TYPE job histogram\njob_count{outcome="failure"} 9\njob_sum{outcome="failure"} 2',
    ['job_count{outcome="failure"}'],
  ],
  ['# TYPE jobs gauge\njobs{state="failed"} 9\njobs{state="waiting"} 2', ['jobs{state="failed"}']],
  ['calls_total{code="429"} 9\ncalls_total{code="200"} 9', ['calls_total{code="429"}']],
  ['last_error_timestamp_seconds 9', []],
  ['a_total{http_response_status_code="503"} 9', ['a_total{http_response_status_code="503"}']],
  ['a_total{rpc_grpc_status_code="14"} 9', ['a_total{rpc_grpc_status_code="14"}']],
  ['a_total{error_type="Econn"} 9\na_total{exception="None"} 9', ['a_total{error_type="Econn"}']],
  ['breaker_not_permitted_calls_total 9\npublished_total 9', ['breaker_not_permitted_calls_total']],
  ['a_total{result="ok"} 9\na_total{result="unchanged"} 9', []],
])('the scrape %j has the failures %j', (text, names) => {
  const after = [{ source: 'a', exposition: parseExposition(text, []) }];
  expect([...unreadFailures([], { before: [], after }).keys()]).toEqual(names);
});

test("the tags of a k6 script's judged trend count its failures", () => {
  const samples = new K6Samples(['rt']);
  samples.add(JSON.stringify({ type: 'Metric', data: { type: 'trend', contains: 'time' }, metric: 'rt' }));
  for (const type of ['done', 'nack', 'nack'])
    samples.add(JSON.stringify({ metric: 'rt', type: 'Point', data: { value: 2, tags: { type } } }));
  expect([...samples.work().failureFields]).toEqual([['rt{type:nack}', 2]]);
});

test("a Lua script's own count beside wrk's report, and Go's count of rows, are compared", () => {
  const ofWrk = (count) =>
    printed(
      `Thread Stats Avg\n Latency 1ms 1ms 2ms\n 800 requests in 2.00s, 2KB read\nRequests/sec: 400\nInvalid responses: ${count}`,
    );
  const thrice = (usual, own) => warningsAgainst(usual, own, own, own)[0];
  expect(thrice(ofWrk(0), ofWrk(77))).toContain('"Invalid responses" at 77 against 0');
  expect(thrice(ofGo('A', '100 rows/op'), ofGo('A', '70 rows/op'))).toContain('"rows/op" at 70 against 100');
});

const answering = (...counts) => {
  const of = (statuses) => ({
    total: Object.values(statuses).reduce((a, b) => a + b),
    failed: 0,
    statuses: new Map(Object.entries(statuses).map(([status, n]) => [Number(status), n])),
  });
  return { requests: 400, byEndpoint: new Map(counts.map((each, at) => [`GET /${at}`, of(each)])) };
};
const logging = (...lines) => ({
  requests: 500,
  logged: failingLinesIn(lines.flatMap(([line, n]) => Array.from({ length: n }, (_, at) => `${line} ${at}`))),
});
const saying = (...bodies) => ({
  requests: 200,
  contents: contentsOf(bodies.flatMap(([body, n]) => Array(n).fill({ body: JSON.stringify(body) }))),
});
const numbered = (others) =>
  saying(
    ...Array.from({ length: 200 }, (_, n) => [
      { message: `${n < others ? 'Come back at' : 'Order filed as'} ${n}` },
      1,
    ]),
  );
const BULK = (status) => ({ results: [{ status: 201 }, { status }] });

test.each([
  [
    'a rare endpoint that is gone',
    answering({ 200: 350, 404: 26 }, { 200: 24 }),
    answering({ 200: 350, 404: 26 }, { 404: 24 }),
    'status 404 for GET /1 against status 200',
  ],
  [
    'statuses that differ by chance',
    answering({ 200: 376 }, { 200: 20, 404: 4 }),
    answering({ 200: 376 }, { 200: 16, 404: 8 }),
    undefined,
  ],
  ['a few redirects', { requests: 100, iterations: 100 }, { requests: 105 }, '5% more requests an iteration'],
  [
    'messages without an answer',
    { requests: 160, messages: 520, sentMessages: 520 },
    { messages: 515, sentMessages: 570, requests: 158 },
    '9.6% fewer messages received for each one sent',
  ],
  [
    'a new error among old ones',
    logging(['cache error', 40]),
    logging(['cache error', 40], ['save failed', 60]),
    '60 errors of a new kind',
  ],
  ['jobs that are given up', logging(), logging(['job moved to dead-letter queue', 40]), '40 mentions of failure'],
  ['an error that is reworded', logging(['cache error', 40]), logging(['cache lookup failed', 44]), undefined],
  ['a message in other words', numbered(0), numbered(40), 'the wording of "message"'],
  ['a message that is reworded throughout', numbered(0), numbered(200), undefined],
  ['a bulk answer', saying([BULK(201), 200]), saying([BULK(503), 200]), '100% of the good answers telling of an error'],
  [
    'a code of its own',
    saying([{ code: 0 }, 200]),
    saying([{ code: 0 }, 160], [{ code: 5001 }, 40]),
    '"code": 0 changed in 20%',
  ],
  [
    'lines in place of OK',
    printed(`${'OK\n'.repeat(50)}{"ms": 9}`),
    printed(`${'OK\n'.repeat(40)}{"ms": 9}`),
    '"lines that say OK or done" at 40 against 50',
  ],
])('three rounds with %s', (_, usual, change, said) => {
  expect(warningsAgainst(usual, change, change, change)).toEqual(said ? [expect.stringContaining(said)] : []);
});

test.each([
  [['success', 'short_circuited'], ['short_circuited']],
  [['ok', 'cache_hit'], []],
  [['hit', 'miss'], []],
])('of the outcomes %j, %j are failures', (outcomes, failed) => {
  const exposition = parseExposition(outcomes.map((each) => `pay_count{result="${each}"} 9`).join('\n'), []);
  expect([...exposition.failures.values()].map(({ labels }) => labels.result)).toEqual(failed);
  const lines = outcomes.map((result) => JSON.stringify({ result }));
  expect([...failedOutcomes(lines, {}).keys()]).toEqual(failed.map((each) => `result: ${each}`));
});

test('a long line of JSON is quoted by its message', () => {
  const line = JSON.stringify({ level: 50, trace: 'x'.repeat(100), msg: 'order not saved' });
  expect(failingLinesIn([line]).example).toBe('order not saved');
});

test.each([
  ['priced', ['25% fewer of "priced" being true']],
  ['cache_miss', []],
])('a k6 rate named %s that is no longer always true', (name, said) => {
  const ofSummary = (fails) =>
    printed(JSON.stringify({ metrics: { iterations: { count: 8 }, [name]: { passes: 8 - fails, fails, value: 1 } } }));
  const ofLines = (fails) => {
    const samples = new K6Samples([]);
    samples.add(JSON.stringify({ type: 'Metric', data: { type: 'rate' }, metric: name }));
    for (let at = 0; at < 8; at++)
      samples.add(JSON.stringify({ metric: name, type: 'Point', data: { value: Number(at >= fails), tags: {} } }));
    return samples.work();
  };
  for (const read of [ofSummary, ofLines])
    expect(warningsAgainst(read(0), read(2), read(2), read(2))).toEqual(
      said.map((each) => expect.stringContaining(each)),
    );
});

test('a column of sizes that has some empty answers', () => {
  const [usual, own] = [447, 12].map((size) => printed(`ms,size_download\n9,450\n9,${size}`));
  expect(warningsAgainst(usual, own, own)).toEqual([expect.stringContaining('some answers of 12 B')]);
});

test('a count that falls behind the one that it always equalled', () => {
  const job = (sent, acked) => printed(JSON.stringify({ ms: 9, sent, acked }));
  const found = (lost) =>
    steadyDifferences([190, 209, 150].map((sent) => [job(sent, sent), job(sent + 9, sent + 9 - lost)]));
  expect([found(30), found(0)]).toEqual([[expect.stringContaining('"acked" at 169 beside "sent" at 199')], []]);
});

test("a column of gRPC's statuses", () => {
  expect(printed('ms,grpc_status\n9,0\n1,14').outcomes).toEqual({ total: 2, failed: 1 });
});

test.each([
  ['vary by chance', [70, 70, 70, 70, 70, 70, 70, 50], [70, 70, 70, 70, 70, 70, 70, 75], false],
  ['are cut short', [70, 70, 70, 70, 70, 70, 70, 50], [250, 50, 50, 50, 50, 50, 50, 50], true],
])('sessions of 2 to 9 messages that %s', (_, usual, own, isError) => {
  const workOf = (counts) => ({
    requests: 540,
    sessionsByMessages: new Map(counts.map((count, at) => [at + 2, count])),
  });
  const pairs = [1, 2, 3].map(() => [workOf(usual), workOf(own)]);
  expect(droppedSessions(pairs, 0.01) !== undefined).toBe(isError);
});

test("the tags of a k6 script's counter count its failures, although no metric reads it", () => {
  const samples = new K6Samples([]);
  samples.add(JSON.stringify({ type: 'Metric', data: { type: 'counter' }, metric: 'orders' }));
  for (const state of ['accepted', 'rejected']) {
    const data = { time: '2026-01-01T00:00:00Z', value: 1, tags: { state } };
    samples.add(JSON.stringify({ metric: 'orders', type: 'Point', data }));
  }
  samples.end();
  expect([...samples.work().failureFields]).toEqual([['orders{state:rejected}', 1]]);
});

test.each([
  [70, '"order_failures" counted 70 of 100 as failed'],
  [1, undefined],
])("a step of capacity in which the script's own metric counts %i failures", (failed, said) => {
  const work = { ownFailures: new Map([['order_failures', { total: 100, failed }]]) };
  expect(failureIn({ attempts: [], work }, [], 1000)).toBe(said);
  const output = { attempts: [], work, fields: () => ({ value: 0 }) };
  expect(failureIn(output, [readCondition('error_rate under 1%')], 1000)).toBe(said);
});

test.each([
  [0, 40, '40 of 100 WebSocket sessions ended with few or no messages'],
  [0, 2, undefined],
  [30, 40, undefined],
])('a step of capacity, after %i silent sessions at the lowest rate, with %i', (atLowest, silent, said) => {
  const stepWith = (count) => ({
    work: {
      sessionsByMessages: new Map([
        [0, count],
        [3, 100 - count],
      ]),
    },
  });
  expect(droppedSessionsIn(stepWith(silent), stepWith(atLowest))).toBe(said);
});

test.each([
  ['x-write', 'dropped', 1],
  ['x-delivery', 'Rejected', 1],
  ['x-write', 'stored', 0],
  ['x-proxy-cache', 'skipped', 0],
  ['x-frame-options', 'DENY', 0],
])('the header %s: %s tells of %d errors', (name, value, count) => {
  expect(contentsOf([{ body: 'ok', headers: new Map([[name, value]]) }]).withErrors).toBe(count);
});

test.each([
  ['matches', () => true, (n) => n % 3 > 0, true],
  ['matches', (n) => n % 3 > 0, (n) => n % 3 > 0, false],
  ['matches', () => false, (n) => n % 3 > 0, false],
  ['cached', () => true, (n) => n % 3 > 0, false],
  ['failed', (n) => n > 0, (n) => n % 3 > 0, false],
])('whether rows in which "%s" is false more often are named (%#)', (name, usual, own, isNamed) => {
  const rows = (value) =>
    printed(Array.from({ length: 30 }, (_, n) => JSON.stringify({ ms: 5, [name]: value(n) })).join('\n'));
  expect(warningsAgainst(rows(usual), rows(own))).toEqual(
    isNamed ? [expect.stringContaining(`"failing ${name}" at 10 against 0`)] : [],
  );
});

test.each([
  ['error reporting: disabled', 0],
  ['[info] Exception tracking is enabled.', 0],
  ['error reporting failed', 1],
  ['ERROR account disabled', 1],
  ['error logging on to the database', 1],
])('the log line "%s" counts as %d errors', (line, count) => {
  expect(failingLinesIn([line]).count).toBe(count);
});
