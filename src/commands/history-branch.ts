import { existsSync, mkdirSync, mkdtempSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { historyOf } from '../analysis/history/trend';
import { ExperimentError, messageOf } from '../errors';
import { MOST_BYTES } from '../limits';
import { renderHistoryPage } from '../report/history/page';
import { type HistoryRecord, historyRecord, RECORD_FORMAT } from '../results/history';
import type { Values } from '../settings/variables';
import { readText } from '../system/files';
import { gitIn, NO_PROMPT } from '../system/git';
import { type Host, sleep } from '../system/host';
import { runTool } from '../system/run-tool';
import { listed, plural, shortCommit } from '../words';

export interface Remote {
  readonly url: string;
  /** Gives git its credentials. */
  readonly env?: Values;
}

export interface Records {
  readonly records: HistoryRecord[];
  readonly warnings: string[];
}

const RECORDS = 'records';
const ATTEMPTS = 10;
const TIMEOUT_MS = 2 * 60_000;
/** Whoever can write to the branch must not be able to make a link out of the copy. */
const SETTINGS = [
  'core.symlinks=false',
  'core.hooksPath=/dev/null',
  'commit.gpgSign=false',
  'user.name=perf-gate',
  'user.email=perf-gate@users.noreply.github.com',
];

/** Where the repository around `folder` was cloned from. */
export async function originOf(host: Host, folder: string): Promise<string | undefined> {
  const git = gitIn(host, folder);
  const url = await git('remote', 'get-url', 'origin');
  return url?.startsWith('.') ? resolve((await git('rev-parse', '--show-toplevel')) ?? folder, url) : url;
}

/** A private copy of the branch that holds a history. Each gate has a folder there, with a file for each commit and a page. */
export class HistoryBranch {
  private readonly copy: string;
  /** Undefined while there is no such branch. */
  private tip: string | undefined;

  constructor(
    private readonly host: Host,
    private readonly remote: Remote,
    private readonly name: string,
  ) {
    this.copy = mkdtempSync(join(host.scratch, 'history-'));
  }

  /** Gives whether the branch exists. */
  async fetch(): Promise<boolean> {
    const ref = `refs/heads/${this.name}`;
    await this.git('init');
    const lines = (await this.git('ls-remote', '--', this.remote.url, ref)).split('\n');
    if (!lines.some((line) => line.endsWith(`\t${ref}`))) return false;
    await this.git('fetch', '--depth=1', '--no-tags', '--', this.remote.url, ref);
    await this.git('checkout', '--force', '--detach', 'FETCH_HEAD');
    this.tip = await this.git('rev-parse', 'HEAD');
    return true;
  }

  async defaultBranch(): Promise<string | undefined> {
    return /^ref: refs\/heads\/(\S+)/.exec(await this.git('ls-remote', '--symref', '--', this.remote.url, 'HEAD'))?.[1];
  }

  /** Of one gate's folder, or of all. */
  read(folder?: string): Records {
    const folders = folder ? [folder] : readdirSync(this.copy).filter((name) => name.startsWith('perf-gate'));
    const files = folders
      .map((each) => join(each, RECORDS))
      .filter((place) => existsSync(join(this.copy, place)) && statSync(join(this.copy, place)).isDirectory())
      .flatMap((place) => readdirSync(join(this.copy, place)).map((name) => join(place, name)));
    const damaged: string[] = [];
    const records = files.flatMap((file) => {
      try {
        return parseRecord(readText(join(this.copy, file), MOST_BYTES.config));
      } catch (error) {
        damaged.push(`${file} (${messageOf(error).slice(0, 100)})`);
        return [];
      }
    });
    const warning = `${plural(damaged.length, 'record')} on the branch ${this.name} could not be read, and ${damaged.length === 1 ? 'was' : 'were'} skipped: ${listed(damaged, 'and', 3)}. Repair or delete what is named.`;
    return { records, warnings: damaged.length > 0 ? [warning] : [] };
  }

  has(folder: string, commit: string): boolean {
    return existsSync(join(this.copy, folder, RECORDS, `${commit}.json`));
  }

  /** Writes the record over any of the same commit. If another run was quicker, it goes on top of that one's. Gives warnings. */
  async put(folder: string, record: HistoryRecord): Promise<string[]> {
    for (let attempt = 1; ; attempt++) {
      mkdirSync(join(this.copy, folder, RECORDS), { recursive: true });
      writeFileSync(join(this.copy, folder, RECORDS, `${record.commit}.json`), `${JSON.stringify(record)}\n`);
      const { records, warnings } = this.read(folder);
      writeFileSync(join(this.copy, folder, 'index.html'), renderHistoryPage(historyOf(records, warnings)));
      await this.git('add', '--force', '--', folder);
      await this.git('commit', '--allow-empty', '--message', `Record ${shortCommit(record.commit)}`);
      try {
        await this.git('push', '--', this.remote.url, `HEAD:refs/heads/${this.name}`);
        return warnings;
      } catch (error) {
        if (!(error instanceof ExperimentError) || attempt === ATTEMPTS) throw error;
        const { tip } = this;
        await sleep(this.host, Math.random() * 500 * attempt);
        await this.fetch();
        // A branch that has not moved did not refuse for that reason, unless the other push is still under way.
        if (this.tip === tip && attempt > 1) throw error;
      }
    }
  }

  private git(command: string, ...args: string[]): Promise<string> {
    const options = {
      cwd: this.copy,
      env: { ...NO_PROMPT, ...this.remote.env },
      what: `git ${command}`,
      timeoutMs: TIMEOUT_MS,
    };
    return runTool(this.host, 'git', [...SETTINGS.flatMap((setting) => ['-c', setting]), command, ...args], options);
  }
}

function parseRecord(text: string): HistoryRecord {
  const written = JSON.parse(text);
  if (written?.format > RECORD_FORMAT) throw new Error('it needs a later perf-gate');
  const { data, error } = historyRecord.safeParse(written);
  if (!data) throw new Error(`${error.issues[0]?.path.join('.') || 'at its top'}: ${error.issues[0]?.message}`);
  return data;
}
