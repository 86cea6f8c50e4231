import { expect, test } from 'vitest';
import { cli, project } from '../support/project.js';

const CONFIG = `title: Shop
images:
  - { tag: "shop:dev", build: . }
gates:
  CACHE: [off, on]
deploy:
  - apply: app.yaml
  - wait: { url: $URL/health, contains: $CACHE }
expose:
  URL: shop:80
pairing: flip
rounds: { max: 8 }
benchmarks:
  warm:
    http: { url: $URL, duration: 5s }
metrics:
  p95:
    value: warm.p95
    bar: under 10% higher
`;
const files = {
  Dockerfile: '',
  'app.yaml': `kind: Service\nmetadata: {name: shop}\nspec: {ports: [{port: 80}], selector: {image: "shop:dev", cache: "\${{ CACHE }}"}}`,
};
const validate = (text) => cli(project({ 'perf-gate.yml': text, ...files }), ['validate'], { PATH: project() });

test('the config without a mistake is valid', async () => {
  expect((await validate(CONFIG)).code).toBe(0);
});

test.concurrent.each([
  ['benchmarks:', 'benchmark:', 13, 'Unknown key "benchmark"', 'Did you mean "benchmarks"?'],
  ['  CACHE', '\tCACHE', 5, 'not valid YAML', 'Indent with spaces'],
  ['    bar:', '   bar:', 19, 'not valid YAML', 'Check the indentation'],
  ['under 10% higher', '>= 5ms', 19, 'not valid YAML', 'quote a value that starts with >'],
  ['[off, on]', 'true', 5, 'A gate has two values', 'Write [off value, on value]'],
  ['contains: $CACHE', 'contains: $CAHCE', 8, 'no variable CAHCE', 'Did you mean "CACHE"?'],
  ['app.yaml', 'apps.yaml', 7, 'apps.yaml does not exist', "Paths start from the config's folder"],
  ['build: .', 'build: server', 3, 'server does not exist', "Paths start from the config's folder"],
  ['shop:80', 'shop', 10, 'not a Service and port', 'Write service:port'],
  ['shop:80', 'shpo:80', 10, 'the Service "shpo"', 'Did you mean "shop"?'],
  ['shop:80', 'shop:8080', 10, 'has no port 8080', 'use 80'],
  ['flip', 'interleaved', 11, 'cannot be "interleaved"', 'Did you mean "interleave"?'],
  ['{ max: 8 }', '{ min: 9, max: 8 }', 12, 'min is above max', 'Lower it'],
  ['5s', '5', 15, '"5" is not a duration', 'such as 500ms'],
  ['url: $URL,', 'url: shop/cart,', 15, 'not a URL', 'Start it with http://'],
  ['duration:', 'vus: 4, duration:', 15, 'Unknown key "vus"', 'concurrency'],
  ['warm.p95', 'p95', 18, '"p95" is not a field', 'Write BENCHMARK.FIELD'],
  ['warm.p95', 'wram.p95', 18, 'no benchmark "wram"', 'Did you mean "warm"?'],
  ['warm.p95', 'warm.latency', 18, 'a series, not one number', 'Wrap it in mean()'],
  ['warm.p95', 'avg(warm.latency)', 18, 'no function "avg"', 'Use or, total, mean, median'],
  ['under 10% higher', '10%', 19, 'The bar "10%" cannot be read', 'Start with at least, at most, under'],
  ['under 10% higher', 'under 5MB', 19, 'is in MB, but the metric is in ms', 'Change one to match'],
  ['    bar:', '    threshold:', 19, 'Unknown key "threshold"', 'The keys here are value, bar'],
  ['title: Shop', 'cluster: none', 7, 'needs a cluster', 'Remove "cluster: none"'],
])('%j written as %j', async (right, wrong, line, cause, fix) => {
  const { code, stderr } = await validate(CONFIG.replace(right, wrong));
  const [first] = stderr.split('\n');
  expect([code, first.split(':', 2).join(':')], stderr).toEqual([2, `perf-gate.yml:${line}`]);
  for (const part of [cause, fix]) expect(first).toContain(part);
  expect(stderr).not.toMatch(/^\s+at /m);
});
