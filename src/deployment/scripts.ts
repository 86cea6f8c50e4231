import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { readText } from '../system/files';

const LARGEST_SCRIPT = 1e6;

/** A command may leave its work to a script. */
export function withScripts(command: string, folder: string): string {
  const scripts = (command.match(/[\w./-]+\.(?:ba)?sh\b/g) ?? []).flatMap((name) => textOf(resolve(folder, name)));
  return [command, ...scripts].join('\n').replaceAll('\\\n', ' ');
}

/** The word may be no path, or name an installer with an archive in it. */
function textOf(path: string): string[] {
  try {
    return statSync(path).isFile() ? [readText(path, LARGEST_SCRIPT)] : [];
  } catch {
    return [];
  }
}
