import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, test } from 'vitest';
import { Ports } from '../../src/system/ports';

test('gates on one machine never get the same port, nor one that Linux hands out by itself', async () => {
  const gates = Array.from({ length: 20 }, () => new Ports());
  const ports = (await Promise.all(gates.map((each) => each.take(10)))).flat();
  const server = createServer().listen(ports[0], '127.0.0.1');
  await once(server, 'listening');
  server.close();
  for (const each of gates) each.release();
  expect(new Set(ports).size).toBe(200);
  expect(Math.min(...ports)).toBeGreaterThan(60_999);
});
