import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:net';
import { ExperimentError } from '../errors';

/** Above those that Linux gives to connections and to servers on port 0. Every second is left out, for a program that also takes the next. */
const RANGE = { first: 61_700, count: 750, step: 2 };
const LOCK_OFFSET = RANGE.count * RANGE.step + 1;

/** Hands out free ports. Each lies unused between two deployments, so a listener on another port keeps other gates off it. */
export class Ports {
  private readonly locks: Server[] = [];

  async take(count: number): Promise<number[]> {
    const ports: number[] = [];
    const start = randomInt(RANGE.count);
    for (let tried = 0; tried < RANGE.count && ports.length < count; tried++) {
      const port = RANGE.first + ((start + tried) % RANGE.count) * RANGE.step;
      if (await this.reserve(port)) ports.push(port);
    }
    if (ports.length === count) return ports;
    throw new ExperimentError(
      `There are not ${count} free ports from ${RANGE.first} on, at 127.0.0.1. Run fewer gates at once, or name fewer "ports".`,
    );
  }

  release(): void {
    for (const lock of this.locks.splice(0)) lock.close();
  }

  private async reserve(port: number): Promise<boolean> {
    const lock = await listenOn(port + LOCK_OFFSET);
    if (!lock) return false;
    this.locks.push(lock);
    const trial = await listenOn(port);
    if (trial) await once(trial.close(), 'close');
    return trial !== undefined;
  }
}

function listenOn(port: number): Promise<Server | undefined> {
  const server = createServer((socket) => socket.destroy()).unref();
  return once(server.listen(port, '127.0.0.1'), 'listening').then(
    () => server,
    () => undefined,
  );
}
