import { relative, resolve } from 'node:path';
import picomatch from 'picomatch';
import type { Config } from '../config/config';
import { differencesBetween } from '../config/differences';
import { scriptFiles } from '../drivers/k6/script-text';
import { messageOf } from '../errors';
import type { Change } from '../github/change';
import type { WorkflowRun } from '../github/event';
import type { Warning } from '../metrics/measurements';
import type { Results } from '../results/schema';
import { readText } from '../system/files';
import { listed } from '../words';
import { warnIfAny } from './log';

// What the change under test, rather than its numbers, means for the gate.

/** The last glob that matches a file decides, and one that starts with ! leaves it out. When in doubt, the gate runs. */
export async function touchesNone(globs: readonly string[], change: Change | undefined): Promise<boolean> {
  if (globs.length === 0) return false;
  const rules = globs.map((glob) => {
    // As in GitHub's own filters, **.js is any .js at any depth.
    const pattern = glob.replace(/^!?(\.?\/)?|\/$/g, '').replace(/(^|\/)\*\*(?=[^/])/g, '$1**/*');
    // A folder's name stands for all that is in it.
    return { includes: !glob.startsWith('!'), matches: picomatch([pattern, `${pattern}/**`], { dot: true }) };
  });
  const matters = (path: string): boolean =>
    rules.findLast(({ matches }) => matches(path))?.includes ?? !rules[0]?.includes;
  const files = await change?.files().catch((error: unknown) => {
    warnIfAny(`The changed files could not be listed (${messageOf(error)}), so the gate runs whatever "paths" says.`);
  });
  return files?.isWhole === true && !files.paths.some(matters);
}

/** A change that moves its own bar should not pass unremarked. */
export async function changesToTheGate(config: Config, change: Change | undefined, root: string): Promise<Warning[]> {
  const inRepository = (file: string): string => relative(root, resolve(file));
  try {
    const { paths = [] } = (await change?.files()) ?? {};
    const loadFiles = config.benchmarks.flatMap(({ k6, http }) => [
      ...(k6 ? scriptFiles(resolve(config.folder, k6.script)).keys() : []),
      ...(http?.bodies ? [resolve(config.folder, http.bodies)] : []),
    ]);
    const earlier = paths.includes(inRepository(config.file))
      ? await change?.textInBase(inRepository(config.file))
      : undefined;
    const changed = [
      ...(earlier === undefined ? [] : differencesBetween(earlier, readText(config.file))),
      ...new Set(loadFiles.map(inRepository).filter((file) => paths.includes(file))),
    ];
    const message = `This change also edits the gate that judges it: ${listed(changed)}. Review that as well.`;
    return changed.length > 0 ? [{ code: 'gate-changed', message }] : [];
  } catch (error) {
    warnIfAny(`Whether this change edits the gate itself could not be checked: ${messageOf(error)}`);
    return [];
  }
}

/** The verdict stays what it is, and no longer blocks. An ERROR is no known regression, so it is never accepted. */
export async function acceptedBy(
  label: string | undefined,
  results: Results,
  change: Change | undefined,
  run: WorkflowRun,
): Promise<Results> {
  if (label === undefined || !results.blocking || results.verdict === 'error') return results;
  const labels = (await change?.labels().catch(() => undefined)) ?? run.labels;
  return labels.some((each) => each.toLowerCase() === label.toLowerCase())
    ? { ...results, blocking: false, acceptedBy: label }
    : results;
}
