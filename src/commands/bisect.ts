import {
  findBoundary,
  isTheCause,
  keyOf,
  leadingRow,
  narrowed,
  otherWorkIn,
  type StepVerdict,
  verdictOfStep,
} from '../analysis/bisection';
import type { Config, Overrides } from '../config/config';
import { between, forBisect, withOnlyMetrics } from '../config/for-bisect';
import { loadConfig } from '../config/load';
import { ExperimentError, UsageError } from '../errors';
import type { Bisection, Results } from '../results/schema';
import type { Questions } from '../runner/cell-run';
import { commitOf } from '../runner/checkouts';
import { CommitRuns } from '../runner/commit-runs';
import { mapStrings, type Values } from '../settings/variables';
import { gitIn, isShallow } from '../system/git';
import type { Host } from '../system/host';
import { withHost } from '../system/with-host';
import { plural, shellWords, shortCommit } from '../words';
import { type Display, Progress } from './progress';
import { judgeFor, masked, resultsOf } from './results';
import { keeperFor, type ResultsFolder } from './results-folder';
import type { GateOptions, GateRequest } from './run';

export interface BisectRequest extends Pick<GateRequest, 'overrides' | 'tools' | 'clusterEnding'> {
  readonly path: string;
  readonly good: string;
  readonly bad: string;
  readonly metric: string | undefined;
  readonly folder: ResultsFolder | undefined;
  /** Those that are not in the environment. */
  readonly secrets?: Values;
}

interface Commit {
  readonly commit: string;
  readonly subject: string;
}

/** Finds the first commit that fails a bar against the good one. The results are those of its last comparison. */
export async function bisect(request: BisectRequest, { display, ...options }: GateOptions): Promise<Results> {
  const { path, overrides, folder, good, bad, metric } = request;
  const { secrets, environment } = options;
  const load = (more: Overrides): Config =>
    loadConfig(path, { ...overrides, ...more }, { ...environment, ...request.secrets });
  const written = load({});
  const config = forBisect(written.pairing.deploysOnce ? load({ pairing: 'flip' }) : written, metric);
  for (const value of Object.values(config.secrets)) secrets.add(value);
  const log = (message: string): void => display.log(secrets.mask(message));
  const found = await withHost({ ...options, log, keep: folder && keeperFor(folder, secrets) }, async (host) => {
    const [start, ...commits] = await commitsBetween(host, config, good, bad);
    const runs = new CommitRuns();
    try {
      await runs.start(
        host,
        between(config, start.commit, commits.at(-1)?.commit ?? ''),
        request.tools,
        request.clusterEnding,
      );
      return await search(host, { runs, display, overrides }, config, start.commit, commits);
    } finally {
      display.close();
      await runs.stop(host);
    }
  });
  const command = shellWords([
    'perf-gate',
    'bisect',
    good,
    bad,
    '--config',
    config.file,
    ...(metric ? ['--metric', metric] : []),
  ]);
  return masked({ ...found, command, files: folder?.files ?? [] }, secrets);
}

/** The good commit, and then those that lead from it to the bad one. A merged branch is one commit. */
async function commitsBetween(
  host: Host,
  { folder }: Config,
  good: string,
  bad: string,
): Promise<[Commit, ...Commit[]]> {
  const git = gitIn(host, folder);
  if (good.includes('..'))
    throw new UsageError(`Give the two ends of ${good} apart, as in "perf-gate bisect GOOD BAD".`);
  if (!(await git('rev-parse', 'HEAD')))
    throw new UsageError('bisect needs the config to be in a git repository with commits.');
  if (await isShallow(git)) {
    host.log('Fetching the rest of the history');
    await git('fetch', '--unshallow', '--no-tags', 'origin');
  }
  const resolve = (ref: string): Promise<string> =>
    commitOf(git, ref).catch((error: unknown) =>
      Promise.reject(error instanceof ExperimentError ? new UsageError(error.message) : error),
    );
  const [first, last] = [await resolve(good), await resolve(bad)];
  if (first === last || (await git('merge-base', '--is-ancestor', first, last)) === undefined)
    throw new UsageError(`${good} is not an earlier commit in the history of ${bad}. Give the good commit first.`);
  const format = ['--no-show-signature', '--format=%H %s'];
  const lines =
    (await git('log', '--first-parent', '--ancestry-path', '--reverse', ...format, `${first}..${last}`)) ||
    (await git('log', '-1', ...format, last));
  const commits = (lines ?? '')
    .split('\n')
    .map((line) => ({ commit: line.slice(0, last.length), subject: line.slice(last.length + 1) }));
  return [{ commit: first, subject: '' }, ...commits];
}

interface Means {
  readonly runs: CommitRuns;
  readonly display: Display;
  readonly overrides: Overrides;
}

