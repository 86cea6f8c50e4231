import * as z from 'zod';
import type { Format } from '../format';
import { documentLike, plainFields } from '../json';
import { figureMeaning, namedOutput } from '../named-results';
import { failuresAmong } from '../other-fields';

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
  benchmarks: z.array(z.object({ fullname: z.string(), stats, extra_info: z.looseObject({}).catch({}) })).min(1),
});

export const pytestBenchmark: Format = {
  expects: 'what "pytest --benchmark-json" writes',
  meaning: figureMeaning,
  read(raw) {
    const found = documentLike(report, raw)?.benchmarks;
    if (!found) return undefined;
    const results = found.map(({ fullname, stats: { data, ...figures } }) => ({
      name: fullname,
      figures: { ...figures, times: data },
    }));
    const counters = found.flatMap(({ extra_info }) => Object.entries(extra_info));
    return {
      ...namedOutput(results, 'give each test an id of its own', plainFields(raw)),
      work: failuresAmong(counters, raw.wanted),
    };
  },
};
