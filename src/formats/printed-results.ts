import { mayBeAResult } from '../measure/field-names';
import type { Work } from '../measure/work';
import { documentIn, STARTS_AS_JSON } from './answer-documents';
import { Outcomes } from './outcomes';

/** A longer output is the data itself, and is compared by its size. */
const LONGEST_SUMMARY = 4000;
/** As a database's client prints a row, and as JSON has a member. */
const LABELLED_NUMBER =
  /^[ |]*([a-z][\w -]{0,39}?) *[|,\t] *(\d+(?:\.\d+)?)[ |\r]*$|"([a-z]\w{0,39})": *(\d+(?:\.\d+)?)(?=\s*[,}])/gim;

/** The outcomes and figures in the answer or the result of a query that a timed command prints. */
export function printedResultsIn(stdout: string): Pick<Work, 'kinds' | 'printedCounts'> {
  if (stdout.length > LONGEST_SUMMARY) return {};
  const outcomes = new Outcomes([]);
  if (STARTS_AS_JSON.test(stdout)) outcomes.addJson(documentIn(stdout, ''));
  const figures = Array.from(
    stdout.matchAll(LABELLED_NUMBER),
    ([, label, cell, key, member]) => [label ?? key ?? '', Number(cell ?? member)] as const,
  );
  return { kinds: outcomes.kinds, printedCounts: new Map(figures.filter(([name]) => mayBeAResult(name))) };
}
