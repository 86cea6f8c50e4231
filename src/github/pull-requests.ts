import type { Client } from './client';
import type { Trigger } from './event';

/**
 * The open pull requests whose head is the commit that a run measured, and so none once there is a newer push.
 * The event's own list is empty for forks.
 */
export async function pullRequestsOf(client: Client, { run, headRepository, headBranch }: Trigger): Promise<number[]> {
  const { owner, repo, headSha } = run;
  const head = `${headRepository.split('/')[0]}:${headBranch}`;
  const pulls = await client.call((octokit) =>
    octokit.paginate(octokit.rest.pulls.list, { owner, repo, head, state: 'open', per_page: 100 }),
  );
  return pulls
    .filter((pull) => pull.head.sha === headSha && pull.head.repo?.full_name === headRepository)
    .map(({ number }) => number);
}
