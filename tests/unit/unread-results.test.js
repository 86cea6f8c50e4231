import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { hungRequests, moreFailedStatuses } from '../../src/analysis/hidden-failures';
import { parseOutput } from '../../src/formats/formats';
import { printed, warningsAgainst } from '../support/work.js';

const fixture = (name) => readFileSync(new URL(`../fixtures/tools/${name}`, import.meta.url), 'utf8');
const lines = (...items) => items.map((item) => JSON.stringify(item)).join('\n');
const said = ({ warnings }) => warnings.map(({ message }) => message);
const saying = (text) => (text ? [expect.stringContaining(text)] : []);

describe('requests that a tool leaves out at its end', () => {
  const CLOSED = 'rpc error: code = Canceled desc = grpc: the client connection is closing';
  const good = (count) => Array(count).fill({ latency: 2e7, status: 'OK', error: '' });
  const cut = (count, latency = 1e7) => Array(count).fill({ latency, status: 'Canceled', error: CLOSED });
  const ghz = (details, endReason = 'timeout') => {
    const report = { ...JSON.parse(fixture('ghz.json')), count: details.length, options: { concurrency: 10 } };
    return parseOutput(JSON.stringify({ ...report, details, endReason }), { format: 'ghz' });
  };

  test.each([
    ['when its time is up', [...good(90), ...cut(10)], 'timeout', 0],
    ['before that', [...cut(10), ...good(90)], 'timeout', 10],
    ['beyond its concurrency', [...good(85), ...cut(15)], 'timeout', 5],
    ['in a load of so many calls', [...good(90), ...cut(10)], 'normal', 10],
  ])('ghz calls that are closed %s', (_, details, endReason, failed) => {
    expect(ghz(details, endReason).attempts.failed).toBe(failed);
  });

  test('ghz calls that hang until then', () => {
    const pair = [ghz([...good(700), ...cut(10)]).work, ghz([...good(60), ...cut(10, 1e9)]).work];
    expect(hungRequests([pair])).toContain('only 60 requests were answered');
  });

  test("ghz's text cannot tell them from failures, and says how to avoid them", () => {
    const text = `${fixture('ghz.txt').split('Error distribution')[0]}\nError distribution:\n  [2]   ${CLOSED}\n`;
    expect(said(parseOutput(text, {}))).toEqual(saying('--duration-stop wait'));
  });

  test.each(['ghz.txt', 'oha.txt', 'oha.json', 'ab.txt'])('far fewer answers of the same time in %s', (name) => {
    const { work } = parseOutput(fixture(name), {});
    const fewer = { ...work, requests: work.requests / 4, requestMs: work.requestMs / 4 };
    expect([hungRequests([[work, work]]), hungRequests([[work, fewer]])]).toEqual([undefined, expect.any(String)]);
  });

  test.each([
    ['autocannon -j -R 100 -d 2 $URL', 300, 0],
    ['autocannon -j -R 100 -d 2 $URL', 350, 40],
    ['autocannon -j -d 2 $URL', 300, 90],
  ])('"%s" with %d requests sent has lost %d', (command, sent, failed) => {
    const report = { ...JSON.parse(fixture('autocannon.json')), connections: 10, errors: 0 };
    const text = JSON.stringify({ ...report, requests: { total: 200, max: 100, sent } });
    expect(parseOutput(text, {}, [], { command }).work.unanswered.failed).toBe(failed);
  });

  const paced = (requests, ms) => ({ requests, requestMs: requests * ms, offeredMs: 1e5 });
  const closed = (requests, ms) => ({ requests, requestMs: requests * ms, omitsHangs: true });
  test.each([
    ['a paced load with noisy times', paced(110, 20), [paced(88, 19), paced(89, 31), paced(88, 24)], 'fewer answers'],
    ['a paced load that is faster', paced(110, 20), Array(3).fill(paced(109, 10))],
    ['one call in seven', closed(148, 20), Array(3).fill(closed(127, 20)), '14% fewer answers'],
    ['a slower side', closed(148, 20), Array(3).fill(closed(118, 25))],
  ])('%s', (_, usual, changes, text) => {
    expect(warningsAgainst(usual, ...changes)).toEqual(saying(text));
  });
});

