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

export function connect(token: string, { apiUrl }: WorkflowRun): Octokit {
  const octokit = getOctokit(token, { baseUrl: apiUrl });
  octokit.hook.before('request', (options) => {
    options.request.signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
  });
  return octokit;
}

/** Repeats all of `work`, where Octokit's own plugin would send a POST twice. */
export async function withRetries<T>(work: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      const pause = pauseBeforeRetry(error as RequestFailure, attempt);
      if (pause === undefined || attempt === ATTEMPTS) throw error;
      await delay(pause * 1000);
    }
  }
}

export function isPassing(error: unknown): boolean {
  return pauseBeforeRetry(error as RequestFailure, 1) !== undefined;
}

/** Why a write failed, with the `permission` that it needs if that is what was lacking. */
export function explain(error: unknown, permission: string, otherMend = ''): string {
  const isForbidden =
    (error as RequestFailure).status === 403 && !isPassing(error) && !/rate limit/i.test(messageOf(error));
  return isForbidden
    ? `the token may not write here. Give the job "${permission}: write"; runs from forks and Dependabot get a read-only token regardless${otherMend}`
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
