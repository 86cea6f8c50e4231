import { relative, resolve } from 'node:path';
import type { Config } from '../config/config';
import { differencesBetween } from '../config/differences';
import { messageOf, UsageError } from '../errors';
import type { Change } from '../github/change';
import type { WorkflowRun } from '../github/event';
import type { Results } from '../results/schema';
import { readText } from '../system/files';
import { tryTool } from '../system/run-tool';
import { withHost } from '../system/with-host';
import type { Warning } from '../warnings';
import { listed } from '../words';
import { stepEnvironment } from './inputs';
import { log, warnIfAny } from './log';

// What the change under test, rather than its numbers, means for the gate.

/** Under pull_request_target a plain checkout is the base, whose numbers would be taken for the change's. */
export async function requireTheChange({ event, headSha }: WorkflowRun, folder: string): Promise<void> {
  if (event !== 'pull_request_target') return;
  const commits = await withHost({ environment: stepEnvironment(), log }, async (host) => {
    const git = (...args: string[]): Promise<string | undefined> => tryTool(host, 'git', args, { cwd: folder });
    return `parent ${await git('rev-parse', 'HEAD')}${await git('cat-file', 'commit', 'HEAD')}`.split('\n\n')[0];
  });
  if (commits?.split('\n').includes(`parent ${headSha}`)) return;
  throw new UsageError(
    'On pull_request_target the checkout is not the pull request, so the change would not be measured. Use pull_request, and "mode: publish" to comment for forks (docs/recipes.md#forks).',
  );
}

const WITHOUT_A_PULL_REQUEST = ['', 'push', 'merge_group', 'schedule', 'workflow_dispatch'];

/** On a comment, for one, the checkout is the default branch. */
export function unusualEvent({ event, pullRequest }: WorkflowRun): Warning[] {
  if (pullRequest !== undefined || WITHOUT_A_PULL_REQUEST.includes(event)) return [];
  const message = `The event ${event} names no change, so this measures whatever is checked out and posts no comment. To gate a pull request, use the event pull_request.`;
  warnIfAny(message);
  return [{ code: 'unusual-event', message }];
}

/** A change that moves its own bar should not pass unremarked. */
export async function changesToTheGate(config: Config, change: Change | undefined, root: string): Promise<Warning[]> {
  const inRepository = (file: string): string => relative(root, resolve(file));
  try {
    const { paths = [] } = (await change?.files()) ?? {};
    const loadFiles = config.benchmarks.flatMap(({ driver }) => driver.sources?.(config.folder) ?? []);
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
