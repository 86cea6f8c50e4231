import { tally } from '../groups';
import type { Work } from '../measure/work';

const STATUS = '000|10[01]|20[0-6]|30[0-8]|40\\d|41[0-8]|42[2-9]|50[0-8]';
const KNOWN = new RegExp(`^(0|${STATUS})$`);
/** As in "HTTP 500", an access log's `HTTP/1.1" 500`, and `"statusCode":500`. */
const NAMED = new RegExp(
  String.raw`(?:\bHTTP(?:/[\d.]+"?)?|status|\bcode|(?:status|http|response)[-_ ]?code)"?[ :=]{1,3}"?(${STATUS})(?![\w.])`,
  'gi',
);
/** As in "GET /cart 500 3 ms", or first or last on a line. */
const BARE = /(?:^|\/\S*[ \t]+|[-=]> )(\d{3})(?=[ \t]*(?:$|[#\d/-]|in |\w+:\/\/))(?![\w.])|#m?s?[ \t]+(\d{3})[ \t]*$/gm;
const FEWEST_BARE = 5;

/** curl prints 000 where it got no answer. */
export function isHttpStatus(status: number): boolean {
  return KNOWN.test(String(status));
}

export function namedStatusesIn(text: string): number[] {
  return Array.from(text.matchAll(NAMED), ([, status]) => Number(status));
}

/** The HTTP statuses in text. Numbers without a name are taken for statuses only if all of them are such. "#" stands for a number that was read. */
export function statusesInText(text: string): Map<number, number> {
  const named = namedStatusesIn(text);
  if (named.length > 0) return tally(named);
  const bare = Array.from(text.matchAll(BARE), ([, first, last]) => Number(first ?? last));
  return tally(
    bare.length >= FEWEST_BARE && bare.every((status) => isHttpStatus(status) && status !== 100) ? bare : [],
  );
}

export function workOfStatuses(statuses: ReadonlyMap<number, number>): Work {
  const totalOf = (counts: (status: number) => boolean): number =>
    [...statuses].reduce((total, [status, count]) => total + (counts(status) ? count : 0), 0);
  const [total, failed] = [totalOf(() => true), totalOf((status) => status === 0 || status >= 400)];
  return { requests: total, statuses, printedStatuses: { total, failed } };
}
