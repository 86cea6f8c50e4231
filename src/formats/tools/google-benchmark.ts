import * as z from 'zod';
import { groupsOf } from '../../groups';
import { mean, seriesOf } from '../../measure/series';
import { parseUnit } from '../../measure/units';
import type { Format } from '../format';
import { documentLike, plainFields } from '../json';
import { figureMeaning, type NamedResult, namedOutput } from '../named-results';
import { failuresAmong } from '../other-fields';

/** A benchmark's own counters stand beside these. */
const run = z.looseObject({
  name: z.string(),
  run_name: z.string().optional(),
  family_index: z.number().optional(),
  aggregate_name: z.string().optional(),
  real_time: z.number().optional(),
  cpu_time: z.number().optional(),
  time_unit: z.string().default('ns'),
  error_message: z.string().optional(),
  skip_message: z.string().optional(),
});
const report = z.object({ context: z.object({ num_cpus: z.number() }), benchmarks: z.array(run).min(1) });

type Run = z.output<typeof run>;

export const googleBenchmark: Format = {
  expects: 'what Google Benchmark prints with "--benchmark_format=json"',
  meaning: figureMeaning,
  read(raw) {
    const runs = documentLike(report, raw)?.benchmarks.filter(
      ({ aggregate_name: kind = 'mean', skip_message }) =>
        /^(mean|median|stddev)$/.test(kind) && skip_message === undefined,
    );
    if (!runs) return undefined;
    const repetitions = groupsOf(runs, ({ name, run_name = name, family_index }) => `${family_index} ${run_name}`);
    return {
      ...namedOutput(repetitions.map(resultOf), 'rename one', plainFields(raw)),
      work: failuresAmong(runs.flatMap(Object.entries), raw.wanted),
    };
  },
};

function resultOf(runs: readonly [Run, ...Run[]]): NamedResult {
  const timesOf = (kind: string | undefined, clock: 'real_time' | 'cpu_time'): number[] =>
    runs
      .filter(({ aggregate_name }) => aggregate_name === kind)
      .map((each) => (each[clock] ?? Number.NaN) * parseUnit(each.time_unit).factor);
  const error = runs.find(({ error_message }) => error_message !== undefined);
  const [cpu = mean(seriesOf(timesOf(undefined, 'cpu_time')))] = timesOf('mean', 'cpu_time');
  const aggregates = ['mean', 'median', 'stddev'].map((kind) => [kind, timesOf(kind, 'real_time')]);
  return {
    name: runs[0].run_name ?? runs[0].name,
    figures: { times: timesOf(undefined, 'real_time'), cpu, ...Object.fromEntries(aggregates) },
    failure: error && `failed: ${error.error_message}`,
  };
}
