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

const costOf = (config) =>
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
    { files: { 'server.cjs': SERVER, 'worker.cjs': WORKER } },
  );

test('a worker that starts under load counts', async () => {
  const { row, all } = await costOf({});
  expect(row('CPU').values['Gates on'], all).toBeGreaterThan(25);
});

test('a worker that starts while the sides share a deployment makes the cost missing', async () => {
  const { all } = await costOf({ pairing: 'switch' });
  expect(all).toContain('started under load, and may have worked for either side');
});
