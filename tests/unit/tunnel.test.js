import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Tunnel } from '../../src/rigs/kubernetes/network/tunnel';
import { Child } from '../../src/system/child';
import { project } from '../support/project.js';

/** A port-forward with a fault: it prints its argument and hangs up, or for "stall" does neither. */
const KUBECTL = `const [fault] = process.argv.slice(1);
const server = require('node:net').createServer({ allowHalfOpen: true }, (socket) => {
  socket.on('error', () => {}).resume();
  if (fault === 'stall') return;
  require('node:fs').writeSync(2, fault);
  socket.end();
}).listen(0, '127.0.0.1', () => console.log('Forwarding from 127.0.0.1:' + server.address().port));
setTimeout(process.exit, 60_000);`;

const podsNamed = (...names) => names.map((name) => ({ metadata: { name, uid: name }, spec: {} }));

async function tunnelWith(fault, replicas = async () => podsNamed('a')) {
  const [folder, started] = [project(), []];
  const start = () => {
    started.push(new Child(process.execPath, ['-e', KUBECTL, fault], { env: {} }, `${folder}/${started.length}`));
    return started.at(-1);
  };
  return { tunnel: await Tunnel.open({ programs: { start } }, { kubeconfig: '', targetPort: 80, replicas }), started };
}

test.concurrent.each([
  ['has no complaint', '', true],
  ['is refused by the pod', 'an error occurred forwarding 1 -> 80: connect: connection refused', false],
  ['is cut off by the pod', 'an error occurred forwarding 1 -> 80: read: connection reset by peer', true],
  ['is cut off by the API server', 'error creating error stream for port 1 -> 80: write: broken pipe', false],
  ['stalls', 'stall', false],
])('a pod counts as reached or not when kubectl %s', async (_, fault, isReached) => {
  const { tunnel } = await tunnelWith(fault);
  expect(await tunnel.reaches(1).finally(() => tunnel.close())).toBe(isReached);
});

test.concurrent('a replica that is ready late is waited for, and gets a forward', async () => {
  let ready = podsNamed('a');
  const { tunnel, started } = await tunnelWith('', async () => ready);
  const early = await tunnel.reaches(2);
  ready = podsNamed('a', 'b');
  expect([early, await tunnel.reaches(2).finally(() => tunnel.close()), started.length]).toEqual([false, true, 2]);
});

test.concurrent('a tunnel that is closed while it lists the pods leaves no kubectl', async () => {
  const { tunnel, started } = await tunnelWith('', () => setTimeout(100, podsNamed('a')));
  await Promise.allSettled([tunnel.reaches(1), tunnel.close()]);
  expect(started.map((child) => child.isAlive())).toEqual([false]);
});
