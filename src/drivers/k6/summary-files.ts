import { writeFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { messageOf } from '../../errors';

// The files that a script's handleSummary() writes in a pod are packed into one, and unpacked on the runner.

export const PACKED_FILE = 'summary-files.json';

/** For the module that imports the script as `user`. When this returns nothing, k6 prints its own summary. */
export const PACKING_SUMMARY = `import { b64encode } from 'k6/encoding';
export async function handleSummary(data) {
  const outputs = user.handleSummary && (await user.handleSummary(data));
  if (!outputs) return undefined;
  const { stdout = '', stderr = '', ...files } = outputs;
  const packed = Object.entries(files).map(([name, content]) => [name, b64encode(content)]);
  return { stdout, stderr, '${PACKED_FILE}': JSON.stringify(packed) };
}
`;

/** Gives a line for the log about each file that was not written. As under plain k6, that does not fail the run. */
export function unpackSummaryFiles(packed: string, folder: string, pods: number): string[] {
  const files: [string, string][] = JSON.parse(packed);
  return files.flatMap(([name, content]) => {
    const skipped = (reason: string): string[] => [`handleSummary's ${name} was not written: ${reason}.`];
    const path = resolve(folder, name);
    if (pods > 1) return skipped("each pod's summary has only its share of the load");
    if (relative(folder, path).startsWith('../')) return skipped("a pod may write only in the config's folder");
    try {
      writeFileSync(path, Buffer.from(content, 'base64'));
      return [];
    } catch (error) {
      return skipped(messageOf(error));
    }
  });
}
