import * as z from 'zod';
import { parseUnit } from '../../measure/units';
import type { Format } from '../format';
import { documentLike, plainFields } from '../json';
import { percentileName } from '../load-report';
import { figureMeaning, type NamedResult, namedOutput } from '../named-results';
import { failuresAmong } from '../other-fields';

/** JMH writes NaN and Infinity as text. */
const score = z.union([z.number(), z.string().transform(() => Number.NaN)]);
const report = z
  .array(
    z.object({
      benchmark: z.string(),
      mode: z.string(),
      params: z.record(z.string(), z.string()).default({}),
      primaryMetric: z.object({
        score,
        scoreUnit: z.string(),
        rawData: z.array(z.array(score)).default([]),
        scorePercentiles: z.record(z.string(), score).default({}),
      }),
      secondaryMetrics: z.record(z.string(), z.object({ score })).default({}),
    }),
  )
  .min(1);

type Entry = z.output<typeof report>[number];

export const jmh: Format = {
  expects: 'what JMH writes with "-rf json"',
  meaning: figureMeaning,
  read(raw) {
    const found = documentLike(report, raw);
    if (!found) return undefined;
    const hasOtherMode = ({ benchmark, mode }: Entry): boolean =>
      found.some((other) => other.benchmark === benchmark && other.mode !== mode);
    const results = found.map((each) => resultOf(each, hasOtherMode(each)));
    const counters = found.flatMap(({ secondaryMetrics }) =>
      Object.entries(secondaryMetrics).map(([name, each]) => [name, each.score] as const),
    );
    return {
      ...namedOutput(results, 'run each benchmark with one count of threads', plainFields(raw)),
      work: failuresAmong(counters, raw.wanted),
    };
  },
};

/** A throughput becomes the time of an operation, so that one bar suits every mode. */
function resultOf(entry: Entry, namesMode: boolean): NamedResult {
  const { benchmark, mode, params, primaryMetric, secondaryMetrics } = entry;
  const { score: mean, scoreUnit, rawData, scorePercentiles } = primaryMetric;
  const isThroughput = scoreUnit.startsWith('ops/');
  const { base, factor } = parseUnit(scoreUnit.replace(/^ops\/|\/op$/, ''));
  const inMs = (value: number): number => (isThroughput ? factor / value : factor * value);
  const settings = [...Object.entries(params).map(([name, value]) => `${name}=${value}`), ...(namesMode ? [mode] : [])];
  const sampled = Object.entries(mode === 'sample' ? scorePercentiles : {}).map(([percent, value]) => [
    { 0: 'min', 50: 'median', 100: 'max' }[Number(percent)] ?? percentileName(percent),
    inMs(value),
  ]);
  // Older versions put a middle dot before the name.
  const allocated = Object.entries(secondaryMetrics).find(([name]) => name.endsWith('gc.alloc.rate.norm'));
  return {
    name: settings.length > 0 ? `${benchmark}(${settings.join(', ')})` : benchmark,
    figures: {
      mean: inMs(mean),
      times: rawData.flat().map(inMs),
      bytes: allocated?.[1].score,
      ...Object.fromEntries(sampled),
    },
    failure: base === 'ms' ? undefined : `is in ${scoreUnit}, which is no known unit`,
  };
}
