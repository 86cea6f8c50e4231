import { appendFileSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import * as core from '@actions/core';
import { loadConfig } from '../config/load';
import { ConfigError } from '../config/problems';
import { ExperimentError, Interrupted, UsageError } from '../errors';
import { type GateRequest, runGate } from '../gate/run-gate';
import { abortOnSignals, exitCodeFor } from '../gate/signals';
import { COMMENT_CHARACTERS } from '../github/comment';
import { type WorkflowRun, workflowRunOf } from '../github/event';
import { gistOf } from '../report/headline';
import { renderMarkdown, renderMarkdownWithin } from '../report/markdown';
import { renderText } from '../report/text';
import { REPORT_FILE, ResultsFolder } from '../results/folder';
import { EXIT, exitCodeOf, resultsWithoutARun, skippedResults } from '../results/outcome';
import type { Results } from '../results/schema';
import { Secrets } from '../system/secrets';
import { acceptedBy, changesToTheGate, touchesNone } from './change-rules';
import { changeFor, commentFor, readInputs, statusFor, token } from './inputs';
import { defused, log, warnIfAny } from './log';
import { OPEN, saveState } from './state';

/** The limit is 1 MiB, and a character may take three bytes. */
const SUMMARY_CHARACTERS = 340_000;

/** Gives the exit code. */
export async function runAction(): Promise<number> {
  const run = workflowRunOf(process.env);
  const signal = abortOnSignals(log);
  const comment = commentFor(run);
  const status = statusFor(run);
  const link = `[the run](${run.url})`;
  saveState('comment', OPEN);
  saveState('status', OPEN);
  const statusWarning = await status?.put('pending', 'Measuring');
  // An earlier commit's verdict must not stand while this one is being measured.
  await comment?.put(`### ⏳ Measuring the latest commit\n\nFollow ${link}.\n`, 'skip');

  const out = mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'perf-gate-results-'));
  const { results, exitCode } = await measure(run, out, signal);
  log(renderText(results));
  core.setOutput('verdict', results.verdict);
  core.setOutput('blocking', results.blocking);
  core.setOutput('results', out);
  core.setOutput('report', join(out, REPORT_FILE));
  const summaryFile = process.env.GITHUB_STEP_SUMMARY;
  const rest = `They are in ${REPORT_FILE}, which the step's output "report" names.`;
  if (summaryFile) appendFileSync(summaryFile, renderMarkdownWithin(results, { characters: SUMMARY_CHARACTERS, rest }));
  // A cancelled step has seconds left, so the comment is the post step's job.
  if (signal.reason instanceof Interrupted) return exitCodeFor(signal.reason);

  const room = { characters: COMMENT_CHARACTERS, rest: `They are in the summary of ${link}.` };
  warnIfAny(
    await comment?.put(
      renderMarkdownWithin(results, room),
      results.skipped && results.warnings.length === 0 ? 'skip' : 'create',
    ),
  );
  saveState('comment', 'closed');
  const state = exitCode === EXIT.ok ? 'success' : exitCode === EXIT.blocked ? 'failure' : 'error';
  const closingWarning = await status?.put(state, gistOf(results));
  warnIfAny(closingWarning);
  // The post step tries once more for a status that was opened and would stay pending.
  if (!closingWarning || statusWarning) saveState('status', 'closed');
  if (results.blocking || results.acceptedBy)
    (exitCode === EXIT.ok ? core.warning : core.error)(defused(`${results.title}: ${gistOf(results)}`));
  return exitCode;
}

async function measure(
  run: WorkflowRun,
  out: string,
  signal: AbortSignal,
): Promise<{ results: Results; exitCode: number }> {
  const secrets = new Secrets(core.setSecret);
  secrets.add(token() ?? '');
  try {
    const { config: path, fail, paths, acceptLabel, ...inputs } = readInputs(run);
    const change = changeFor(run);
    const config = loadConfig(path, inputs.overrides, undefined);
    const warnings = await changesToTheGate(config, change, process.env.GITHUB_WORKSPACE || '.');
    if (await touchesNone(paths, change)) {
      const results = { ...skippedResults(config.title, 'the change touches none of its paths'), warnings };
      new ResultsFolder(out).save(results, renderMarkdown(results));
      return { results, exitCode: EXIT.ok };
    }
    const request: GateRequest = {
      ...inputs,
      command: 'run',
      // Only a gate that runs needs its secrets.
      config: loadConfig(path, inputs.overrides, process.env),
      out,
      handOverCluster: (name) => saveState('cluster', name),
      warnings,
      amend: (measured) => acceptedBy(acceptLabel, measured, change, run),
    };
    const results = await runGate(request, { environment: process.env, log, signal, secrets });
    return { results, exitCode: fail ? exitCodeOf(results) : EXIT.ok };
  } catch (error) {
    if (!(error instanceof UsageError || error instanceof ExperimentError)) throw error;
    for (const { file, line, column, message } of error instanceof ConfigError ? error.problems : []) {
      core.error(defused(message), { file: relative('.', file), startLine: line, startColumn: column });
    }
    const isUsage = error instanceof UsageError;
    const output = secrets.mask(error.message);
    const results = resultsWithoutARun({
      stage: isUsage ? 'the config' : 'the run',
      message: 'Nothing was judged.',
      output,
    });
    new ResultsFolder(out).save(results, renderMarkdown(results));
    return { results, exitCode: isUsage ? EXIT.usage : EXIT.error };
  }
}