describe('failures beside a benchmark', () => {
  const GO = 'BenchmarkA-2 \t5\t10 ns/op\n';
  const RUST = 'test a ... bench: 10 ns/iter (+/- 1)\n';
  const read = (text, stderr) => parseOutput(text, {}, ['mean'], { stderr }).work;

  test.each([
    ['b.Log', `${GO}PASS`, `${GO}    x_test.go:7: connection refused\nPASS`, '', 'connection refused'],
    ['a run that was killed', `${GO}PASS`, GO, '', 'no PASS'],
    ['stderr', RUST, RUST, 'query failed', 'query failed'],
    ['a new benchmark of errors', `${GO}PASS`, `${GO}BenchmarkA/error-2 \t5\t10 ns/op\nPASS`, ''],
    ["criterion's advice", RUST, RUST, 'Warning: Unable to complete 100 samples in 5.0s.'],
  ])('%s', (_, usual, own, stderr, text) => {
    expect(warningsAgainst(read(usual), read(own, stderr))).toEqual(saying(text));
  });

  const oha = (status) => ({
    ...JSON.parse(fixture('oha.json')),
    statusCodeDistribution: {},
    errorDistribution: {},
    ...status,
  });
  test.each([
    ['hyperfine', { results: [{ exit_codes: [0, 0, 0, 0, 0] }] }, { results: [{ exit_codes: [1, 1, null, 1, 1] }] }],
    ['Google Benchmark', Array(5).fill({ error_occurred: false }), Array(5).fill({ error_occurred: true })],
    ['oha', oha({ statusCodeDistribution: { 200: 50 } }), oha({ errorDistribution: { 'connection closed': 50 } })],
  ])("%s's file, read as plain JSON", (_, usual, own) => {
    const pair = [usual, own].map((each) => parseOutput(JSON.stringify(each), { format: 'json' }, ['ms']).work);
    expect(moreFailedStatuses([pair], 0.01)).toContain('100%');
  });

  test("vegeta's list of errors, read as plain JSON", () => {
    const report = { ...JSON.parse(fixture('vegeta.json')), requests: 10, success: 0.6, errors: ['500 Oops'] };
    const { attempts, flaw } = parseOutput(JSON.stringify(report), { format: 'json' });
    expect([attempts.failed, flaw]).toEqual([4, undefined]);
  });

  test('a CPU time may fall to 0', () => {
    expect(warningsAgainst(printed('ms,system\n1,0.004'), printed('ms,system\n1,0'))).toEqual([]);
  });
});

describe('results that are not read', () => {
  test('a line of cargo bench that a print has split', () => {
    const text = 'test skipped ... ignored\ntest c ... loading\nbench:  2,000,000 ns/iter (+/- 1)\n';
    const output = parseOutput(text, { format: 'criterion' });
    expect([output.field('c.mean'), said(output)]).toEqual([{ value: 2 }, []]);
    expect(said(parseOutput(`${text}donetest d ... bench: 5 ns/iter`, {}))).toEqual(saying('1 figure'));
  });

  test.each([
    ['took (?<ms>[\\d.]+)ms', 'export took 2.5s', '1 time'],
    ['took (?<ms>[\\d.]+)ms', 'export took 1m2.5s\nping took 40µs', '2 times'],
    ['get took (?<ms>[\\d.]+)ms', 'export took 2.5s'],
    ['took (?<ms>[\\d.]+)', 'all done in 2.5s'],
  ])('the regex %s beside %j', (regex, more, text) => {
    expect(said(parseOutput(`get took 9ms\n${more}`, { regex }, ['ms']))).toEqual(saying(text));
  });

  test.each([
    ['another key', [{ name: 'c', time_ms: 80 }], 'no "ms" for "c"'],
    ['an error', [{ name: 'c', error: 'timeout' }], 'no "ms" for "c"'],
    ['a log line', [{ name: 'app', level: 30, msg: 'up' }]],
    ['a start of the same name', [{ name: 'a', event: 'start' }]],
    ['a list of something else', [{ hosts: [{ name: 'db' }] }]],
    [
      'a word that tells two apart',
      [
        { name: 'q', db: 'a', ms: 20 },
        { name: 'q', db: 'b', ms: 21 },
      ],
      'differ in "db"',
    ],
    [
      'a number of threads that sets two apart',
      [
        { name: 'q', threads: 1, ms: 20 },
        { name: 'q', threads: 4, ms: 80 },
      ],
      'differ in "threads"',
    ],
    [
      'two samples',
      [
        { name: 'q', db: 'a', ms: 20 },
        { name: 'q', db: 'a', ms: 80 },
      ],
    ],
  ])('JSON results by name, and %s', (_, more, text) => {
    const output = parseOutput(lines({ name: 'a', ms: 1 }, ...more), { format: 'json' }, ['ms'], { by: ['name'] });
    expect(said(output)).toEqual(saying(text));
  });

  test('a single JSON result has its name', () => {
    const parts = parseOutput(lines({ name: 'a', ms: 1 }), { format: 'json' }).breakdown('name');
    expect(parts.get('a').fields('ms')).toEqual({ value: 1 });
  });

  test('two entries of github-action-benchmark with one name', () => {
    const text = JSON.stringify([20, 80].map((value) => ({ name: 'load', unit: 'ms', value })));
    expect(['load', 'other'].map((name) => said(parseOutput(text, {}, [name])))).toEqual([saying('"load"'), []]);
  });
});
