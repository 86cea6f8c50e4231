import { describe, expect, test } from 'vitest';
import { gate } from '../support/project.js';
import { recordingServer, switchesIn } from '../support/recording-server.js';

const FIELDS = ['requests', 'errors', 'error_rate', 'dropped', 'rps', 'min', 'p50', 'max', 'status[429]'];

async function load(http, { files, ...benchmark } = {}) {
  const metrics = Object.fromEntries(FIELDS.map((field) => [field, `b.${field}`]));
  const ran = await gate(
    { variants: { only: null }, rounds: 1, benchmarks: { b: { http, ...benchmark } }, metrics },
    { files },
  );
  return { ...ran, ...Object.fromEntries(FIELDS.map((field) => [field, ran.row(field).values.only])) };
}

test('counts agree with the server, and bodies rotate', async () => {
  const server = await recordingServer(({ number }, response) =>
    response.writeHead(number % 10 === 0 ? 429 : 200).end(),
  );
  const http = {
    url: `${server.url}/a?b=1`,
    bodies: 'bodies.txt',
    headers: { 'X-Side': '$VARIANT' },
    requests: 60,
    concurrency: 3,
  };
  const found = await load(http, { files: { 'bodies.txt': '\ufeff{"n":1}\r\n\r\n{"n":2}\r\n' } });
  expect(found).toMatchObject({ requests: 60, errors: 6, error_rate: 0.1, 'status[429]': 6, dropped: 0 });
  expect(server.requests[0]).toMatchObject({
    method: 'POST',
    url: '/a?b=1',
    headers: { 'x-side': 'only', 'content-type': 'application/json' },
  });
  expect(server.requests.map(({ body }) => body).sort()).toEqual([
    ...Array(30).fill('{"n":1}'),
    ...Array(30).fill('{"n":2}'),
  ]);
});

test('json, method and expect are honoured, and warm-up is not counted', async () => {
  const server = await recordingServer((_, response) => response.writeHead(404).end());
  const found = await load(
    { url: server.url, method: 'put', json: { n: 1.5, who: '$VARIANT' }, expect: 404, requests: 5 },
    { warmup: '300ms' },
  );
  expect(found).toMatchObject({ requests: 5, errors: 0 });
  expect(server.requests.length).toBeGreaterThan(5);
  expect(server.requests.at(-1)).toMatchObject({ method: 'PUT', body: '{"n":1.5,"who":"only"}' });
});

test('a closed loop keeps exactly its concurrency in flight', async () => {
  const held = [];
  let most = 0;
  const server = await recordingServer((_, response) => {
    most = Math.max(most, held.push(response));
    if (held.length === 4) setTimeout(() => held.splice(0).map((each) => each.end()), 30);
  });
  const found = await load({ url: server.url, concurrency: 4, requests: 20 });
  expect([most, found.errors]).toEqual([4, 0]);
  expect(found.min).toBeGreaterThan(25);
});

test('a request that is never answered counts as an error with its wait', async () => {
  const server = await recordingServer(() => {});
  const found = await load({ url: server.url, requests: 2, timeout: '200ms' });
  expect(found).toMatchObject({ requests: 2, errors: 2, rps: 0 });
  expect(found.min).toBeGreaterThanOrEqual(200);
});

test('refused connections give no latency at all', async () => {
  const found = await load({ url: 'http://127.0.0.1:$PORT', requests: 5 });
  expect(found).toMatchObject({ errors: 5, p50: null, stdout: expect.stringContaining('add a wait step') });
});

describe('an arrival rate', () => {
  const stalling = (ms) =>
    recordingServer(({ number }, response) => setTimeout(() => response.end(), number === 1 ? ms : 0));

  test('charges a stall to every arrival that waited behind it', async () => {
    const server = await stalling(2000);
    const found = await load({ url: server.url, rate: 50, duration: '2s', concurrency: 1 });
    expect([found.requests, server.requests.length, found.dropped]).toEqual([100, 100, 0]);
    expect(found.p50).toBeGreaterThan(900);
    expect(found.rps).toBeLessThanOrEqual(50);
  });

  test('drops what cannot be sent in time, and warns', async () => {
    const server = await recordingServer(() => {});
    const found = await load({ url: server.url, rate: 100, duration: '1s', concurrency: 1, timeout: '200ms' });
    expect(found.requests + found.dropped).toBe(100);
    expect(found.dropped).toBeGreaterThan(80);
    expect(found.warnings).toContain('dropped-arrivals');
  });
});

test('fast failures are an ERROR, while the error rate itself is judged', async () => {
  const server = await recordingServer(({ url }, response) => response.writeHead(url === '/on' ? 503 : 200).end());
  const config = (more) => ({
    benchmarks: { b: { http: { url: `${server.url}/$GATE`, requests: 50 }, ...more } },
    metrics: { P50: { value: 'b.p50', bar: 'under 1min' }, Errors: { value: 'b.error_rate', bar: 'under 1%' } },
  });
  const { code, row } = await gate(config());
  expect([code, row('P50').verdict, row('Errors').verdict]).toEqual([3, 'error', 'fail']);
  expect(row('P50').reason).toContain('50 of 50 requests failed (status 503)');
  expect((await gate(config({ 'max-errors': { 'Gates on': '100%' } }))).row('P50').verdict).not.toBe('error');
});

