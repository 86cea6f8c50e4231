import { hasOneReport, percentileName, readSize, readTime } from '../load-report';

/** The text report that hey began, and oha and ghz took up. */
export interface HeyLayout {
  readonly totalMs: number;
  readonly bytes?: number;
  readonly figures: Map<string, number | undefined>;
  readonly statuses: readonly (readonly [string, number])[];
  /** By message. */
  readonly failures: readonly (readonly [string, number])[];
}

export function readHeyLayout(text: string): HeyLayout | undefined {
  const timeOf = (label: string): number | undefined =>
    readTime(new RegExp(`^ *${label}:\\s+(.*)`, 'm').exec(text)?.[1]);
  if (!/^Summary:/m.test(text) || !hasOneReport(text, /^ *Requests\/sec:/gm)) return undefined;
  const sectionOf = (title: string): string =>
    new RegExp(`^${title}: *\\n((?:[ \\t]+\\S.*\\n?)*)`, 'm').exec(text)?.[1] ?? '';
  // With under 100 answers hey prints "0% in 0.0000 secs" in place of the highest percentiles.
  const percentiles = [...text.matchAll(/^ *([\d.]+) ?%+ in (.*)/gm)].filter(([, percent]) => Number(percent) > 0);
  const statuses = [...sectionOf('Status code distribution').matchAll(/\[(\w+)\]\s+(\d+)/g)];
  const failures = [...sectionOf('Error distribution').matchAll(/^\s*\[(\d+)\]\s+(.*)/gm)];
  return {
    totalMs: statuses.length + failures.length > 0 ? (timeOf('Total') ?? Number.NaN) : Number.NaN,
    bytes: readSize(/^ *Total data:(.*)/m.exec(text)?.[1]),
    figures: new Map([
      ['mean', timeOf('Average')],
      ['min', timeOf('Fastest')],
      ['max', timeOf('Slowest')],
      ...percentiles.map(([, percent = '', time]) => [percentileName(percent), readTime(time)] as const),
    ]),
    statuses: statuses.map(([, status = '', count]) => [status, Number(count)]),
    failures: failures.map(([, count, message = '']) => [message.trim(), Number(count)]),
  };
}
