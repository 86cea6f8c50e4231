import type { Checks, Work } from '../measure/work';
import type { Pair } from './difference';
import { LEAST_SHARE } from './steady-loss';

const BUSY = [409, 423, 429, 503];
/** A job's result may be not found yet, or asked for too early. */
const WORTH_A_RETRY = [...BUSY, 404, 425];

/**
 * A script polls or retries less often if the system gets faster, so those requests are left out of the comparison.
 * They stay in if the side needs more of them, or if its jobs are done at once.
 */
export function withoutPolls(pairs: readonly Pair[]): readonly Pair[] {
  const retried = pairs.map(([first, second]): Pair => [withRetries(first, first), withRetries(second, first)]);
  const fewer = [...(retried.every(hasEqualResults) ? [retried] : []), pairs].find((all) => all.every(hasFewerPolls));
  return (
    fewer?.map(withoutLoggedRetries).map(([first, second]) => [withoutOwnPolls(first), withoutOwnPolls(second)]) ??
    pairs
  );
}

/** A script may log each retry as a failure. */
function withoutLoggedRetries([first, second]: Pair): Pair {
  const hasFewer = (second.logged?.count ?? 0) < (first.logged?.count ?? 0);
  return hasFewer
    ? [
        { ...first, logged: undefined },
        { ...second, logged: undefined },
      ]
    : [first, second];
}

function hasFewerPolls(pair: Pair): boolean {
  const [usual = 0, own = 0] = pair.map((work) => pollsIn(work) / (work.iterations ?? Number.NaN));
  const statuses = [...(pair[0].byEndpoint?.values() ?? [])].flatMap(({ polls }) => [...(polls?.keys() ?? [])]);
  return own < usual && (own > 0 || statuses.every((status) => BUSY.includes(status)));
}

/** A refusal that the script asked again after takes nothing from an iteration's good answers. */
function hasEqualResults(pair: Pair): boolean {
  const [usual = 0, own = 0] = pair.map((work) => (work.requests - pollsIn(work)) / (work.iterations ?? Number.NaN));
  return Math.abs(own / usual - 1) < LEAST_SHARE;
}

/** Only a status that the baseline gets there too is taken for a reason to retry. */
function withRetries(work: Work, baseline: Work): Work {
  const endpoints = [...(work.byEndpoint ?? [])].map(([name, each]): [string, Checks] => {
    const usual = baseline.byEndpoint?.get(name)?.statuses;
    const refusals = [...(each.statuses ?? [])].filter(
      ([status]) => WORTH_A_RETRY.includes(status) && usual?.has(status),
    );
    return [name, { ...each, polls: new Map([...(each.polls ?? []), ...refusals]) }];
  });
  return { ...work, byEndpoint: new Map(endpoints) };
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
