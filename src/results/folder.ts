import { mkdirSync, readFileSync, renameSync, rmdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { ExperimentError, messageOf, UsageError } from '../errors';
import { decodeText } from '../formats/text';
import { rejudged } from './outcome';
import { FORMAT, type Results, results as schema } from './schema';

export const RESULTS_FILE = 'results.json';
export const REPORT_FILE = 'report.md';
const OWN_RAW_FILE = /^runs(\/[\w-]+)+\.log$/;

/** Opens a results file, or a folder's. */
export function readResults(path: string): Results {
  const file = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? join(path, RESULTS_FILE) : path;
  const mend = `Give the ${RESULTS_FILE} that "perf-gate run" wrote, or its folder.`;
  let written: { format?: unknown } | null;
  try {
    written = JSON.parse(decodeText(readFileSync(file)));
  } catch (error) {
    throw new UsageError(`${file} cannot be read: ${messageOf(error)}. ${mend}`);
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
      `${file} is not a results file (${issue?.path.join('.') || 'at its top'}: ${issue?.message}). ${mend}`,
    );
  }
  return rejudged(data);
}

/** The folder that a run writes to. It deletes nothing there but what an earlier run listed as its own. */
export class ResultsFolder {
  readonly path: string;
  private readonly rawFiles = new Set<string>();

  constructor(path: string) {
    this.path = resolve(path);
    try {
      mkdirSync(this.path, { recursive: true });
    } catch (error) {
      throw new UsageError(
        `The results folder ${path} cannot be made: ${messageOf(error)}. Choose another with --out.`,
      );
    }
    this.removeEarlierRawFiles();
  }

  keep(name: string, text: string): void {
    this.rawFiles.add(`runs/${name}`);
    this.write(`runs/${name}`, text);
  }

  get files(): string[] {
    return [...this.rawFiles];
  }

  save(results: Results, report: string): void {
    this.write(RESULTS_FILE, `${JSON.stringify(results, null, 2)}\n`);
    this.write(REPORT_FILE, report);
  }

  /** A reader sees the old file or the new one, never half of one. */
  private write(name: string, text: string): void {
    const file = join(this.path, name);
    const draft = `${file}.${process.pid}.tmp`;
    try {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(draft, text);
      renameSync(draft, file);
    } catch (error) {
      throw new ExperimentError(`${file} cannot be written: ${messageOf(error)}`);
    }
  }

  private removeEarlierRawFiles(): void {
    let earlier: readonly string[];
    try {
      earlier = readResults(this.path).files.filter((name) => OWN_RAW_FILE.test(name));
    } catch {
      return;
    }
    for (const name of earlier) {
      rmSync(join(this.path, name), { force: true });
      try {
        for (let folder = dirname(name); folder !== '.'; folder = dirname(folder)) rmdirSync(join(this.path, folder));
      } catch {
        // It still holds something.
      }
    }
  }
}
