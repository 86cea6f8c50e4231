import { readFileSync } from 'node:fs';
import * as z from 'zod';

/** The workflow run that the action is part of. */
export interface WorkflowRun {
  readonly owner: string;
  readonly repo: string;
  readonly apiUrl: string;
  /** Grows with every run in the repository. */
  readonly id: number;
  readonly url: string;
  /** Absent for pushes, schedules, dispatches and merge queues. */
  readonly pullRequest: number | undefined;
}

const event = z.object({ pull_request: z.object({ number: z.int() }) });

export function workflowRunOf(environment: NodeJS.ProcessEnv): WorkflowRun {
  const { GITHUB_REPOSITORY = '', GITHUB_RUN_ID, GITHUB_SERVER_URL, GITHUB_API_URL, GITHUB_EVENT_PATH } = environment;
  const [owner = '', repo = ''] = GITHUB_REPOSITORY.split('/');
  const id = Number(GITHUB_RUN_ID) || 0;
  return {
    owner,
    repo,
    id,
    apiUrl: GITHUB_API_URL || 'https://api.github.com',
    url: `${GITHUB_SERVER_URL || 'https://github.com'}/${GITHUB_REPOSITORY}/actions/runs/${id}`,
    pullRequest: GITHUB_EVENT_PATH ? pullRequestIn(GITHUB_EVENT_PATH) : undefined,
  };
}

function pullRequestIn(file: string): number | undefined {
  try {
    return event.safeParse(JSON.parse(readFileSync(file, 'utf8'))).data?.pull_request.number;
  } catch {
    return undefined;
  }
}
