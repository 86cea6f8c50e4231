import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  brokenEndpoint,
  droppedSessions,
  hungRequests,
  moreFailedChecks,
  moreFailedStatuses,
  stuckUsers,
} from '../../src/analysis/hidden-failures';
import { mixedUnits } from '../../src/analysis/same-work';
import { parseOutput } from '../../src/formats/formats';
import { joinWork } from '../../src/measure/work';

const thrice = (...pair) => Array(3).fill(pair);
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).flat();

/** Each sample is [ms since the start, user, metric, value, tags]. */
function k6(samples, types = {}, wanted = []) {
  const lines = samples
    .toSorted(([left], [right]) => left - right)
    .map(([ms, vu, metric, value, tags]) => ({
      metric,
      type: 'Point',
      data: {
        time: new Date(1e12 + ms),
        value,
        tags: { group: '', scenario: 'a', ...tags },
        metadata: { vu: `${vu}` },
      },
    }));
  const declared = Object.entries({ data_sent: 'counter', ...types }).map(([metric, type]) => ({
    type: 'Metric',
    data: { name: metric, type },
    metric,
  }));
  return parseOutput([...declared, ...lines].map((line) => JSON.stringify(line)).join('\n'), { format: 'k6' }, wanted);
}
const cutOff = (at, vu) => [[at, vu, 'data_received', 0]];
const iteration = (at, vu, ...within) => [
  ...within.map((sample) => [at, vu, ...sample]),
  ...cutOff(at, vu),
  [at, vu, 'iteration_duration', 20],
];
const OK = [
  ['http_req_duration', 20, { status: '200' }],
  ['http_req_failed', 0],
];

describe('users that k6 cuts off', () => {
  const busy = (vu, until, from = 20) => times((until - from) / 20, (at) => iteration(from + at * 20, vu, ...OK));
  const stuckIn = (...samples) => k6(samples.flat()).work.stuck;

  test.each([
    ['were all at work', 0, [busy(1, 3000), busy(2, 3000)]],
    ['include one that hung', 1, [busy(1, 3000), busy(2, 1000)]],
    ['include one that was never answered', 1, [busy(1, 3000)]],
    ['include one that a ramp had only just started', 0, [busy(1, 3000), busy(3, 3000, 2000)]],
  ])('%s', (_, stuck, samples) => {
    expect(stuckIn(...samples, cutOff(3000, 1), cutOff(3000, 2))).toBe(stuck);
  });

  test.each([
    [1, 0],
    [20, 17],
  ])('of a large pool that is mostly idle: %d cut off, and %d surely stuck', (count, stuck) => {
    const done = times(100, (vu) => iteration(20 + vu * 30, vu, ...OK));
    expect(
      stuckIn(
        done,
        times(count, (vu) => cutOff(3000, 100 + vu)),
      ),
    ).toBe(stuck);
  });

  test('are an ERROR only from the third round on, and only if the baseline has none', () => {
    const [none, some] = [{ stuck: 0 }, { stuck: 2 }];
    expect([stuckUsers([[none, some]]), stuckUsers(thrice(some, some)), stuckUsers(thrice(none, some))]).toEqual([
      undefined,
      undefined,
      expect.stringContaining('2 iterations'),
    ]);
  });
});

describe('WebSocket sessions', () => {
  const session = (messages) => [
    ['ws_connecting', 1, { status: '101' }],
    ...Array(messages).fill(['ws_msgs_received', 1]),
  ];
  const workOf = (messagesOf) => k6(times(200, (at) => iteration(at * 20, 1, ...session(messagesOf(at))))).work;

  test.each([
    ['get no message now and then', (at) => (at % 12 ? 10 : 0), true],
    ['are cut short now and then', (at) => (at % 12 ? 10 : 3), true],
    ['all get fewer, larger messages', () => 2, false],
  ])('that %s', (_, messagesOf, isDropped) => {
    const pairs = thrice(
      workOf(() => 10),
      workOf(messagesOf),
    );
    expect(droppedSessions(pairs, 0.01) !== undefined).toBe(isDropped);
  });

  test.each([
    ['as k6 reaches its deadline', 2000, cutOff(2010, 2), 0],
    ['in the middle of the load', 1000, cutOff(2010, 2), 50],
    ['at the end of a load that finished', 2000, [], 50],
  ])('that cannot connect %s', (_, when, more, failed) => {
    const good = times(100, (at) => iteration(at * 20, 2, ...session(1)));
    const bad = times(50, () => iteration(when, 1, ['ws_connecting', 0.01]));
    expect(k6([...good, ...bad, ...more]).attempts.failed).toBe(failed);
  });

  test.each([
    ['while k6 waits for CPU at its deadline', (at) => (at < 30 ? 2000 : 2600), () => 1, 0],
    ['again and again for as long', (at) => 2000 + at * 12, () => 1, 42],
    ['once each between their pauses', (at) => (at < 30 ? 2000 : 2600), (at) => at + 3, 30],
  ])('that cannot connect %s', (_, when, user, failed) => {
    const good = times(100, (at) => iteration(at * 20, 2, ...session(1)));
    const bad = times(50, (at) => iteration(when(at), user(at), ['ws_connecting', 0.01]));
    expect(k6([...good, ...bad, ...cutOff(2610, 2)]).attempts.failed).toBe(failed);
  });
});

