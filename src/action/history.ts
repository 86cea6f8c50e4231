import { worstRecentTrend } from '../analysis/history/recent';
import { recordOf } from '../analysis/history/record';
import { HistoryBranch, originOf, type Remote } from '../commands/history-branch';
import { ExperimentError, messageOf } from '../errors';
import { stemOf } from '../github/artifact-name';
import { trendLine } from '../report/history/words';
import { type HistoryRecord, RECORD_FORMAT } from '../results/history';
import { nameOf, type Results } from '../results/schema';
import type { Host } from '../system/host';
import { withHost } from '../system/with-host';
import { lastLines } from '../words';
import { stepEnvironment } from './inputs';
import type { Job } from './job';
import { log, warnIfAny } from './log';

/** On any other event the code that runs may not be the branch's. */
const WRITING_EVENTS = ['push', 'schedule', 'workflow_dispatch'];

/** Whether this run adds to a history. */
export async function isForTheHistory(job: Job): Promise<boolean> {
  const { event, branch, pullRequest, defaultBranch } = job.run;
  if (!job.inputs.history || pullRequest !== undefined || !WRITING_EVENTS.includes(event) || !branch) return false;
  return (
    branch === (defaultBranch ?? (await onBranch(job, (history) => history.defaultBranch()).catch(() => undefined)))
  );
}

/** Adds the results to the history, or the history's trend to them. Whatever fails is a warning, and the verdict stands. */
export async function withHistory(job: Job, results: Results): Promise<Results> {
  const { history: name, shard, mode, gate } = job.inputs;
  if (!name || shard || mode === 'bisect') return results;
  const writes = await isForTheHistory(job);
  const { trend, messages } = await onBranch(job, async (history): Promise<{ trend?: string; messages: string[] }> => {
    if (writes) return { messages: await append(job, history, results) };
    if (results.skipped || !(await history.fetch())) return { messages: [] };
    const { records, warnings } = history.read(stemOf(gate));
    const worst = worstRecentTrend(records, results.rows.map(nameOf));
    return { trend: worst && trendLine(worst), messages: warnings };
  }).catch((error: unknown) => {
    job.signal.throwIfAborted();
    const said = error instanceof ExperimentError && error.output ? lastLines(error.output, 3) : messageOf(error);
    const fix = writes
      ? 'Give the job "contents: write", and leave that branch unprotected'
      : 'Give the job "contents: read"';
    const message = `The history on the branch ${name} could not be ${writes ? 'written' : 'read'} (${said}). ${fix}. The verdict stands.`;
    return { trend: undefined, messages: [message] };
  });
  const warnings = messages.map((message) => ({ code: 'history', message: job.secrets.mask(message) }));
  for (const { message } of warnings) warnIfAny(message);
  return { ...results, trend, warnings: [...results.warnings, ...warnings] };
}

async function append({ run, inputs }: Job, history: HistoryBranch, results: Results): Promise<string[]> {
  if (inputs.history === run.branch)
    return ['The input history names the default branch. Give the history a branch of its own.'];
  const folder = stemOf(inputs.gate);
  const unchanged: HistoryRecord = {
    ...{ format: RECORD_FORMAT, gate: inputs.gate, commit: run.headSha ?? '', base: run.baseSha },
    ...{ date: new Date().toISOString(), subject: '', runner: '', skipped: true, metrics: [] },
  };
  const record = results.skipped ? unchanged : recordOf(results, inputs.gate);
  await history.fetch();
  // A schedule or a dispatch may have another base, or other values, than the push had.
  const isSecond = typeof record !== 'string' && run.event !== 'push' && history.has(folder, record.commit);
  if (typeof record === 'string' || isSecond) {
    log(`Nothing is added to the history, since ${isSecond ? 'it has this commit already' : record}.`);
    return [];
  }
  const warnings = await history.put(folder, { ...record, recorded: new Date().toISOString() });
  log(`Added this commit to the history on the branch ${inputs.history}. Its page is ${folder}/index.html.`);
  return warnings;
}

function onBranch<T>(job: Job, work: (history: HistoryBranch) => Promise<T>): Promise<T> {
  const { secrets, signal, inputs } = job;
  return withHost({ environment: stepEnvironment(), log, secrets, signal }, async (host) =>
    work(new HistoryBranch(host, await remoteOf(host, job), inputs.history ?? '')),
  );
}

/** The job that merges has no checkout, and a checkout may have kept no credentials. */
async function remoteOf(host: Host, { run: { serverUrl, owner, repo }, inputs, secrets }: Job): Promise<Remote> {
  const origin = await originOf(host, process.env.GITHUB_WORKSPACE || '.');
  if (origin && !origin.includes(new URL(serverUrl).host)) return { url: origin };
  const credentials = Buffer.from(`x-access-token:${inputs.token}`).toString('base64');
  secrets.add(credentials);
  const env = {
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: `http.${serverUrl}/.extraHeader`,
    GIT_CONFIG_VALUE_0: `Authorization: Basic ${credentials}`,
  };
  return { url: `${serverUrl}/${owner}/${repo}`, env: inputs.token ? env : undefined };
}
