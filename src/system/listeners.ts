import { readdirSync, readlinkSync } from 'node:fs';
import { membersOf, procFile } from './proc';

const LISTENING = '0A';

/** Whether something listens on the port that is surely in none of these process groups. */
export function isServedOutside(port: number, groups: readonly number[]): boolean {
  const sockets = ['net/tcp', 'net/tcp6']
    .flatMap((table) => procFile('self', table).split('\n'))
    .map((line) => line.trim().split(/\s+/))
    .filter(([, local = '', , state]) => state === LISTENING && Number.parseInt(local.split(':')[1] ?? '', 16) === port)
    .map((columns) => `socket:[${columns[9]}]`);
  try {
    const holdsOne = (pid: string): boolean =>
      readdirSync(`/proc/${pid}/fd`).some((each) => sockets.includes(readlinkSync(`/proc/${pid}/fd/${each}`)));
    return sockets.length > 0 && !membersOf(groups).some(holdsOne);
  } catch {
    // A process or a descriptor has gone, or belongs to another user.
    return false;
  }
}
