import * as z from 'zod';
import { tally } from '../../groups';
import { seriesOf } from '../../measure/series';
import { NS_PER_MS } from '../../measure/units';
import { plural } from '../../words';
import type { Format } from '../format';
import { documentLike } from '../json';
import { countWhere, loadFindings, loadMeaning, percentileName, type ToolSummary } from '../load-report';
import type { ToolOutput } from '../tool-output';
import { type HeyLayout, readHeyLayout } from './hey-layout';

const counts = z.record(z.string(), z.number());
const report = z.object({
  count: z.number(),
  total: z.number(),
  average: z.number(),
  fastest: z.number(),
  slowest: z.number(),
  statusCodeDistribution: counts,
  errorDistribution: counts.nullish(),
  latencyDistribution: z.array(z.object({ percentage: z.number(), latency: z.number() })).nullish(),
  endReason: z.string().optional(),
  options: z.object({ concurrency: z.number().optional() }).optional(),
  details: z.array(z.object({ latency: z.number(), status: z.string(), error: z.string() })).nullish(),
});
type Report = z.output<typeof report>;

/** How a call ends whose connection ghz closes. In old versions, so does one whose connection the server closes. */
const CUT_OFF = /transport is closing|client connection is closing|use of closed network connection/;

export const ghz: Format = {
  expects: "ghz's text or JSON report",
  meaning: loadMeaning,
  read(raw) {
    const layout = /^ *Count:/m.test(raw.text) ? readHeyLayout(raw.text) : undefined;
    if (layout) return findingsOf(layout, layout.figures);
    const found = documentLike(report, raw);
    if (!found) return undefined;
    const totalMs = found.total / NS_PER_MS;
    if (found.details?.length !== found.count) {
      const [statuses, failures] = [
        Object.entries(found.statusCodeDistribution),
        Object.entries(found.errorDistribution ?? {}),
      ];
      return findingsOf({ totalMs, statuses, failures }, figuresOf(found));
    }
    const calls = finishedCalls(found);
    const statuses = [...tally(calls.map(({ status }) => status))];
    const failures = [...tally(calls.flatMap(({ error }) => error || []))];
    return findingsOf({ totalMs, statuses, failures }, seriesOf(calls.map(({ latency }) => latency / NS_PER_MS)));
  },
};

function figuresOf({ latencyDistribution, average, fastest, slowest }: Report): Map<string, number> {
  const percentiles = (latencyDistribution ?? []).map(
    ({ percentage, latency }) => [percentileName(percentage), latency] as const,
  );
  const inNs = [...Object.entries({ mean: average, min: fastest, max: slowest }), ...percentiles];
  return new Map(inNs.map(([name, ns]) => [name, ns / NS_PER_MS]));
}

/** The calls that were under way when the time was up come last, and did not fail. */
function finishedCalls({ details, endReason, options }: Report): NonNullable<Report['details']> {
  const calls = details ?? [];
  const firstOfLast = calls.length - (endReason === 'timeout' ? (options?.concurrency ?? 0) : 0);
  return calls.filter(({ error }, index) => index < firstOfLast || !CUT_OFF.test(error));
}

/** Every call has a gRPC status, so a failure is listed twice. */
function findingsOf(
  { totalMs, statuses, failures }: Omit<HeyLayout, 'figures'>,
  latency: ToolSummary['latency'],
): ToolOutput {
  const cutOff = countWhere(failures, (error) => CUT_OFF.test(error));
  const message = `had ${plural(cutOff, 'call')} whose connection was closed, as ghz does when its time is up. They count as failures, and look like calls that hung. Add "--duration-stop wait", or "-O json".`;
  return loadFindings({
    omitsHangs: true,
    warnings: cutOff > 0 && latency instanceof Map ? [{ code: 'interrupted-iterations', message }] : [],
    requests: countWhere(statuses),
    errors: countWhere(statuses, (status) => status !== 'OK'),
    activeMs: totalMs,
    latency,
    firstError: failures[0]?.[0],
    more: new Map(statuses.map(([status, count]) => [`status.${status}`, [count]])),
  });
}
