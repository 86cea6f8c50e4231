import type { Config } from '../config/config';
import { fieldMeaning } from '../config/field-meanings';
import { firstOfEach } from '../groups';
import { type Field, isSeries } from '../measure/fields';
import { referencesIn, trendsIn } from '../measure/formula';
import type { BenchmarkResult } from '../measure/readings';
import type { Series } from '../measure/series';
import { distributionOf, type Point, type Sketch, traceOf } from '../measure/sketch';

const FEWEST_POINTS = 4;

/** What the charts need of one run's samples: each benchmark's latencies, and the course of soaks and trends. */
export function sketchesOf({ benchmarks, metrics }: Config, results: ReadonlyMap<string, BenchmarkResult>): Sketch[] {
  const followed = metrics.flatMap(({ formula, isOnce }) => (isOnce ? [formula] : trendsIn(formula)));
  const references = firstOfEach(followed.flatMap(referencesIn), ({ benchmark, name }) => `${benchmark}.${name}`);
  const pointsOf = (field: Field | undefined, draw: (series: Series) => Point[]): Point[] =>
    field && isSeries(field) ? draw(field) : [];
  const sketches = benchmarks.flatMap((benchmark): Sketch[] => {
    const { fields, latency } = results.get(benchmark.name) ?? {};
    const traces = references
      .filter((reference) => reference.benchmark === benchmark.name)
      .map(({ name }): Sketch => {
        const unit = fieldMeaning(benchmark, name)?.unit ?? '';
        return { kind: 'trace', name: `${benchmark.name}.${name}`, unit, points: pointsOf(fields?.(name), traceOf) };
      });
    return [
      { kind: 'distribution', name: benchmark.name, unit: 'ms', points: pointsOf(latency, distributionOf) },
      ...traces,
    ];
  });
  return sketches.filter(({ points }) => points.length >= FEWEST_POINTS);
}
