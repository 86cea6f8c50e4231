import { tally } from '../groups';
import { isStatusName } from '../measure/field-names';
import { ownFieldMeaning } from '../measure/requests';
import type { Checks } from '../measure/work';
import type { Warning } from '../warnings';
import { plural } from '../words';
import { amountsIn, otherFields } from './other-fields';
import type { Parsed, Unreadable } from './parsed';
import { bareNumbersIn, countsIn, loneNumbersIn } from './printed-counts';
import { failuresIn } from './printed-failures';
import { isHttpStatus, statusesInText, workOfStatuses } from './printed-statuses';
import { fieldIn, type ToolOutput } from './tool-output';

function uncountedErrors(count: number): Warning {
  const errors = Number.isNaN(count) ? '"errors"' : plural(count, 'error');
  const message = `printed ${errors} but no "requests", so max-errors cannot apply. Print both, or give the errors a bar.`;
  return { code: 'errors-uncounted', message };
}

const MAY_BE_A_STATUS = /^c\d+$|(^|\.)(rc|sc|http|resp|response)$/i;
const ERROR_NAMES = ['failures', 'failed', 'failed_requests', 'error_count'];
/** Some programs count these within their errors, and some beside them. */
const KIND_OF_ERROR = /^(time_?outs|timed_?out|non_?2xx|(status_?|http_?)?5xx)$/i;
const SIZE_NAME = /(^|\.)((response|body|content)[-_]?)?(size(_download)?|bytes|length)$/i;
const TOTAL_NAMES = ['total', 'count', 'operations', 'attempts'];
/** More results than these are samples, and have no names of their own. */
const MOST_NAMED = 100;

function wordCount(text: string): number {
  return new Set(text.match(/\b[a-z_]+\b/gi)).size;
}

function totalOf(values: readonly (number | Unreadable)[]): number {
  return values.reduce<number>((total, value) => total + Number(value), 0);
}

/** An output may tell of its failures in several ways, and a clean one must not hide the others. */
function worstOf(all: readonly (Checks | undefined)[]): Checks | undefined {
  return all
    .flatMap((each) => (each?.total ? { total: each.total, failed: each.failed } : []))
    .sort((left, right) => right.failed / right.total - left.failed / left.total)[0];
}

function errorsByOtherName(parsed: Parsed): number[] | undefined {
  return ERROR_NAMES.map((name) => parsed.get(name)).find(
    (values): values is number[] => values?.every((value) => typeof value === 'number') ?? false,
  );
}

/** As in `{"total": 100, "failed": 40}`. Unlike "requests", such a total may be of something else, so it is only compared. */
function failuresBesideTotal(parsed: Parsed, wanted: readonly string[]): Checks | undefined {
  const sumOf = (names: readonly string[]): number =>
    totalOf(names.map((name) => parsed.get(name)).find(Boolean) ?? [Number.NaN]);
  const total = sumOf(TOTAL_NAMES);
  const failed = sumOf(['errors', ...ERROR_NAMES].filter((name) => !wanted.includes(name)));
  return total > 0 && failed <= total ? { total, failed } : undefined;
}

/** As in `{"errors": {"timeout": 0, "refused": 3}}`. */
function errorsByKind(parsed: Parsed): number[] {
  const kinds = [...parsed.keys()].filter((name) => /^errors\.[^.]+$/.test(name) && !/rate|ratio|percent/i.test(name));
  const total = kinds.filter((name) => /\.(total|count)$/.test(name)).slice(0, 1);
  return (total.length > 0 ? total : kinds)
    .flatMap((name) => parsed.get(name) ?? [])
    .filter((count) => typeof count === 'number');
}

/** A column with no header, or with a vague one, is taken for statuses if it holds nothing else. */
function statusesIn(parsed: Parsed, wanted: readonly string[]): number[] {
  return [...parsed].flatMap(([name, values]) => {
    const isGuess = MAY_BE_A_STATUS.test(name) && !wanted.includes(name);
    if (!isGuess && !isStatusName(name)) return [];
    const known = values.map(Number).filter(isHttpStatus);
    const isOfHttp = known.some((status) => status >= 200) || /http/i.test(name);
    return isOfHttp && (!isGuess || known.length === values.length) ? known : [];
  });
}

