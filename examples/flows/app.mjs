// Checks a job's key, which takes CPU that is rationed by the pod, and hands the job to a worker.
import { pbkdf2Sync, randomUUID, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, request as send } from 'node:http';
import { buffer, json } from 'node:stream/consumers';

const hashOf = (key) => pbkdf2Sync(key, 'flows', 10_000, 32, 'sha256');
const known = hashOf(process.env.API_KEY);

async function answer(request) {
  if (request.url === '/health') return [200, 'ok'];
  const start = performance.now();
  if (!timingSafeEqual(hashOf(request.headers.authorization ?? ''), known)) return [401, 'Unknown key'];
  const auth = performance.now() - start;
  if (request.url === '/flows') return [201, randomUUID()];
  const [reply] = await once(send('http://workers', { method: 'POST' }).end(await buffer(request)), 'response');
  const { result, boot, run } = await json(reply);
  console.log(JSON.stringify({ msg: 'done', ms: { total: performance.now() - start, auth, boot, run } }));
  return [200, JSON.stringify(result)];
}

createServer(async (request, response) => {
  const [status, body] = await answer(request).catch((error) => [502, error.message]);
  response.writeHead(status).end(body);
}).listen(8080);

process.on('SIGTERM', () => process.exit());
