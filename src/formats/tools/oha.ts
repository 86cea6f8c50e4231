import * as z from 'zod';
import type { Format } from '../format';
import { documentLike } from '../json';
import { loadFindings, loadMeaning, percentileName } from '../load-report';
import { httpReportOf } from './hey';
import { type HeyLayout, readHeyLayout } from './hey-layout';

const seconds = z.number().nullable();
const counts = z.record(z.string(), z.number());
const report = z.object({
  summary: z.object({
    total: z.number(),
    slowest: seconds,
    fastest: seconds,
    average: seconds,
    totalData: z.number().optional(),
  }),
  latencyPercentiles: z.record(z.string(), seconds),
  statusCodeDistribution: counts,
  errorDistribution: counts,
});

export const oha: Format = {
  expects: "oha's text or JSON report",
  meaning: loadMeaning,
  read(raw) {
    const layout = /^ *Success rate:/m.test(raw.text) ? readHeyLayout(raw.text) : layoutOf(documentLike(report, raw));
    if (!layout) return undefined;
    // Requests that were under way when the time was up did not fail.
    const failures = layout.failures.filter(([message]) => message !== 'aborted due to deadline');
    return loadFindings({ ...httpReportOf({ ...layout, failures }), omitsHangs: true });
  },
};

function layoutOf(found: z.output<typeof report> | undefined): HeyLayout | undefined {
  if (!found) return undefined;
  const { total, average, fastest, slowest, totalData } = found.summary;
  const percentiles = Object.entries(found.latencyPercentiles).map(
    ([name, value]) => [percentileName(name.slice(1)), value] as const,
  );
  const figures = [...Object.entries({ mean: average, min: fastest, max: slowest }), ...percentiles];
  return {
    totalMs: total * 1000,
    bytes: totalData,
    figures: new Map(figures.map(([name, value]) => [name, value === null ? undefined : value * 1000])),
    statuses: Object.entries(found.statusCodeDistribution),
    failures: Object.entries(found.errorDistribution),
  };
}
