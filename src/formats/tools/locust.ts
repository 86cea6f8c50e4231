import { parseCsv } from '../csv';
import type { Format } from '../format';
import { loadFindings, loadMeaning, percentileName } from '../load-report';
import { FormatError } from '../parsed';

const HEADER = /^"?Type"?[,;]"?Name"?[,;]"?Request Count"?[,;]"?Failure Count.*$/m;
const AGGREGATED = /^(""|None)?[,;]"?Aggregated"?[,;].*\n?/m;
const FIGURES = new Map([
  ['Average Response Time', 'mean'],
  ['Min Response Time', 'min'],
  ['Max Response Time', 'max'],
]);

/** The last row of the table gives the request fields. Its columns, without that row, are fields too. */
export const locust: Format = {
  expects: 'the file NAME_stats.csv of "locust --csv NAME"',
  meaning: loadMeaning,
  read({ text }) {
    const [header, row] = [HEADER, AGGREGATED].map((pattern) => pattern.exec(text)?.[0]);
    if (!header) return undefined;
    if (!row) throw new FormatError('is cut off before its "Aggregated" row');
    const totals = new Map(
      [...parseCsv(`${header}\n${row}`)].map(([name, [value]]) => [
        name,
        typeof value === 'number' ? value : Number.NaN,
      ]),
    );
    const numberAt = (name: string): number => totals.get(name) ?? Number.NaN;
    const requests = numberAt('Request Count');
    const figureOf = (name: string): string | undefined =>
      name.endsWith('%') ? percentileName(name.slice(0, -1)) : FIGURES.get(name);
    return loadFindings({
      requests,
      errors: numberAt('Failure Count'),
      activeMs: (requests / numberAt('Requests/s')) * 1000 || 0,
      bytes: requests * numberAt('Average Content Size') || undefined,
      latency: new Map([...totals].flatMap(([name, value]) => (figureOf(name) ? [[figureOf(name) ?? '', value]] : []))),
      more: requests > 0 ? parseCsv(text.replace(AGGREGATED, '')) : undefined,
    });
  },
};
