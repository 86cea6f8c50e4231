import { sumsOf } from '../groups';
import { mayBeAResult } from '../measure/field-names';
import type { Work } from '../measure/work';
import { documentIn, STARTS_AS_JSON } from './answer-documents';
import { Outcomes } from './outcomes';
import { bareNumbersIn, loneNumbersIn } from './printed-counts';

/** A longer output is the data itself, and is compared by its size. */
const LONGEST_SUMMARY = 4000;
/** More are a list, whose order may change. */
const MOST_LONE_NUMBERS = 3;
const MEMBER = /"([a-z]\w{0,39})": *(\d+(?:\.\d+)?)(?=\s*[,}])/gi;
const NUMBER = /^\d+(\.\d+)?$/;
const LABEL = /^\w[\w ./:-]{0,39}$/;

type Figure = readonly [name: string, amount: number];

/** The outcomes and figures in an answer or the result of a query that a command prints. */
export function printedResultsIn(text: string): Pick<Work, 'kinds' | 'printedCounts'> {
  if (text.length > LONGEST_SUMMARY) return {};
  const outcomes = new Outcomes([]);
  if (STARTS_AS_JSON.test(text)) outcomes.addJson(documentIn(text, ''));
  const members = Array.from(text.matchAll(MEMBER), ([, key = '', amount]): Figure => [key, Number(amount)]);
  const figures = [...members, ...figuresInRows(text)].filter(([name]) => mayBeAResult(name));
  const lone = loneNumbersIn(text);
  return {
    kinds: outcomes.kinds,
    printedCounts: new Map([...sumsOf(figures), ...bareNumbersIn(lone.length > MOST_LONE_NUMBERS ? [] : lone)]),
  };
}

/** Each is named by its row's first cell, and by its column if there is a header or a choice. */
function figuresInRows(text: string): Figure[] {
  const rows = text
    .split(/[\r\n]/)
    .map((line) =>
      line
        .replace(/^ *\||\| *$/g, '')
        .split(/[|,\t]/)
        .map((cell) => cell.trim()),
    )
    .filter(([label = '', ...cells]) => LABEL.test(label) && cells.length > 0);
  const header = rows[0]?.every((cell) => LABEL.test(cell) && !NUMBER.test(cell)) ? rows[0] : [];
  return rows.flatMap(([label = '', ...cells]) =>
    cells.flatMap((cell, at): Figure[] => {
      const column = header[at + 1] ?? (cells.length > 1 ? `column ${at + 2}` : undefined);
      return NUMBER.test(cell) && !NUMBER.test(label) ? [[column ? `${label}.${column}` : label, Number(cell)]] : [];
    }),
  );
}
