import { mayCountWork } from '../measure/field-names';
import { BARE_NUMBER, type Work } from '../measure/work';
import { countDifferences } from './count-differences';
import { isInAThird, type Pair, paceOf, statusName } from './difference';
import { shortOfAFixedCount } from './fixed-counts';
import { type RunPair, requestsIn } from './log-differences';
import { errorsIn } from './output-differences';
import { largeCounts } from './start-differences';
import { LEAST_SHARE } from './steady-loss';

// A step that seeds, disturbs or checks the system may print that it failed, and still exit with 0.

export function stepDifferences(runs: readonly RunPair[]): string[] {
  const commands = new Set(runs.flatMap(([{ steps }]) => [...(steps?.keys() ?? [])]));
  return [...commands].flatMap((command) => {
    const pairs = runs.flatMap((pair): Pair[] => {
      const [first, second] = pair.map(
        (run) => run.steps?.has(command) && { ...run.steps.get(command), requests: requestsIn(run) },
      );
      return first && second ? [[first, second]] : [];
    });
    const place = `the output of the step "${command}"`;
    const [lost] = [...lostStatus(pairs), ...lostCounts(pairs)];
    return newError(place, pairs) ?? (lost ? `${lost} in ${place}` : []);
  });
}

/** One round may have it by chance. */
function isNew(pairs: readonly Pair[], has: (work: Work) => boolean | undefined): boolean {
  const rounds = pairs.filter(([, second]) => has(second)).length;
  return rounds >= Math.min(2, pairs.length) && isInAThird(rounds, pairs) && !pairs.some(([first]) => has(first));
}

/** An error that is only reworded adds nothing to their number. */
function newError(place: string, pairs: readonly Pair[]): string | undefined {
  const usual = Math.max(...pairs.map(([{ logged }]) => logged?.count ?? 0));
  const [, error] =
    pairs
      .flatMap(([, { logged }]) => [...(logged?.byMessage ?? [])])
      .find(([message]) => isNew(pairs, ({ logged }) => logged?.byMessage?.has(message) && logged.count > usual)) ?? [];
  return error && `${errorsIn(place, error)} against none`;
}

function lostStatus(pairs: readonly Pair[]): string[] {
  return pairs
    .flatMap(([, { statuses }]) => [...(statuses?.keys() ?? [])])
    .filter((status) => status >= 400 && isNew(pairs, ({ statuses }) => statuses?.has(status)))
    .map(statusName);
}

/** A count is either the size of a job, or goes by the requests, of which a slower side gets fewer. */
function lostCounts(pairs: readonly Pair[]): string[] {
  const atSamePace = pairs.map((pair): Pair => {
    const scaled = [...(pair[1].printedCounts ?? [])].map(([name, count]): [string, number] => {
      const usual = pair[0].printedCounts?.get(name) ?? 0;
      return [name, count < usual * paceOf(pair) * (1 - LEAST_SHARE) ? count : usual];
    });
    return [largeCounts(pair[0]), { ...pair[1], printedCounts: new Map(scaled) }];
  });
  const isAlwaysPrinted = ([name]: readonly [string, number]): boolean =>
    name !== BARE_NUMBER && mayCountWork(name) && pairs.flat().every(({ printedCounts }) => printedCounts?.has(name));
  const asCounts = ({ requests, printedCounts }: Work): Work => ({
    requests,
    systemCounts: new Map([...(printedCounts ?? [])].filter(isAlwaysPrinted)),
  });
  return [
    ...shortOfAFixedCount(atSamePace),
    // These are its backlogs.
    ...countDifferences(pairs),
    ...countDifferences(pairs.map(([first, second]) => [asCounts(first), asCounts(second)])),
  ];
}
