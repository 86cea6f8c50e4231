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
  /** The pull request that a merge queue is testing. */
  readonly queued: number | undefined;
  /** As they were when the event happened. */
  readonly labels: readonly string[];
  readonly headSha: string | undefined;
  /** What the change is on top of; absent for schedules and dispatches. */
  readonly baseSha: string | undefined;
}

const commit = z.object({ sha: z.string().optional() }).optional();
const event = z.object({
  pull_request: z
    .object({ number: z.int(), head: commit, base: commit, labels: z.array(z.object({ name: z.string() })).optional() })
    .optional(),
  merge_group: z.object({ head_sha: z.string(), base_sha: z.string(), head_ref: z.string() }).partial().optional(),
  before: z.string().optional(),
});

export function workflowRunOf(environment: NodeJS.ProcessEnv): WorkflowRun {
  const {
    GITHUB_REPOSITORY = '',
    GITHUB_RUN_ID,
    GITHUB_SERVER_URL,
    GITHUB_API_URL,
    GITHUB_EVENT_PATH,
    GITHUB_SHA,
  } = environment;
  const [owner = '', repo = ''] = GITHUB_REPOSITORY.split('/');
  const id = Number(GITHUB_RUN_ID) || 0;
  const { pull_request: pull, merge_group: group, before } = eventIn(GITHUB_EVENT_PATH);
  return {
    owner,
    repo,
    id,
    apiUrl: GITHUB_API_URL || 'https://api.github.com',
    url: `${GITHUB_SERVER_URL || 'https://github.com'}/${GITHUB_REPOSITORY}/actions/runs/${id}`,
    pullRequest: pull?.number,
    queued: Number(/\/pr-(\d+)-\w+$/.exec(group?.head_ref ?? '')?.[1]) || undefined,
    labels: pull?.labels?.map(({ name }) => name) ?? [],
    // For a pull request, GITHUB_SHA is the test merge commit.
    headSha: pull ? pull.head?.sha : (group?.head_sha ?? GITHUB_SHA),
    // A branch's first push has only zeros before it.
    baseSha: pull ? pull.base?.sha : (group?.base_sha ?? (/[^0]/.test(before ?? '') ? before : undefined)),
  };
}

function eventIn(file: string | undefined): z.output<typeof event> {
  try {
    return event.safeParse(JSON.parse(readFileSync(file ?? '', 'utf8'))).data ?? {};
  } catch {
    return {};
  }
}
