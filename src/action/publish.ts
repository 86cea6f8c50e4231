import { EXIT } from '../analysis/outcome';
import { messageOf, UsageError } from '../errors';
import { DEFAULT_GATE } from '../github/artifact-name';
import { linkTo, RunArtifacts } from '../github/artifacts';
import { StickyComments } from '../github/comment';
import { pullRequestsOf } from '../github/pull-requests';
import type { Results } from '../results/schema';
import type { Job } from './job';
import { log, logError } from './log';
import { measuringNotice, Notices, unfinishedNotice } from './notices';

/** Each is a comment, and the run decides how many there are. */
const MOST_GATES = 20;
const LONGEST_GATE_NAME = 200;

/** Comments for a run whose own token could not. Gives the exit code, which is about the commenting and not the verdict. */
export async function publish({ run: { trigger }, client, inputs, scratch }: Job): Promise<number> {
  if (!trigger || !client || !inputs.token)
    throw new UsageError('"mode: publish" needs the event workflow_run and a github-token. See docs/recipes.md#forks.');
  const { run, isPullRequest, hasEnded } = trigger;
  const errors: (string | undefined)[] = [];
  const note = (error: unknown): never[] => {
    errors.push(messageOf(error));
    return [];
  };
  const pullRequests = isPullRequest ? await pullRequestsOf(client, trigger).catch(note) : [];
  if (pullRequests.length === 0) log('No open pull request was found with the measured commit at its head.');

  const artifacts = new RunArtifacts(scratch, { run, token: inputs.token });
  const uploaded = hasEnded && pullRequests.length > 0 ? await artifacts.list().catch(note) : [];
  for (const artifact of uploaded.filter(({ shard }) => !shard).slice(0, MOST_GATES)) {
    for (const results of await artifacts.read(artifact).then((read) => [asPlainData(read)], note)) {
      for (const pullRequest of pullRequests) {
        const notices = new Notices(client, { ...run, pullRequest }, { ...inputs, gate: results.gate ?? DEFAULT_GATE });
        errors.push(...Object.values(await notices.conclude(results, linkTo(run, artifact.id))));
      }
    }
  }
  for (const pullRequest of inputs.comment ? pullRequests : []) {
    const notice = hasEnded ? unfinishedNotice(run) : measuringNotice(run);
    errors.push(await new StickyComments(client, run, pullRequest).outdate(notice, hasEnded));
  }
  const failures = errors.filter((error) => error !== undefined);
  for (const failure of failures) logError(failure);
  return failures.length > 0 ? EXIT.error : EXIT.ok;
}

/** The template is the one part that is not escaped, and here a stranger wrote it. */
function asPlainData(results: Results): Results {
  return {
    ...results,
    template: undefined,
    bisection: undefined,
    gate: results.gate?.replace(/[^ -~]/g, '?').slice(0, LONGEST_GATE_NAME),
  };
}
