import type { Client, Octokit } from './client';
import type { WorkflowRun } from './event';

/** GitHub lists no more files than this, and does not say when there are more. */
const MOST_LISTED = { pullRequest: 3000, comparison: 300 };

export interface ChangedFiles {
  /** From the repository's root. A renamed file is there under both names. */
  readonly paths: readonly string[];
  readonly isWhole: boolean;
}

/** What the run's pull request, merge group or push changes. */
export class Change {
  private listed: Promise<ChangedFiles | undefined> | undefined;

  constructor(
    private readonly client: Client,
    private readonly run: WorkflowRun,
  ) {}

  /** Undefined for an event that is about no change. */
  files(): Promise<ChangedFiles | undefined> {
    this.listed ??= this.client.call((octokit) => this.listFiles(octokit));
    return this.listed;
  }

  /** Undefined if the base has no such file. */
  async textInBase(path: string): Promise<string | undefined> {
    const { owner, repo, baseSha: ref } = this.run;
    try {
      const { data } = await this.client.call((octokit) => octokit.rest.repos.getContent({ owner, repo, path, ref }));
      return 'content' in data ? Buffer.from(data.content, 'base64').toString() : undefined;
    } catch (error) {
      if ((error as { status?: number }).status === 404) return undefined;
      throw error;
    }
  }

  /** As they are now: a run that is repeated gets its old event. */
  async labels(): Promise<readonly string[]> {
    const { owner, repo, pullRequest, queued } = this.run;
    const number = pullRequest ?? queued;
    if (number === undefined) return [];
    const labels = await this.client.call((octokit) =>
      octokit.paginate(octokit.rest.issues.listLabelsOnIssue, { owner, repo, issue_number: number, per_page: 100 }),
    );
    return labels.map(({ name }) => name);
  }

  private async listFiles(octokit: Octokit): Promise<ChangedFiles | undefined> {
    const { owner, repo, pullRequest, baseSha, headSha } = this.run;
    const { pulls, repos } = octokit.rest;
    if (baseSha === undefined) return undefined;
    const files =
      pullRequest === undefined
        ? ((await repos.compareCommitsWithBasehead({ owner, repo, basehead: `${baseSha}...${headSha}` })).data.files ??
          [])
        : await octokit.paginate(pulls.listFiles, { owner, repo, pull_number: pullRequest, per_page: 100 });
    return {
      paths: files.flatMap(({ filename, previous_filename: earlier }) => (earlier ? [filename, earlier] : [filename])),
      isWhole: files.length < MOST_LISTED[pullRequest === undefined ? 'comparison' : 'pullRequest'],
    };
  }
}