/** As in `{"statusCodes": {"200": 400, "503": 600}}`. */
function countsByStatus(parsed: Parsed): [number, number][] {
  return [...parsed].flatMap(([name, counts]): [number, number][] => {
    const status = /(?:status|code|response)[a-z_]*[._]?([1-5]\d\d)(?:\.count)?$/i.exec(name)?.[1];
    return status && totalOf(counts) > 0 ? [[Number(status), totalOf(counts)]] : [];
  });
}

/** As in curl's `size_download`. */
function leastSizeIn(parsed: Parsed, wanted: readonly string[]): number | undefined {
  const [, sizes] =
    [...parsed].find(([name, values]) => SIZE_NAME.test(name) && values.length > 1 && !wanted.includes(name)) ?? [];
  return sizes?.reduce<number>((least, size) => Math.min(least, Number(size)), Number.POSITIVE_INFINITY);
}

/** A program that chooses the unit by the size of the number makes 1.8 s look far less than 450 ms. */
function unitsIn(parsed: Parsed): Map<string, number> {
  const texts = [...parsed].flatMap(([name, values]) => (/(^|[._])units?$/i.test(name) ? values : []));
  return tally(texts.flatMap((each) => (typeof each === 'number' ? [] : `the unit ${/".*"/.exec(each.unreadable)}`)));
}

/** For output whose fields mean whatever their author meant. `unread` is the text that gave no field. */
export function plainOutput(
  parsed: Parsed,
  { text, unread = '', stderr, wanted }: { text: string; unread?: string; stderr: string; wanted: readonly string[] },
  outcomes?: Checks & { readonly kinds?: ReadonlyMap<string, number> },
): ToolOutput {
  // A tool may print its errors only when it has some.
  const requests = parsed.get('requests') ?? [];
  const errors =
    parsed.get('errors') ?? (requests.length > 0 ? errorsByOtherName(parsed) : undefined) ?? errorsByKind(parsed);
  const unreadable = [...requests, ...errors].find((value) => typeof value !== 'number');
  const kinds = [...parsed].flatMap(([name, counts]) => (KIND_OF_ERROR.test(name) ? counts : []));
  const failed = Math.max(totalOf(errors), Math.min(totalOf(requests), totalOf(kinds) || 0));
  const listed = statusesIn(parsed, wanted);
  const inFields = listed.length > 0 ? tally(listed) : new Map(countsByStatus(parsed));
  const answers = workOfStatuses(inFields.size > 0 ? inFields : statusesInText(`${unread}\n${stderr}`));
  const values = Math.max(0, ...wanted.map((name) => parsed.get(name)?.length ?? 0));
  const { failureFields = [], resultFields } = otherFields(amountsIn(parsed, wanted), wanted);
  const counts = countsIn([unread, stderr], wanted);
  const work = {
    ...answers,
    requests: totalOf(requests) || answers.requests,
    errors: requests.length > 0 ? failed : undefined,
    outcomes: worstOf([failuresBesideTotal(parsed, wanted), outcomes]),
    logged: failuresIn(text, stderr),
    kinds: new Map([...unitsIn(parsed), ...(outcomes?.kinds ?? [])]),
    failureFields: new Map([...(counts.failureFields ?? []), ...failureFields]),
    resultFields,
    printedCounts: new Map([...(counts.printedCounts ?? []), ...bareNumbersIn(loneNumbersIn(unread))]),
    systemCounts: counts.systemCounts,
    leastBytes: leastSizeIn(parsed, wanted),
    printed: {
      values,
      lines: text.match(/^[ \t]*\S/gm)?.length ?? 0,
      words: values > MOST_NAMED ? undefined : wordCount(text),
    },
  };
  const found = {
    field: (name: string) => fieldIn(parsed, name),
    names: [...parsed.keys()],
    meaning: ownFieldMeaning,
    work,
    warnings: [],
  };
  if (requests.length === 0)
    return errors.some((count) => count !== 0) ? { ...found, warnings: [uncountedErrors(totalOf(errors))] } : found;
  if (unreadable)
    return { ...found, flaw: `failures cannot be counted, since "requests" or "errors" is ${unreadable.unreadable}` };
  return { ...found, attempts: { total: totalOf(requests), failed, noun: 'request' } };
}
