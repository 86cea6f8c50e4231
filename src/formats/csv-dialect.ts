import { parse } from 'csv-parse/sync';
import { FormatError, readNumber, type Unreadable } from './parsed';

export type Cells = readonly string[];

/** How one CSV file is written, as its first lines show. */
export interface Dialect {
  readonly delimiter: string;
  readonly width: number;
  readonly header: Cells | undefined;
  /** Where the first row of data is, as an offset and in lines. */
  readonly start: number;
  readonly linesBefore: number;
  readonly decimalMarks: readonly DecimalMark[];
}

/** Where the file shows no mark, "point" reads 1.234 but not 1,234, and "unclear" reads neither. */
type DecimalMark = '.' | ',' | 'point' | 'unclear';

export const OPTIONS = {
  trim: true,
  relax_quotes: true,
  relax_column_count: true,
  skip_empty_lines: true,
};

export const QUOTE_THEM = 'Quote cells that hold the separator, such as decimal commas';
const SAMPLE_LINES = 300;
/** A comma may also be part of a number, so it is tried last. */
const DELIMITERS = ['\t', ';', '|', ','];
const NO_DELIMITER = '\u001f';
const EITHER_WAY = /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/;
const DECIMAL_COMMA = /^[-+]?(\d+|\d{1,3}(\.\d{3})+),\d+(e[-+]?\d+)?$|^[-+]?\d{1,3}(\.\d{3}){2,}$/i;
const DECIMAL_POINT = /^[-+]?(\d+|\d{1,3}(,\d{3})+)\.\d+(e[-+]?\d+)?$|^[-+]?\d{1,3}(,\d{3}){2,}$/i;

