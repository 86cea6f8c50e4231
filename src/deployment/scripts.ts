import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { readText } from '../system/files';

const LARGEST_SCRIPT = 1e6;
const RUNS_A_PACKAGE_SCRIPT = /\b(?:npm|pnpm|yarn)(?: +(?:run|-s|--silent))* +([\w:.-]+)/g;

/** A command may leave its work to a shell script, or to one in package.json. */
export function withScripts(command: string, folder: string): string {
  const scripts = (command.match(/[\w./-]+\.(?:ba)?sh\b/g) ?? []).flatMap((name) => textOf(resolve(folder, name)));
  return [command, ...packageScripts(command, folder), ...scripts].join('\n').replaceAll('\\\n', ' ');
}

function packageScripts(command: string, folder: string): string[] {
  const names = Array.from(command.matchAll(RUNS_A_PACKAGE_SCRIPT), ([, name = '']) => [`pre${name}`, name]).flat();
  try {
    const [text = '{}'] = names.length > 0 ? textOf(resolve(folder, 'package.json')) : [];
    const { scripts } = JSON.parse(text);
    return names.map((name): unknown => scripts?.[name]).filter((each) => typeof each === 'string');
  } catch {
    // npm will say what is wrong with the file.
    return [];
  }
}

/** The word may be no path, or name an installer with an archive in it. */
function textOf(path: string): string[] {
  try {
    return statSync(path).isFile() ? [readText(path, LARGEST_SCRIPT)] : [];
  } catch {
    return [];
  }
}
