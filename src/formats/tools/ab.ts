import type { Warning } from '../../warnings';
import { plural } from '../../words';
import type { Format } from '../format';
import { hasOneReport, loadFindings, loadMeaning, percentileName } from '../load-report';

export const ab: Format = {
  expects: "ab's report",
  meaning: loadMeaning,
  read({ text }) {
    if (!hasOneReport(text, /^Concurrency Level:/gm)) return undefined;
    const numberAfter = (label: string, otherwise = Number.NaN): number =>
      Number(new RegExp(`${label}: +([\\d.]+)`).exec(text)?.[1] ?? otherwise);
    const requests = numberAfter('Complete requests');
    const otherLength = numberAfter(', Length', 0);
    const failed = numberAfter('Failed requests') - otherLength + numberAfter('Non-2xx responses', 0);
    const [, min, max] = /^Total: +(\d+) .* (\d+) *$/m.exec(text) ?? [];
    const percentiles = [...text.matchAll(/^ +(\d\d)% +(\d+)/gm)];
    return loadFindings({
      requests,
      errors: Math.min(requests, failed),
      activeMs: (requests / numberAfter('Requests per second')) * 1000,
      bytes: numberAfter('HTML transferred'),
      latency: new Map([
        ['mean', numberAfter('Time per request')],
        ['min', Number(min)],
        ['max', Number(max)],
        ...percentiles.map(([, percent = '', ms]) => [percentileName(percent), Number(ms)] as const),
      ]),
      warnings: otherLength > 0 ? [lengthWarning(otherLength)] : [],
    });
  },
};

function lengthWarning(count: number): Warning {
  const message = `had ${plural(count, 'answer')} of another length than the first, which ab calls failed and which are not counted as errors. A connection that was closed with no answer looks the same. If lengths do vary, pass -l.`;
  return { code: 'errors-uncounted', message };
}