describe("a script's own count of failures", () => {
  const workOf = (name, type, sampleOf, wanted) => {
    const samples = times(90, (at) =>
      iteration(at * 20, 1, ...OK, ...(sampleOf(at) === undefined ? [] : [[name, sampleOf(at)]])),
    );
    return k6(samples, { [name]: type }, wanted).work;
  };
  const ONLY_FAILURES = (at) => (at % 3 ? undefined : 1);

  test.each([
    ['errors', 'rate', (at) => Number(at % 3 === 0), [], true],
    ['errors', 'rate', ONLY_FAILURES, ['error_rate'], true],
    ['loginFailures', 'counter', ONLY_FAILURES, [], true],
    ['errors', 'counter', ONLY_FAILURES, ['errors'], false],
    ['success_rate', 'rate', (at) => Number(at % 3 !== 0), [], true],
    ['cache_hit', 'rate', (at) => Number(at % 3 !== 0), [], false],
    ['failovers', 'counter', ONLY_FAILURES, [], false],
    ['error_page_ms', 'trend', ONLY_FAILURES, [], false],
  ])('%s, a %s', (name, type, sampleOf, wanted, isError) => {
    const pairs = thrice(
      workOf(name, type, () => undefined, wanted),
      workOf(name, type, sampleOf, wanted),
    );
    expect(moreFailedChecks(pairs, 0.01)).toEqual(isError ? expect.stringContaining('counted 33%') : undefined);
  });

  test('in a summary', () => {
    const summary = (errors) =>
      parseOutput(JSON.stringify({ metrics: { iterations: { count: 90 }, errors } }), { format: 'k6' }).work;
    const pairs = thrice(summary({ passes: 0, fails: 90, value: 0 }), summary({ passes: 30, fails: 60, value: 0.3 }));
    expect(moreFailedChecks(pairs, 0.01)).toContain('"errors" counted 33%');
  });
});

test('a check in teardown() that fails in every round', () => {
  const audit = (value) => [0, 0, 'checks', value, { check: 'audit', group: '::teardown', scenario: undefined }];
  const [good, bad] = [1, 0].map(
    (value) => k6([...times(99, (at) => iteration(at, 1, ['checks', 1])), audit(value)]).work,
  );
  expect([moreFailedChecks([[good, bad]], 0.01), moreFailedChecks(thrice(good, bad), 0.01)]).toEqual([
    undefined,
    expect.stringContaining('"audit" failed 100%'),
  ]);
});

describe('a rare endpoint that always fails', () => {
  const locust = (failed, stderr) =>
    parseOutput(
      `Type,Name,Request Count,Failure Count,Requests/s\nGET,/,2000,0,1\nPOST,/pay,10,${failed},1\n,Aggregated,2010,${failed},1\n`,
      {},
      [],
      { stderr },
    );
  const jmeter = (success) =>
    parseOutput(
      `elapsed,label,responseCode,success\n${'5,home,200,true\n'.repeat(900)}${`5,pay,200,${success}\n`.repeat(6)}`,
      {},
    );

  test('under locust and JMeter', () => {
    expect(brokenEndpoint([[locust(0).work, locust(10).work]])).toContain('100% of the requests to POST /pay');
    expect(brokenEndpoint([[jmeter(true).work, jmeter(false).work]])).toContain('100% of the requests to pay');
  });

  test('that the baseline does not have', () => {
    const workOf = (failed, isUnknown) => ({ byEndpoint: new Map([['GET /new', { total: 1, failed, isUnknown }]]) });
    expect([workOf(1, false), workOf(0, false)].map((work) => brokenEndpoint(thrice(workOf(1, true), work)))).toEqual([
      expect.stringContaining('GET /new'),
      undefined,
    ]);
  });

  test('because its locust task throws', () => {
    const { attempts } = locust(0, "[12:00] host/ERROR/locust.user.task: 'items'\nTraceback\n".repeat(500));
    expect(attempts).toMatchObject({ failed: 500, example: "'items'" });
  });
});

