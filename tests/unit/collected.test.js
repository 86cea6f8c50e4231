import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cpuInWindow } from '../../src/collectors/cpu-in-window';
import { ReplicaLogs } from '../../src/collectors/replica-logs';
import { logFields } from '../../src/formats/json-logs';
import { parseExposition, parseSelector } from '../../src/formats/prometheus';
import { PROCESS_START, scrapedField } from '../../src/formats/prometheus-window';
import { evaluate } from '../../src/measure/evaluate';
import { parseFormula } from '../../src/measure/formula';
import { cgroupAt } from '../../src/system/cgroups';

describe('a scrape', () => {
  /** `before` and `after` map each pod to its text. */
  function scraped(text, before, after, isByPod = false) {
    const selector = parseSelector(text);
    const read = (pods) =>
      Object.entries(pods).map(([source, body]) => ({
        source,
        life: '',
        exposition: parseExposition(body, [selector.metric, PROCESS_START]),
      }));
    return scrapedField(selector, { before: read(before), after: read(after) }, isByPod);
  }
  const counter = (...lines) => ['# TYPE hits counter', ...lines.map((line) => `hits${line}`)].join('\n');

  test('gives the increase of a counter over pods and unmatched labels, new ones from zero', () => {
    const before = { a: counter('{code="200"} 10', '{code="500"} 1') };
    const after = { a: counter('{code="200"} 15', '{code="500"} 2', '{code="503"} 4'), b: counter('{code="200"} 100') };
    const values = [
      'hits',
      'hits{code="200"}',
      'hits{code=~"5.."}',
      'hits{code!~"5.*", other=""}',
      'hits{code!="200"}',
    ].map((selector) => scraped(selector, before, after).value);
    expect(values).toEqual([110, 105, 5, 105, 5]);
    expect([...scraped('hits', before, after, true).values]).toEqual([10, 100]);
    expect(scraped('hits{code=~"20"}', before, after)).toMatchObject({ absent: true });
  });

  test.each([
    [
      'quoted',
      (n) =>
        `# TYPE "http.hits" counter\n{"http.hits","http.route"="/a"} ${n}\n{"http.hits","http.route"="/b"} 1\nhttp_hits 9`,
    ],
    ['bare', (n) => `# TYPE http.hits counter\nhttp.hits{http.route="/a"} ${n}`],
    ['with underscores', (n) => `# TYPE http_hits counter\nhttp_hits_total{http_route="/a"} ${n}`],
  ])('selects a name with dots that is written %s', (_, text) => {
    const selectors = ['http.hits', 'http.hits{http.route="/a"}', '{"http.hits", "http.route"=~"/a"}'];
    expect(selectors.map((each) => scraped(each, { a: text(2) }, { a: text(7) }).value)).toEqual([5, 5, 5]);
  });

  test('reads OpenMetrics, timestamps, exemplars and escapes', () => {
    const text = (n) =>
      `# TYPE hits counter\r\nhits_total{path="/a\\"b}, c"} ${n} 1700000000 # {id="7"} 1\r\nhits_created 5\r\n# EOF\r\n`;
    for (const name of ['hits', 'hits_total'])
      expect(scraped(`${name}{path="/a\\"b}, c"}`, { a: text(1) }, { a: text('4e0') })).toEqual({ value: 3 });
  });

  test('gives the last value of a gauge', () => {
    expect(scraped('size', { a: 'size 9' }, { a: 'size 2', b: 'size 3' })).toEqual({
      value: 5,
      replicas: { part: 2, whole: 2 },
    });
  });

  test.each([
    ['hits', { a: counter(' 10') }, { a: counter(' 3') }, /was reset on a/],
    ['hits', { a: counter('{x="1"} 1') }, { a: counter('{x="2"} 3') }, /was reset on a/],
    ['hits', { a: counter(' 1') }, { b: counter(' 30') }, /a restarted or went away/],
    [
      'hits',
      { a: `${counter(' 1')}\n${PROCESS_START} 100` },
      { a: `${counter(' 30')}\n${PROCESS_START} 160` },
      /restarted/,
    ],
    ['size', {}, { a: 'size NaN' }, /NaN/],
    ['rt', {}, { a: '# TYPE rt summary\nrt{quantile="0.5"} 1\nrt{quantile="0.9"} 2' }, /several quantiles/],
  ])('%s from %j to %j has no value, and or() cannot give it one', (selector, before, after, reason) => {
    expect(scraped(selector, before, after)).toEqual({ missing: expect.stringMatching(reason) });
  });

  test("merges a histogram's label sets and pods, and leaves out what came before", () => {
    const histogram = (labels, [first, second, all], sum) =>
      `rt_bucket{${labels}le="1"} ${first}\nrt_bucket{${labels}le="2"} ${second}\nrt_bucket{${labels}le="+Inf"} ${all}\nrt_sum{${labels}} ${sum}\n`;
    const before = { a: histogram('x="1",', [1000, 1000, 1000], 500) };
    const after = {
      a: histogram('x="1",', [1040, 1040, 1040], 520) + histogram('x="2",', [10, 30, 30], 40),
      b: histogram('', [0, 29, 30], 60),
    };
    const series = scraped('rt', before, after);
    const read = (formula) => evaluate(parseFormula(formula), () => series);
    expect(
      ['count(b.rt)', 'p25(b.rt)', 'p99(b.rt)', 'mean(b.rt)', 'mean(b.rt * 1000)'].map((each) => read(each).value),
    ).toEqual([100, 0.5, 2, 1.2, 1200]);
    expect(read('p99_9(b.rt)').missing).toMatch(/beyond the histogram's last bucket/);
    expect(read('stddev(b.rt * 2)').missing).toMatch(/cannot be told from a histogram/);
  });

  test.each(['<html>', 'hits{code="2', 'hits'])('%j is no scrape', (text) => {
    expect(() => parseExposition(text, [])).toThrow(/not Prometheus text: line 1/);
  });

  test.each(['rate(hits[1m])', 'hits{code=200}', 'hits{code=~"("}'])('%s is no selector', (text) => {
    expect(() => parseSelector(text)).toThrow(/selector/);
  });
});

test('log fields come from the JSON lines that match', () => {
  const lines = [
    'starting',
    '12:00 {"job":"a","t":{"wait":24},"http.ms":"5"}',
    '{"job":"b","t":{"wait":1}}',
    '{"job":"a","t":{"wait":26}}',
  ];
  const fields = logFields(lines, { job: 'a' }, { wait: 't.wait', ms: 'http.ms', none: 'nope' });
  expect([[...fields('wait').values], fields('ms')]).toEqual([[24, 26], { value: 5 }]);
  expect(fields('none').missing).toMatch(/no log line has "nope"; they have job, t and http.ms/);
  expect(logFields(['plain text'], {}, { a: 'a' })('a')).toEqual({ missing: expect.stringMatching(/no JSON line/) });
});

test("a pod's log that was rotated in the window is not taken for the whole", async () => {
  const replica = { name: 'app', id: '1', restarts: 0, state: 'running', containers: ['app'] };
  const logsAfter = async (text) => {
    const answers = ['T1 warm-up\n', text];
    const logs = new ReplicaLogs({
      alive: async () => [replica],
      logLines: async () => answers.shift().trim().split('\n'),
    });
    await logs.mark();
    return logs.read();
  };
  expect(await logsAfter('T0 earlier\nT1 warm-up\nT2 measured\n')).toEqual(['measured']);
  await expect(logsAfter('T9 measured\n')).rejects.toThrow(/rotated/);
});

test("the kubelet's late readings are corrected for the time at rest, or not used", () => {
  const pods = [{ name: 'app', containers: ['c'] }];
  const at = (second, seconds) => [{ name: 'app/c', replica: 'app', at: second * 1000, seconds }];
  // It uses 1 core in the window and `rest` cores after it, and the next reading comes 10 s late.
  const used = (window, rest) =>
    cpuInWindow(pods, {
      start: at(0, 50),
      end: at(window + 10, 50 + window + 10 * rest),
      afterwards: at(window + 22, 50 + window + 22 * rest),
      windowMs: window * 1000,
    });
  expect(used(30, 0.5)[0]).toBeCloseTo(30);
  expect(used(3, 0.01)[0]).toBeCloseTo(3);
  expect(used(3, 0.5).missing).toMatch(/too seldom for a window of 3.0 s/);
});

test('version 2 of cgroups gives CPU time and the working set', () => {
  const folder = join(mkdtempSync(join(process.env.PERF_GATE_TEST_FOLDER, 'cgroup-')), 'container');
  mkdirSync(folder);
  const cgroup = cgroupAt(join(folder, 'cpu.stat'));
  expect([cgroup.seconds(), cgroup.bytes()]).toEqual([undefined, undefined]);
  const files = {
    'cpu.stat': 'usage_usec 2500000\nuser_usec 1\n',
    'memory.current': '900\n',
    'memory.stat': 'anon 5\ninactive_file 200\n',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  expect([cgroup.seconds(), cgroup.bytes()]).toEqual([2.5, 700]);
  // A peak from before the first reading, the same again, a small rise, and a spike.
  const peaks = [1100, 1100, 1200, 5200, 5200].map((peak) => {
    writeFileSync(join(folder, 'memory.peak'), `${peak}\n`);
    return cgroup.peakBytes();
  });
  expect(peaks).toEqual([700, 700, 700, 5000, 700]);
});
