import { tellsOfWork } from '../measure/field-names';
import type { Work } from '../measure/work';
import { otherFields } from './other-fields';

const WHOLE_NUMBER = String.raw`(\d{1,3}(?:,\d{3})+|\d{1,15})(?![.,:]?\d|[\w%])`;
const WORD = '([a-z][a-z_]{1,39})';
const AFTER_A_WORD = new RegExp(String.raw`\b${WORD}[:=]? {0,20}(?<!\w)${WHOLE_NUMBER}`, 'gi');
const BEFORE_A_WORD = new RegExp(String.raw`(?<![\w.,:/=-])${WHOLE_NUMBER} ${WORD}\b(?![:=])`, 'gi');
/** A summary comes last. */
const LAST_CHARACTERS = 20_000;

/** The counts in text that is meant for people, as in "Imported 700 files, 300 skipped". Each word keeps its last count. */
export function countsIn(
  texts: readonly string[],
  wanted: readonly string[],
): Pick<Work, 'failureFields' | 'printedCounts'> {
  const text = texts.map((each) => each.slice(-LAST_CHARACTERS)).join('\n');
  const named = [
    ...Array.from(text.matchAll(AFTER_A_WORD), ([, word, count]) => [word, count]),
    ...Array.from(text.matchAll(BEFORE_A_WORD), ([, count, word]) => [word, count]),
  ];
  const counts = new Map(named.map(([word = '', count = '']) => [word, Number(count.replaceAll(',', ''))]));
  const { failureFields, resultFields = [] } = otherFields([...counts], wanted);
  return { failureFields, printedCounts: new Map([...resultFields].filter(([word]) => tellsOfWork(word))) };
}
