import { existsSync, readdirSync, type Stats, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Deployment } from '../deployment/deployment';
import { tellsOfFailure } from '../measure/field-names';
import type { SystemState } from '../measure/system-state';
import { tailOf } from '../system/child';

/** What these hold goes by the time or by a setting, and is no work. */
const NO_DATA = /^\.|(\b|_)(log|out(put)?|err|prof(ile)?|pprof|cpuprofile|trace|stacks|debug|results?)s?(\b|_)/i;

/**
 * Call it before the load. What it gives tells by how much the files in $ARTIFACTS and beside the config have grown.
 * The lines are unknown if a binary file grew too, since the data may have moved there.
 */
export function watchDataFiles({ folder, variables }: Deployment, isAlone: boolean): () => SystemState['stored'] {
  const { ARTIFACTS } = variables.environment();
  const folders = [ARTIFACTS ?? [], isAlone ? folder : []].flat();
  const before = filesIn(folders);
  return () => {
    let [lines, failedLines, bytes, isUntouched] = [0, 0, 0, true];
    for (const [file, { size, mtimeMs }] of filesIn(folders)) {
      const from = before.get(file)?.size ?? 0;
      isUntouched &&= mtimeMs === before.get(file)?.mtimeMs;
      if (size <= from) continue;
      const added = linesAdded(file, from, size);
      lines += added;
      if (tellsOfFailure(basename(file))) failedLines += added || 0;
      bytes += size - from;
    }
    return { lines: Number.isNaN(lines) ? undefined : lines, failedLines, bytes, isUntouched };
  };
}

/** Only the end of a large file is read. */
function linesAdded(file: string, from: number, size: number): number {
  try {
    const text = tailOf(file, from);
    const lines = text.split('\n').length - 1;
    return text.includes('\0') ? Number.NaN : (lines * (size - from)) / Buffer.byteLength(text);
  } catch {
    // It is gone already, or belongs to a container's user.
    return Number.NaN;
  }
}

function filesIn(folders: readonly string[]): Map<string, Pick<Stats, 'size' | 'mtimeMs'>> {
  const files = folders
    .filter((folder) => existsSync(`${folder}/.`))
    .flatMap((folder) => readdirSync(folder, { withFileTypes: true }))
    .filter((entry) => entry.isFile() && !NO_DATA.test(entry.name))
    .map(({ parentPath, name }) => join(parentPath, name));
  return new Map(files.map((file) => [file, statSync(file, { throwIfNoEntry: false }) ?? { size: 0, mtimeMs: 0 }]));
}
