import { isOutcome } from '../measure/field-names';
import type { Checks } from '../measure/work';

const NO = /^(f(alse)?|no?|0)$/i;
const YES = /^(t(rue)?|y(es)?)$/i;
/** Any text but a number, or a word for none. */
const SOMETHING = /^(?!(false|no|none|null|nil|<nil>|undefined|ok|n\/a|nan)$)[a-z]/i;
const NOT_ZERO = /^-?[1-9]\d*$/;
const CODES_OF_ZERO = [
  'grpc_status',
  'grpc_code',
  'grpcStatus',
  'exit',
  'exit_code',
  'exitcode',
  'exitCode',
  'exit_status',
  'returncode',
  'rc',
];
const BAD = /^(fail(ed|ure)?|err(or)?|time(d)?[ _-]?out|refused|ko)$/i;
/** More than these are data. */
const MOST_KINDS = 20;

/** The fields in which a program says how an operation went, and how each says that it failed. */
const FAILED_IF = {
  success: NO,
  ok: NO,
  passed: NO,
  correct: NO,
  valid: NO,
  failed: YES,
  error_occurred: YES,
  error: SOMETHING,
  err: SOMETHING,
  status: BAD,
  state: BAD,
  result: BAD,
  outcome: BAD,
  ...Object.fromEntries(CODES_OF_ZERO.map((name) => [name, NOT_ZERO])),
};

/** Counts the rows of a program's own output that tell of their outcome, and those that failed. */
export class Outcomes implements Checks {
  total = 0;
  failed = 0;
  private readonly words = new Map<string, number>();
  private readonly fields: [string, RegExp][];

  /** A field that a metric reads is that metric's to judge. */
  constructor(wanted: readonly string[]) {
    this.fields = Object.entries(FAILED_IF).filter(([name]) => !wanted.some((each) => each.split('.').includes(name)));
  }

  get names(): string[] {
    return this.fields.map(([name]) => name);
  }

  /** The rows by each word for an outcome, whose meaning may be unknown. */
  get kinds(): ReadonlyMap<string, number> {
    return this.words.size > MOST_KINDS ? new Map() : this.words;
  }

  /** `textOf` is empty for a field that the row lacks. */
  add(textOf: (name: string) => string): void {
    this.total++;
    if (this.fields.some(([name, failure]) => failure.test(textOf(name)))) this.failed++;
    if (this.words.size > MOST_KINDS) return;
    for (const [name] of this.fields.filter(([each]) => isOutcome(each, textOf(each)))) {
      const word = `the ${name} "${textOf(name)}"`;
      this.words.set(word, (this.words.get(word) ?? 0) + 1);
    }
  }

  /** Every object in it is a row. */
  addJson(value: unknown): void {
    if (typeof value !== 'object' || value === null) return;
    const textOf = (name: string): string => {
      const field: unknown = Reflect.get(value, name);
      return typeof field === 'object' ? '' : String(field ?? '');
    };
    if (this.fields.some(([name]) => name in value)) this.add(textOf);
    for (const [key, item] of Object.entries(value)) {
      // hyperfine lists the exit code of each run.
      const isCodes = Array.isArray(item) && key.endsWith('s') && CODES_OF_ZERO.includes(key.slice(0, -1));
      this.addJson(isCodes ? item.map((code) => ({ [key.slice(0, -1)]: code ?? -1 })) : item);
    }
  }
}
