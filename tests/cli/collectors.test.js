import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { hasProgram, ROOT } from '../support/machine.js';
import { gate } from '../support/project.js';
import { recordingServer } from '../support/recording-server.js';

const server = readFileSync(join(ROOT, 'tests/fixtures/counting/server.mjs'), 'utf8');
const SERVING = {
  vars: { URL: 'http://127.0.0.1:$PORT', HOST: '127.0.0.1' },
  deploy: [{ run: 'node server.mjs', background: true }, { wait: '$URL' }],
  rounds: 1,
};
const serving = (config, files) => gate({ ...SERVING, ...config }, { files: { 'server.mjs': server, ...files } });
const scrape = (values) => ({ scrape: '$URL/metrics', values });
const get = (path) => `curl -fsS "$URL${path}"`;
const both = (value) => ({ 'Gates off': value, 'Gates on': value });

describe.each(['flip', 'interleave'])('under %s', (pairing) => {
  const collect = {
    app: scrape({ served: 'served_total{kind="delay"}', latency: 'latency_seconds' }),
    log: { logs: { where: { message: 'served' } }, values: { ms: 'timings.total' } },
  };
  const metrics = {
    Sent: 'b.requests',
    Counted: 'b.app.served',
    Observed: 'count(b.app.latency)',
    Logged: 'count(b.log.ms)',
    'Mean by histogram': { value: 'mean(b.app.latency)', unit: 's' },
    'Mean by log': { value: 'mean(b.log.ms)', unit: 'ms' },
  };
  const expectAgreement = ({ code, all, row }) => {
    expect(code, all).toBe(0);
    expect(row('Sent').values['Gates on']).toBeGreaterThan(0);
    for (const name of ['Counted', 'Observed', 'Logged']) expect(row(name).values, name).toEqual(row('Sent').values);
    expect(row('Mean by histogram').values['Gates on']).toBeCloseTo(row('Mean by log').values['Gates on'], 6);
  };

  test('counters, histograms and logs cover the measured requests and not the warm-up', async () => {
    const b = { http: { url: '$URL/delay/2', duration: '400ms', concurrency: 2 }, warmup: '200ms', collect };
    expectAgreement(await serving({ pairing, benchmarks: { b }, metrics }));
  });

  test.skipIf(!hasProgram('k6'))("nor a k6 script's setup() and teardown()", async () => {
    const script = `import http from 'k6/http';
export const options = { duration: '1s' };
const ask = () => void http.get(__ENV.URL + '/delay/2');
export { ask as setup, ask as teardown, ask as default };`;
    expectAgreement(
      await serving({ pairing, benchmarks: { b: { k6: 'b.js', collect } }, metrics }, { 'b.js': script }),
    );
  });

  test("a process's CPU and memory are its own, and its rate is over its own turns", async () => {
    const b = {
      before: [`if [ $GATE = on ]; then ${get('/hold/200')}; fi`],
      http: { url: '$URL/burn/5', requests: 200, concurrency: 1 },
      collect: { own: { process: true } },
    };
    const ofCpu = {
      Seconds: 'b.own.cpu_seconds',
      'Active share': 'b.own.cpu_seconds / b.own.cpu / (b.requests / b.rps)',
    };
    const { row, all } = await serving({
      pairing,
      benchmarks: { b },
      metrics: { ...ofCpu, Memory: 'max(b.own.memory)' },
    });
    expect(row('Seconds').values['Gates on'], all).toBeGreaterThan(0.97);
    expect(row('Seconds').values['Gates on']).toBeLessThan(1.9);
    expect(row('Active share').values['Gates on']).toBeCloseTo(1, 0);
    expect(row('Memory').values['Gates on'] - row('Memory').values['Gates off']).toBeGreaterThan(150e6);
  });
});

test('a collector on something that interleaved sides share sees each side alone', async () => {
  const { row, stdout } = await serving({
    setup: [...SERVING.deploy, { run: 'echo $URL', save: 'SHARED' }],
    deploy: [],
    pairing: 'interleave',
    gates: { GATE: [10, 30] },
    benchmarks: {
      b: {
        http: { url: '$SHARED/delay/1', requests: '$GATE' },
        collect: { app: { scrape: '$SHARED/metrics', values: { n: 'served' } } },
      },
    },
    metrics: { Counted: 'b.app.n' },
  });
  expect(row('Counted').values).toEqual({ 'Gates off': 10, 'Gates on': 30 });
  expect(stdout).toContain('whole turns: the collector app watches something that the sides share');
});

