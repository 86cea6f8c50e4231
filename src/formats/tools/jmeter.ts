import { groupsOf } from '../../groups';
import { seriesOf } from '../../measure/series';
import { type CsvRow, headerWith, parseCsv } from '../csv';
import type { Format } from '../format';
import { loadFindings, loadMeaning } from '../load-report';

/** A transaction controller adds a row for requests that have rows of their own. */
const TRANSACTION = /^Number of samples in transaction/;

export const jmeter: Format = {
  expects: "JMeter's results as CSV, with a header and the columns elapsed, responseCode and success",
  meaning: loadMeaning,
  read({ text }) {
    if (!headerWith(text, ['elapsed', 'responsecode', 'success'])) return undefined;
    const all: CsvRow[] = [];
    const more = parseCsv(text, (row) => all.push(row) > 0);
    const plain = all.filter((row) => !TRANSACTION.test(row.text('responsemessage')));
    const rows = plain.length > 0 ? plain : all;
    const unreadable = rows.find((row) => Number.isNaN(row.number('elapsed')));
    const hasFailed = (row: CsvRow): boolean =>
      row.text('success').toLowerCase() !== 'true' || row.number('errorcount') > 0;
    // A transaction that is saved as a parent sample is the only row of its requests.
    const [failed = []] = [rows, all.filter((row) => TRANSACTION.test(row.text('responsemessage')))]
      .map((each) => each.filter(hasFailed))
      .sort((left, right) => right.length - left.length);
    const statuses = new Map<number, number>();
    let [start, end] = [Number.POSITIVE_INFINITY, 0];
    for (const row of rows) {
      const [status, at] = [row.number('responsecode'), row.number('timestamp')];
      if (status > 0) statuses.set(status, (statuses.get(status) ?? 0) + 1);
      [start, end] = [Math.min(start, at), Math.max(end, at + row.number('elapsed'))];
    }
    return loadFindings({
      requests: rows.length,
      errors: Math.min(rows.length, failed.length),
      firstError: failed[0] && (failed[0].text('failuremessage') || `status ${failed[0].text('responsecode')}`),
      statuses,
      bytes: rows.reduce((total, row) => total + row.number('bytes'), 0) || undefined,
      omitsHangs: true,
      byEndpoint: new Map(
        groupsOf(rows, (row) => row.text('label')).map((same) => [
          same[0].text('label'),
          { total: same.length, failed: same.filter(hasFailed).length },
        ]),
      ),
      activeMs: Math.max(end - start, 0) || 0,
      latency: seriesOf(unreadable ? [] : rows.map((row) => row.number('elapsed'))),
      flaw: unreadable && `line ${unreadable.line()} has no time`,
      more,
    });
  },
};
