import type { Config } from '../config/config';
import { fieldMeaning } from '../config/field-meanings';
import { firstOfEach } from '../groups';
import { referencesIn, trendsIn } from '../metrics/formula';
import { type Field, isSeries } from '../metrics/measurements';
import type { Series } from '../metrics/series';
import { distributionOf, type Point, type Sketch, traceOf } from '../metrics/sketch';
import type { Finding } from './readings';

const FEWEST_POINTS = 4;

/** What the charts need of one run's samples: each benchmark's latencies, and the course of soaks and trends. */
export function sketchesOf({ benchmarks, metrics }: Config, findings: ReadonlyMap<string, Finding>): Sketch[] {
  const followed = metrics.flatMap(({ formula, isOnce }) => (isOnce ? [formula] : trendsIn(formula)));
  const references = firstOfEach(followed.flatMap(referencesIn), ({ benchmark, name }) => `${benchmark}.${name}`);
  const pointsOf = (field: Field | undefined, draw: (series: Series) => Point[]): Point[] =>
    field && isSeries(field) ? draw(field) : [];
  const sketches = benchmarks.flatMap((benchmark): Sketch[] => {
    const { fields, latency } = findings.get(benchmark.name) ?? {};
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
