import { statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UsageError } from '../errors';
import { FORMAT, type Results, results as schema } from '../results/schema';
import { readText } from '../system/files';
import { rejudged } from './outcome';

export const RESULTS_FILE = 'results.json';
const FIX = `Give the ${RESULTS_FILE} that "perf-gate run" wrote, or its folder.`;

/** Opens a results file, or a folder's. */
export function readResults(path: string): Results {
  const file = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? join(path, RESULTS_FILE) : path;
  let text: string;
  try {
    text = readText(file);
  } catch (error) {
    throw new UsageError(`${file} cannot be read: ${messageOf(error)}. ${FIX}`);
  }
  return parseResults(text, file);
}

export function parseResults(text: string, file: string): Results {
  let written: { format?: unknown } | null;
  try {
    written = JSON.parse(text);
  } catch (error) {
    throw new UsageError(`${file} cannot be read: ${messageOf(error)}. ${FIX}`);
  }
  if (typeof written?.format === 'number' && written.format > FORMAT) {
    throw new UsageError(
      `${file} is in format ${written.format}, and this perf-gate reads up to ${FORMAT}. Upgrade perf-gate.`,
    );
  }
  const { data, error } = schema.safeParse(written);
  if (!data) {
    const [issue] = error.issues;
    throw new UsageError(
      `${file} is not a results file (${issue?.path.join('.') || 'at its top'}: ${issue?.message}). ${FIX}`,
    );
  }
  return rejudged(data);
}
