import type { StartLog } from '../measure/system-state';
import type { Work } from '../measure/work';
import { shortOfAFixedCount } from './fixed-counts';
import type { RunPair } from './log-differences';
import { errorsIn } from './output-differences';
import { STEADY } from './steady-loss';

/** A smaller number may be a time in whole milliseconds, which repeats by chance. */
const LEAST_COUNT = 20;

/** A system that comes up without its rules or its data has less to do. A start may meet an error by chance, but not every time. */
export function startDifference(role: string, runs: readonly RunPair[]): string | undefined {
  const pairs = runs.flatMap((pair): [StartLog, StartLog][] => {
    const [first, second] = pair.map(({ system }) => system?.parts.get(role)?.start);
    return first && second ? [[first, second]] : [];
  });
  if (pairs.length < STEADY.rounds) return undefined;
  const isNew = (message: string): boolean =>
    pairs.every(
      ([{ logged: usual }, { logged: own }]) =>
        own?.byMessage?.has(message) && !usual?.byMessage?.has(message) && own.count > (usual?.count ?? 0),
    );
  const [, error] = [...(pairs[0]?.[1].logged?.byMessage ?? [])].find(([message]) => isNew(message)) ?? [];
  if (error) return `${errorsIn(`the log of ${role} before the load`, error)} against none`;
  const [count] = shortOfAFixedCount(pairs.map(([usual, own]) => [largeCounts(usual), { requests: 0, ...own }]));
  return count && `${count} in the log of ${role} before the load`;
}

export function largeCounts({ printedCounts }: StartLog): Work {
  return {
    requests: 0,
    printedCounts: new Map([...(printedCounts ?? [])].filter(([, count]) => count >= LEAST_COUNT)),
  };
}
