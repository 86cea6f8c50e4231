import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { readText } from '../system/files';

/** A command may leave its work to a script. */
export function withScripts(command: string, folder: string): string {
  const scripts = (command.match(/[\w./-]+\.(?:ba)?sh\b/g) ?? [])
    .map((name) => resolve(folder, name))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
  return [command, ...scripts.map((path) => readText(path))].join('\n').replaceAll('\\\n', ' ');
}
