import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

/** A URL on loopback that answers once `parties` k6 processes have asked, so that their loads begin together. */
export async function withBarrier<T>(
  parties: number,
  onRelease: () => void,
  work: (url: string) => Promise<T>,
): Promise<T> {
  const waiting: ServerResponse[] = [];
  const server = createServer((_, response) => {
    if (waiting.push(response) < parties) return;
    for (const each of waiting.splice(0)) each.end();
    onRelease();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    return await work(`http://127.0.0.1:${(server.address() as AddressInfo).port}/perf-gate-start`);
  } finally {
    server.close();
    server.closeAllConnections();
  }
}
