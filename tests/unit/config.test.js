import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadConfig } from '../../src/config/load';
import { toolsNeededBy } from '../../src/runner/tools';
import { YAML_BLOCKS } from '../support/docs.js';
import { ROOT } from '../support/machine.js';
import { project } from '../support/project.js';

const BASE = {
  gates: 'gates: {CACHE: [off, on]}',
  benchmarks: 'benchmarks: {warm: {http: "http://127.0.0.1:$PORT"}}',
  metrics: 'metrics: {P99: warm.p99}',
};

/** The text comes first, followed by whichever of the base's sections it lacks. */
function load(text, { files, overrides = {}, environment } = {}) {
  const has = (key) => new RegExp(`^${key === 'gates' ? '(gates|variants)' : key}?:`, 'm').test(text);
  const rest = Object.entries(BASE).flatMap(([key, line]) => (has(key) ? [] : line));
  return loadConfig(project({ 'perf-gate.yml': [text, ...rest].join('\n'), ...files }), overrides, environment);
}

function problemsOf(...call) {
  try {
    load(...call);
  } catch (error) {
    if (!error.problems) throw error;
    return error.problems.map(({ line, column, message }) => `${line}:${column} ${message}`);
  }
  return [];
}

test.each([
  ['titel: x', /^1:1 Unknown key "titel". Did you mean "title"\?/],
  ['benchmark: {warm: {run: x}}', /^1:1 Unknown key "benchmark". Did you mean "benchmarks"\?/],
  ['cluster: knd', /^1:10 cluster cannot be "knd". Did you mean "kind"\?/],
  ['cluster: {kind: {node-imag: x}}', /^1:18 .*Did you mean "node-image"/],
  ['gates: {CACHE: on}', /^1:16 .*\[off value, on value\]/],
  ['gates: {CACHE: [on, on]}', /^1:16 .*both off and on/],
  ['gates: {my-gate: [a, b]}', /^1:9 .*letters, digits and _/],
  ['gates: {A: [a, b]}\nvariants: {x: null1}', /^2:15 x must be a map/],
  ['gates: {A: [a, b]}\nvariants: {x: {}}', /^2:11 .*both gates and variants/],
  ['rounds: {min: 5, max: 4}', /^1:15 min is above max/],
  ['rounds: 0', /^1:9 .*whole number from 1/],
  ['budget: 30', /^1:9 "30" is not a duration/],
  ['expose: {URL: router}', /^1:15 .*service:port/],
  ['deploy:\n  - wait: { url: http://a, timeout: 1s }', /Unknown key "timeout". It goes beside "wait"/],
  ['deploy:\n  - echo a: b', /^2:5 .*Quote a command/],
  ['deploy:\n  - {sleep: 1s, run: x}', /^2:13 .*both run and sleep/],
  ['deploy:\n  - {sleep: 1s, save: X}', /^2:23 save only goes beside run/],
  ['deploy:\n  - helm: {chart: nowhere}', /^2:19 nowhere does not exist/],
  ['deploy:\n  - sleep: $CAHCE', /^2:12 There is no variable CAHCE. Did you mean "CACHE"/],
  ['deploy:\n  - sleep: $LATER\n  - {run: x, save: LATER}', /^2:12 LATER has no value here/],
  ['setup:\n  - sleep: $CACHE', /^2:12 CACHE has no value here/],
  ['vars: {TIME: soon}\ndeploy:\n  - sleep: $TIME', /^3:12 "soon" is not a duration/],
  ['cluster: none\ndeploy:\n  - restart: app=x', /^3:5 .*needs a cluster/],
  ['vars: {PORT: 80}', /^1:8 PORT is already set by perf-gate itself/],
  ['vars: {URL_HOST: x}\nexpose: {URL: a:80}', /^2:10 URL_HOST is already set by vars/],
  ['vars: {A: x$A}', /^1:11 A is defined in terms of itself/],
  ['images: [{tag: a, build: ., args: {C: $CACHE}}]', /^1:16 Different builds share the tag a/],
  ['cluster: existing\nimages: [{tag: a, build: .}]', /^2:10 .*push: true/],
  ['benchmarks: {warm: {k6: gone.js}}', /^1:25 gone.js does not exist/],
  ['benchmarks: {warm: {k7: a.js}}', /^1:21 .*Did you mean "k6"/],
  ['benchmarks: {warm: {http: localhost}}', /^1:27 .*http:\/\//],
  ['benchmarks: {warm: {http: "localhost:$PORT"}}', /^1:27 .*http:\/\//],
  ['metrics: {P99: {value: warm.p99, bar: []}}', /^1:39 bar is empty/],
  ['benchmarks: {warm: {run: x}}', /has no field "p99". Add "parse: json"/],
  ['benchmarks: {warm: {run: x, parse: {regex: "(a"}}}', /^1:44 .*regular expression/],
  [
    'benchmarks: {warm: {run: x, parse: json, only: Gates of}}\nmetrics: {A: warm.x}',
    /no variant "Gates of". Did you mean "Gates off"/,
  ],
  ['metrics: {P99: wram.p99}', /^1:16 .*Did you mean "warm"/],
  ['metrics: {P99: warm.rsp}', /^1:16 .*Did you mean "rps"/],
  ['metrics: {P99: warm.latency}', /^1:16 This is a series/],
  ['metrics: {P99: {bar: under 5ms}}', /^1:16 "value" is missing/],
  ['metrics: {P99: {value: warm.p99, unit: s}}', /^1:40 warm.p99 is in ms/],
  ['metrics: {P99: {value: warm.p99, only: Gates on, bar: under 5% higher}}', /^1:55 .*not measured on Gates off/],
  ['metrics:\n  P99:\n    value: warm.p99\n    bar: >= 5ms', /^4:\d+ .*quote a value that starts with >/],
  [
    'cluster: none\nbenchmarks: {warm: {http: {url: "http://a", parallelism: 2}}}',
    /^2:21 Load from pods needs a cluster/,
  ],
  [
    'benchmarks: {warm: {http: {url: "http://a", from: runner, parallelism: 2}}}',
    /^1:59 parallelism is for load that runs in pods/,
  ],
  ['benchmarks: {warm: {probe: "http://a", warmup: 1s}}', /warmup only goes beside k6, http, capacity or run/],
  ['benchmarks: {warm: {http: "http://a", collect: {c: {scrape: "http://a"}}}}', /scrape needs "values"/],
  [
    'benchmarks: {warm: {http: "http://a", collect: {c: {scrape: "http://a", values: {a: rate(x)}}}}}',
    /"rate\(x\)" is not a selector/,
  ],
  [
    'benchmarks: {warm: {http: "http://a", collect: {c: {pods: a=b}}}}\nmetrics: {A: warm.c.cpus}',
    /Did you mean "c.cpu"/,
  ],
  [
    'benchmarks: {warm: {http: "http://a", collect: {c: {pods: a=b}}}}\nmetrics: {A: warm.c.memory}',
    /This is a series/,
  ],
  [
    'benchmarks: {a: {run: x}, b: {run: x, once: true}}\nmetrics: {T: total(a.duration + b.duration)}',
    /differ in "once" or "only"/,
  ],
  ['title: a\ntitle: b', /^2:1 .*Remove or rename/],
  ['vars:\n\tA: b', /^2:1 .*Indent with spaces/],
  ['secrets: [TOKEN]', /^1:11 The secret TOKEN is not in the environment/],
])('%j', (text, expected) => {
  const problems = problemsOf(text, { files: { Dockerfile: '' }, environment: {} });
  expect(problems[0]).toMatch(expected);
  expect(problems.slice(1).filter((problem) => !/applies to no variant/.test(problem))).toEqual([]);
});

test('mistakes of every kind are reported together, in file order', () => {
  const text =
    'titel: x\nbenchmarks: {warm: {k6: gone.js}}\nmetrics:\n  A: {value: warm.p99, bar: fast}\n  B: cold.p99';
  expect(problemsOf(text).map((problem) => problem.split(':')[0])).toEqual(['1', '2', '4', '5']);
});

test('an unknown name in a manifest is found, with its own line', () => {
  const files = { 'app.yaml': 'a: $SHELL_VARIABLE\nb: ${{ MODE }}' };
  expect(problemsOf('deploy: [{apply: app.yaml}]', { files })).toEqual([
    expect.stringMatching(/MODE \(app.yaml, line 2\)/),
  ]);
});

test('a file that an earlier step makes need not exist yet', () => {
  expect(problemsOf('setup: [tsc --outDir built]\nbenchmarks: {warm: {k6: built/warm.js}}')).toEqual([]);
});

test.each([
  ['p95(warm.login)', 'ms'],
  ['\'p95(warm["login{user:a}"])\'', 'ms'],
  ['{value: p95(warm.login), unit: kB}', 'bytes'],
  ['p95(warm.size)', ''],
])("the unit of %s, a k6 script's own trend", (metric, unit) => {
  const files = { 'a.js': "import './b.js'; new Trend('size');", 'b.js': 'new Trend("login", true);' };
  expect(load(`benchmarks: {warm: {k6: a.js}}\nmetrics:\n  M: ${metric}`, { files }).metrics[0].unit).toBe(unit);
});

test('values keep their text, and variants their order', () => {
  const { vars, variants } = load('vars: {V: 1.10, Z: 007, T: True, R: 1:20}\nvariants: {40: {}, 20: {}}');
  expect(vars).toEqual({ V: '1.10', Z: '007', T: 'True', R: '1:20' });
  expect(variants.map(({ label }) => label)).toEqual(['40', '20']);
});

test.each([
  ['', { min: 3, max: 12, discard: 1 }],
  ['rounds: 2', { min: 2, max: 2, discard: 0 }],
  ['rounds: {max: 5}', { min: 3, max: 5, discard: 1 }],
  ['rounds: {min: 20}', { min: 20, max: 20, discard: 1 }],
])('rounds from %j', (text, rounds) => {
  expect(load(text).rounds).toEqual(rounds);
});

test('only the tools that a config needs are required', () => {
  expect(toolsNeededBy(load('cluster: none'))).toEqual([]);
  expect(toolsNeededBy(load('cluster: existing'))).toEqual(['kubectl']);
  expect(toolsNeededBy(loadConfig(join(ROOT, 'examples/kind'), {}))).toEqual([
    'docker',
    'kind',
    'kubectl',
    'helm',
    'k6',
  ]);
});

describe('the docs', () => {
  const configs = YAML_BLOCKS.filter(([, text]) => !/^jobs:/m.test(text));
  const files = {
    Dockerfile: '',
    'compose.yaml': '',
    'chart/Chart.yaml': '',
    'charts/shop/Chart.yaml': '',
    'bench/warm.js': '',
    'k8s/app.yaml': '',
  };

  test.each(configs)('%s has a valid config', (_, text) => {
    expect(problemsOf(text, { files })).toEqual([]);
  });
});
