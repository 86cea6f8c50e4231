// Runs each job in a sandbox: one that is kept for the next job, or with MODE=cold a new one.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { Worker } from 'node:worker_threads';

const FLOW = `const { parentPort } = require('node:worker_threads');
parentPort.on('message', ({ items }) => parentPort.postMessage(items.toSorted()));
parentPort.postMessage('ready');`;
const idle = [];

async function boot() {
  const sandbox = new Worker(FLOW, { eval: true });
  await once(sandbox, 'message');
  return sandbox;
}

createServer(async (request, response) => {
  const job = await json(request);
  const start = performance.now();
  const sandbox = idle.pop() ?? (await boot());
  const booted = performance.now();
  sandbox.postMessage(job);
  const [result] = await once(sandbox, 'message');
  response.end(JSON.stringify({ result, boot: booted - start, run: performance.now() - booted }));
  if (process.env.MODE === 'cold') await sandbox.terminate();
  else idle.push(sandbox);
}).listen(8080);

process.on('SIGTERM', () => process.exit());