async function search(
  host: Host,
  means: Means,
  whole: Config,
  good: string,
  commits: readonly Commit[],
): Promise<Results> {
  const commitAt = (index: number): string => commits[index]?.commit ?? good;
  const tested = new Map<number, Results>();
  const atBad = (step: Results): Results => tested.get(commits.length - 1) ?? step;
  const verdictOf = (step: Results): StepVerdict => verdictOfStep(step, atBad(step));
  const explain = (step: Results): string | null => otherWorkIn(step, atBad(step)) ?? reasonOf(step);
  const test = async (config: Config, index: number, keys?: ReadonlySet<string>): Promise<Results> => {
    host.log(
      `Comparing ${shortCommit(commitAt(index))} with ${shortCommit(good)}: commit ${index + 1} of ${commits.length}`,
    );
    const found = await compare(host, means, between(config, good, commitAt(index)), { keys });
    const results = keys ? narrowed(found, keys) : found;
    tested.set(index, results);
    const why = verdictOf(results) === 'skipped' ? `: ${explain(results)}` : '';
    if (keys || !why) host.log(`${shortCommit(commitAt(index))} is ${verdictOf(results)}${why}`);
    return results;
  };
  const conclude = (results: Results, outcome: Bisection['outcome'], from: number, to: number): Results => {
    const steps = commits.flatMap((each, index) => {
      const step = tested.get(index);
      const { delta = null, rounds = 0 } = (step && step.verdict !== 'error' && leadingRow(step)) || {};
      return step ? { ...each, verdict: verdictOf(step), delta, rounds, reason: explain(step) } : [];
    });
    const { commit = null, subject = null } = (outcome === 'found' && commits[to]) || {};
    const range: Bisection['range'] = outcome === 'none' ? null : [commitAt(from), commitAt(to)];
    return { ...results, bisection: { commit, subject, outcome, range, steps } };
  };

  const overall = requireMeasured(await test(whole, commits.length - 1), good, commitAt(commits.length - 1));
  if (!overall.blocking) return conclude(overall, 'none', 0, 0);
  const config = withOnlyMetrics(
    whole,
    overall.rows.flatMap(({ blocking, metric }) => (blocking ? metric : [])),
  );
  const keys = new Set(overall.rows.filter(({ blocking }) => blocking).map(keyOf));
  const ends = await findBoundary(commits.length, async (index) => verdictOf(await test(config, index, keys)));
  const skipped = ends.bad - ends.good - 1;
  host.log(
    `Confirming ${shortCommit(commitAt(ends.bad))} against ${skipped > 0 ? `the commit before ${plural(skipped, 'skipped one')}` : 'its parent'}`,
  );
  const last = requireMeasured(
    await compare(host, means, between(config, commitAt(ends.good), commitAt(ends.bad)), { keys, isLast: true }),
    commitAt(ends.good),
    commitAt(ends.bad),
  );
  const againstGood = tested.get(ends.bad) ?? overall;
  if (!isTheCause(last, againstGood)) return conclude({ ...againstGood, phases: last.phases }, 'gradual', -1, ends.bad);
  return conclude(last, skipped > 0 ? 'skipped' : 'found', ends.good, ends.bad);
}

interface Step {
  /** The rows that failed at the bad commit. The others need not be waited for. */
  readonly keys: ReadonlySet<string> | undefined;
  readonly isLast?: boolean;
}

async function compare(
  host: Host,
  { runs, display, overrides }: Means,
  config: Config,
  { keys, isLast = false }: Step,
): Promise<Results> {
  const [judge, progress] = [judgeFor(config), new Progress(config)];
  const questions: Questions = {
    shouldStop(cell) {
      if (!keys || judge.hasError(cell)) return judge.shouldStop(cell);
      const verdicts = judge.assessCell(cell).rows.flatMap((row) => (keys.has(keyOf(row)) ? row.verdict : []));
      return verdicts.includes('fail') || (cell.rounds >= config.rounds.min && !verdicts.includes('inconclusive'));
    },
    shouldConfirm: () => false,
    hiddenByPairing: () => [],
    lastingEffect: () => undefined,
    shouldProfile: (cell) => isLast && !judge.hasError(cell),
  };
  const record = await runs.compare(host, config, questions, (event) => {
    if (event.kind !== 'turn') return;
    const status = progress.statusAt(event.turn, event.cell, judge.assessCell(event.cell).rows);
    display.show(mapStrings({ ...status, timeLeft: undefined }, (text) => host.secrets.mask(text)));
  });
  return resultsOf({ command: 'run', config, overrides }, judge, record, true);
}

function reasonOf({ error, rows, verdict }: Results): string | null {
  if (verdict === 'error' && rows.length === 0 && !error) return 'it lacks the rows that failed';
  if (error) return `error in ${error.stage}: ${error.message.replace(/\.$/, '')}`;
  return verdict === 'inconclusive'
    ? 'undecided, so it went by the estimate'
    : (rows.find((row) => row.verdict === 'error')?.reason ?? null);
}

function requireMeasured(results: Results, before: string, after: string): Results {
  if (results.verdict !== 'error') return results;
  const message = `Bisect has to compare ${shortCommit(before)} (Before) with ${shortCommit(after)} (After), and could not: ${reasonOf(results)}. Choose commits that work.`;
  throw new ExperimentError([message, results.error?.output].filter(Boolean).join('\n'));
}
