import { type Client, explain } from './client';
import type { WorkflowRun } from './event';

export type StatusState = 'pending' | 'success' | 'failure' | 'error';

const LONGEST_DESCRIPTION = 140;

/** The gate's commit status, on the head commit. */
export class CommitStatus {
  private readonly client: Client;
  private readonly fixed: { owner: string; repo: string; sha: string; context: string; target_url: string };

  constructor(client: Client, { owner, repo, url }: WorkflowRun, sha: string, context: string) {
    this.client = client;
    this.fixed = { owner, repo, sha, context, target_url: url };
  }

  /** Gives a warning if it could not be done. */
  async put(state: StatusState, text: string): Promise<string | undefined> {
    // GitHub refuses characters beyond the basic plane, such as most emoji.
    const description = text.replace(/[\u{10000}-\u{10ffff}]/gu, '').slice(0, LONGEST_DESCRIPTION);
    try {
      await this.client.call(({ rest }) => rest.repos.createCommitStatus({ ...this.fixed, state, description }));
      return undefined;
    } catch (error) {
      return `The commit status was not set: ${explain(error, 'statuses')}. The job's own result stands.`;
    }
  }
}
