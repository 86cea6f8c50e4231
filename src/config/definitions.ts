import { statSync } from 'node:fs';
import { referencesIn } from '../measure/formula';
import { mapStrings } from '../settings/variables';
import { readText } from '../system/files';
import { declaredVariables } from './cell-config';
import type { Benchmark, Config } from './config';
import { hashOf } from './resolve';

const MOST_SCRIPT_BYTES = 1e6;

/** By metric, a hash of what it measures and not of its name, so that a history can tell a new name from a new benchmark. */
export function definitionsOf(config: Config): Record<string, string> {
  const variables = declaredVariables(config, {});
  const known = (text: string): string => (variables.lackedBy(text).length === 0 ? variables.expand(text) : text);
  const isScript = (file: string): boolean => {
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats?.isFile() === true && stats.size <= MOST_SCRIPT_BYTES && !file.endsWith('.gz');
  };
  // The files that a command names may be its own output.
  const scriptsOf = ({ driver }: Benchmark): string[] => (driver.from && driver.sources?.(config.folder)) || [];
  const hashes = new Map(
    config.benchmarks.map((benchmark) => {
      const { name, driver, warmup } = benchmark;
      const scripts = scriptsOf(benchmark)
        .filter(isScript)
        .map((file) => readText(file));
      return [name, hashOf([mapStrings([driver.templates, driver.command, warmup], known), scripts])];
    }),
  );
  return Object.fromEntries(
    config.metrics.map(({ label, text, factor, formula }) => [
      label,
      hashOf([text, factor, referencesIn(formula).map(({ benchmark }) => hashes.get(benchmark))]).slice(0, 12),
    ]),
  );
}