test.each([
  ['closed connections', '100 bytes', 20, 80 * 170, 80 * 100, 20],
  ['a first connection that was closed', '0 bytes', 80, 80 * 170, 80 * 100, 20],
  ['answers of two lengths', '100 bytes', 20, 100 * 70 + 10_020, 10_020, 0],
  ['-l and even headers', 'Variable', 0, 100 * 70 + 10_020, 10_020, 0],
  ['-l and closed connections', 'Variable', 0, 83 * 170, 83 * 100, undefined],
])('ab with %s', (_, length, failed, total, html, errors) => {
  const report = `Document Length: ${length}\nConcurrency Level: 1\nComplete requests: 100\nFailed requests: ${failed}
${failed ? `   (Connect: 0, Receive: 0, Length: ${failed}, Exceptions: 0)` : ''}
Total transferred: ${total} bytes\nHTML transferred: ${html} bytes\nRequests per second: 50\n`;
  expect(parseOutput(report, {}).field('errors').value).toBe(errors);
});

test.each(['"failures": 15', '"errors": 0, "timeouts": 10, "non2xx": 5', '"errors": 15, "timeouts": 15'])(
  'failures beside "requests": %s',
  (counts) => {
    expect(parseOutput(`{"requests": 30, ${counts}}`, {}).attempts.failed).toBe(15);
  },
);

test.each([
  ['as JSON', (status) => `{"statusCode": ${status}, "ms": 4}\n`, 503, true],
  ['with no header', (status) => `${status},0.004\n`, 500, true],
  ['for no answer', (status) => `{"http_code": "${status}", "ms": 4}\n`, '000', true],
  ['of another success', (status) => `${status},0.004\n`, 204, false],
  ['that are sizes', (size) => `${size},0.004\n`, 473, false],
])('printed statuses %s', (_, line, status, isError) => {
  const pair = [200, status].map((each) => parseOutput(line(each).repeat(20), {}, ['c2']).work);
  expect(moreFailedStatuses([pair], 0.01) !== undefined).toBe(isError);
});

test.each([
  ['took 900ms', 'took 1.2s', true],
  ['took 900 kB', 'took 1.2 MB', true],
  ['took 950 ops', 'took 1.2k ops', true],
  ['took 1 second', 'took 2 seconds', false],
  ['took 9 steps', 'took 12 more', false],
])('a regex on "%s" and "%s"', (first, second, isMixed) => {
  const pair = [first, second].map((text) => parseOutput(text, { regex: 'took (?<t>[\\d.]+)' }).work);
  expect(mixedUnits([pair], 't') !== undefined).toBe(isMixed);
});

describe('a summary that leaves out the requests that hung', () => {
  const locust = (count, ms) =>
    `Type,Name,Request Count,Failure Count,Average Response Time,Requests/s\nGET,/,${count},0,${ms},9\n,Aggregated,${count},0,${ms},9\n`;
  const summary = (count, avg, iterations = count) =>
    JSON.stringify({
      metrics: {
        ...{ http_reqs: { count, rate: 9 }, iterations: { count: iterations } },
        ...{ http_req_duration: { avg }, http_req_failed: { passes: 0, fails: count } },
      },
    });

  test.each([
    ['locust', locust(900, 5), locust(300, 5), true],
    ['locust, only slower', locust(900, 5), locust(300, 15), false],
    ['k6', summary(900, 5), summary(300, 5), true],
    ['k6, with fewer requests an iteration', summary(900, 5, 300), summary(300, 5), false],
  ])('%s', (_, first, second, hasHung) => {
    const pairs = thrice(...[first, second].map((text) => parseOutput(text, {}).work));
    expect(hungRequests(pairs) !== undefined).toBe(hasHung);
  });
});

describe('two JSON reports in one output', () => {
  const sample = (name) => JSON.parse(readFileSync(new URL(`../fixtures/tools/${name}.json`, import.meta.url), 'utf8'));
  const read = (...reports) => parseOutput(reports.map((report) => JSON.stringify(report)).join('\n'), {});
  const vegeta = sample('vegeta');

  test('are refused if they are of two runs', () => {
    const k6Run = (count) => ({ metrics: { iterations: { count } } });
    expect(() => read(k6Run(3), k6Run(4))).toThrow('holds 2 reports');
    expect(() => read({ ...vegeta, earliest: '2020-01-01T00:00:00Z' }, vegeta)).toThrow('holds 2 reports');
  });

  test('are one if the last includes the first', () => {
    expect(read({ ...vegeta, requests: 7 }, vegeta).attempts.total).toBe(vegeta.requests);
  });
});

test('a key that one object has twice is no number, and the other keys still are', () => {
  const { field } = parseOutput('{"ms": 504, "note": "\\"n\\": {", "a": {"n": 1}, "b": {"n": 2}, "ms": 103}', {});
  expect([field('ms'), field('a.n')]).toEqual([{ missing: expect.stringContaining('has twice') }, { value: 1 }]);
});

test("every repeat's work counts, and not just the last one's", () => {
  const workOf = (failed, status) => ({ requests: 5, checks: { total: 5, failed }, statuses: new Map([[status, 5]]) });
  expect(joinWork([workOf(5, 302), workOf(0, 200)])).toEqual({
    requests: 10,
    checks: { total: 10, failed: 5 },
    statuses: new Map([
      [302, 5],
      [200, 5],
    ]),
  });
});
