import type { Format } from '../format';
import { hasOneReport, loadFindings, loadMeaning, percentileName, readSize, readTime } from '../load-report';
import { countsIn } from '../printed-counts';
import { failuresIn } from '../printed-failures';

export const wrk: Format = {
  expects: "wrk's report",
  meaning: loadMeaning,
  read({ text }) {
    if (!hasOneReport(text, /^ *Thread Stats +Avg/gm)) return undefined;
    const numberAfter = (label: string): number | undefined => {
      const digits = new RegExp(`${label} +([\\d.]+)`).exec(text)?.[1];
      return digits === undefined ? undefined : Number(digits);
    };
    const [, answered, duration, size] = /^ *(\d+) requests in (\S+),(.*)/m.exec(text) ?? [];
    const [, mean, max] = /^ *Latency +(\d\S+) +\S+ +(\S+)/m.exec(text) ?? [];
    // wrk2 may add a second table, which leaves out the time by which requests were late.
    const [corrected = ''] = text.split('Uncorrected Latency');
    const percentiles = [...corrected.matchAll(/^ *([\d.]+)% +(\d\S+) *$/gm)];
    const [connect = 0, read = 0, write = 0, timeout = 0] =
      /Socket errors: connect (\d+), read (\d+), write (\d+), timeout (\d+)/.exec(text)?.slice(1).map(Number) ?? [];
    const unanswered = connect + read + write;
    const rate = numberAfter('Requests/sec:') ?? Number.NaN;
    // A timeout is an answer that came too late for wrk to record its time.
    const badAnswers = Math.min(Number(answered), timeout + (numberAfter('Non-2xx or 3xx responses:') ?? 0));
    const findings = loadFindings({
      requests: Number(answered) + unanswered,
      errors: badAnswers + unanswered,
      bytes: readSize(size),
      connections: numberAfter('threads and'),
      forMorePercentiles: percentiles.length === 0 ? 'for percentiles, pass --latency' : undefined,
      activeMs: rate === 0 ? (readTime(duration) ?? Number.NaN) : (Number(answered) / rate) * 1000,
      latency: new Map([
        ['mean', readTime(mean)],
        ['max', readTime(max)],
        ...percentiles.map(([, percent = '', time]) => [percentileName(percent), readTime(time)] as const),
      ]),
    });
    // A Lua script may print the results of its own checks.
    const own = text.replace(/^ *Socket errors:.*/m, '');
    return {
      ...findings,
      work: findings.work && { ...findings.work, logged: failuresIn(own), ...countsIn([own], []) },
    };
  },
};
