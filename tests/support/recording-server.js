import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

/**
 * A server on loopback, for the length of one test, that remembers every request.
 * A concurrent test passes its own `onTestFinished`, since the imported one may mean another test.
 */
export async function recordingServer(answer = (_, response) => response.end('ok'), atEnd = onTestFinished) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const { method, url, headers } = incoming;
    const request = { method, url, headers, at: performance.now(), number: requests.length + 1 };
    requests.push(request);
    request.bytes = Buffer.concat(await incoming.toArray().catch(() => []));
    request.body = request.bytes.toString();
    answer(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  atEnd(() => {
    server.close();
    server.closeAllConnections();
  });
  const to = (prefix) => requests.filter(({ url }) => url.startsWith(prefix));
  return { url: `http://127.0.0.1:${server.address().port}`, requests, to };
}

/** How often the requests went from one path to another. */
export function switchesIn(requests) {
  return requests.filter(({ url }, index) => index > 0 && url !== requests[index - 1].url).length;
}
