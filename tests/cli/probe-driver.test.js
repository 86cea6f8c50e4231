import { execSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { hasProgram } from '../support/machine.js';
import { gate, project, startCli, withDefaults } from '../support/project.js';
import { recordingServer } from '../support/recording-server.js';

const probing = (probe, metrics, more) => gate({ rounds: 1, benchmarks: { cold: { probe, ...more } }, metrics });

test('it times the first good answer after each before-each, alternating the sides', async () => {
  const created = new Map();
  const server = await recordingServer(({ method, url, at }, response) => {
    if (method === 'PUT') created.set(url, undefined);
    if (method === 'DELETE') created.delete(url);
    if (method !== 'GET') return response.end();
    if (!created.get(url)) created.set(url, at);
    response.writeHead(at - created.get(url) < (url.endsWith('-1') ? 1500 : 100) ? 404 : 200).end();
  });
  const url = `${server.url}/$GATE-$ITERATION`;
  const probe = {
    url,
    count: 2,
    discard: 1,
    ignore: 404,
    'before-each': `curl -fX PUT ${url}`,
    'after-each': `curl -fX DELETE ${url}`,
  };
  const { code, all, row } = await gate({
    pairing: 'interleave',
    rounds: 1,
    benchmarks: { cold: { probe } },
    metrics: { Count: 'cold.requests', Min: 'cold.min', Max: 'cold.max', Errors: 'cold.errors' },
  });
  expect(code, all).toBe(0);
  const order = server.requests.filter(({ method }) => method === 'DELETE').map((request) => request.url);
  expect(order).toEqual(['/off-1', '/on-1', '/off-2', '/on-2', '/on-3', '/off-3']);
  expect(['Count', 'Errors'].map((name) => row(name).values['Gates on'])).toEqual([2, 0]);
  expect(row('Min').values['Gates on']).toBeGreaterThanOrEqual(100);
  expect(row('Max').values['Gates on']).toBeLessThan(1500);
});

test('a timeout and a 5xx count as errors, and their time is never left out', async () => {
  const server = await recordingServer(({ url }, response) => {
    if (url === '/on/2') response.writeHead(500).end();
    else if (url !== '/on/3') response.end();
  });
  const probe = { url: `${server.url}/$GATE/$ITERATION`, count: 3, timeout: '1s' };
  const metrics = { p50: { value: 'cold.p50', bar: 'under 500ms' }, Errors: 'cold.errors', Broken: 'cold.status[500]' };
  const strict = await probing(probe, metrics);
  expect([strict.code, strict.row('p50').reason]).toEqual([
    3,
    expect.stringContaining('2 of 3 requests failed (status 500'),
  ]);
  const lenient = await probing(probe, metrics, { 'max-errors': '100%' });
  expect([lenient.code, lenient.row('Errors').values['Gates on'], lenient.row('Broken').values['Gates on']]).toEqual([
    1, 2, 1,
  ]);
  expect(lenient.row('p50').values['Gates on']).toBeGreaterThan(990);
});

test('a 5xx is an error even when a good answer follows', async () => {
  const server = await recordingServer(({ number }, response) => response.writeHead(number === 1 ? 503 : 200).end());
  const { row } = await probing({ url: `${server.url}/$GATE`, count: 1 }, { Errors: 'cold.errors' });
  expect(row('Errors').values).toEqual({ 'Gates off': 1, 'Gates on': 0 });
});

test.each([
  [undefined, true, ['ignored-answers on Gates off', 'ignored-answers on Gates on']],
  ['first-request', true, []],
  ['first-answer', false, []],
])('with start: %s, time on ignored answers counts: %s', async (start, counts, expected) => {
  const firstAt = new Map();
  const server = await recordingServer(({ url, at }, response) => {
    if (!firstAt.has(url)) firstAt.set(url, at);
    if (at - firstAt.get(url) < 1000) response.writeHead(404).end();
    else setTimeout(() => response.end(), 30);
  });
  const { row, results } = await gate({
    rounds: 1,
    benchmarks: { cold: { probe: { url: `${server.url}/$GATE`, count: 1, ignore: 404, start } } },
    metrics: { Time: 'cold.min' },
  });
  const ms = row('Time').values['Gates on'];
  // The sides share one warning only if their shares round alike.
  const warnings = results.warnings.flatMap(({ code, message }) =>
    (message.match(/Gates o\w+/g) ?? ['']).map((side) => `${code} on ${side}`),
  );
  expect([ms > 25, ms > 1000, warnings.sort()]).toEqual([true, counts, expected]);
});

test.runIf(hasProgram('openssl'))('it speaks TLS', async () => {
  const cwd = project();
  const names = '-subj /CN=localhost -addext subjectAltName=DNS:localhost';
  execSync(`openssl req -x509 -newkey ed25519 -nodes -keyout key -out cert ${names}`, { cwd, stdio: 'ignore' });
  const server = `const read = (name) => require('fs').readFileSync('${cwd}/' + name);
    require('https').createServer({ key: read('key'), cert: read('cert') }, (_, r) => r.end()).listen(process.env.PORT, '127.0.0.1');`;
  const config = {
    rounds: 1,
    deploy: { run: 'node server.cjs', background: true },
    benchmarks: { cold: { probe: { url: 'https://localhost:$PORT', count: 2 } } },
    metrics: { Good: 'cold.status[200]' },
  };
  const folder = project({ 'perf-gate.yml': withDefaults(config), 'server.cjs': server });
  // Node reads that variable only when it starts.
  const { all } = await startCli(folder, ['run'], { NODE_EXTRA_CA_CERTS: `${cwd}/cert` }).ended;
  expect(all).toMatch(/^Good +2 +2 /m);
});
