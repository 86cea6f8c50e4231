import { referencesIn } from '../measure/formula';
import type { Problem } from '../settings/problems';
import type { Config } from './config';
import { fieldMeaning, splitField } from './field-meanings';

/** What one deployment for all sides cannot tell apart. */
export function checkSwitch({ pairing, variants, metrics, benchmarks }: Config): Problem[] {
  if (!pairing.deploysOnce) return [];
  const fix = 'Use "pairing: interleave" or "flip".';
  const ofRefs = `"pairing: switch" has one deployment, so it cannot compare commits. ${fix}`;
  const ofMemory = `With "pairing: switch" the memory that one side took is still there for the other, so this bar could not fail. ${fix}`;
  const isMemory = ({ benchmark: owner, name }: { benchmark: string; name: string }): boolean =>
    benchmarks.some((benchmark) => {
      const isCollected = splitField(benchmark, name).collector !== undefined;
      const isOfTheSystem = isCollected || (name === 'peak_memory' && benchmark.driver.from !== undefined);
      return benchmark.name === owner && isOfTheSystem && fieldMeaning(benchmark, name)?.unit === 'bytes';
    });
  const onMemory = metrics.filter(
    ({ bars, formula }) => bars.some(({ scale }) => scale !== 'absolute') && referencesIn(formula).some(isMemory),
  );
  return [
    ...(new Set(variants.map(({ ref }) => ref)).size > 1 ? [{ path: ['pairing'], message: ofRefs }] : []),
    ...onMemory.map(({ label }) => ({ path: ['metrics', label, 'bar'], message: ofMemory })),
  ];
}