function withoutGaps(cell: string): string {
  return cell.replace(/(?<=\d)[ '’\u00a0\u202f\uFFFD](?=\d{3}(\D|$))/g, '').replace(/^−/, '-');
}

export function looksNumeric(cell: string): boolean {
  return /^[-+]?[.,]?\d[\d.,]*(e[-+]?\d+)?$/i.test(withoutGaps(cell));
}

/** Not "#N/A", and not a column called "#". */
export function isComment([first = '', ...rest]: Cells): boolean {
  return /^#[#\s]/.test(first) || (first === '#' && rest.length === 0);
}

export function readCell(written: string, mark: DecimalMark | undefined): number | Unreadable {
  if (written === '') return { unreadable: 'empty' };
  if ((mark === '.' || mark === 'point') && /^\d{1,15}(\.\d+)?$/.test(written)) return Number(written);
  const cell = withoutGaps(written);
  if (mark === ',' && (DECIMAL_COMMA.test(cell) || EITHER_WAY.test(cell)))
    return readNumber(cell.replaceAll('.', '').replace(',', '.'));
  if (mark === '.' && EITHER_WAY.test(cell)) return readNumber(cell.replace(',', ''));
  if (mark === 'unclear' && EITHER_WAY.test(cell))
    return {
      unreadable: `"${cell}", whose mark may be for thousands or decimals; write it with one more decimal, or without the mark`,
    };
  return readNumber(cell);
}

export function dialectOf(text: string): Dialect {
  const lines = text.split('\n', SAMPLE_LINES);
  const records = withQuotesClosed(lines);
  const delimiter = delimiterOf(records);
  const rows = records
    .map((line, index) => ({ cells: cellsOf(line, delimiter), index }))
    .filter(({ cells }) => cells.some(Boolean) && !isComment(cells));
  const width = commonest(rows.filter(({ cells }) => cells.some(looksNumeric)).map(({ cells }) => cells.length));
  if (!width) throw new FormatError('has no row with a number');

  const { headerAt, dataAt } = layoutOf(
    rows.map(({ cells }) => cells),
    width,
  );
  const header = rows[headerAt];
  const data = rows
    .slice(dataAt)
    .map(({ cells }) => cells)
    .filter((cells) => cells.length >= width);
  if (header && data.every((cells) => cells.slice(header.cells.length).some(Boolean))) {
    throw new FormatError(`has more cells in its rows than in its header on line ${header.index + 1}. ${QUOTE_THEM}`);
  }
  const linesBefore = rows[dataAt]?.index ?? 0;
  const columns = Array.from({ length: width }, (_, at) => data.map((cells) => withoutGaps(cells[at] ?? '')));
  const usual = usualMark(delimiter, markIn(columns.flat()));
  return {
    delimiter,
    width: header ? Math.max(header.cells.findLastIndex(Boolean) + 1, Math.min(width, header.cells.length)) : width,
    header: header?.cells,
    start: lines.slice(0, linesBefore).reduce((offset, line) => offset + line.length + 1, 0),
    linesBefore,
    decimalMarks: columns.map((column) => markIn(column) ?? usual),
  };
}

export function quotesIn(text: string): number {
  return text.split('"').length - 1;
}

/** A quoted cell that goes on over several lines is moved to its first, and the others are left empty. */
function withQuotesClosed(lines: readonly string[]): string[] {
  const records = [...lines];
  for (const [index, line] of records.entries()) {
    if (quotesIn(line) % 2 === 0 || !/(^|[,;\t|])"/.test(line)) continue;
    const last = records.findIndex((later, at) => at > index && quotesIn(later) % 2 === 1);
    if (last < 0) continue;
    records[index] = records.slice(index, last + 1).join('\n');
    records.fill('', index + 1, last + 1);
  }
  return records;
}

/** The one that splits the most lines into numbers. A comma inside a lone number may be a decimal one, and counts for both. */
function delimiterOf(lines: readonly string[]): string {
  const splitsData = (line: string, delimiter: string): boolean => {
    const cells = line.includes(delimiter) ? cellsOf(line, delimiter) : [];
    return cells.length > 1 && cells.some(looksNumeric);
  };
  const counts = DELIMITERS.map((delimiter) => lines.filter((line) => splitsData(line, delimiter)).length);
  // A title with a comma in it must not outvote the separator of the rows below it.
  const most = Math.max(...counts, lines.filter((line) => looksNumeric(line.trim())).length);
  const likely = DELIMITERS.filter((_, index) => (counts[index] ?? 0) > most / 2);
  // Where a cell such as /a;1 fits several, the header decides. Prose has a space after its comma, and such rows have none.
  const hasHeader = (delimiter: string): boolean => {
    const at = lines.findIndex((line) => splitsData(line, delimiter));
    const [above = '', row = ''] = [lines[at - 1], lines[at]];
    const isProse = above.includes(`${delimiter} `) && !row.includes(`${delimiter} `);
    return !isProse && cellsOf(above, delimiter).length === cellsOf(row, delimiter).length;
  };
  return likely.find(hasHeader) ?? likely[0] ?? NO_DELIMITER;
}

/** The header is the first line with text above every number of the next; -1 if there is none. */
function layoutOf(rows: readonly Cells[], width: number): { headerAt: number; dataAt: number } {
  const isData = (cells: Cells = []): boolean => cells.length >= width && cells.some(looksNumeric);
  const firstData = rows.findIndex(isData);
  const isHeader = (cells: Cells, at: number): boolean => {
    const below = rows[at + 1] ?? [];
    const isTextOverNumbers = cells.every(
      (cell, column) => !looksNumeric(below[column] ?? '') || (cell ? !looksNumeric(cell) : column === 0),
    );
    // A line or two above the header may hold a number too.
    const isInReach = at < firstData || (width > 1 && at <= firstData + 2 && !cells.some(looksNumeric));
    return isInReach && isData(below) && isTextOverNumbers && cells.filter(Boolean).length >= Math.min(2, width);
  };
  const headerAt = rows.findIndex(isHeader);
  return { headerAt, dataAt: headerAt < 0 ? firstData : headerAt + 1 };
}

function cellsOf(line: string, delimiter: string): Cells {
  try {
    return parse(line, { ...OPTIONS, delimiter })[0] ?? [];
  } catch {
    // Its quote is not closed within the sample.
    return [];
  }
}

function commonest(values: readonly number[]): number | undefined {
  const timesOf = (value: number): number => values.filter((each) => each === value).length;
  return [...new Set(values)].sort((left, right) => timesOf(right) - timesOf(left) || right - left)[0];
}

function markIn(cells: Cells): DecimalMark | undefined {
  const clear = cells.filter((cell) => !EITHER_WAY.test(cell));
  const [hasComma, hasPoint] = [DECIMAL_COMMA, DECIMAL_POINT].map((mark) => clear.some((cell) => mark.test(cell)));
  if (hasComma && hasPoint) return 'unclear';
  return hasComma ? ',' : hasPoint ? '.' : undefined;
}

/** For a column that shows no mark. The other columns are believed only where the separator agrees with them. */
function usualMark(delimiter: string, ofOthers: DecimalMark | undefined): DecimalMark {
  if (delimiter === ';') return ofOthers === ',' ? ',' : 'unclear';
  return ofOthers === ',' || ofOthers === 'unclear' ? 'unclear' : 'point';
}