test('a collector that fails, or a counter that is reset, is never 0, also inside or()', async () => {
  const { code, row } = await serving({
    benchmarks: {
      b: {
        before: get('/delay/1'),
        run: get('/reset'),
        collect: {
          app: scrape({ served: 'served', typo: 'hled' }),
          page: { scrape: '$URL/record', values: { x: 'x' } },
        },
      },
    },
    metrics: {
      Reset: { value: 'or(b.app.served, 0)', bar: 'exactly 0' },
      Failed: { value: 'or(b.page.x, 0)', bar: 'exactly 0' },
      Typo: 'b.app.typo',
      Absent: 'or(b.app.typo, 7)',
    },
  });
  expect(code).toBe(3);
  expect(row('Reset')).toMatchObject({ verdict: 'error', reason: expect.stringContaining('served_total was reset') });
  expect(row('Failed')).toMatchObject({ verdict: 'error', reason: expect.stringContaining('is not Prometheus text') });
  expect(row('Typo')).toMatchObject({
    values: both(null),
    reason: expect.stringContaining('the nearest name is held'),
  });
  expect(row('Absent').values).toEqual(both(7));
});

test('stages give a row each, in the order written, and one stage can be named', async () => {
  const config = `cluster: none
gates: {GATE: [off, on]}
vars: {URL: "http://127.0.0.1:$PORT", HOST: 127.0.0.1}
deploy: [{run: node server.mjs, background: true}, {wait: $URL}]
rounds: 1
benchmarks:
  grow:
    stages:
      Empty:
      1000: ['${get('/hold/1')}', '${get('/delay/1')}']
      Later: ['${get('/hold/1')}']
    collect:
      app: {scrape: $URL/metrics, values: {held: held, served: served_total}}
metrics:
  Held: {value: grow.app.held, bar: at most 1, every-run: true}
  Served: grow.app.served
  Growth: grow.Later.app.held - grow["1000"].app.held`;
  const { results, stdout, code } = await gate({}, { files: { 'server.mjs': server, 'perf-gate.yml': config } });
  expect(results.rows.map(({ metric, cell, values }) => [metric, cell.stage, values['Gates on']])).toEqual([
    ['Held', 'Empty', 0],
    ['Held', '1000', 1],
    ['Held', 'Later', 2],
    ['Served', 'Empty', 0],
    ['Served', '1000', 1],
    ['Served', 'Later', 0],
    ['Growth', undefined, 1],
  ]);
  expect([code, stdout]).toEqual([1, expect.stringContaining('Held (Later) failed')]);
  expect(stdout).toMatch(/Stage +Variant +Held +Served\nEmpty +Gates off +0 +0/);
});

describe('during', () => {
  const loading = (url, during, duration = '1500ms') => ({
    pairing: 'interleave',
    rounds: 1,
    benchmarks: { b: { http: { url: `${url}/$GATE`, duration, rate: 50 }, during } },
    metrics: { p50: 'b.p50' },
  });

  test("a step runs inside its own side's load", async () => {
    const { url, requests } = await recordingServer();
    const { code, all } = await gate(loading(url, [{ at: '100ms', run: `curl -fsS ${url}/poke-$GATE` }]));
    expect(code, all).toBe(0);
    const phases = requests.map((request) => request.url).filter((path, index, paths) => path !== paths[index - 1]);
    expect(phases).toEqual(['/off', '/poke-off', '/off', '/on', '/poke-on', '/on']);
  });

  test.each([
    ['fails', { at: '0s', run: 'exit 4' }, '60s', /"exit 4" exited with code 4/],
    ['is due too late', { at: '1m', run: 'true' }, '100ms', /The load ended before "true" was due at 1m/],
  ])('a step that %s is an ERROR', async (_, step, duration, message) => {
    const { code, stdout } = await gate(loading((await recordingServer()).url, [step], duration));
    expect([code, stdout]).toEqual([3, expect.stringMatching(message)]);
  });
});

test('a scrape follows a redirect with its headers, and keeps a login from another host', async () => {
  const metrics = (request, response) => response.end(`logins ${Number('authorization' in request.headers)}\n`);
  const other = await recordingServer(metrics);
  const own = await recordingServer((request, response) => {
    const location = { '/near': '/metrics', '/far': other.url, '/loop': '/loop' }[request.url];
    return location ? response.writeHead(302, { location }).end() : metrics(request, response);
  });
  const at = (path) => ({
    scrape: { url: own.url + path, headers: { Authorization: 'Bearer $GATE' } },
    values: { n: 'logins' },
  });
  const { row } = await gate({
    rounds: 1,
    benchmarks: { b: { run: 'true', collect: { near: at('/near'), far: at('/far'), loop: at('/loop') } } },
    metrics: { Near: 'b.near.n', Far: 'b.far.n', Loop: 'b.loop.n' },
  });
  expect([row('Near').values, row('Far').values, row('Loop').values]).toEqual([both(1), both(0), both(null)]);
  expect(own.to('/metrics').at(-1).headers.authorization).toBe('Bearer on');
});
