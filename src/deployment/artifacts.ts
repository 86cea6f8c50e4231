import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import { messageOf } from '../errors';
import { MOST_BYTES, megabytes } from '../limits';
import type { Host } from '../system/host';

/** GitHub refuses a whole upload for one name with any of these. */
const REFUSED_IN_NAMES = /["%*:<>?|\\\r\n]/g;

/** Makes the folder that is $ARTIFACTS in the run of this name. */
export function artifactsFolder({ scratch }: Host, run: string): string {
  const folder = join(scratch, 'artifacts', run);
  mkdirSync(folder, { recursive: true });
  return folder;
}

/** Moves a run's artifacts to the results. Gives the reason for each one that could not be read. */
export function keepArtifacts(host: Host, run: string): string[] {
  const folder = artifactsFolder(host, run);
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  const reasons = entries.flatMap((entry) => {
    const file = join(entry.parentPath, entry.name);
    const name = relative(folder, file);
    let content: Buffer;
    try {
      const stats = statSync(file);
      if (!stats.isFile()) return [];
      if (stats.size > MOST_BYTES.output) throw new Error(`it is over the limit of ${megabytes(MOST_BYTES.output)}`);
      content = readFileSync(file);
    } catch (error) {
      return `$ARTIFACTS/${name} was not kept: ${messageOf(error)}.`;
    }
    const escaped = name.replace(REFUSED_IN_NAMES, (character) => `%${Buffer.from(character).toString('hex')}`);
    host.keep(`${run}/artifacts/${escaped}`, content);
    return [];
  });
  // A round that is taken again has the same name.
  rmSync(folder, { recursive: true, force: true });
  return reasons;
}
