import { parse } from 'csv-parse/sync';
import { messageOf } from '../errors';
import {
  type Cells,
  type Dialect,
  dialectOf,
  isComment,
  looksNumeric,
  OPTIONS,
  QUOTE_THEM,
  quotesIn,
  readCell,
} from './csv-dialect';
import { FormatError, type Parsed, type Unreadable } from './parsed';

const SUMMARY_LABEL = /^(grand |sub)?(totals?|sum|average|avg|mean):?$/i;
const MEAN_LABEL = /average|avg|mean/i;

/** Asking the parser for every record's line is several times slower than parsing a batch again when one is needed. */
const BATCH_CHARACTERS = 100_000;

type Line = () => number;

/** For the reader of a tool's CSV. Columns are named in lower case, and one that is not there reads as empty. */
export interface CsvRow {
  text(column: string): string;
  /** NaN for anything else. */
  number(column: string): number;
  readonly line: Line;
}

/** The names of its columns in lower case, if a line near its start has all of these. */
export function headerWith(text: string, columns: readonly string[]): string[] | undefined {
  const lines = text.slice(0, BATCH_CHARACTERS).toLowerCase().split('\n');
  if (!lines.some((line) => columns.every((name) => line.includes(name)) && !line.includes('{'))) return undefined;
  const header = dialectOf(text).header?.map((name) => name.toLowerCase());
  return columns.every((name) => header?.includes(name)) ? header : undefined;
}

/** Each column is a field: by its header, or else c1, c2 and so on. A row for which `keeps` is false is left out. */
export function parseCsv(text: string, keeps?: (row: CsvRow) => boolean): Parsed {
  const dialect = dialectOf(text);
  const table = new Table(dialect, keeps);
  const options = { ...OPTIONS, delimiter: dialect.delimiter };
  for (let start = dialect.start; start < text.length; ) {
    const from = start;
    start = endOfBatch(text, from);
    const batch = text.slice(from, start);
    const linesBefore = (): number => text.slice(0, from).split('\n').length - 1;
    const lineOf = (record: number): number => {
      const ends: number[] = [];
      parse(batch, { ...options, on_record: (_, { lines }) => void ends.push(lines) });
      return linesBefore() + (ends[record] ?? 0);
    };
    let records: Cells[];
    try {
      records = parse(batch, options);
    } catch (error) {
      throw new FormatError(`is broken CSV, counting from line ${linesBefore() + 1}: ${messageOf(error)}`);
    }
    for (const [index, cells] of records.entries()) table.add(cells, () => lineOf(index));
  }
  return table.fields();
}

/** At the end of a line that is not inside quotes. */
function endOfBatch(text: string, start: number): number {
  let [end, quotes] = [start, 0];
  do {
    const next = text.indexOf('\n', end + BATCH_CHARACTERS) + 1 || text.length;
    quotes += quotesIn(text.slice(end, next));
    end = next;
  } while (quotes % 2 === 1 && end < text.length);
  return end;
}

class Table {
  private readonly columns: (number[] | Unreadable)[];
  /** Lines with only some text at their start are footnotes, unless data follows. */
  private notes: [Cells, Line][] = [];
  /** Rows with a label such as "sum", which may also be the name of what was measured. */
  private readonly suspects: { label: string; row: number; line: Line }[] = [];
  private hasLabels = false;
  private rows = 0;

  private readonly places: ReadonlyMap<string, number>;

  constructor(
    private readonly dialect: Dialect,
    private readonly keeps?: (row: CsvRow) => boolean,
  ) {
    this.places = new Map(dialect.header?.map((name, index) => [name.toLowerCase(), index]));
    this.columns = Array.from({ length: dialect.width }, () => []);
  }

  add(cells: Cells, line: Line): void {
    const { width, header } = this.dialect;
    const [first = ''] = cells;
    const used = cells.findLastIndex((cell) => cell !== '') + 1;
    if (used === 0 || isComment(cells) || header?.every((name, index) => name === cells[index])) return;
    if (cells.length < width || used > width) {
      if (!cells.some(looksNumeric)) return;
      const cause = used > width ? QUOTE_THEM : 'It may be cut off';
      throw new FormatError(`has ${used} cells on line ${line()}, where the table has ${width}. ${cause}`);
    }
    // Under other labels, a lone word is one more label, whose values are missing.
    const isLabel = !Array.isArray(this.columns[0]) && /^[\w./-]+$/.test(first);
    if (used === 1 && width > 1 && !looksNumeric(first) && !isLabel) return void this.notes.push([cells, line]);
    for (const note of this.notes.splice(0)) this.addRow(...note);
    if (this.keeps?.(this.rowOf(cells, line)) === false) return;
    if (SUMMARY_LABEL.test(first)) this.suspects.push({ label: first, row: this.rows, line });
    else this.hasLabels ||= !looksNumeric(first);
    this.addRow(cells, line);
  }

  fields(): Parsed {
    const summary = this.suspects.find((_, index) => !this.hasLabels || this.summarises(index));
    if (summary)
      throw new FormatError(`has a "${summary.label}" row on line ${summary.line()}, which is no sample. Remove it`);
    const parsed: Parsed = new Map();
    for (const [index, column] of this.columns.entries()) {
      const name = this.dialect.header?.[index] || `c${index + 1}`;
      const values = parsed.has(name) ? { unreadable: 'the name of two columns; rename one' } : column;
      parsed.set(name, Array.isArray(values) ? values : [values]);
    }
    return parsed;
  }

  /** Whether the suspect holds the sum or the mean of all the other rows, or of those since the suspect before it. */
  private summarises(index: number): boolean {
    const { label = '', row = 0 } = this.suspects[index] ?? {};
    const suspected = new Set(this.suspects.map((each) => each.row));
    const since = (this.suspects[index - 1]?.row ?? -1) + 1;
    const columns = this.columns.filter((column) => Array.isArray(column));
    const isMean = MEAN_LABEL.test(label);
    const fits = (value: number, others: readonly number[]): boolean => {
      const expected = others.reduce((total, each) => total + each, 0) / (isMean ? others.length : 1);
      const rounding = 0.5 * 10 ** -(String(value).split('.')[1]?.length ?? 0);
      return (isMean || expected !== 0) && Math.abs(value - expected) <= Math.max(rounding, 0.005 * Math.abs(expected));
    };
    return [
      (column: number[]) => column.filter((_, at) => !suspected.has(at)),
      (column: number[]) => column.slice(since, row),
    ].some(
      // A total need not add up percentiles, and a column of equal numbers always fits a mean.
      (othersIn) => columns[isMean ? 'every' : 'some']((column) => fits(column[row] ?? 0, othersIn(column))),
    );
  }

  private rowOf(cells: Cells, line: Line): CsvRow {
    const placeOf = (column: string): number => this.places.get(column) ?? -1;
    const text = (column: string): string => cells[placeOf(column)] ?? '';
    const number = (column: string): number => {
      const value = readCell(text(column), this.dialect.decimalMarks[placeOf(column)]);
      return typeof value === 'number' ? value : Number.NaN;
    };
    return { text, number, line };
  }

  private addRow(cells: Cells, line: Line): void {
    this.rows++;
    for (const [index, column] of this.columns.entries()) {
      if (!Array.isArray(column)) continue;
      const value = readCell(cells[index] ?? '', this.dialect.decimalMarks[index]);
      if (typeof value === 'number') column.push(value);
      else this.columns[index] = { unreadable: `on line ${line()} ${value.unreadable}` };
    }
  }
}
