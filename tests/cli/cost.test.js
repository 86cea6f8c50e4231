import { expect, test } from 'vitest';
import { gate } from '../support/project.js';

const URL = 'http://127.0.0.1:$PORT';
const WORKER = `process.on('message', () => {
  for (const start = process.cpuUsage(); process.cpuUsage(start).user < 30_000; );
  process.send('done');
});`;
/** It starts its worker when the first request for work comes. */
const SERVER = `let worker;
require('http').createServer((request, response) => {
  if (request.url !== '/work') return response.end();
  worker ??= require('child_process').fork('worker.cjs');
  worker.once('message', () => response.end()).send('work');
}).listen(process.env.PORT, '127.0.0.1');`;

const costOf = (config, server = SERVER) =>
  gate(
    {
      deploy: [{ run: 'node server.cjs', background: true }, { wait: URL }],
      rounds: { min: 1, max: 1, discard: 0 },
      benchmarks: {
        b: { http: { url: `${URL}/work`, headers: { 'x-flag': '$GATE' }, duration: '1s', concurrency: 1 } },
      },
      metrics: { CPU: 'b.cpu_per_request' },
      ...config,
    },
    { files: { 'server.cjs': server, 'worker.cjs': WORKER } },
  );

test('a worker that starts under load counts', async () => {
  const { row, all } = await costOf({});
  expect(row('CPU').values['Gates on'], all).toBeGreaterThan(25);
});

test('a worker that starts while the sides share a deployment makes the cost missing', async () => {
  const { all } = await costOf({ pairing: 'switch' });
  expect(all).toContain('started under load, and may have worked for either side');
});

const JOB = 'i=0; while [ $i -lt 100000 ]; do i=$((i+1)); done; curl -s 127.0.0.1:$PORT/done';
/** It answers once the job has reported back, and has had time to end. */
const serverOf = (program, ...args) => `let answer;
require('http').createServer((request, response) => {
  if (request.url === '/done') setTimeout(answer, 20);
  if (request.url !== '/work') return response.end();
  answer = () => response.end();
  require('child_process').spawn(${JSON.stringify(program)}, ${JSON.stringify(args).replace('"$PORT"', 'process.env.PORT')}, { stdio: 'ignore' });
}).listen(process.env.PORT, '127.0.0.1');`;
const EIGHT = { benchmarks: { b: { http: { url: `${URL}/work`, requests: 8, concurrency: 1 } } } };

test.each([
  ['an orphan', ['sh', '-c', `(${JOB}) &`]],
  ['a daemon', ['setsid', '-f', 'sh', '-c', JOB]],
  ['a daemon with no environment', ['env', '-i', 'setsid', '-f', 'sh', '-c', `PORT=$0; ${JOB}`, '$PORT']],
  [
    'a child whose parent ignores its end',
    ['perl', '-e', '$SIG{CHLD} = "IGNORE"; fork or exec "sh", "-c", @ARGV; wait', JOB],
  ],
])('%s that works for each request makes the cost missing', async (_, command) => {
  const benchmarks = { b: { http: { ...EIGHT.benchmarks.b.http, requests: 16 }, collect: { p: { process: true } } } };
  const metrics = { CPU: 'b.cpu_per_request', Seconds: 'b.p.cpu_seconds', Time: 'b.p50' };
  const { row, all } = await costOf({ benchmarks, metrics }, serverOf(...command));
  for (const metric of ['CPU', 'Seconds'])
    expect(row(metric).missing['Gates on'], all).toContain('processes that nothing waited for ended under load');
});

test('a child that is waited for counts', async () => {
  const { row, all } = await costOf(EIGHT, serverOf('sh', '-c', JOB));
  expect(row('CPU').values['Gates on'], all).toBeGreaterThan(25);
});

test.each([
  [
    'a child',
    `require('child_process').execFileSync(process.execPath, ['-e', 'globalThis.kept = Buffer.alloc(3e8, 1); setTimeout(Date, 400)'])`,
  ],
  ['the server', 'Buffer.alloc(3e8, 1), gc()'],
])('memory that %s holds for a moment is part of the peak', async (_, work) => {
  const server = `require('http').createServer(({ url }, response) => {
  if (url === '/work') ${work};
  setTimeout(() => response.end(), 50);
}).listen(process.env.PORT, '127.0.0.1');`;
  const { row, all } = await costOf(
    {
      deploy: [{ run: 'node --expose-gc server.cjs', background: true }, { wait: URL }],
      benchmarks: {
        b: { http: { url: `${URL}/work`, requests: 1, concurrency: 1 }, collect: { p: { process: true } } },
      },
      metrics: { Memory: 'b.peak_memory', Most: 'max(b.p.memory)' },
    },
    server,
  );
  for (const metric of ['Memory', 'Most']) expect(row(metric).values['Gates on'], all).toBeGreaterThan(3e8);
});

test("a worker that is replaced under load is in the collector's last sample of memory", async () => {
  const server = `const start = () => require('child_process').spawn(process.execPath, ['-e', 'globalThis.kept = Buffer.alloc(2e8, 1); console.log(1); setInterval(Date, 1e3)']);
let worker = start();
worker.stdout.once('data', () => require('http').createServer(({ url }, response) => {
  if (url !== '/work') return response.end();
  worker.kill();
  worker = require('child_process').spawn('perl', ['-e', 'fork and wait and exit; $| = 1; $kept = "a" x 2e8; print 1; sleep 60']);
  worker.stdout.once('data', () => response.end());
}).listen(process.env.PORT, '127.0.0.1'));`;
  const b = { http: { url: `${URL}/work`, requests: 1, concurrency: 1 }, collect: { p: { process: true } } };
  const { row, all } = await costOf({ benchmarks: { b }, metrics: { Least: 'min(b.p.memory)' } }, server);
  expect(row('Least').values['Gates on'], all).toBeGreaterThan(2e8);
});

test.skipIf(process.platform !== 'linux')('a file in /dev/shm counts as memory, and only once', async () => {
  const server = `const fs = require('fs'), path = '/dev/shm/perf-gate-' + process.pid, file = fs.openSync(path, 'w');
fs.unlinkSync(path);
const block = Buffer.alloc(1e6, 1);
if (process.env.GATE === 'on') for (let count = 0; count < 50; count++) fs.writeSync(file, block);
require('child_process').spawn('sleep', ['60'], { stdio: ['ignore', 'ignore', 'ignore', file] });
require('http').createServer((_, response) => response.end()).listen(process.env.PORT, '127.0.0.1');`;
  const { row, all } = await costOf({ ...EIGHT, metrics: { Memory: 'b.peak_memory' } }, server);
  const { values } = row('Memory');
  expect(Math.round((values['Gates on'] - values['Gates off']) / 5e7), all).toBe(1);
});
