import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import * as core from '@actions/core';
import { REPORT_FILE, type ResultsFolder } from '../commands/results-folder';
import { renderMarkdownWithin } from '../report/markdown';
import { renderText } from '../report/text';
import type { Results } from '../results/schema';
import { log } from './log';

/** The limit is 1 MiB, and a character may take three bytes. */
const SUMMARY_CHARACTERS = 340_000;

/** Everything that takes no network: the log, the step's outputs and the job summary. */
export function showInJob(results: Results, { path }: ResultsFolder): void {
  log(renderText(results));
  core.setOutput('verdict', results.verdict);
  core.setOutput('blocking', results.blocking);
  if (results.bisection) core.setOutput('commit', results.bisection.commit ?? '');
  core.setOutput('results', path);
  core.setOutput('report', join(path, REPORT_FILE));
  const summaryFile = process.env.GITHUB_STEP_SUMMARY;
  const rest = `They are in ${REPORT_FILE}, which the step's output "report" names.`;
  if (summaryFile) appendFileSync(summaryFile, renderMarkdownWithin(results, { characters: SUMMARY_CHARACTERS, rest }));
}
