import { type Client, explain, type Octokit } from './client';
import type { WorkflowRun } from './event';

export type StatusState = 'pending' | 'success' | 'failure' | 'error';

const LONGEST_DESCRIPTION = 140;

/** The gate's commit status, on the head commit. */
export class CommitStatus {
  private readonly runId: number;
  private readonly fixed: { owner: string; repo: string; sha: string; context: string; target_url: string };

  constructor(
    private readonly client: Client,
    { owner, repo, url, id }: WorkflowRun,
    sha: string,
    context: string,
  ) {
    this.runId = id;
    this.fixed = { owner, repo, sha, context, target_url: url };
  }

  /** Gives a warning if it could not be done. */
  async put(state: StatusState, text: string): Promise<string | undefined> {
    // GitHub refuses characters beyond the basic plane, such as most emoji.
    const description = text.replace(/[\u{10000}-\u{10ffff}]/gu, '').slice(0, LONGEST_DESCRIPTION);
    try {
      await this.client.call(async (octokit) => {
        if (await this.isOvertaken(octokit)) return;
        await octokit.rest.repos.createCommitStatus({ ...this.fixed, state, description });
      });
      return undefined;
    } catch (error) {
      return `The commit status was not set: ${explain(error, 'statuses')}. The job's own result stands.`;
    }
  }

  /** When an older run of one commit ends after a newer one, the newer result stays. */
  private async isOvertaken({ rest }: Octokit): Promise<boolean> {
    const { owner, repo, sha: ref, context } = this.fixed;
    const { data } = await rest.repos.listCommitStatusesForRef({ owner, repo, ref, per_page: 100 });
    const latest = data.find((status) => status.context === context);
    return Number(/\/actions\/runs\/(\d+)$/.exec(latest?.target_url ?? '')?.[1]) > this.runId;
  }
}
