/** Text that should have been a number. It is kept so that the metric that wants it can say so. */
export interface Unreadable {
  readonly unreadable: string;
}

/** What a program's output holds: for each field, its values in order. */
export type Parsed = Map<string, (number | Unreadable)[]>;

/** Output that holds nothing of the expected format; the message completes "The output ...". */
export class FormatError extends Error {}

export function severalReports(count: number): FormatError {
  return new FormatError(`holds ${count} reports. Print only one: for a warm-up there is "warmup"`);
}

export function addTo(parsed: Parsed, name: string, value: number | Unreadable): void {
  const values = parsed.get(name);
  if (values) values.push(value);
  else parsed.set(name, [value]);
}

const PLAIN = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const GROUPED = /^[-+]?[1-9]\d{0,2}((,\d{3}){2,}(\.\d+)?|,\d{3}\.\d+)$/;
const AMBIGUOUS = /^[-+]?[1-9]\d{0,2},\d{3}$/;
const DECIMAL_COMMA = /^[-+]?\d+,\d+$/;

export function readNumber(written: string): number | Unreadable {
  const text = written.trim();
  if (AMBIGUOUS.test(text)) {
    return { unreadable: `"${text}", whose comma may mark thousands or decimals; print it without one` };
  }
  const plain = GROUPED.test(text)
    ? text.replaceAll(',', '')
    : DECIMAL_COMMA.test(text)
      ? text.replace(',', '.')
      : text;
  if (PLAIN.test(plain) && Number.isFinite(Number(plain))) return Number(plain);
  return { unreadable: `"${text.slice(0, 40)}", which is not a number` };
}
