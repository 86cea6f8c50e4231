import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { RESULTS_FILE, readResults } from '../analysis/saved-results';
import { ExperimentError, messageOf, UsageError } from '../errors';
import { GENERATOR_TAG } from '../report/html/html-document';
import { RENDERERS } from '../report/renderers';
import { isArtifact, type Results } from '../results/schema';
import { readText } from '../system/files';
import type { Host } from '../system/host';
import type { Secrets } from '../system/secrets';

export const REPORT_FILE = 'report.md';
const PAGE_FILE = 'report.html';
const OWN_LOG = /^runs((\/[\w-]+)+\.(log|pprof|cpuprofile|folded)|\/observations\.json)$/;

/** The folder that a run writes to. It replaces or deletes nothing there but what an earlier run wrote. */
export class ResultsFolder {
  readonly path: string;
  private readonly rawFiles = new Set<string>();
  /** What an earlier run wrote, until this one replaces it. */
  private earlier: string[];

  constructor(path: string) {
    this.path = resolve(path);
    try {
      mkdirSync(this.path, { recursive: true });
      accessSync(this.path, constants.W_OK);
    } catch (error) {
      throw new UsageError(
        `The results folder ${path} cannot be made or written: ${messageOf(error)}. Choose another with --out.`,
      );
    }
    const earlier = this.earlierResults();
    const isOwn = (name: string): boolean => (name === PAGE_FILE ? this.isOwnPage() : !!earlier);
    const foreign = [RESULTS_FILE, REPORT_FILE, PAGE_FILE].find(
      (name) => existsSync(join(this.path, name)) && !isOwn(name),
    );
    if (foreign)
      throw new UsageError(
        `${join(path, foreign)} would be overwritten, and is not from a run that this perf-gate can read. Move it, or choose another folder with --out.`,
      );
    const raw = (earlier?.files ?? []).filter((name) => OWN_LOG.test(name) || isArtifact(name));
    this.earlier = [PAGE_FILE, REPORT_FILE, RESULTS_FILE, ...raw].filter((name) => existsSync(join(this.path, name)));
  }

  get hasEarlierResults(): boolean {
    return this.earlier.length > 0;
  }

  keep(name: string, content: string | Buffer): void {
    this.rawFiles.add(`runs/${name}`);
    this.write({ [`runs/${name}`]: content });
  }

  get files(): string[] {
    return [...this.rawFiles];
  }

  /** Between runs the reports are left as they are: they say that the gate has not finished. */
  saveProgress(results: Results): void {
    this.write({ [RESULTS_FILE]: RENDERERS.json(results) });
  }

  save(results: Results): void {
    this.write({
      [RESULTS_FILE]: RENDERERS.json(results),
      [REPORT_FILE]: RENDERERS.markdown(results),
      [PAGE_FILE]: RENDERERS.html(results),
    });
  }

  /** No file changes until all are written, and a reader never sees half of one. */
  private write(texts: Readonly<Record<string, string | Buffer>>): void {
    // An earlier run's PASS must not outlive the start of this one, even if this one can write nothing.
    for (const name of this.earlier.splice(0)) this.remove(name);
    const files = Object.entries(texts).map(([name, text]) => {
      const file = join(this.path, name);
      return { file, draft: `${file}.${process.pid}.tmp`, text };
    });
    try {
      for (const { draft, text } of files) {
        mkdirSync(dirname(draft), { recursive: true });
        writeFileSync(draft, text);
      }
      for (const { draft, file } of files) renameSync(draft, file);
    } catch (error) {
      for (const { draft } of files) if (existsSync(draft)) rmSync(draft);
      throw new ExperimentError(`${files[0]?.file} cannot be written: ${messageOf(error)}`);
    }
  }

  private isOwnPage(): boolean {
    const file = join(this.path, PAGE_FILE);
    return statSync(file).isFile() && readText(file).includes(GENERATOR_TAG.source);
  }

  private earlierResults(): Results | undefined {
    try {
      return readResults(this.path);
    } catch {
      return undefined;
    }
  }

  private remove(name: string): void {
    rmSync(join(this.path, name), { force: true });
    try {
      for (let folder = dirname(name); folder !== '.'; folder = dirname(folder)) rmdirSync(join(this.path, folder));
    } catch {
      // It still holds something.
    }
  }
}

/** Saves raw output in the folder, with its secrets masked. */
export function keeperFor(folder: ResultsFolder, secrets: Secrets): Host['keep'] {
  return (name, content) =>
    folder.keep(
      name.replace(/(?<=\/artifacts\/).*/s, (own) => secrets.mask(own)),
      secrets.maskFile(content),
    );
}
