import { referencesIn } from '../measure/formula';
import { type CellRecord, haveSameLabels, type LoadReport, type MetricReading } from '../measure/observations';
import { type Attempts, describesFailures } from '../measure/requests';
import { parseShare } from '../measure/units';
import { plural } from '../words';
import { brokenEndpoint, hungRequests, moreFailedChecks } from './hidden-failures';
import type { MaxErrors, Metric } from './metric';
import { pairsOf } from './same-work';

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
  const samples = observations.flatMap((observation): Sample[] => {
    const { variant, round, readings, loads } = observation;
    const reading = readings.get(metric.label);
    if (!reading || round > rounds || !haveSameLabels(observation, metric)) return [];
    const [invalid] = references.flatMap(({ benchmark }) => {
      const load = loads.get(benchmark);
      if (!load || (isAboutFailures && countedRequests(load))) return [];
      const allowed = allowanceOf(maxErrors.get(benchmark), variant);
      const mayHide =
        load.work?.checks?.failed ||
        (load.work?.offeredMs && load.work.cutOff !== 0) ||
        load.attempts.some(({ failed }) => failed);
      const finished = mayHide ? observations.filter((each) => each.round <= rounds) : [];
      const pairs = pairsOf(finished, benchmark, metric.baseline, variant);
      const reason =
        load.flaw ??
        // A team that allows more errors may be shedding one endpoint on purpose.
        (allowed === DEFAULT_MAX_ERRORS && load.work?.byEndpoint?.size !== 1 ? brokenEndpoint(pairs) : undefined) ??
        tooManyErrors(load.attempts, allowed) ??
        moreFailedChecks(pairs, parseShare(allowed) ?? 0) ??
        hungRequests(pairs);
      return reason ? `in ${load.source}, ${reason}` : [];
    });
    return [{ ...reading, variant, round, invalid }];
  });
  return { samples, rounds };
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
