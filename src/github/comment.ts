import { explain, isPassing, type Octokit, withRetries } from './client';
import type { WorkflowRun } from './event';

interface Existing {
  readonly id: number;
  readonly runId: number;
}

/** GitHub's limit is 65,536, less room for the marker. */
export const COMMENT_CHARACTERS = 64_000;

/** The one comment that a gate keeps on a pull request. */
export class StickyComment {
  private readonly octokit: Octokit;
  private readonly run: WorkflowRun;
  private readonly issue: { owner: string; repo: string; issue_number: number };
  private readonly marker: string;

  constructor(octokit: Octokit, run: WorkflowRun, pullRequest: number, gate: string) {
    this.octokit = octokit;
    this.run = run;
    this.issue = { owner: run.owner, repo: run.repo, issue_number: pullRequest };
    this.marker = `<!-- perf-gate ${encodeURIComponent(gate).replaceAll('--', '%2D%2D').slice(0, 1000)} run `;
  }

  /** Gives a warning if it could not be done: a missing comment never changes the verdict. */
  async put(markdown: string, ifAbsent: 'create' | 'skip'): Promise<string | undefined> {
    try {
      // Every attempt looks first, because a create that was answered with 502 may still have happened.
      await withRetries(async () =>
        this.write(await this.find(), `${this.marker}${this.run.id} -->\n${markdown}`, ifAbsent),
      );
      return undefined;
    } catch (error) {
      return `The comment was not posted: ${explain(error, 'pull-requests')}. The verdict stands, and the report is in the job summary.`;
    }
  }

  private async write(existing: Existing | undefined, body: string, ifAbsent: 'create' | 'skip'): Promise<void> {
    const { issues } = this.octokit.rest;
    const { owner, repo } = this.issue;
    if (!existing && ifAbsent === 'create') await issues.createComment({ ...this.issue, body });
    // When an older run ends after a newer one, the newer result stays.
    if (existing && existing.runId <= this.run.id)
      await issues.updateComment({ owner, repo, comment_id: existing.id, body });
  }

  private async find(): Promise<Existing | undefined> {
    const comments = await this.octokit.paginate(this.octokit.rest.issues.listComments, {
      ...this.issue,
      per_page: 100,
    });
    const marked = comments.filter(({ body }) => body?.startsWith(this.marker));
    // Anybody can paste the marker. A workflow's token writes as a bot, and a personal one as its owner.
    const login = marked.some(({ user }) => user?.type !== 'Bot') ? await this.ownLogin() : undefined;
    const own = marked.find(({ user }) => (login ? user?.login === login : user?.type === 'Bot'));
    return own && { id: own.id, runId: Number.parseInt(own.body?.slice(this.marker.length) ?? '', 10) || 0 };
  }

  private async ownLogin(): Promise<string | undefined> {
    try {
      return (await this.octokit.rest.users.getAuthenticated()).data.login;
    } catch (error) {
      if (isPassing(error)) throw error;
      return undefined;
    }
  }
}
