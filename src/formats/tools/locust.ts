import { type CsvRow, headerWith, parseCsv } from '../csv';
import type { Format } from '../format';
import { loadFindings, loadMeaning, percentileName, type ToolSummary } from '../load-report';
import { FormatError } from '../parsed';
import { quotable } from '../printed-failures';

const FIGURES = { mean: 'average response time', min: 'min response time', max: 'max response time' };

/** The row "Aggregated" gives the request fields. The table's columns, without that row, are fields too. */
export const locust: Format = {
  expects: 'the file NAME_stats.csv of "locust --csv NAME"',
  meaning: loadMeaning,
  read({ text, stderr, beside }) {
    const header = headerWith(text, ['request count', 'failure count']);
    if (!header) return undefined;
    const totals: CsvRow[] = [];
    const endpoints: CsvRow[] = [];
    const more = parseCsv(text, (row) =>
      row.text('name') === 'Aggregated' ? !totals.push(row) : endpoints.push(row) > 0,
    );
    const [total, other] = totals;
    if (!total || other) throw new FormatError(`has ${totals.length} rows named "Aggregated", where locust writes one`);
    const uncounted = endpoints.find((row) => Number.isNaN(row.number('request count') + row.number('failure count')));
    if (uncounted) throw new FormatError(`lacks a count on line ${uncounted.line()}. Keep it as locust wrote it`);
    const percentiles = header
      .filter((name) => name.endsWith('%'))
      .map((name) => [percentileName(name.slice(0, -1)), name]);
    const requests = total.number('request count');
    const summaryOf = (row: CsvRow): ToolSummary => ({
      requests: row.number('request count'),
      errors: row.number('failure count'),
      activeMs: (requests / total.number('requests/s')) * 1000 || 0,
      bytes: row.number('request count') * row.number('average content size'),
      latency: new Map(
        [...Object.entries(FIGURES), ...percentiles].map(([name = '', column = '']) => [name, row.number(column)]),
      ),
    });
    const whole = summaryOf(total);
    const findings = loadFindings({
      ...whole,
      bytes: whole.bytes || undefined,
      more,
      omitsHangs: true,
      endpoints: new Map(endpoints.map((row) => [`${row.text('type')} ${row.text('name')}`, summaryOf(row)])),
    });
    // A task that throws is in no row of the table.
    const logged = Array.from(stderr.matchAll(/\/ERROR\/locust\.user\.task: (.*)/g), ([, message]) => message);
    const { count, example } = exceptionsIn(beside?.('_stats.csv', '_exceptions.csv'));
    const failed = Math.max(count, logged.length);
    const attempts = { total: Math.max(requests, failed), failed, example: logged[0] ?? example };
    return failed > (findings.attempts?.failed ?? 0)
      ? { ...findings, attempts: { ...attempts, noun: 'iteration' } }
      : findings;
  },
};

/** With --logfile, this is the only trace of a task that throws. */
function exceptionsIn(csv = ''): { count: number; example?: string } {
  const isOnlyHeader = !/[\r\n\d]/.test(csv.trim());
  if (isOnlyHeader) return { count: 0 };
  const rows: CsvRow[] = [];
  const isTable = headerWith(csv, ['count', 'message']) && parseCsv(csv, (row) => rows.push(row) > 0);
  const count = rows.reduce((total, row) => total + row.number('count'), 0);
  if (!isTable || Number.isNaN(count))
    throw new FormatError('has an "_exceptions.csv" beside it without a Count in each row. Keep it as locust wrote it');
  return { count, example: quotable(rows[0]?.text('message')) };
}
