import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseOutput } from '../../src/formats/formats';

const recorded = (name) => readFileSync(new URL(`../fixtures/tools/${name}`, import.meta.url), 'utf8');
const fieldOf = (text, name, format = 'auto') => {
  const field = parseOutput(text, { format }, [name]).field(name);
  return field.value ?? field.missing ?? [...field.values];
};
const JMETER = `timeStamp,elapsed,label,responseCode,responseMessage,success
1000,100,get,200,OK,true
1100,300,get,403,"Forbidden, sorry",false
1000,400,both,403,"Number of samples in transaction : 2, number of failing samples : 1",false
`;

test.each([
  ['autocannon', recorded('autocannon.json'), 'json', [200, 20], 'latency.p99', 26],
  ['locust', recorded('locust.csv'), 'csv', [247, 24], 'Request Count', [124, 123]],
  [
    'jmeter',
    JMETER.replaceAll(/\w+(?=,.*success)|success/g, '"$&"').replaceAll('\n', '\r\n  \r\n'),
    'csv',
    [2, 1],
    'elapsed',
    [100, 300, 400],
  ],
  ['jmeter', JMETER, 'csv', [2, 1], 'elapsed', [100, 300, 400]],
])(
  "%s's failures count, also when its file is read as plain data",
  (tool, text, plain, [total, failed], name, value) => {
    for (const format of ['auto', tool, plain]) {
      expect(parseOutput(text, { format }).attempts).toMatchObject({ total, failed });
      expect(fieldOf(text, name, format)).toEqual(value);
    }
  },
);

const GO = 'BenchmarkOpen-2 \t 1000\t 500 ns/op\nBenchmarkOpen-2 \t12:00 cache is full\n 1000\t 9000 ns/op\n';
const asEvents = (text) =>
  text
    .split(/(?<=[\t\n])/)
    .map((Output) => JSON.stringify({ Action: 'output', Output }))
    .join('\n');
const build = (mean) => ({
  command: 'build',
  mean,
  stddev: 0,
  median: mean,
  user: 0,
  system: 0,
  min: mean,
  max: mean,
  times: [mean],
});
const wallClock = { unit: 'second', mean: 0.2, stddev: null, median: 0.2, min: 0.2, max: 0.2 };
const summary = (metrics) =>
  JSON.stringify({
    metrics: { http_reqs: { count: 10, rate: 5 }, http_req_failed: { passes: 0, fails: 10, value: 0 }, ...metrics },
  });

test.each([
  ['a Go result that a log line splits', GO, 'BenchmarkOpen', [0.0005, 0.009]],
  ['go test -json', asEvents(GO), 'BenchmarkOpen-2', [0.0005, 0.009]],
  ['a Go result without its figures', `${GO}BenchmarkOpen-2 \t`, 'BenchmarkOpen', expect.stringContaining('cut off')],
  [
    'a Go name that ends in a number',
    'BenchmarkSort/n-10 \t 1\t 1 ns/op\nBenchmarkSort/n-100 \t 1\t 7000 ns/op\n',
    'BenchmarkSort/n-100',
    0.007,
  ],
  [
    'two hyperfine results of one name',
    JSON.stringify({ results: [build(1), build(2)] }),
    'build.p50',
    expect.stringContaining('two results'),
  ],
  [
    'hyperfine 2',
    JSON.stringify({
      results: [
        {
          command: 'make',
          measurements: [{ time_wall_clock: { value: 0.2 }, exit_code: 0 }],
          summary: { time_wall_clock: wallClock },
        },
      ],
    }),
    'mean',
    200,
  ],
  [
    "wrk2's two tables",
    recorded('wrk.txt').replace(/^ *\d+ requests in/m, ' Uncorrected Latency\n 99.000% 1.00ms\n$&'),
    'p99',
    fieldOf(recorded('wrk.txt'), 'p99'),
  ],
  ["Python's NaN in another field", '{"mean": 12.5, "note": "NaN", "stddev": NaN}', 'mean', 12.5],
  ["Python's NaN in the field", '{"mean": -Infinity}', 'mean', expect.stringContaining('not a number')],
  [
    'a k6 trend with no samples',
    summary({ pay: { avg: 0, med: 0, 'p(95)': 0 } }),
    'pay.p95',
    expect.stringContaining('has no "pay.p95"'),
  ],
  ["a k6 script's own errors", summary({ errors: { count: 4, rate: 2 } }), 'errors', 4],
  ["locust's percentiles", recorded('locust.csv'), 'p99', 24],
  ["JMeter's rate of successes", JMETER, 'rps', 2.5],
])('%s', (_, text, name, expected) => {
  expect(fieldOf(text, name)).toEqual(expected);
});

test("a JMeter transaction that the load's end cut short is no request", () => {
  expect(fieldOf(`${JMETER}1400,5,both,200,,true\n1400,5,get,200,,true\n`, 'requests')).toBe(3);
});

test('a JMeter request that got no answer has status 0 if the plan calls it a success', () => {
  const row = (isSuccess) => `1400,5,get,Non HTTP response code: java.net.SocketException,reset,${isSuccess}\n`;
  expect([true, false].map((isSuccess) => fieldOf(JMETER + row(isSuccess), 'status.000'))).toEqual([1, 0]);
});

test.each([
  ['hey', recorded('hey.csv'), ['errors-uncounted']],
  ['oha', 'request-start,DNS,DNS+dialup,request-duration,status\n0.1,0.1,0.1,0.5,200\n', ['errors-uncounted']],
  ['another tool', 'start,DNS,duration\n0.1,0.1,0.5\n', []],
])('whether the CSV of %s is said to leave out failures', (_, text, codes) => {
  expect(parseOutput(text, { format: 'csv' }).warnings.map(({ code }) => code)).toEqual(codes);
});

test("JMeter's sub-results are no requests where the times are dates", () => {
  const rows = ['30,get,200', '10,get-0,302', '20,get-1,200'].map((row) => `2027/01/02 18:24:27,${row},OK,true\n`);
  expect(fieldOf(`${JMETER.split('\n')[0]}\n${rows.join('')}`, 'requests')).toBe(1);
});
