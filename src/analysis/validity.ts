import { referencesIn } from '../measure/formula';
import { type CellRecord, haveSameLabels, type LoadReport, type MetricReading } from '../measure/observations';
import { type Attempts, describesFailures } from '../measure/requests';
import { parseShare } from '../measure/units';
import { plural } from '../words';
import {
  brokenEndpoint,
  droppedSessions,
  hungRequests,
  lostReplicas,
  moreFailedChecks,
  moreFailedStatuses,
  stuckUsers,
} from './hidden-failures';
import type { MaxErrors, Metric } from './metric';
import { mixedUnits, pairsOf } from './same-work';
import { brokenContainer } from './system-differences';

/** One metric's number in one run. */
export interface Sample extends MetricReading {
  readonly variant: string;
  readonly round: number;
  /** Why the number, though present, must not be judged. */
  readonly invalid?: string;
}

/** One metric's numbers in the rounds that every variant has finished. */
export interface Samples {
  readonly samples: readonly Sample[];
  readonly rounds: number;
}

const DEFAULT_MAX_ERRORS = '1%';

/** `maxErrors` is by benchmark. */
export function samplesOf(
  metric: Metric,
  { observations, rounds }: Pick<CellRecord, 'observations' | 'rounds'>,
  maxErrors: ReadonlyMap<string, MaxErrors>,
): Samples {
  const references = referencesIn(metric.formula);
  const names = references.map(({ name }) => name);
  // A count of failures stays meaningful when there are many.
  const isAboutFailures =
    names.some(describesFailures) && names.every((name) => describesFailures(name) || name === 'requests');
  const finishedRuns = observations.filter(({ round }) => round <= rounds);
  const broken = new Map(
    metric.variants.map((variant) => [variant, brokenContainer(finishedRuns, metric.baseline, variant)]),
  );
  const samples = observations.flatMap((observation): Sample[] => {
    const { variant, round, readings, loads } = observation;
    const reading = readings.get(metric.label);
    if (!reading || round > rounds || !haveSameLabels(observation, metric)) return [];
    const [invalid] = references.flatMap(({ benchmark, name }) => {
      const load = loads.get(benchmark);
      if (!load || load.isCut) return [];
      const allowed = allowanceOf(maxErrors.get(benchmark), variant);
      const overAllowance = tooManyErrors(load.attempts, allowed);
      const isCounted = isAboutFailures && countedRequests(load);
      // A count of failed requests says nothing of the failures that it leaves out.
      if (isCounted && (overAllowance || names.some((each) => each.startsWith('checks')))) return [];
      const finished = mayHideFailures(load) ? finishedRuns : [];
      const pairs = pairsOf(finished, benchmark, metric.baseline, variant);
      // A team that allows more errors may be shedding one endpoint on purpose.
      const mindsEndpoints = !isCounted && allowed === DEFAULT_MAX_ERRORS && load.work?.byEndpoint?.size !== 1;
      const reason =
        load.flaw ??
        mixedUnits(pairs, name) ??
        (mindsEndpoints ? brokenEndpoint(pairs) : undefined) ??
        overAllowance ??
        moreFailedChecks(pairs, parseShare(allowed) ?? 0) ??
        moreFailedStatuses(pairs, parseShare(allowed) ?? 0) ??
        droppedSessions(pairs, parseShare(allowed) ?? 0) ??
        stuckUsers(pairs) ??
        hungRequests(pairs) ??
        lostReplicas(pairs, name);
      return reason ? `in ${load.source}, ${reason}` : [];
    });
    return [{ ...reading, variant, round, invalid: invalid ?? broken.get(variant) }];
  });
  return { samples, rounds };
}

/** Comparing the sides' work is slow in a large sweep, and most loads give no cause. */
function mayHideFailures({ work, attempts }: LoadReport): boolean {
  const tallies = [
    work?.checks,
    work?.printedStatuses,
    work?.failedAfterLoad,
    work?.outcomes,
    ...(work?.ownFailures?.values() ?? []),
    ...(work?.replicas?.values() ?? []),
    ...attempts,
  ];
  const mayHang = work?.stuck || work?.omitsHangs || (work?.offeredMs && work.cutOff !== 0);
  return tallies.some((each) => each?.failed) || Boolean(mayHang || work?.units || work?.sessionsByMessages?.size);
}

function countedRequests({ flaw, attempts }: LoadReport): boolean {
  return !flaw && attempts.every(({ noun, total }) => noun === 'request' && total > 0);
}

function allowanceOf(setting: MaxErrors, variant: string): string {
  return (typeof setting === 'object' ? setting[variant] : setting) ?? DEFAULT_MAX_ERRORS;
}

/** Fast failures look like a win. */
function tooManyErrors(attempts: readonly Attempts[], written: string): string | undefined {
  for (const { total, failed, noun, example } of attempts) {
    if (total === 0) return `there was no traffic: not one ${noun} was completed`;
    if (failed / total <= (parseShare(written) ?? 0) + 1e-12) continue;
    const hint = /refused/i.test(example ?? '') ? '; if the server was still starting, add a wait step' : '';
    return `${failed.toLocaleString('en-US')} of ${plural(total, noun)} failed${example ? ` (${example})` : ''}, which is over max-errors (${written})${hint}`;
  }
  return undefined;
}
