import { tellsOfWork } from '../measure/field-names';
import type { Work } from '../measure/work';
import { FEWEST_EVENTS, type Pair } from './difference';
import { rangeOf } from './interval';
import { LEAST_SHARE, STEADY } from './steady-loss';

// Counts of work that a program prints, and whose right value the baseline shows.

const RANGES = 10;

/** A count that hardly varies on the baseline is the size of the job, and does not go by its speed. */
export function shortOfAFixedCount(pairs: readonly Pair[]): string[] {
  const counts = pairs.map((pair) =>
    pair.map(
      ({ resultFields = [], printedCounts = [] }) =>
        new Map([...[...resultFields].filter(([name]) => tellsOfWork(name)), ...printedCounts]),
    ),
  );
  const found = [...(counts[0]?.[0]?.keys() ?? [])].flatMap((name) => {
    const all = counts.map(([first]) => first?.get(name) ?? Number.NaN);
    const usual = Math.min(...all);
    const least = Math.min(...counts.map(([, second]) => second?.get(name) ?? usual));
    return pairs.length >= STEADY.rounds && usual - least > Math.max(LEAST_SHARE * usual, RANGES * rangeOf(all))
      ? `"${name}" at ${least.toLocaleString('en-US')} against ${usual.toLocaleString('en-US')}`
      : [];
  });
  return found.slice(0, 1);
}

/** As in `{"sent": 200, "acked": 170}`, where the baseline's two are equal however large the job is. */
export function shortOfItsEqual(pairs: readonly Pair[]): string[] {
  const names = pairs.length < STEADY.rounds ? [] : [...(pairs[0]?.[0].resultFields?.keys() ?? [])];
  const read = ({ resultFields }: Work, name: string): number => resultFields?.get(name) ?? Number.NaN;
  for (const part of names.filter(tellsOfWork)) {
    for (const whole of names.filter((name) => pairs.every(([first]) => read(first, name) === read(first, part)))) {
      const [, own] =
        pairs.find(
          ([, second]) =>
            read(second, whole) - read(second, part) >= Math.max(FEWEST_EVENTS, LEAST_SHARE * read(second, whole)),
        ) ?? [];
      if (own)
        return [
          `"${part}" at ${read(own, part)} beside "${whole}" at ${read(own, whole)}, which are equal on the baseline`,
        ];
    }
  }
  return [];
}
