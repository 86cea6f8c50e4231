import { existsSync } from 'node:fs';
import { join } from 'node:path';
import picomatch from 'picomatch';
import { messageOf, UsageError } from '../errors';
import type { Change } from '../github/change';
import { warnIfAny } from './log';

interface Rule {
  readonly includes: boolean;
  readonly matches: (path: string) => boolean;
}

/** The last glob that matches a file decides, and one that starts with ! leaves it out. When in doubt, the gate runs. */
export async function touchesNone(
  lines: readonly string[],
  change: Change | undefined,
  root: string,
): Promise<boolean> {
  if (lines.length === 0) return false;
  const rules = lines.map((line) => ruleOf(line, root));
  const matters = (path: string): boolean =>
    rules.findLast(({ matches }) => matches(path))?.includes ?? !rules[0]?.includes;
  const files = await change?.files().catch((error: unknown) => {
    warnIfAny(`The changed files could not be listed (${messageOf(error)}), so the gate runs whatever "paths" says.`);
  });
  return files?.isWhole === true && !files.paths.some(matters);
}

/** A glob that can match nothing would turn the gate off for good. */
function ruleOf(line: string, root: string): Rule {
  // As it is pasted from a workflow's own list of paths.
  const glob = line.replace(/^- +/, '').replace(/^(["'])(.*)\1$/, '$2');
  // As in GitHub's own filters, **.js is any .js at any depth.
  const pattern = glob.replace(/^!?(\.?\/)?|\/$/g, '').replace(/(^|\/)\*\*(?=[^/])/g, '$1**/*');
  const includes = !glob.startsWith('!');
  const { base } = picomatch.scan(pattern, { unescape: true });
  const isAList = /[\s,]/.test(pattern.replace(/\{[^}]*\}/g, '').replace(existsSync(join(root, base)) ? base : '', ''));
  if (isAList && !glob.startsWith('#'))
    throw new UsageError(`The input paths takes one glob a line, not "${line}". For a space in a name, write ?.`);
  if (includes && !glob.startsWith('#') && !existsSync(join(root, base)))
    warnIfAny(`The input paths names ${base}, which is not in the checkout. Is it misspelt, or was it renamed?`);
  // A folder's name stands for all that is in it.
  return { includes, matches: picomatch([pattern, `${pattern}/**`], { dot: true }) };
}
