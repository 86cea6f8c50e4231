import * as z from 'zod';
import { NS_PER_MS } from '../../measure/units';
import type { Format } from '../format';
import { documentLike, plainFields } from '../json';
import { figureMeaning, namedOutput } from '../named-results';

const time = z.number().transform((ns) => ns / NS_PER_MS);
const statistics = z.object({
  Mean: time,
  Median: time,
  Min: time,
  Max: time,
  OriginalValues: z.array(time).optional(),
});
const report = z.object({
  HostEnvironmentInfo: z.looseObject({}),
  Benchmarks: z
    .array(
      z.object({
        FullName: z.string(),
        Statistics: statistics.nullish(),
        Memory: z.object({ BytesAllocatedPerOperation: z.number().nullish() }).nullish(),
      }),
    )
    .min(1),
});

export const benchmarkDotNet: Format = {
  expects: 'what BenchmarkDotNet writes with "--exporters json"',
  meaning: figureMeaning,
  read(raw) {
    const results = documentLike(report, raw)?.Benchmarks.map(({ FullName: name, Statistics: found, Memory }) => {
      const { Mean: mean, Median: median, Min: min, Max: max, OriginalValues: times } = found ?? {};
      const figures = { mean, median, min, max, times, bytes: Memory?.BytesAllocatedPerOperation };
      return { name, figures, failure: found ? undefined : 'did not run to its end' };
    });
    return results && namedOutput(results, 'run one job', plainFields(raw));
  },
};
