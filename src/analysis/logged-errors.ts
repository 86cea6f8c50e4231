import type { Observation } from '../measure/observations';
import type { Warning } from '../warnings';
import { plural } from '../words';
import { FAILURE_FACTOR } from './work-differences';

const FEWEST_IN_ALL_ROUNDS = 3;

/** A system may catch its own failure and answer 200, so that only its log tells. */
export function loggedErrors(
  observations: readonly Observation[],
  [baseline = '', ...others]: readonly string[],
): Warning[] {
  const runsOf = (side: string): Observation[] =>
    observations.filter(
      ({ variant, labels, logged }) => variant === side && logged && Object.keys(labels).length === 0,
    );
  const usual = runsOf(baseline);
  return others.flatMap((other): Warning[] => {
    const pairs = runsOf(other).flatMap((run, at) => (usual[at] ? [[usual[at], run] as const] : []));
    const [first, second] = pairs.at(-1) ?? [];
    const total = pairs.reduce((sum, [, run]) => sum + countIn(run), 0);
    // A start may log an error by chance, so it takes every round.
    if (!first || !second || total < FEWEST_IN_ALL_ROUNDS || !pairs.every(hasFarMore)) return [];
    const example = second.logged?.example ? `, such as "${second.logged.example}"` : '';
    const message = `The system logged ${plural(countIn(second), 'error')} in a run of ${other}${example}, against ${countIn(first).toLocaleString('en-US')} on ${baseline}. If it hides a failure behind a good answer, its times cannot be compared.`;
    return [{ code: 'different-work', message }];
  });
}

/** A faster side gets more requests, and so logs more of what both log. */
function hasFarMore([first, second]: readonly [Observation, Observation]): boolean {
  const pace = requestsIn(second) / requestsIn(first);
  return countIn(second) > FAILURE_FACTOR * countIn(first) * (Number.isFinite(pace) ? Math.max(1, pace) : 1);
}

function countIn({ logged }: Observation): number {
  return logged?.count ?? 0;
}

function requestsIn({ loads }: Observation): number {
  return [...loads.values()].reduce((total, { work }) => total + (work?.requests ?? 0), 0);
}
