import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import * as core from '@actions/core';
import { EXIT, exitCodeOf, resultsWithoutARun } from '../analysis/outcome';
import { ResultsFolder } from '../commands/results-folder';
import { abortOnSignals, exitCodeOfFailure } from '../commands/signals';
import { ExperimentError, UsageError } from '../errors';
import { stemOf } from '../github/artifact-name';
import { linkTo, NameTaken, uploadArtifact } from '../github/artifacts';
import { Change } from '../github/change';
import { Client } from '../github/client';
import { workflowRunOf } from '../github/event';
import { gistOf } from '../report/headline';
import type { Results } from '../results/schema';
import { ConfigError } from '../settings/problems';
import { unlessStopped } from '../system/host';
import { Secrets } from '../system/secrets';
import { acceptedBy } from './change-rules';
import { withHistory } from './history';
import { readReportingInputs } from './inputs';
import type { Job } from './job';
import { log, logError, warnIfAny } from './log';
import { MODES } from './modes';
import { Notices } from './notices';
import { showInJob } from './outputs';
import { publish } from './publish';
import { CLOSED, OPEN, saveState } from './state';

/** Gives the exit code. After a signal it throws, and leaves GitHub to the post step: this one has seconds left. */
export async function runAction(): Promise<number> {
  const job = startJob();
  const { run, inputs, folder, signal } = job;
  if (inputs.mode === 'publish' && inputs.mistake) throw inputs.mistake;
  if (inputs.mode === 'publish') return unlessStopped(job, publish(job));

  const notices = new Notices(job.client, run, inputs);
  saveState('comment', OPEN);
  saveState('status', OPEN);
  const opening = await unlessStopped(job, notices.open());
  const finding = inputs.mistake ? Promise.reject(inputs.mistake) : MODES[inputs.mode](job);
  const { results: found, exitCode: forced } = await finding.then(
    (results) => ({ results, exitCode: undefined }),
    (error: unknown) => outcomeOfFailure(error, job),
  );
  if (!found) {
    // Both stay open for the job that merges.
    for (const name of ['comment', 'status'] as const) saveState(name, CLOSED);
    return EXIT.ok;
  }
  const named = { ...found, gate: inputs.gate };
  const results = signal.aborted
    ? named
    : await unlessStopped(job, acceptedBy(inputs.acceptLabel, await withHistory(job, named), job.change, run));
  folder.save(results);
  showInJob(results, folder);
  signal.throwIfAborted();

  const { url, failure } = await unlessStopped(job, upload(job));
  // A shard that is not uploaded is lost to the merge. Any other results still stand.
  const isLost = failure !== undefined && inputs.shard !== undefined;
  if (failure) (isLost ? logError : warnIfAny)(failure.message);
  const exitCode = forced ?? (isLost ? EXIT.error : inputs.fail ? exitCodeOf(results) : EXIT.ok);
  // Gates of one name share a comment and a status, where the last one's PASS would hide another's FAIL.
  const concluding =
    failure instanceof NameTaken
      ? notices.conclude(resultsWithoutARun({ stage: 'naming the gates', message: failure.message, output: '' }), url)
      : notices.conclude(results, url, exitCode !== EXIT.ok);
  const closing = await unlessStopped(job, concluding);
  warnIfAny(closing.comment);
  warnIfAny(closing.status);
  saveState('comment', CLOSED);
  // The post step tries once more for a status that was opened and would stay pending.
  if (!closing.status || opening.status) saveState('status', CLOSED);
  if (results.bisection ? !results.bisection.commit : results.blocking || results.acceptedBy)
    (exitCode === EXIT.ok ? warnIfAny : logError)(`${results.title}: ${gistOf(results)}`);
  return exitCode;
}

function startJob(): Job {
  const run = workflowRunOf(process.env);
  const inputs = readReportingInputs();
  const scratch = process.env.RUNNER_TEMP || tmpdir();
  const secrets = new Secrets(core.setSecret);
  if (inputs.token) secrets.add(inputs.token);
  const client = inputs.token ? new Client(inputs.token, run) : undefined;
  return {
    run,
    inputs,
    scratch,
    secrets,
    client,
    change: client && new Change(client, run),
    folder: new ResultsFolder(mkdtempSync(join(scratch, 'perf-gate-results-'))),
    signal: abortOnSignals(log, true),
  };
}

/** These fail the step whatever the input `fail` says: it is the gate that is broken, not the change that is slow. */
function outcomeOfFailure(error: unknown, { secrets, inputs }: Job): { results: Results; exitCode: number } {
  if (!(error instanceof UsageError || error instanceof ExperimentError)) throw error;
  for (const { file, line, column, message } of error instanceof ConfigError ? error.problems : [])
    logError(message, { file: relative('.', file), startLine: line, startColumn: column });
  const isUsage = error instanceof UsageError;
  const stage = isUsage ? 'the config' : inputs.mode === 'merge' ? 'merging the shards' : 'the run';
  return {
    results: resultsWithoutARun({ stage, message: 'Nothing was judged.', output: secrets.mask(error.message) }),
    exitCode: exitCodeOfFailure(error),
  };
}

async function upload({ run, inputs, folder }: Job): Promise<{ url?: string; failure?: ExperimentError }> {
  if (!inputs.upload) return {};
  if (run.lacksArtifacts) {
    log(`${run.lacksArtifacts}, so the results are only in ${folder.path}.`);
    return {};
  }
  const { gate, shard } = inputs;
  try {
    return { url: linkTo(run, await uploadArtifact({ stem: stemOf(gate), shard, attempt: run.attempt }, folder.path)) };
  } catch (failure) {
    if (!(failure instanceof ExperimentError)) throw failure;
    return { failure };
  }
}
