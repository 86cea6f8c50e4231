import { type CsvRow, headerWith, parseCsv } from '../csv';
import type { Format } from '../format';
import { loadFindings, loadMeaning, percentileName } from '../load-report';
import { FormatError } from '../parsed';

const FIGURES = { mean: 'average response time', min: 'min response time', max: 'max response time' };

/** The row "Aggregated" gives the request fields. The table's columns, without that row, are fields too. */
export const locust: Format = {
  expects: 'the file NAME_stats.csv of "locust --csv NAME"',
  meaning: loadMeaning,
  read({ text, stderr }) {
    const header = headerWith(text, ['request count', 'failure count']);
    if (!header) return undefined;
    const totals: CsvRow[] = [];
    const endpoints: CsvRow[] = [];
    const more = parseCsv(text, (row) =>
      row.text('name') === 'Aggregated' ? !totals.push(row) : endpoints.push(row) > 0,
    );
    const [total, other] = totals;
    if (!total || other) throw new FormatError(`has ${totals.length} rows named "Aggregated", where locust writes one`);
    const requests = total.number('request count');
    const percentiles = header
      .filter((name) => name.endsWith('%'))
      .map((name) => [percentileName(name.slice(0, -1)), name]);
    const findings = loadFindings({
      requests,
      errors: total.number('failure count'),
      activeMs: (requests / total.number('requests/s')) * 1000 || 0,
      bytes: requests * total.number('average content size') || undefined,
      latency: new Map(
        [...Object.entries(FIGURES), ...percentiles].map(([name = '', column = '']) => [name, total.number(column)]),
      ),
      more,
      omitsHangs: true,
      byEndpoint: new Map(
        endpoints.map((row) => [
          `${row.text('type')} ${row.text('name')}`,
          {
            total: row.number('request count'),
            failed: row.number('failure count'),
            bytes: row.number('request count') * row.number('average content size'),
          },
        ]),
      ),
    });
    // A task that throws is in no row of the table.
    const thrown = [...stderr.matchAll(/\/ERROR\/locust\.user\.task: (.*)/g)];
    const tasks = Math.max(requests, thrown.length);
    return thrown.length > (findings.attempts?.failed ?? 0)
      ? { ...findings, attempts: { total: tasks, failed: thrown.length, noun: 'iteration', example: thrown[0]?.[1] } }
      : findings;
  },
};