test('a gate that no request carries is an ERROR before any load', async () => {
  const server = await recordingServer();
  const { code, stdout } = await gate({
    benchmarks: { b: { http: server.url } },
    metrics: { P50: { value: 'b.p50', bar: 'under 10% higher' } },
  });
  expect([code, server.requests.length]).toEqual([3, 0]);
  expect(stdout).toContain('The gate GATE reaches nothing');
});

describe('interleaved', () => {
  const interleaved = (http, more, files) =>
    gate(
      {
        pairing: 'interleave',
        rounds: 1,
        benchmarks: { b: { http } },
        metrics: { N: 'b.requests', Rate: 'b.rps' },
        ...more,
      },
      { files },
    );

  test('load alternates in slices, and each side gets its full duration', async () => {
    const server = await recordingServer();
    const { row } = await interleaved({ url: `${server.url}/$GATE`, duration: '2s', concurrency: 2 });
    expect(row('N').values).toEqual({ 'Gates off': server.to('/off').length, 'Gates on': server.to('/on').length });
    expect(switchesIn(server.requests)).toBeGreaterThan(10);
    const activeSeconds = row('N').values['Gates on'] / row('Rate').values['Gates on'];
    expect(activeSeconds).toBeGreaterThanOrEqual(1.999);
    expect(activeSeconds).toBeLessThan(3.5);
  });

  test('an arrival rate takes whole turns, and the report says so', async () => {
    const server = await recordingServer();
    const { stdout } = await interleaved({ url: `${server.url}/$GATE`, rate: 50, duration: '400ms' });
    expect(switchesIn(server.requests)).toBe(1);
    expect(stdout).toContain('whole turns: an arrival rate');
  });

  const SERVER = `
    import { createServer } from 'node:http';
    createServer((_, response) => response.end(process.env.GATE)).listen(process.env.PORT, '127.0.0.1');`;
  const served = {
    deploy: [
      { run: 'node server.mjs', background: true },
      { wait: { url: 'http://127.0.0.1:$PORT', contains: '$GATE', consecutive: 2 } },
    ],
  };

  test('a side that burns CPU while idle is measured alone instead', async () => {
    const http = { url: 'http://127.0.0.1:$PORT', duration: '1s', concurrency: 1 };
    const burner = {
      run: `if [ $GATE$ROUND = on1 ]; then timeout --foreground 60 sh -c 'while :; do :; done'; else sleep 60; fi`,
      background: true,
    };
    // Linux shares the cores evenly among steps. Beside the other tests, one step's share can be under the 0.1 cores that count.
    const deploy = [...served.deploy, ...Array(5).fill(burner)];
    const { results, warnings } = await interleaved(
      http,
      { deploy, rounds: { max: 2, discard: 1 } },
      { 'server.mjs': SERVER },
    );
    expect([results.pairing, results.rows[0].rounds]).toEqual(['flip', 2]);
    expect(results.warnings[warnings.indexOf('idle-cpu')].message).toMatch(/^Gates on used/);
  });

  test.each([
    [{ deploy: ['echo $GATE > mode'] }],
    [{ benchmarks: { b: { http: 'http://127.0.0.1:$ITERATION', before: 'echo $GATE > mode' } } }],
  ])('sides that would share one address are refused: %j', async (config) => {
    const { code, stdout } = await interleaved('http://127.0.0.1:1', config);
    expect([code, stdout]).toEqual([3, expect.stringContaining("both sides' load to the same address")]);
  });

  test('a server on a fixed port is refused with the cause', async () => {
    const taken = new URL((await recordingServer()).url).port;
    const deploy = [{ run: `PORT=${taken} node server.mjs`, background: true }, served.deploy[1]];
    const { code, stdout } = await interleaved('http://127.0.0.1:$PORT', { deploy }, { 'server.mjs': SERVER });
    expect([code, stdout]).toEqual([3, expect.stringContaining('its port is taken')]);
  });

  test('a backend from setup is pointed out', async () => {
    const server = await recordingServer();
    const { warnings } = await interleaved(
      { url: `${server.url}/$GATE`, requests: 5 },
      { setup: [{ run: 'sleep 600', background: true }], deploy: ['true'] },
    );
    expect(warnings).toContain('shared-backend');
  });
});

test('wait says what it last saw when the proof never comes', async () => {
  const server = await recordingServer((_, response) => response.end('mode=off'));
  const deploy = [{ wait: { url: server.url, contains: 'mode=$GATE' }, timeout: '3s' }];
  const { code, stdout } = await gate({ deploy, benchmarks: { b: { run: 'true' } }, metrics: { T: 'b.duration' } });
  expect([code, stdout]).toEqual([
    3,
    expect.stringMatching(/deploy of Gates on[\s\S]*answered without "mode=on": mode=off/),
  ]);
});

test('a slow start and a thin tail are warned of', async () => {
  const server = await recordingServer(({ number }, response) =>
    setTimeout(() => response.end(), number <= 30 ? 60 : 0),
  );
  const { warnings } = await gate({
    variants: { only: null },
    rounds: 1,
    benchmarks: { b: { http: { url: server.url, requests: 90, concurrency: 1 } } },
    metrics: { Tail: 'b.p99' },
  });
  expect(warnings).toEqual(expect.arrayContaining(['warming-up', 'too-few-samples']));
});
