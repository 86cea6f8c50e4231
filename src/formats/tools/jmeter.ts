import { groupsOf, tally } from '../../groups';
import { endpointOf } from '../../measure/endpoints';
import { seriesOf } from '../../measure/series';
import { type CsvRow, headerWith, parseCsv } from '../csv';
import type { Format } from '../format';
import { loadFindings, loadMeaning, type ToolSummary } from '../load-report';

/** A transaction controller adds a row for requests that have rows of their own. */
const TRANSACTION = /^Number of samples in transaction/;
const MOST_PATHS = 50;

export const jmeter: Format = {
  expects: "JMeter's results as CSV, with a header and the columns elapsed, responseCode and success",
  meaning: loadMeaning,
  read({ text }) {
    if (!headerWith(text, ['elapsed', 'responsecode', 'success'])) return undefined;
    const all: CsvRow[] = [];
    const more = parseCsv(text, (row) => all.push(row) > 0);
    const isTransaction = transactionsAmong(all);
    const plain = all.filter((row) => !isTransaction(row));
    const parts = subResultsAmong(all);
    const rows = (plain.length > 0 ? plain : all).filter((row) => !parts.has(row));
    const unreadable = rows.find((row) => Number.isNaN(row.number('elapsed')));
    // A transaction that is saved as a parent sample is the only row of its requests.
    const [failed = []] = [rows, all.filter(isTransaction)]
      .map((each) => each.filter(hasFailed))
      .sort((left, right) => right.length - left.length);
    let [start, end] = [Number.POSITIVE_INFINITY, 0];
    for (const row of rows) {
      const at = row.number('timestamp');
      [start, end] = [Math.min(start, at), Math.max(end, at + row.number('elapsed'))];
    }
    const summaryOf = (own: readonly CsvRow[]): ToolSummary => ({
      requests: own.length,
      errors: own.filter(hasFailed).length,
      statuses: statusesIn(own),
      bytes: bytesOf(own),
      activeMs: Math.max(end - start, 0) || 0,
      latency: seriesOf(unreadable ? [] : own.map((row) => row.number('elapsed'))),
    });
    const byLabel = groupsOf(rows, (row) => row.text('label'));
    const findings = loadFindings({
      ...summaryOf(rows),
      errors: Math.min(rows.length, failed.length),
      firstError: failed[0] && (failed[0].text('failuremessage') || `status ${failed[0].text('responsecode')}`),
      bytes: bytesOf(rows) || undefined,
      omitsHangs: true,
      endpoints: new Map(byLabel.map((same) => [same[0].text('label'), summaryOf(same)])),
      flaw: unreadable && `line ${unreadable.line()} has no time`,
      more,
    });
    const kinds = new Map([
      ...tally([...parts].map((row) => `redirects or embedded resources with status ${row.text('responsecode')}`)),
      ...pathsIn(rows),
    ]);
    return { ...findings, work: findings.work && { ...findings.work, kinds } };
  },
};

function hasFailed(row: CsvRow): boolean {
  return row.text('success').toLowerCase() !== 'true' || row.number('errorcount') > 0;
}

/** One that the end of the load cut short has no message, and is known by its label. */
function transactionsAmong(rows: readonly CsvRow[]): (row: CsvRow) => boolean {
  const saysSo = (row: CsvRow): boolean => TRANSACTION.test(row.text('responsemessage'));
  const labels = new Set(rows.filter(saysSo).map((row) => row.text('label')));
  const hasNoRequest = (row: CsvRow): boolean => row.text('responsemessage') === '' && !row.text('url').includes('://');
  return (row) => saysSo(row) || (hasNoRequest(row) && labels.has(row.text('label')));
}

/** After a redirect, a sample has the URL that it ended at. Paths that keep changing hold ids, and say nothing. */
function pathsIn(rows: readonly CsvRow[]): Map<string, number> {
  const urls = rows.filter((row) => row.text('url').includes('://'));
  const paths = tally(urls.map((row) => endpointOf(`"${row.text('label')}" answered from`, row.text('url'))));
  return paths.size > MOST_PATHS ? new Map() : paths;
}

/** With "Ignore Status", even a request that got no answer is a success. */
function statusesIn(rows: readonly CsvRow[]): Map<number, number> {
  const isIgnored = (row: CsvRow): boolean => row.text('responsecode').startsWith('Non HTTP') && !hasFailed(row);
  return tally(rows.flatMap((row) => (isIgnored(row) ? 0 : row.number('responsecode') || [])));
}

function bytesOf(rows: readonly CsvRow[]): number {
  return rows.reduce((total, row) => total + row.number('bytes'), 0);
}

/** A sample's redirects and embedded resources follow it as rows named NAME-0, NAME-1 and so on. Its own time includes them. */
function subResultsAmong(rows: readonly CsvRow[]): Set<CsvRow> {
  // A timestamp may be written as a date.
  const endOf = (row: CsvRow): number => (row.number('timestamp') || 0) + row.number('elapsed');
  const parts = new Set<CsvRow>();
  const lastOfThread = new Map<string, CsvRow>();
  for (const row of rows) {
    const [parent, label] = [lastOfThread.get(row.text('threadname')), row.text('label')];
    const name = parent?.text('label') ?? '';
    const isNamedSo = label.startsWith(name) && /^(-\d+)+$/.test(label.slice(name.length));
    if (parent && isNamedSo && endOf(row) <= endOf(parent) && !TRANSACTION.test(parent.text('responsemessage')))
      parts.add(row);
    else lastOfThread.set(row.text('threadname'), row);
  }
  return parts;
}
