import * as z from 'zod';
import { seriesOf } from '../../measure/series';
import { NS_PER_MS } from '../../measure/units';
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
  details: z.array(z.object({ latency: z.number() })).nullish(),
});

export const ghz: Format = {
  expects: "ghz's text or JSON report",
  meaning: loadMeaning,
  read(raw) {
    const layout = /^ *Count:/m.test(raw.text) ? readHeyLayout(raw.text) : undefined;
    if (layout) return findingsOf(layout, layout.figures);
    const found = documentLike(report, raw);
    if (!found) return undefined;
    const percentiles = (found.latencyDistribution ?? []).map(
      ({ percentage, latency }) => [percentileName(percentage), latency] as const,
    );
    const inNs = [...Object.entries({ mean: found.average, min: found.fastest, max: found.slowest }), ...percentiles];
    const totals = {
      totalMs: found.total / NS_PER_MS,
      statuses: Object.entries(found.statusCodeDistribution),
      failures: Object.entries(found.errorDistribution ?? {}),
    };
    return findingsOf(
      totals,
      found.details?.length === found.count
        ? seriesOf(found.details.map(({ latency }) => latency / NS_PER_MS))
        : new Map(inNs.map(([name, ns]) => [name, ns / NS_PER_MS])),
    );
  },
};

/** Every call has a gRPC status, so a failure is listed twice. */
function findingsOf(
  { totalMs, statuses, failures }: Omit<HeyLayout, 'figures'>,
  latency: ToolSummary['latency'],
): ToolOutput {
  return loadFindings({
    requests: countWhere(statuses),
    errors: countWhere(statuses, (status) => status !== 'OK'),
    activeMs: totalMs,
    latency,
    firstError: failures[0]?.[0],
    more: new Map(statuses.map(([status, count]) => [`status.${status}`, [count]])),
  });
}
