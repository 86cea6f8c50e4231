import { hash } from 'node:crypto';
import { sumsOf, tally } from '../groups';
import { isStepOnTheWay, mayCountWork, tellsOfWork } from '../measure/field-names';
import { countsBesideWords } from './printed-counts';
import { namedStatusesIn } from './printed-statuses';

// In a log, each line tells of its own share of the work, so the counts are added up.

const LONGEST_LINE = 1000;
const MOST_PATHS = 2000;
const REQUEST = /\b(GET|POST|PUT|PATCH|DELETE) \/[^\s"]*/;
const OF_A_READ = /\b(GET|HEAD|SELECT|[Qq]uery|[Ll]ookup|miss|MISS|from (the )?(db|DB|database|origin|upstream))\b/;
const OF_A_WRITE = /\b(POST|PUT|PATCH|DELETE)\b/;
/** In "GET /items 200", the number counts no items. */
const PATH_AND_STATUS = /(?<=^|\s)\/\S* [1-5]\d\d\b/;
/** Of a Prometheus counter. */
const LABELS = /(?<=_total)\{[^}]*\}/;
const OF_DEBUGGING = /\b(DEBUG|TRACE|DBG)\b|\[(debug|trace)\]|level"? ?[:=] ?"?(debug|trace|[12]0)\b/;
const BATCH_SIZE = /\bbatch.*?(?:size|count|\bn)"? ?[:=] ?(\d+)/i;
const OF_A_JOB =
  /\b(stored|saved|recorded|written|inserted|persisted|processed|handled|delivered|sent|published|indexed|completed|finished|done|acked)\b/i;

const OUTCOME = /\b(outcome|result|status)"? ?[:=] ?"?([a-z_]{2,30})\b/i;

const OF_A_JOB_UNDER_WAY = /\b(job|task|order|event|processing|handling|consum|receiv)/i;

/** A cache saves reads on purpose, so fewer of these lines are no work left undone. An answer's line need not name its method. */
export function tellsOfARead(line: string): boolean {
  return OF_A_READ.test(line) || (!OF_A_WRITE.test(line) && namedStatusesIn(line).length > 0);
}

/** Turning such lines off is a common way to gain speed. */
export function isDebugLine(line: string): boolean {
  return (
    OF_DEBUGGING.test(line.slice(0, LONGEST_LINE)) &&
    ![OF_A_JOB, OF_A_JOB_UNDER_WAY, OF_A_WRITE].some((each) => each.test(line))
  );
}

export function tellsOfAWrite(line: string): boolean {
  return OF_A_WRITE.test(line);
}

export function pathsIn(lines: readonly string[]): Set<string> | undefined {
  const all = new Set(lines.flatMap((line) => REQUEST.exec(line.slice(0, LONGEST_LINE))?.[0] ?? []));
  return all.size > MOST_PATHS ? undefined : new Set([...all].map((each) => hash('sha1', each)));
}

/** As in `delivered=12`. */
export function workCountedIn(lines: readonly string[]): Map<string, number> {
  return new Map([...sumsOf(lines.flatMap(countsOfWorkIn))].filter(([name]) => mayCountWork(name)));
}

/** By the word that says so, as in "order stored". */
export function jobsDoneIn(lines: readonly string[]): Map<string, number> {
  return sumsOf(
    lines.flatMap((line): [string, number][] => {
      const word = OF_A_JOB.exec(line)?.[0].toLowerCase();
      return word && !tellsOfARead(line) ? [[word, jobsIn(line)]] : [];
    }),
  );
}

/** As in `outcome=duplicate`. A read may well end in another way behind a cache. */
export function outcomesIn(lines: readonly string[]): Map<string, number> {
  return tally(
    lines.flatMap((line) => {
      const [, key, word = ''] = OUTCOME.exec(line.slice(0, LONGEST_LINE)) ?? [];
      return key && !tellsOfARead(line) && !isStepOnTheWay(word) ? `${key}.${word}` : [];
    }),
  );
}

/** A line about a batch stands for each of its items. */
export function jobsIn(line: string): number {
  return countsOfWorkIn(line)[0]?.[1] ?? Number(BATCH_SIZE.exec(line.slice(0, LONGEST_LINE))?.[1] ?? 1);
}

function countsOfWorkIn(line: string): [string, number][] {
  return countsBesideWords(
    line.slice(0, LONGEST_LINE).replaceAll('"', '').replace(PATH_AND_STATUS, '').replace(LABELS, ''),
  ).filter(([name]) => tellsOfWork(name));
}
