import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UsageError } from '../errors';
import { MOST_BYTES } from '../limits';
import { referencesIn } from '../measure/formula';
import { ConfigError, type Problem } from '../settings/problems';
import { readText } from '../system/files';
import { suggestion } from '../words';
import { checkBarsApply } from './cell-config';
import { checkByAgainstAxes } from './check-by';
import { checkDefinitions } from './check-definitions';
import { checkRig } from './check-rig';
import { checkSwitch } from './check-switch';
import { checkUses } from './check-uses';
import type { Config, Overrides } from './config';
import { checkPresentation } from './presentation';
import { withEveryRelease } from './releases';
import { resolveConfig, roundsFor } from './resolve';
import { checkShape } from './shape';
import { readSource } from './source';

/** Reads and checks a config file, or a folder's. Without an `environment`, secrets need not be set. */
export function loadConfig(path: string, overrides: Overrides, environment: NodeJS.ProcessEnv | undefined): Config {
  const file = findFile(path);
  const source = readSource(file, textOf(file));
  const shape = checkShape(source.value);
  const problems: Problem[] = [];
  const config = shape.settings && resolveConfig(shape.settings, { file, source, overrides, environment }, problems);
  if (config) {
    const definitions = checkDefinitions(config);
    // Cells that are asked for by name may all be thinned ones.
    problems.push(
      ...(overrides.sweep ? [] : checkBarsApply(config)),
      ...checkPresentation(config),
      ...checkByAgainstAxes(config),
      ...checkSwitch(withEveryRelease(config)),
    );
    // Variables cannot be followed while one of them is in doubt.
    problems.push(
      ...(definitions.length > 0 ? definitions : [...checkUses(config), ...checkRig(withEveryRelease(config))]),
    );
  }
  const causes = problems.filter(({ unknownName }) => !unknownName || !shape.leftOut.includes(`"${unknownName}"`));
  const all = [...shape.problems, ...causes];
  if (!config || all.length > 0) throw new ConfigError(all.map(source.locate));
  if (overrides.profile && !config.benchmarks.some(({ profile }) => profile))
    throw new UsageError(`No benchmark in ${file} has a "profile", so --profile has nothing to read. Add one.`);
  return overrides.benchmarks?.length ? withOnlyBenchmarks(config, overrides.benchmarks) : config;
}

function findFile(path: string): string {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const [usual = path, ...others] = isFolder ? [join(path, 'perf-gate.yml'), join(path, 'perf-gate.yaml')] : [path];
  const file = [usual, ...others].find((each) => existsSync(each));
  if (!file)
    throw new UsageError(`There is no config at ${usual}. Write one with "perf-gate init", or give the path of yours.`);
  return file;
}

function textOf(file: string): string {
  try {
    return readText(file, MOST_BYTES.config);
  } catch (error) {
    throw new UsageError(`${file} cannot be read: ${messageOf(error)}`);
  }
}

function withOnlyBenchmarks(config: Config, wanted: readonly string[]): Config {
  const names = config.benchmarks.map(({ name }) => name);
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown) throw new UsageError(`${config.file} has no benchmark "${unknown}". ${suggestion(unknown, names)}`);
  const metrics = config.metrics.filter(({ formula }) =>
    referencesIn(formula).every(({ benchmark }) => wanted.includes(benchmark)),
  );
  if (metrics.length === 0) throw new UsageError('No metric uses only those benchmarks. Name more with --benchmark.');
  const benchmarks = config.benchmarks.filter(({ name }) => wanted.includes(name));
  return {
    ...config,
    benchmarks,
    rounds: roundsFor(benchmarks, config.rounds),
    skippedBenchmarks: names.filter((name) => !wanted.includes(name)),
    metrics,
  };
}
