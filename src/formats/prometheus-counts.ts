import { groupsOf, sumsOf } from '../groups';
import {
  fallsShort,
  isOutcome,
  marksFailure,
  mayCountWork,
  tellsOfBacklog,
  tellsOfFailure,
  tellsOfLookups,
} from '../measure/field-names';
import type { Sample } from './prometheus';

// What a scrape's series count, as far as their names and labels tell.

export interface Count extends Sample {
  readonly name: string;
  /** Its labels, as the scrape has them. */
  readonly written: string;
  readonly isCounter: boolean;
}

export interface SortedCounts {
  /** Every count whose name or labels tell of a failure, by the series as it was written. */
  readonly failures: ReadonlyMap<string, Sample & { readonly name: string }>;
  /** The counters of work by their name, since labels may differ between the sides, and the backlogs by their series. */
  readonly counts: ReadonlyMap<string, number>;
  /** The other counters that have a label for how the work went, as in `replies_total{rcode="NXDOMAIN"}`. */
  readonly outcomes: ReadonlyMap<string, number>;
}

/** A gauge such as store_items, but not one of what is only passing through. */
const COUNTS_WHAT_IS_KEPT = /^(?!.*(activ|flight|run|queue|buffer|progress)).*_(items|keys|entries|records|documents)$/;
const OF_AN_OUTCOME = /(code|status|outcome|result)$/i;
const HAS_OUTCOME = /\b(status|state|outcome|result)="[a-z]/i;

export function sortedCounts(all: readonly Count[]): SortedCounts {
  const failures = failuresAmong(all);
  const rest = all.filter((each) => !failures.has(seriesName(each)));
  return { failures, counts: workAndBacklogsAmong(rest), outcomes: outcomesAmong(rest) };
}

function outcomesAmong(counts: readonly Count[]): SortedCounts['outcomes'] {
  return sumsOf(
    counts.flatMap(({ name, labels, isCounter, value }) =>
      Object.entries(isCounter && Number.isFinite(value) ? labels : {})
        .filter(([label]) => OF_AN_OUTCOME.test(label))
        .map(([label, text]): [string, number] => [`${name}{${label}="${text}"}`, value]),
    ),
  );
}

function seriesName({ name, written }: Count): string {
  return written ? `${name}{${written}}` : name;
}

function workAndBacklogsAmong(counts: readonly Count[]): SortedCounts['counts'] {
  const isWatched = (word: string): boolean => tellsOfBacklog(word) || tellsOfLookups(word);
  return sumsOf(
    counts.flatMap((each): [string, number][] => {
      const { name, labels, isCounter, value } = each;
      if (!Number.isFinite(value)) return [];
      if (isWatched(name)) return [[name, value]];
      const state = Object.entries(labels).find(([label, text]) => isOutcome(label, text) && isWatched(text));
      if (state) return [[`${name}{${state[0]}="${state[1]}"}`, value]];
      return (isCounter || COUNTS_WHAT_IS_KEPT.test(name)) && mayCountWork(name) ? [[name, value]] : [];
    }),
  );
}

function failuresAmong(counts: readonly Count[]): SortedCounts['failures'] {
  const failed = groupsOf(counts, ({ name }) => name).flatMap((same) => {
    const outcomes = [
      ...new Set(
        same.flatMap(({ isCounter, written, labels }) =>
          isCounter && HAS_OUTCOME.test(written) ? Object.values(labels) : [],
        ),
      ),
    ];
    // Whatever it is called, a label that can be "ok" holds an outcome.
    const withSuccess = new Set(
      same.flatMap(({ isCounter, labels }) =>
        Object.keys(labels).filter((label) => isCounter && /^(ok|success)$/i.test(labels[label] ?? '')),
      ),
    );
    const isFailure = ([label, text]: [string, string]): boolean =>
      marksFailure(label, text) ||
      (withSuccess.has(label) ? fallsShort('outcome', text, ['ok']) : fallsShort(label, text, outcomes));
    return same.filter(
      ({ name, written, labels }) =>
        // A label's name says nothing, as in error="false".
        tellsOfFailure(`${name} ${written.replace(/[\w.]+\s*=/g, '')}`) || Object.entries(labels).some(isFailure),
    );
  });
  return new Map(failed.map((each) => [seriesName(each), each]));
}

/** Whether a selector picks failures out, by their name or by leaving the successes out. */
export function namesFailures(selector: string): boolean {
  return (
    tellsOfFailure(selector) ||
    HAS_OUTCOME.test(selector) ||
    /(status|code)\w*\s*=~?\s*["']\W*[45]|![=~]/.test(selector)
  );
}
