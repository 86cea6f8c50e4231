import { Socket } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { eagerConnector } from '../../src/drivers/probe/eager-connector';
import { recordingServer } from '../support/recording-server.js';

const network = { sockets: [] };

/** The first `lost` attempts never connect, as if their packets were dropped. */
function connected(url, lost, signal = new AbortController().signal) {
  const { connect } = Socket.prototype;
  network.sockets = [];
  const spy = vi.spyOn(Socket.prototype, 'connect').mockImplementation(function (...args) {
    return network.sockets.push(this) > lost ? connect.apply(this, args) : this;
  });
  onTestFinished(() => spy.mockRestore());
  return new Promise((resolve) => eagerConnector(signal)(new URL(url), (error, socket) => resolve(error ?? socket)));
}
const open = () => network.sockets.filter(({ destroyed }) => !destroyed);

test('attempts that get no answer do not hold up a later one', async () => {
  const socket = await connected((await recordingServer()).url, 3);
  expect([network.sockets.indexOf(socket) >= 3, open()]).toEqual([true, [socket]]);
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
