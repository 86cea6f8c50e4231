import type { Warning } from '../../warnings';
import { plural } from '../../words';
import type { Format } from '../format';
import { hasOneReport, loadFindings, loadMeaning, percentileName } from '../load-report';

const UNCLEAR = 'cannot tell an answer of another length from a connection that was closed without one';

/** The files of -g and -e. */
const TABLE_HEADER = /^(starttime\tseconds\tctime\t|Percentage served,Time in ms)/m;

export function abTableWarnings(text: string): Warning[] {
  const message =
    "is a table of ab's, which counts a request that failed like any other. Its text report tells them apart.";
  return TABLE_HEADER.test(text) ? [{ code: 'errors-uncounted', message }] : [];
}

export const ab: Format = {
  expects: "ab's report",
  meaning: loadMeaning,
  read({ text }) {
    if (!hasOneReport(text, /^Concurrency Level:/gm)) return undefined;
    const numberAfter = (label: string, otherwise = Number.NaN): number =>
      Number(new RegExp(`${label}: +([\\d.]+)`).exec(text)?.[1] ?? otherwise);
    const requests = numberAfter('Complete requests');
    const otherLength = numberAfter(', Length', 0);
    // ab counts a connection that was closed with no answer as complete. Only the bytes of the headers give it away.
    const [bytes, firstLength] = [numberAfter('HTML transferred'), numberAfter('Document Length')];
    const haveHeaders = (count: number): boolean => (numberAfter('Total transferred') - bytes) % count === 0;
    const unlike = firstLength === 0 ? requests - otherLength : otherLength;
    const answered = requests - unlike;
    const wereEmpty = firstLength === 0 ? bytes % answered === 0 : bytes === firstLength * answered;
    const wereClosed = otherLength > 0 && wereEmpty && haveHeaders(answered);
    const isUnclear = !wereClosed && (otherLength > 0 || /Length: +Variable/.test(text));
    const failed =
      numberAfter('Failed requests') - otherLength + numberAfter('Non-2xx responses', 0) + (wereClosed ? unlike : 0);
    const [, min, max] = /^Total: +(\d+) .* (\d+) *$/m.exec(text) ?? [];
    const percentiles = [...text.matchAll(/^ +(\d\d)% +(\d+)/gm)];
    const findings = loadFindings({
      requests,
      errors: Math.min(requests, failed),
      activeMs: (requests / numberAfter('Requests per second')) * 1000,
      bytes,
      omitsHangs: true,
      firstError: wereClosed ? 'the connection was closed with no answer' : undefined,
      unseenFailures: isUnclear && !haveHeaders(requests) ? `ab ${UNCLEAR}` : undefined,
      latency: new Map([
        ['mean', numberAfter('Time per request')],
        ['min', Number(min)],
        ['max', Number(max)],
        ...percentiles.map(([, percent = '', ms]) => [percentileName(percent), Number(ms)] as const),
      ]),
      warnings: isUnclear ? [lengthWarning(otherLength)] : [],
    });
    const reconnections = requests - numberAfter('Keep-Alive requests');
    return { ...findings, work: findings.work && { ...findings.work, reconnections } };
  },
};

function lengthWarning(count: number): Warning {
  const what =
    count > 0
      ? `had ${plural(count, 'answer')} of another length than the first, which are not counted as errors. ab ${UNCLEAR}`
      : 'ran ab with -l, which takes a connection that was closed with no answer for a success';
  return { code: 'errors-uncounted', message: `${what}. To count those, use the http driver or k6.` };
}
