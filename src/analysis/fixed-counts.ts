import { mayCountWork, tellsOfWork } from '../measure/field-names';
import type { Work } from '../measure/work';
import { plural } from '../words';
import { bySide, FEWEST_EVENTS, MOST_MOVED_SHARE, type Pair } from './difference';
import { rangeOf } from './interval';
import { LEAST_SHARE, STEADY } from './steady-loss';

// Counts of work that a program prints, and whose right value the baseline shows.

const RANGES = 10;
const LEAST_UNNAMED_COUNT = 100;

/** A count that hardly varies on the baseline is the size of the job, and does not go by its speed. */
export function shortOfAFixedCount(pairs: readonly Pair[]): string[] {
  const counts = pairs.map((pair) =>
    pair.map(
      ({ resultFields = [], printedCounts = [], executions = 1 }) =>
        new Map(
          [...[...resultFields].filter(([name]) => tellsOfWork(name)), ...printedCounts].map(([name, count]) => [
            name,
            count / executions,
          ]),
        ),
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

/** Output that counts no failures may leave them out. A load that goes by the clock has another count in each run. */
export function shortOfFixedRequests(pairs: readonly Pair[]): string[] {
  const [usual, own] = bySide(pairs, ({ requests }) => requests);
  const [all, least] = [Math.max(...usual), Math.min(...own)];
  const isFixed =
    pairs.length >= STEADY.rounds &&
    rangeOf(usual) === 0 &&
    pairs.every(([{ errors, printedStatuses }]) => printedStatuses && errors === undefined);
  return isFixed && all - least >= Math.max(FEWEST_EVENTS, MOST_MOVED_SHARE * all)
    ? [`${plural(least, 'answer')} against ${all.toLocaleString('en-US')} in each of the baseline's runs`]
    : [];
}

/** A suite that stops early loses its later results and their names. A faster job prints fewer lines of progress, in the same words. */
export function shortOfFixedResults(pairs: readonly Pair[]): string[] {
  const [usual, own] = bySide(pairs, ({ printed, executions = 1 }) => (printed?.values ?? Number.NaN) / executions);
  const [all = 0] = usual;
  const wordsOf = ({ printed, executions = 1 }: Work): number => (printed?.words ?? Number.NaN) / executions;
  const lacksWords = pairs.map(([first, second]) => wordsOf(second) < wordsOf(first));
  const short = own.find((count, at) => count < all && lacksWords[at]);
  return pairs.length >= STEADY.rounds && rangeOf(usual) === 0 && short !== undefined
    ? [`${plural(short, 'result')} against ${all.toLocaleString('en-US')} in each of the baseline's runs`]
    : [];
}

/** As in `{"sent": 200, "acked": 170}`, where the baseline's two are equal however large the job is. */
export function shortOfItsEqual(pairs: readonly Pair[]): string[] {
  const names = pairs.length < STEADY.rounds ? [] : [...(pairs[0]?.[0].resultFields?.keys() ?? [])];
  const read = ({ resultFields }: Work, name: string): number => resultFields?.get(name) ?? Number.NaN;
  // A setting, which the gate may change, is seldom so large.
  const isCount = (name: string): boolean =>
    tellsOfWork(name) || (mayCountWork(name) && pairs.every(([first]) => read(first, name) >= LEAST_UNNAMED_COUNT));
  for (const part of names.filter(isCount)) {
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
