import * as z from 'zod';
import type { Format } from '../format';
import { documentLike, plainFields } from '../json';
import { figureMeaning, namedOutput } from '../named-results';

const seconds = z.number().transform((value) => value * 1000);
const stats = z.object({
  mean: seconds,
  median: seconds,
  min: seconds,
  max: seconds,
  stddev: seconds,
  data: z.array(seconds).optional().catch(undefined),
});
const report = z.object({
  machine_info: z.looseObject({}),
  benchmarks: z.array(z.object({ fullname: z.string(), stats })).min(1),
});

export const pytestBenchmark: Format = {
  expects: 'what "pytest --benchmark-json" writes',
  meaning: figureMeaning,
  read(raw) {
    const results = documentLike(report, raw)?.benchmarks.map(({ fullname, stats: { data, ...figures } }) => ({
      name: fullname,
      figures: { ...figures, times: data },
    }));
    return results && namedOutput(results, 'give each test an id of its own', plainFields(raw));
  },
};
