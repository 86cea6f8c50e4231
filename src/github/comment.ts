import { setTimeout as delay } from 'node:timers/promises';
import { getOctokit } from '@actions/github';
import { messageOf } from '../errors';
import type { WorkflowRun } from './event';

interface Existing {
  readonly id: number;
  readonly runId: number;
}

/** GitHub's limit is 65,536, less room for the marker. */
export const COMMENT_CHARACTERS = 64_000;
const ATTEMPTS = 3;
const REQUEST_TIMEOUT_MS = 20_000;
const LONGEST_PAUSE_SECONDS = 60;

interface RequestFailure {
  readonly status?: number;
  readonly response?: { readonly headers: Readonly<Record<string, string | undefined>> };
}

/** The one comment that a gate keeps on a pull request. */
export class StickyComment {
  private readonly octokit: ReturnType<typeof getOctokit>;
  private readonly run: WorkflowRun;
  private readonly issue: { owner: string; repo: string; issue_number: number };
  private readonly marker: string;

  constructor(token: string, run: WorkflowRun, pullRequest: number, gate: string) {
    this.octokit = getOctokit(token, { baseUrl: run.apiUrl });
    this.octokit.hook.before('request', (options) => {
      options.request.signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    });
    this.run = run;
    this.issue = { owner: run.owner, repo: run.repo, issue_number: pullRequest };
    this.marker = `<!-- perf-gate ${encodeURIComponent(gate).replaceAll('--', '%2D%2D').slice(0, 1000)} run `;
  }

  /** Gives a warning if it could not be done: a missing comment never changes the verdict. */
  async put(markdown: string, ifAbsent: 'create' | 'skip'): Promise<string | undefined> {
    for (let attempt = 1; ; attempt++) {
      try {
        // Every attempt looks first, because a create that was answered with 502 may still have happened.
        await this.write(await this.find(), `${this.marker}${this.run.id} -->\n${markdown}`, ifAbsent);
        return undefined;
      } catch (error) {
        const pause = pauseBeforeRetry(error as RequestFailure, attempt);
        if (pause === undefined || attempt === ATTEMPTS) return explain(error, pause !== undefined);
        await delay(pause * 1000);
      }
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
      if (pauseBeforeRetry(error as RequestFailure, 1) !== undefined) throw error;
      return undefined;
    }
  }
}

/** In seconds; undefined when trying again cannot help. */
function pauseBeforeRetry({ status = 500, response }: RequestFailure, attempt: number): number | undefined {
  const {
    'retry-after': retryAfter,
    'x-ratelimit-remaining': remaining,
    'x-ratelimit-reset': reset,
  } = response?.headers ?? {};
  if (status >= 500) return attempt;
  if (status !== 403 && status !== 429) return undefined;
  const untilReset = remaining === '0' ? Number(reset) - Date.now() / 1000 : undefined;
  const asked =
    retryAfter === undefined
      ? (untilReset ?? (status === 429 ? LONGEST_PAUSE_SECONDS : undefined))
      : Number(retryAfter);
  return asked !== undefined && asked <= LONGEST_PAUSE_SECONDS ? Math.max(0, asked) : undefined;
}

function explain(error: unknown, wasPassing: boolean): string {
  const isForbidden = (error as RequestFailure).status === 403 && !wasPassing && !/rate limit/i.test(messageOf(error));
  const cause = isForbidden
    ? 'the token may not write here. Give the job "pull-requests: write"; runs from forks and Dependabot get a read-only token regardless'
    : messageOf(error);
  return `The comment was not posted: ${cause}. The verdict stands, and the report is in the job summary.`;
}
