// Runs one job at a time on each of WORKERS workers. A job waits 12 ms for its backend; a full queue answers 429.
import { createServer } from 'node:http';
import { setTimeout } from 'node:timers/promises';

const LONGEST_QUEUE = 60;
const functions = new Set();
const queue = [];
let idleWorkers = Number(process.env.WORKERS);

async function work() {
  idleWorkers--;
  for (let response = queue.shift(); response; response = queue.shift()) {
    await setTimeout(12);
    response.end('done');
  }
  idleWorkers++;
}

createServer(({ method, url }, response) => {
  if (method === 'PUT') functions.add(url);
  if (method !== 'POST') response.end();
  else if (!functions.has(url)) response.writeHead(404).end();
  else if (queue.length >= LONGEST_QUEUE) response.writeHead(429).end();
  else if (queue.push(response) && idleWorkers > 0) work();
}).listen(process.env.PORT, '127.0.0.1');
