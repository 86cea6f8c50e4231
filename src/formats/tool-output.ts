import { tally } from '../groups';
import type { Breakdown } from '../measure/breakdown';
import type { Field, Missing } from '../measure/fields';
import type { Meaning } from '../measure/meaning';
import { type Attempts, ownFieldMeaning } from '../measure/requests';
import { seriesOrNumber } from '../measure/series';
import type { Work } from '../measure/work';
import type { Warning } from '../warnings';
import { listed, plural } from '../words';
import type { Parsed } from './parsed';

/** What one output of one tool holds. */
export interface ToolOutput {
  readonly field: (name: string) => Field;
  /** Those of its fields that can be listed. */
  readonly names?: readonly string[];
  readonly meaning: (name: string) => Meaning;
  /** Absent when the output does not count its failures. */
  readonly attempts?: Attempts;
  readonly work?: Work;
  readonly breakdown?: Breakdown;
  /** Why its numbers must not be judged. */
  readonly flaw?: string;
  /** Each message completes a sentence that starts with the output's name. */
  readonly warnings: readonly Warning[];
}

function uncountedErrors(count: number): Warning {
  const errors = Number.isNaN(count) ? '"errors"' : plural(count, 'error');
  const message = `printed ${errors} but no "requests", so max-errors cannot apply. Print both, or give the errors a bar.`;
  return { code: 'errors-uncounted', message };
}

export const ANY_PERCENTILE = 'any percentile';

export function lacking(name: string, names: readonly string[]): Missing {
  const hint = names.some((each) => /[ /-]/.test(each) && each !== ANY_PERCENTILE)
    ? '; a formula takes a name with spaces or signs in quotes'
    : '';
  return { missing: `the output has no "${name}"; it has ${listed(names) || 'no fields'}${hint}`, absent: true };
}

export function fieldIn(parsed: Parsed, name: string): Field {
  // In a file that is not UTF-8, each letter beyond ASCII reads as U+FFFD.
  const values = parsed.get(name) ?? parsed.get(name.replace(/\P{ASCII}/gu, '\uFFFD'));
  if (!values) return lacking(name, [...parsed.keys()]);
  const unreadable = values.find((value) => typeof value !== 'number');
  return unreadable ? { missing: `"${name}" is ${unreadable.unreadable}` } : seriesOrNumber(values as number[]);
}

/** How programs tell of a failure, but not `"failed": 0` or `0 errors`. */
const FAILURE =
  /(?<!\b0 )\b(?:errors?|fail(?:ed|ures?)?|time(?:d )?outs?|refused|panic|exception)\b(?!"? *[:=] *(?:0(?![.\d])|null|false|""|\[\]))|\b(?:ok|success|passed)"? *[:=] *false|^curl: \(/gim;
const ERROR_NAMES = ['failures', 'failed', 'failed_requests', 'error_count'];
const STATUS_NAMES = ['status', 'code', 'status_code', 'http_code', 'response_code'];

function errorsByOtherName(parsed: Parsed): number[] | undefined {
  return ERROR_NAMES.map((name) => parsed.get(name)).find(
    (values): values is number[] => values?.every((value) => typeof value === 'number') ?? false,
  );
}

/** As in `{"errors": {"timeout": 0, "refused": 3}}`. */
function errorsByKind(parsed: Parsed): number[] {
  const kinds = [...parsed.keys()].filter((name) => /^errors\.[^.]+$/.test(name) && !/rate|ratio|percent/i.test(name));
  const total = kinds.filter((name) => /\.(total|count)$/.test(name)).slice(0, 1);
  return (total.length > 0 ? total : kinds)
    .flatMap((name) => parsed.get(name) ?? [])
    .filter((count) => typeof count === 'number');
}

/** For output whose fields mean whatever their author meant. */
export function plainOutput(
  parsed: Parsed,
  { text, stderr, wanted }: { text: string; stderr: string; wanted: readonly string[] },
): ToolOutput {
  // A tool may print its errors only when it has some.
  const requests = parsed.get('requests') ?? [];
  const errors =
    parsed.get('errors') ?? (requests.length > 0 ? errorsByOtherName(parsed) : undefined) ?? errorsByKind(parsed);
  const unreadable = [...requests, ...errors].find((value) => typeof value !== 'number');
  const totalOf = (values: typeof requests): number =>
    values.reduce<number>((total, value) => total + Number(value), 0);
  const statuses = STATUS_NAMES.flatMap((name) => parsed.get(name) ?? [])
    .map(Number)
    .filter((status) => Number.isInteger(status) && status >= 100 && status < 600);
  const values = Math.max(0, ...wanted.map((name) => parsed.get(name)?.length ?? 0));
  const work = {
    requests: totalOf(requests) || statuses.length,
    statuses: tally(statuses),
    logged: (text.match(FAILURE)?.length ?? 0) + (stderr.match(FAILURE)?.length ?? 0),
    printed: { values, lines: text.match(/^[ \t]*\S/gm)?.length ?? 0 },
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
  return { ...found, attempts: { total: totalOf(requests), failed: totalOf(errors), noun: 'request' } };
}
