import { type Client, explain, isPassing, type Octokit } from './client';
import type { WorkflowRun } from './event';

interface Existing {
  readonly id: number;
  /** As it stands in the marker. */
  readonly key: string;
  readonly runId: number;
  readonly workflow: string | undefined;
}

/** GitHub's limit is 65,536, less room for the marker and the links. */
export const COMMENT_CHARACTERS = 63_000;
const MARKER = /^<!-- perf-gate (\S*) run (\d+)(?: workflow (\d+))? -->/;
const FORK_SAFE = '; to comment on those, add the workflow_run workflow with "mode: publish" (docs/recipes.md#forks)';

/** The comments that gates keep on a pull request, one each. A failure is a warning: it never changes the verdict. */
export class StickyComments {
  private readonly issue: { owner: string; repo: string; issue_number: number };

  constructor(
    private readonly client: Client,
    private readonly run: WorkflowRun,
    pullRequest: number,
  ) {
    this.issue = { owner: run.owner, repo: run.repo, issue_number: pullRequest };
  }

  /** Gives a warning if it could not be done. */
  put(gate: string, markdown: string, ifAbsent: 'create' | 'skip'): Promise<string | undefined> {
    const key = encodeURIComponent(gate).replaceAll('--', '%2D%2D').slice(0, 1000);
    return this.attempt(async (octokit, own) => {
      const existing = own.find((each) => each.key === key);
      if (!existing && ifAbsent === 'create')
        await octokit.rest.issues.createComment({ ...this.issue, body: this.marked(key, markdown) });
      // When an older run ends after a newer one, the newer result stays.
      if (existing && existing.runId <= this.run.id) await this.update(octokit, existing, markdown, this.run.id);
    });
  }

  /** Replaces what earlier runs of this run's workflow said, whatever their gates were called. Word of its end outranks word of its start. */
  outdate(markdown: string, hasEnded: boolean): Promise<string | undefined> {
    const { id, workflowId } = this.run;
    return this.attempt(async (octokit, own) => {
      for (const each of own)
        if (each.workflow === String(workflowId) && each.runId < id)
          await this.update(octokit, each, markdown, hasEnded ? id : each.runId);
    });
  }

  private async attempt(
    write: (octokit: Octokit, own: readonly Existing[]) => Promise<void>,
  ): Promise<string | undefined> {
    try {
      // Every attempt looks first, because a create that was answered with 502 may still have happened.
      await this.client.call(async (octokit) => write(octokit, await this.findOwn(octokit)));
      return undefined;
    } catch (error) {
      return `The comment was not posted: ${explain(error, 'pull-requests', FORK_SAFE)}. The verdict stands, and the report is in the job summary.`;
    }
  }

  private async update(octokit: Octokit, { id, key }: Existing, markdown: string, runId: number): Promise<void> {
    const { owner, repo } = this.issue;
    await octokit.rest.issues.updateComment({
      owner,
      repo,
      comment_id: id,
      body: this.marked(key, markdown, runId),
    });
  }

  private marked(key: string, markdown: string, runId = this.run.id): string {
    const { workflowId } = this.run;
    return `<!-- perf-gate ${key} run ${runId}${workflowId ? ` workflow ${workflowId}` : ''} -->\n${markdown}`;
  }

  private async findOwn(octokit: Octokit): Promise<Existing[]> {
    const comments = await octokit.paginate(octokit.rest.issues.listComments, {
      ...this.issue,
      per_page: 100,
    });
    const marked = comments.flatMap(({ id, user, body }) => {
      const [, key, runId, workflow] = MARKER.exec(body ?? '') ?? [];
      return key === undefined ? [] : [{ id, user, key, runId: Number(runId), workflow }];
    });
    // Anybody can paste the marker. A workflow's token writes as a bot, and a personal one as its owner.
    const login = marked.some(({ user }) => user?.type !== 'Bot') ? await this.ownLogin(octokit) : undefined;
    return marked.filter(({ user }) => (login ? user?.login === login : user?.type === 'Bot'));
  }

  private async ownLogin(octokit: Octokit): Promise<string | undefined> {
    try {
      return (await octokit.rest.users.getAuthenticated()).data.login;
    } catch (error) {
      if (isPassing(error)) throw error;
      return undefined;
    }
  }
}
