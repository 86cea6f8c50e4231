import { connect } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Values } from '../settings/variables';

export interface Address {
  readonly host: string;
  readonly port: number;
  /** Docker's proxy accepts a connection at once, and only then finds out whether anything is behind it. */
  readonly hangUpMs?: number;
}

const CONNECT_TIMEOUT_MS = 1000;

export function urlOf({ host, port }: Address): string {
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** Only connects and sends nothing, so that no cache is warmed and no counter moves. */
export async function accepts({ host, port, hangUpMs = 0 }: Address): Promise<boolean> {
  const socket = connect({ host, port });
  let timer: NodeJS.Timeout | undefined;
  const accepted = await new Promise<boolean>((resolve) => {
    timer = setTimeout(resolve, CONNECT_TIMEOUT_MS, false);
    socket.on('error', () => resolve(false)).once('end', () => resolve(false));
    socket.once('data', () => resolve(true));
    socket.once('connect', () => {
      clearTimeout(timer);
      // After a stall of this process, a hang-up that has arrived must be heard before the timer.
      timer = setTimeout(() => setImmediate(resolve, true), hangUpMs);
    });
  });
  clearTimeout(timer);
  // A server may log a reset as an error.
  socket
    .end()
    .resume()
    .setTimeout(CONNECT_TIMEOUT_MS, () => socket.destroy());
  if (!accepted) socket.destroy();
  return accepted;
}

/** The three variables of one `expose` entry. */
export function exposedVariables(name: string, address: Address): Values {
  return { [name]: urlOf(address), [`${name}_HOST`]: address.host, [`${name}_PORT`]: String(address.port) };
}

/** Where Docker runs in a virtual machine, as on Docker Desktop, its networks are not this machine's. */
export function isLocalNetwork(gateway: string | undefined): boolean {
  return Object.values(networkInterfaces()).some((addresses) => addresses?.some(({ address }) => address === gateway));
}
