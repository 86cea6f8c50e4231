import { recordOf } from '../analysis/history/record';
import { historyOf } from '../analysis/history/trend';
import { readResults } from '../analysis/saved-results';
import { ExperimentError, UsageError } from '../errors';
import type { History } from '../results/history';
import { gitIn } from '../system/git';
import type { Host } from '../system/host';
import { HistoryBranch, originOf, type Records } from './history-branch';

export const DEFAULT_BRANCH = 'perf-gate-history';

/** From a branch, from saved results, or from both. */
export async function readHistory(host: Host, paths: readonly string[], branch: string | undefined): Promise<History> {
  const name = branch ?? (paths.length === 0 ? DEFAULT_BRANCH : undefined);
  const { records, warnings } =
    name === undefined ? ({ records: [], warnings: [] } as Records) : await readBranch(host, name);
  for (const path of paths) {
    try {
      const results = readResults(path);
      const record = recordOf(results, results.gate ?? records[0]?.gate ?? results.title);
      if (typeof record === 'string') warnings.push(`${path} was skipped, since ${record}.`);
      else {
        if (records.some(({ commit, gate }) => commit === record.commit && gate === record.gate))
          warnings.push(`${path} takes the place of other results of the same commit.`);
        records.push(record);
      }
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      warnings.push(error.message);
    }
  }
  if (records.length === 0)
    throw new UsageError(
      [
        ...warnings,
        name === undefined
          ? 'There is no record to show. To read a branch, use --branch.'
          : `The branch ${name} has no records. Name the one in the action's input "history".`,
      ].join('\n'),
    );
  return historyOf(records, warnings);
}

/** That of origin is the one that runs write to. Without it, the repository's own will do. */
async function readBranch(host: Host, name: string): Promise<Records> {
  const own = await gitIn(host, '.')('rev-parse', '--absolute-git-dir');
  if (!own) throw new UsageError('This is no git repository. Run history in one, or give it results.');
  const failures: string[] = [];
  for (const url of [(await originOf(host, '.')) ?? [], own].flat()) {
    const branch = new HistoryBranch(host, { url }, name);
    try {
      if (!(await branch.fetch())) continue;
      const { records, warnings } = branch.read();
      return { records, warnings: [...failures, ...warnings] };
    } catch (error) {
      if (!(error instanceof ExperimentError)) throw error;
      failures.push(
        `The branch could not be fetched from ${url === own ? 'this repository' : 'origin'}: ${error.output.trim() || error.message}`,
      );
    }
  }
  throw new UsageError(
    [
      ...failures,
      `There is no branch ${name} here or on origin. Name the action's input "history" with --branch.`,
    ].join('\n'),
  );
}
