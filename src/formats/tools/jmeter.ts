import { parse } from 'csv-parse/sync';
import { messageOf } from '../../errors';
import { seriesOf } from '../../measure/series';
import { parseCsv } from '../csv';
import type { Format } from '../format';
import { loadFindings, loadMeaning } from '../load-report';
import { FormatError } from '../parsed';

const HEADER = /^timeStamp([,;\t|])elapsed\1.*\bsuccess\b.*$/m;
/** A transaction controller adds a row for requests that have rows of their own. */
const TRANSACTION = /^Number of samples in transaction/;

type Sample = Readonly<Record<string, string | undefined>>;

export const jmeter: Format = {
  expects: "JMeter's results as CSV, with a header and the columns timeStamp, elapsed and success",
  meaning: loadMeaning,
  read({ text }) {
    const header = HEADER.exec(text);
    if (!header) return undefined;
    const table = text.slice(header.index);
    const all = samplesIn(table, header[1] ?? ',');
    const bad = all.findIndex(
      ({ elapsed = '', success = '' }) => !/^\d+$/.test(elapsed) || !/^(true|false)$/i.test(success),
    );
    if (bad >= 0) throw new FormatError(`has no time or no success in row ${bad + 1}`);
    const plain = all.filter(({ responseMessage = '' }) => !TRANSACTION.test(responseMessage));
    const samples = plain.length > 0 ? plain : all;
    const failed = samples.filter(({ success }) => success?.toLowerCase() === 'false');
    const statuses = new Map<number, number>();
    let [start, end] = [Number.POSITIVE_INFINITY, 0];
    for (const { timeStamp, elapsed, responseCode } of samples) {
      const status = Number(responseCode);
      if (status > 0) statuses.set(status, (statuses.get(status) ?? 0) + 1);
      [start, end] = [Math.min(start, Number(timeStamp)), Math.max(end, Number(timeStamp) + Number(elapsed))];
    }
    return loadFindings({
      requests: samples.length,
      errors: failed.length,
      firstError: failed[0] && (failed[0].failureMessage || `status ${failed[0].responseCode}`),
      statuses,
      activeMs: Math.max(end - start, 0) || 0,
      latency: seriesOf(samples.map(({ elapsed }) => Number(elapsed))),
      more: samples.length > 0 ? parseCsv(table) : undefined,
    });
  },
};

function samplesIn(table: string, delimiter: string): Sample[] {
  try {
    return parse<Sample>(table, { columns: true, delimiter, skip_empty_lines: true }).filter(
      ({ elapsed }) => elapsed !== 'elapsed',
    );
  } catch (error) {
    throw new FormatError(`is broken CSV: ${messageOf(error)}`);
  }
}
