import { statSync } from 'node:fs';
import type { Side } from '../../drivers/driver';
import type { Host } from '../../system/host';
import { filesOpenIn } from '../../system/open-files';
import { flip } from '../flip';
import { PairingError } from '../pairing';

/** A side that holds a database's lock for long slows the other just as much, so they would look alike. */
export function checkSharedFiles(host: Host, sides: readonly Side[], loadBegan: number): void {
  const own = sides.filter(({ deployment }) => !deployment.processes.isEmpty);
  const all = own.flatMap(({ deployment }) => [...filesOpenIn(deployment.processGroups(host))]);
  const shared = all.find(
    (file, index) =>
      all.indexOf(file) !== index && (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) > loadBegan,
  );
  if (!shared) return;
  const message = `Both sides have ${shared} open for writing, so one could slow the other or do its work. They were measured one at a time instead. To interleave, put $PORT in the file's name.`;
  throw new PairingError({ code: 'shared-backend', message }, flip);
}
