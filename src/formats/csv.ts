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
  readCell,
} from './csv-dialect';
import { FormatError, type Parsed, type Unreadable } from './parsed';

const SUMMARY_LABEL = /^(grand |sub)?(totals?|sum|average|avg|mean):?$/i;

/** Each column is a field: by its header, or else c1, c2 and so on. */
export function parseCsv(text: string): Parsed {
  const dialect = dialectOf(text);
  const table = new Table(dialect);
  try {
    parse(text.slice(dialect.start), {
      ...OPTIONS,
      delimiter: dialect.delimiter,
      on_record: (cells: Cells, { lines }) => void table.add(cells, dialect.linesBefore + lines),
    });
  } catch (error) {
    if (error instanceof FormatError) throw error;
    throw new FormatError(`is broken CSV, counting from line ${dialect.linesBefore + 1}: ${messageOf(error)}`);
  }
  return table.fields();
}

class Table {
  private readonly dialect: Dialect;
  private readonly columns: (number[] | Unreadable)[];
  /** Lines with only some text at their start are footnotes, unless data follows. */
  private notes: [Cells, number][] = [];

  constructor(dialect: Dialect) {
    this.dialect = dialect;
    this.columns = Array.from({ length: dialect.width }, () => []);
  }

  add(cells: Cells, line: number): void {
    const { width, header } = this.dialect;
    const [first = ''] = cells;
    const used = cells.findLastIndex((cell) => cell !== '') + 1;
    if (used === 0 || isComment(cells) || header?.every((name, index) => name === cells[index])) return;
    if (cells.length < width || used > width) {
      if (!cells.some(looksNumeric)) return;
      const cause = used > width ? QUOTE_THEM : 'It may be cut off';
      throw new FormatError(`has ${used} cells on line ${line}, where the table has ${width}. ${cause}`);
    }
    if (used === 1 && width > 1 && !looksNumeric(first)) return void this.notes.push([cells, line]);
    if (SUMMARY_LABEL.test(first))
      throw new FormatError(`has a "${first}" row on line ${line}, which is no sample. Remove it`);
    for (const note of this.notes.splice(0)) this.addRow(...note);
    this.addRow(cells, line);
  }

  fields(): Parsed {
    const parsed: Parsed = new Map();
    for (const [index, column] of this.columns.entries()) {
      const name = this.dialect.header?.[index] || `c${index + 1}`;
      const values = parsed.has(name) ? { unreadable: 'the name of two columns; rename one' } : column;
      parsed.set(name, Array.isArray(values) ? values : [values]);
    }
    return parsed;
  }

  private addRow(cells: Cells, line: number): void {
    for (const [index, column] of this.columns.entries()) {
      if (!Array.isArray(column)) continue;
      const value = readCell(cells[index] ?? '', this.dialect.decimalMarks[index]);
      if (typeof value === 'number') column.push(value);
      else this.columns[index] = { unreadable: `on line ${line} ${value.unreadable}` };
    }
  }
}
