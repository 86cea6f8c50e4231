import { sumsOf } from '../groups';
import {
  isExitCodeName,
  isResultName,
  mayBeAResult,
  tellsOfFailure,
  tellsOfSaving,
  tellsOfWork,
} from '../measure/field-names';
import type { Work } from '../measure/work';
import type { Parsed, Unreadable } from './parsed';

// The fields of a program's own that no metric reads. Their meaning is unknown, but the sides can be compared by them.

const MAY_BE_A_SIZE = /^c\d+$|size|bytes|length/i;
const LEAST_SIZE = 100;
const NOTHING = /"(null|none|false|no|)"/i;
const NULL = /"(null|none|)"/i;
const FALSE = /^"false"/i;
const GOOD = /^"(ok|pass(ed)?|success(ful)?)"/i;
const PART_OF_A_TOTAL = /^"(\d+) ?(\/|of) ?\d+"/;
const MOST_FIELDS = 200;

/** "rc" may be an HTTP status. A signal may be a negative code, and exit(-1) gives 255. */
const isFailingCode = (code: number): boolean => code !== 0 && (code < 200 || code >= 400 || code === 255);

/** Each is a name and how much of it there was. */
export function otherFields(
  amounts: readonly (readonly [string, number])[],
  wanted: readonly string[],
): Pick<Work, 'failureFields' | 'resultFields'> {
  const isRead = (name: string): boolean =>
    wanted.some((each) => each.replace(/\{.*/, '').split('.').includes(name) || each === name);
  const unread = amounts.filter(([name]) => !isRead(name)).slice(0, MOST_FIELDS);
  return {
    failureFields: new Map(unread.filter(([name]) => tellsOfFailure(name))),
    resultFields: new Map(unread.filter(([name]) => isResultName(name))),
  };
}

/** Of numbers whose names are not a program's own fields, only those that count failures or work done. */
export function failuresAndWork(
  amounts: readonly (readonly [string, number])[],
  wanted: readonly string[],
): Pick<Work, 'failureFields' | 'printedCounts'> {
  const { failureFields, resultFields = [] } = otherFields(amounts, wanted);
  return { failureFields, printedCounts: new Map([...resultFields].filter(([name]) => tellsOfWork(name))) };
}

/** For a tool that times benchmarks. Its other figures, such as allocations, may well fall to 0. */
export function failuresAmong(counters: readonly (readonly [string, unknown])[], wanted: readonly string[]): Work {
  const totals = sumsOf(counters.flatMap(([name, amount]) => (typeof amount === 'number' ? [[name, amount]] : [])));
  return { requests: 0, ...failuresAndWork([...totals], wanted) };
}

/** Numbers are added up, and any text counts as 1 unless it says "none". A time of -1, a size of 0 or a null is a common mark of a failure. */
export function amountsIn(parsed: Parsed, wanted: readonly string[]): [string, number][] {
  const amountOf = (value: number | Unreadable): number =>
    typeof value === 'number'
      ? Math.abs(value)
      : Number(PART_OF_A_TOTAL.exec(value.unreadable)?.[1] ?? !NOTHING.test(value.unreadable));
  const negatives = wanted.map((name): [string, number] => [
    `negative ${name}`,
    parsed.get(name)?.filter((value) => Number(value) < 0).length ?? 0,
  ]);
  const zeros = [...parsed].flatMap(([name, values]): [string, number][] =>
    MAY_BE_A_SIZE.test(name) && values.some((value) => Number(value) >= LEAST_SIZE)
      ? [[`zero ${name}`, values.filter((value) => value === 0).length]]
      : [],
  );
  const nulls = [...parsed].flatMap(([name, values]): [string, number][] => {
    const { length } = values.filter((value) => typeof value !== 'number' && NULL.test(value.unreadable));
    return isResultName(name) && !tellsOfSaving(name) && length < values.length ? [[`null ${name}`, length]] : [];
  });
  const notGood = [...parsed].flatMap(([name, values]): [string, number][] => {
    const words = values.flatMap((value) => (typeof value === 'number' ? [] : value.unreadable));
    const others = words.filter((word) => !GOOD.test(word) && !tellsOfSaving(word));
    return words.some((word) => GOOD.test(word)) ? [[`failing ${name}`, others.length]] : [];
  });
  const untrue = [...parsed].flatMap(([name, values]): [string, number][] => {
    const { length } = values.filter((value) => typeof value !== 'number' && FALSE.test(value.unreadable));
    return values.length > 1 && mayBeAResult(name) && !tellsOfSaving(name) ? [[`failing ${name}`, length]] : [];
  });
  const exits = [...parsed].flatMap(([name, values]): [string, number][] =>
    isExitCodeName(name) && !wanted.includes(name)
      ? [[`failing ${name}`, values.filter((value) => isFailingCode(Number(value))).length]]
      : [],
  );
  // A column with no header may hold exit codes. This count can rise fivefold only if the baseline mostly has 0 there.
  const guessed = [...parsed].flatMap(([name, values]): [string, number][] =>
    /^c\d+$/.test(name) && !wanted.includes(name)
      ? [[`rows whose ${name} may be a failing exit code`, values.filter((value) => value !== 0).length]]
      : [],
  );
  const own = [...parsed].flatMap(([name, values]): [string, number][] =>
    /\.\d+(\.|$)/.test(name) ? [] : [[name, values.reduce<number>((total, each) => total + amountOf(each), 0)]],
  );
  return [
    ...negatives,
    ...zeros,
    ...exits,
    ...guessed,
    ...own,
    ...[...nulls, ...untrue, ...notGood].filter(([, count]) => count > 0),
  ];
}
