import { expect, test, vi } from 'vitest';
import { eagerConnector } from '../../src/drivers/probe/eager-connector';
import { recordingServer } from '../support/recording-server.js';

const network = vi.hoisted(() => ({ lost: 0, sockets: [] }));
vi.mock('node:net', async (original) => {
  const net = await original();
  // One that never connects stands for an attempt whose packet was dropped.
  const connect = (options) => {
    network.sockets.push(network.sockets.length < network.lost ? new net.Socket() : net.connect(options));
    return network.sockets.at(-1);
  };
  return { ...net, connect };
});

function connected(url, lost, signal = new AbortController().signal) {
  Object.assign(network, { lost, sockets: [] });
  return new Promise((resolve) => eagerConnector(signal)(new URL(url), (error, socket) => resolve(error ?? socket)));
}
const open = () => network.sockets.filter(({ destroyed }) => !destroyed);

test('attempts that get no answer do not hold up a later one', async () => {
  const socket = await connected((await recordingServer()).url, 3);
  expect(open()).toEqual([socket]);
  socket.destroy();
});

test('only so many stay open, and a timeout ends them all', async () => {
  const limit = new AbortController();
  const outcome = connected('http://127.0.0.1:1', Number.POSITIVE_INFINITY, limit.signal);
  await expect.poll(() => network.sockets.length, { timeout: 60_000 }).toBeGreaterThan(30);
  expect([open().length, network.sockets[0].destroyed]).toEqual([25, false]);
  limit.abort();
  expect([(await outcome).message, open()]).toEqual(['no connection', []]);
});
