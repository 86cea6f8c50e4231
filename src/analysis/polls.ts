import type { Checks, Work } from '../measure/work';
import type { Pair } from './difference';

/**
 * A script asks less often whether a job is done if the job gets faster, so those requests are left out of the comparison.
 * They stay in if the side polls more, or if its jobs are done at once.
 */
export function withoutPolls(pairs: readonly Pair[]): readonly Pair[] {
  const isFaster = pairs.every((pair) => {
    const [usual = 0, own = 0] = pair.map((work) => pollsIn(work) / (work.iterations ?? Number.NaN));
    return own > 0 && own < usual;
  });
  return isFaster ? pairs.map(([first, second]) => [withoutOwnPolls(first), withoutOwnPolls(second)]) : pairs;
}

const sumOf = (counts: Checks['polls']): number => [...(counts?.values() ?? [])].reduce((sum, each) => sum + each, 0);

function pollsIn({ byEndpoint }: Work): number {
  return [...(byEndpoint?.values() ?? [])].reduce((sum, { polls }) => sum + sumOf(polls), 0);
}

function less(statuses: Checks['statuses'], polls: Checks['polls']): Checks['statuses'] {
  const left = [...(statuses ?? [])].map(([status, count]) => [status, count - (polls?.get(status) ?? 0)] as const);
  return statuses && new Map(left.filter(([, count]) => count > 0));
}

/** The samples do not say how much of the bytes, checks and time went to polls, so those are not compared for each request. */
function withoutOwnPolls(work: Work): Work {
  const endpoints = [...(work.byEndpoint ?? [])];
  return {
    ...work,
    ...{ bytes: undefined, checks: undefined, requestMs: undefined, iterationMs: undefined, offeredMs: undefined },
    requests: work.requests - pollsIn(work),
    statuses: endpoints.reduce((left, [, { polls }]) => less(left, polls), work.statuses),
    byEndpoint: new Map(
      endpoints.map(([name, each]) => [
        name,
        { ...each, total: each.total - sumOf(each.polls), statuses: less(each.statuses, each.polls) },
      ]),
    ),
  };
}
