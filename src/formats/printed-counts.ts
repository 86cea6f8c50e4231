import { isResultName, tellsOfBacklog, tellsOfLookups, tellsOfWork } from '../measure/field-names';
import { BARE_NUMBER, type Work } from '../measure/work';
import { failuresAndWork } from './other-fields';
import { failuresIn, hasFailure } from './printed-failures';

const WHOLE_NUMBER = String.raw`(\d{1,3}(?:,\d{3})+|\d{1,15})(?![.,:]?\d|[\w%])`;
const WORD = '([a-z][a-z_]{1,39})';
const AFTER_A_WORD = new RegExp(String.raw`\b${WORD}[:=]? {0,20}(?<!\w)${WHOLE_NUMBER}`, 'gi');
const AFTER_A_LABEL = new RegExp(
  String.raw`\b(?!of )((?:[a-z_]{2,20} ){1,2}[a-z_]{2,20})[:=] {0,20}${WHOLE_NUMBER}`,
  'gi',
);
const BEFORE_A_WORD = new RegExp(
  String.raw`(?<![\w.,:/=-])(?!20\d (?:OK|Created|Accepted)\b)${WHOLE_NUMBER} ${WORD}\b(?![:=])`,
  'gi',
);
const BEFORE_A_PHRASE = new RegExp(
  String.raw`(?<=^|[:,;] )${WHOLE_NUMBER}(?:(?:/| of | out of )[\d,]+)? ((?:[a-z]{2,20} ){1,4}[a-z]{2,20})\b(?<! in| at| on| of| to)(?![:=])`,
  'gim',
);
/** Whatever a program says in their place, it says these less often. */
const SUCCESS_LINE = /^[^\w\n]{0,9}(?:ok|pass(?:ed)?|done|success)\b|\b(?:ok|passed|done|succeeded)[.!]?$/gim;
export const SUCCESS_LINES = 'lines that say OK or done';
const PART_OF_A_TOTAL = new RegExp(
  String.raw`(?:\b${WORD}(?:\.{0,40}[:=])? {1,20}(?:[\d.]{1,6}% {1,20})?)?(?<![\w.,:/-])${WHOLE_NUMBER}(?:/| of | out of )${WHOLE_NUMBER}(?!/)(?: ${WORD})?`,
  'gi',
);
const PARTICIPLE = /(ed|sent|written|done)$/i;
const NOT_DONE =
  /\b(not|never) (match|equal|arrive|answer|deliver|receive|ack|stor|sav|sen[dt]|process|finish|complete|pass|valid|verif|ok)/i;
/** More of them are a list of results, and no summary. */
const MOST_BARE_NUMBERS = 100;
/** A summary comes last. */
const LAST_CHARACTERS = 20_000;

/** The counts in text that is meant for people, as in "Imported 700 files, 300 skipped". Each word keeps its last count. */
export function countsIn(
  texts: readonly string[],
  wanted: readonly string[],
): Pick<Work, 'failureFields' | 'printedCounts' | 'systemCounts'> {
  const text = texts.map((each) => each.slice(-LAST_CHARACTERS)).join('\n');
  const counts = new Map(namedCountsIn(text, [AFTER_A_WORD, AFTER_A_LABEL]));
  const successes = texts.reduce((total, each) => total + (each.match(SUCCESS_LINE)?.length ?? 0), 0);
  const { failureFields = [], printedCounts = [] } = failuresAndWork([...counts], wanted);
  const ofSystem = [...counts].filter(
    ([name]) => (tellsOfBacklog(name) || tellsOfLookups(name)) && !wanted.includes(name),
  );
  return {
    failureFields: new Map([...failureFields, ...failuresInPhrases(text), ...restsOfTotals(text)]),
    printedCounts: new Map([...printedCounts, ...partsOfTotals(text), [SUCCESS_LINES, successes]]),
    systemCounts: new Map(ofSystem),
  };
}

/** As in "5 of 20 lookups were rejected", whose words are there with a count of 0 too. */
export function failuresInPhrases(text: string): [string, number][] {
  const last = text.slice(-LAST_CHARACTERS);
  const phrases = [
    ...Array.from(last.matchAll(AFTER_A_LABEL), ([, phrase = '', count]) => [phrase, count]),
    ...Array.from(last.matchAll(BEFORE_A_PHRASE), ([, count, phrase = '']) => [phrase, count]),
  ];
  return phrases.flatMap(([phrase = '', count]) =>
    hasFailure(phrase) || NOT_DONE.test(phrase) ? [[phrase, numberOf(count)]] : [],
  );
}

/** As in "read back 460/1000 keys". */
function partsOfTotals(text: string): [string, number][] {
  return [...text.matchAll(PART_OF_A_TOTAL)].flatMap(([, before = '', part, total, after = '']) =>
    isResultName(before) && isResultName(after) ? [[`${before} … of ${total} ${after}`.trim(), numberOf(part)]] : [],
  );
}

/** As in "stored 328 of 491", where the total goes by the speed. */
function restsOfTotals(text: string): [string, number][] {
  return [...text.matchAll(PART_OF_A_TOTAL)].flatMap(([, before = '', part, total, after = '']) => {
    const done = [before, after].find((word) => PARTICIPLE.test(word) && tellsOfWork(word) && isResultName(word));
    return done ? [[`not ${done.toLowerCase()}`, Math.max(0, numberOf(total) - numberOf(part))]] : [];
  });
}

/** As from a query that counts rows, or adds them up. Each is named by its place. */
export function bareNumbersIn(numbers: readonly string[]): [string, number][] {
  return numbers.length > MOST_BARE_NUMBERS
    ? []
    : numbers.map((text, at) => [numbers.length > 1 ? `printed number ${at + 1}` : BARE_NUMBER, Number(text)]);
}

/** Those that have a line to themselves. */
export function loneNumbersIn(text: string): string[] {
  return text.match(/^ *\d+ *$/gm) ?? [];
}

const numberOf = (digits = ''): number => Number(digits.replaceAll(',', ''));

/** What a command tells of its work in output that no metric reads. */
export function workInText(texts: readonly string[], wanted: readonly string[] = []): Work {
  return { requests: 0, logged: failuresIn(...texts), ...countsIn(texts, wanted) };
}

/** As in "Imported 500 rows". Undefined if the last line counts no work. */
export function closingCountsIn(text: string): string | undefined {
  const last = text.slice(-LAST_CHARACTERS).trimEnd().split('\n').at(-1) ?? '';
  const counts = countsBesideWords(last).filter(
    ([name, count]) => PARTICIPLE.test(name) && tellsOfWork(name) && count > 1,
  );
  return counts.join() || undefined;
}

export function countsBesideWords(text: string): [string, number][] {
  return namedCountsIn(text, [AFTER_A_WORD]);
}

function namedCountsIn(text: string, nameFirst: readonly RegExp[]): [string, number][] {
  const named = [
    ...nameFirst.flatMap((pattern) => Array.from(text.matchAll(pattern), (match) => match.slice(1))),
    ...Array.from(text.matchAll(BEFORE_A_WORD), ([, count, word]) => [word, count]),
  ];
  return named.map(([word = '', count]) => [word, numberOf(count)]);
}
