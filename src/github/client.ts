import { setTimeout as delay } from 'node:timers/promises';
import { getOctokit } from '@actions/github';
import { messageOf } from '../errors';
import type { WorkflowRun } from './event';

export type Octokit = ReturnType<typeof getOctokit>;

const ATTEMPTS = 3;
/** GitHub itself gives up on a request after 10 s. */
const REQUEST_TIMEOUT_MS = 12_000;
const LONGEST_PAUSE_SECONDS = 60;

interface RequestFailure {
  readonly message?: string;
  readonly status?: number;
  readonly response?: { readonly headers: Readonly<Record<string, string | undefined>> };
}

/** GitHub's REST API, with its rules for trying again. */
export class Client {
  private readonly octokit: Octokit;
  /** Its last request got no answer at all, and so the next gets one attempt. */
  private isSilent = false;

  constructor(token: string, { apiUrl }: WorkflowRun) {
    this.octokit = getOctokit(token, { baseUrl: apiUrl });
    this.octokit.hook.before('request', (options) => {
      options.request.signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    });
    this.octokit.hook.after('request', () => {
      this.isSilent = false;
    });
  }

  /** Repeats all of `work`, where Octokit's own plugin would send a POST twice. */
  async call<T>(work: (octokit: Octokit) => Promise<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      const wasSilent = this.isSilent;
      try {
        return await work(this.octokit);
      } catch (error) {
        this.isSilent = /timeout/i.test(messageOf(error)) && !(error as RequestFailure).response;
        const pause = pauseBeforeRetry(error as RequestFailure, attempt);
        if (pause === undefined || attempt === ATTEMPTS || (wasSilent && this.isSilent)) throw error;
        await delay(pause * 1000);
      }
    }
  }
}

export function isPassing(error: unknown): boolean {
  return pauseBeforeRetry(error as RequestFailure, 1) !== undefined;
}

/** Why a write failed, with the `permission` that it needs if that is what was lacking. */
export function explain(error: unknown, permission: string, otherFix = ''): string {
  const isForbidden =
    (error as RequestFailure).status === 403 && !isPassing(error) && !/rate limit/i.test(messageOf(error));
  return isForbidden
    ? `the token may not write here. Give the job "${permission}: write"; a fork's run, and by default Dependabot's, has a read-only token${otherFix}`
    : messageOf(error);
}

/** In seconds; undefined when trying again cannot help. */
function pauseBeforeRetry(
  { status = 500, response, message = '' }: RequestFailure,
  attempt: number,
): number | undefined {
  const {
    'retry-after': retryAfter,
    'x-ratelimit-remaining': remaining,
    'x-ratelimit-reset': reset,
  } = response?.headers ?? {};
  if (status >= 500) return attempt;
  if (status !== 403 && status !== 429) return undefined;
  const untilReset = remaining === '0' ? Number(reset) - Date.now() / 1000 : undefined;
  const isLimited = status === 429 || /rate limit/i.test(message);
  const backedOff = isLimited ? LONGEST_PAUSE_SECONDS * 2 ** (attempt - 1) : undefined;
  const asked = retryAfter === undefined ? (untilReset ?? backedOff) : Number(retryAfter);
  return asked !== undefined && asked <= LONGEST_PAUSE_SECONDS ? Math.max(0, asked) : undefined;
}
