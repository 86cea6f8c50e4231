import { tally } from '../../groups';
import { isMissing, isSeries } from '../../measure/fields';
import { seriesOf } from '../../measure/series';
import type { Warning } from '../../warnings';
import { parseCsv } from '../csv';
import type { Format } from '../format';
import { countWhere, loadFindings, loadMeaning, statusesOf, type ToolSummary } from '../load-report';
import { FormatError } from '../parsed';
import { fieldIn, type ToolOutput } from '../tool-output';
import { type HeyLayout, readHeyLayout } from './hey-layout';

const MOST_KEPT_ANSWERS = 1e6;
const CSV_HEADER = /^response-time[,;\t]DNS\+dialup/m;
const CSV_HEADER_OF_OHA = /^request-start,DNS,DNS\+dialup/m;
const CSV_OMITS_FAILURES: Warning = {
  code: 'errors-uncounted',
  message: 'is the CSV of hey or oha, which leaves out requests that got no answer. Its text report counts them.',
};

export const hey: Format = {
  expects: "hey's text report or CSV",
  meaning: loadMeaning,
  read({ text }) {
    if (CSV_HEADER.test(text)) return fromCsv(text);
    const layout = /^ *(Success rate|Count):/m.test(text) ? undefined : readHeyLayout(text);
    if (!layout) return undefined;
    const isCapped = countWhere(layout.statuses) >= MOST_KEPT_ANSWERS;
    const flaw = isCapped ? 'hey keeps only its first million answers; send fewer' : undefined;
    return loadFindings({ ...httpReportOf(layout), flaw, forMorePercentiles: 'hey -o csv gives every percentile' });
  },
};

/** For such a file when it is read as plain CSV. */
export function heyTableWarnings(text: string): Warning[] {
  return CSV_HEADER.test(text) || CSV_HEADER_OF_OHA.test(text) ? [CSV_OMITS_FAILURES] : [];
}

/** The tool's own rate counts failures too, so it is not used. */
export function httpReportOf({ totalMs, bytes, figures, statuses, failures }: HeyLayout): ToolSummary {
  const isBad = (status: string): boolean => Number(status) >= 400;
  const bad = statuses.find(([status]) => isBad(status));
  return {
    requests: countWhere(statuses) + countWhere(failures),
    errors: countWhere(statuses, isBad) + countWhere(failures),
    activeMs: totalMs,
    bytes,
    statuses: statusesOf(statuses),
    latency: figures,
    firstError: failures[0]?.[0] ?? (bad && `status ${bad[0]}`),
  };
}

function fromCsv(text: string): ToolOutput {
  const parsed = parseCsv(text);
  const column = (name: string): Float64Array => {
    const field = fieldIn(parsed, name);
    if (isMissing(field)) throw new FormatError(`is hey's CSV, but ${field.missing}`);
    return (isSeries(field) ? field : seriesOf([field.value])).values;
  };
  const [seconds, offsets] = [column('response-time'), column('offset')];
  const statuses = tally(column('status-code'));
  const start = offsets.reduce((least, offset) => Math.min(least, offset));
  const end = offsets.reduce((most, offset, index) => Math.max(most, offset + (seconds[index] ?? 0)), 0);
  return loadFindings({
    requests: seconds.length,
    errors: countWhere(statuses, (status) => status >= 400),
    activeMs: (end - start) * 1000,
    statuses,
    latency: { values: seconds.map((value) => value * 1000) },
    omitsFailures: true,
    warnings: [CSV_OMITS_FAILURES],
  });
}
