import { readFileSync } from 'node:fs';
import * as z from 'zod';

/** The workflow run that the action is part of. */
export interface WorkflowRun {
  readonly owner: string;
  readonly repo: string;
  readonly serverUrl: string;
  readonly apiUrl: string;
  /** Grows with every run in the repository. */
  readonly id: number;
  readonly attempt: number;
  readonly url: string;
  /** Known only of a run that triggered this one. */
  readonly workflowId?: number;
  /** Why this job cannot upload or fetch artifacts, if it cannot. */
  readonly lacksArtifacts?: string;
  readonly trigger?: Trigger;
  readonly event: string;
  /** The branch that it runs on, and the repository's default one where the event tells it. */
  readonly branch: string | undefined;
  readonly defaultBranch: string | undefined;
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

/** The other run that a workflow_run event is about. */
export interface Trigger {
  readonly run: WorkflowRun;
  readonly isPullRequest: boolean;
  readonly hasEnded: boolean;
  /** As owner/name. */
  readonly headRepository: string;
  readonly headBranch: string;
}

const commit = z.object({ sha: z.string().optional() }).optional();
const event = z.object({
  pull_request: z
    .object({ number: z.int(), head: commit, base: commit, labels: z.array(z.object({ name: z.string() })).optional() })
    .optional(),
  merge_group: z.object({ head_sha: z.string(), base_sha: z.string(), head_ref: z.string() }).partial().optional(),
  before: z.string().optional(),
  repository: z.object({ default_branch: z.string().optional() }).optional(),
  workflow_run: z
    .object({
      id: z.int(),
      workflow_id: z.int(),
      event: z.string(),
      status: z.string(),
      head_sha: z.string(),
      head_branch: z.string().nullable(),
      head_repository: z.object({ full_name: z.string() }).nullable(),
    })
    .optional(),
});

export function workflowRunOf(environment: NodeJS.ProcessEnv): WorkflowRun {
  const { GITHUB_REPOSITORY = '', GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT, GITHUB_API_URL, GITHUB_SHA } = environment;
  const server = environment.GITHUB_SERVER_URL || 'https://github.com';
  const [owner = '', repo = ''] = GITHUB_REPOSITORY.split('/');
  const numbered = (id: number): { id: number; url: string } => ({
    id,
    url: `${server}/${GITHUB_REPOSITORY}/actions/runs/${id}`,
  });
  const {
    pull_request: pull,
    merge_group: group,
    before,
    repository,
    workflow_run: other,
  } = eventIn(environment.GITHUB_EVENT_PATH);
  const run: WorkflowRun = {
    owner,
    repo,
    ...numbered(Number(GITHUB_RUN_ID) || 0),
    attempt: Number(GITHUB_RUN_ATTEMPT) || 1,
    apiUrl: GITHUB_API_URL || 'https://api.github.com',
    event: environment.GITHUB_EVENT_NAME ?? '',
    serverUrl: server,
    branch: /^refs\/heads\/(.+)/.exec(environment.GITHUB_REF ?? '')?.[1],
    defaultBranch: repository?.default_branch,
    lacksArtifacts: whyNoArtifacts(server, environment),
    pullRequest: pull?.number,
    queued: Number(/\/pr-(\d+)-\w+$/.exec(group?.head_ref ?? '')?.[1]) || undefined,
    labels: pull?.labels?.map(({ name }) => name) ?? [],
    // For a pull request, GITHUB_SHA is the test merge commit.
    headSha: pull ? pull.head?.sha : (group?.head_sha ?? GITHUB_SHA),
    // A branch's first push has only zeros before it.
    baseSha: pull ? pull.base?.sha : (group?.base_sha ?? (/[^0]/.test(before ?? '') ? before : undefined)),
  };
  if (!other) return run;
  const trigger = {
    run: { ...run, ...numbered(other.id), workflowId: other.workflow_id, headSha: other.head_sha },
    isPullRequest: other.event === 'pull_request',
    hasEnded: other.status === 'completed',
    headRepository: other.head_repository?.full_name ?? '',
    headBranch: other.head_branch ?? '',
  };
  return { ...run, trigger };
}

function whyNoArtifacts(server: string, { ACTIONS_RUNTIME_TOKEN }: NodeJS.ProcessEnv): string | undefined {
  if (!/^github\.com$|\.(ghe\.com|localhost)$/.test(new URL(server).hostname))
    return 'GitHub Enterprise Server does not take artifacts from this action';
  return ACTIONS_RUNTIME_TOKEN ? undefined : 'This runner has no artifact service';
}

function eventIn(file: string | undefined): z.output<typeof event> {
  try {
    return event.safeParse(JSON.parse(readFileSync(file ?? '', 'utf8'))).data ?? {};
  } catch {
    return {};
  }
}
