import { createHash } from 'node:crypto';
import { dirname, resolve } from 'node:path';
import { UsageError } from '../errors';
import { MOST } from '../limits';
import { FEWEST_ROUNDS_FOR_AN_INTERVAL } from '../verdict/stopping-rule';
import { plural } from '../words';
import type { BenchmarkSettings, K6Settings } from './benchmark-schema';
import type { Benchmark, Cluster, Config, Overrides, Rounds } from './config';
import { checkVariantNames } from './metric-sides';
import { readTemplate } from './presentation';
import type { Problem } from './problems';
import { milliseconds } from './quantities';
import { resolveMetric } from './resolve-metric';
import type { Settings } from './schema';
import type { Source } from './source';
import { resolveCells } from './sweep';
import { gatesAlone, recordedVariants, resolveVariants, withLimitsFor } from './variants';

export interface Inputs {
  readonly file: string;
  readonly source: Source;
  readonly overrides: Overrides;
  /** Where secrets come from; undefined when the config is only being checked. */
  readonly environment: NodeJS.ProcessEnv | undefined;
}

const DEFAULT_MAX_ROUNDS = 12;

/** Fills in defaults and gives names their meaning, adding to `problems` what makes no sense. */
export function resolveConfig(settings: Settings, inputs: Inputs, problems: Problem[]): Config {
  const { file, source, overrides } = inputs;
  const written = resolveVariants(settings, source, problems);
  const alone = overrides.eachGate ? gatesAlone(settings, file) : [];
  const all = [...written.slice(0, 1), ...alone, ...written.slice(1)];
  const recorded = recordedVariants(settings, problems);
  const benchmarks = Object.entries(settings.benchmarks).map(([name, each]) =>
    resolveBenchmark(name, each, settings, source),
  );
  const context = { variants: all.map(({ label }) => label), recorded, benchmarks, problems };
  for (const { name, only, 'max-errors': maxErrors } of benchmarks) {
    checkVariantNames(only, ['benchmarks', name, 'only'], context);
    if (typeof maxErrors === 'object')
      checkVariantNames(Object.keys(maxErrors), ['benchmarks', name, 'max-errors'], context);
  }
  const metrics = source.inOrder(['metrics'], settings.metrics);
  const variants = all.filter(({ label }) => !recorded.has(label));
  const cells = resolveCells(
    settings,
    inputs,
    { all: context.variants, measured: variants.map(({ label }) => label) },
    problems,
  );
  const { vars, sweep, eachGate, rounds, pairing, benchmarks: chosen, shard } = overrides;
  if (shard && cells.length > 0 && shard.count > cells.length)
    throw new UsageError(
      `${shard.count} shards are too many for ${plural(cells.length, 'cell')}: a cell is never split. Use fewer.`,
    );
  if (cells.length * metrics.length > MOST.rows)
    throw new UsageError(
      `${plural(metrics.length, 'metric')} in ${plural(cells.length, 'cell')} are over the limit of ${plural(MOST.rows, 'row')}. Split the gate.`,
    );
  const folder = dirname(resolve(file));
  return {
    file,
    locate: source.locate,
    folder,
    title: settings.title ?? 'Performance gate',
    cluster: resolveCluster(settings, overrides),
    build: settings.build ?? [],
    images: settings.images ?? [],
    vars: settings.vars ?? {},
    givenVars: overrides.vars ?? {},
    secrets: resolveSecrets(settings, inputs, problems),
    ports: settings.ports ?? [],
    gates: Object.keys(settings.gates ?? {}),
    variants,
    gatesAlone: alone.map(({ label }) => label),
    cells,
    shard,
    fingerprint: createHash('sha256')
      .update(JSON.stringify([settings, vars, sweep, eachGate, rounds, pairing, chosen, overrides.base]))
      .digest('hex'),
    base: overrides.base,
    tables: settings.tables ?? [],
    template: readTemplate(folder, settings.template, problems),
    columns: context.variants,
    setup: settings.setup ?? [],
    deploy: settings.deploy ?? [],
    undeploy: settings.undeploy ?? [],
    teardown: settings.teardown ?? [],
    expose: settings.expose ?? {},
    benchmarks: benchmarks.map((each) => withLimitsFor(alone, each)),
    skippedBenchmarks: [],
    metrics: metrics.flatMap(([label, metric]) => resolveMetric(label, metric, context)),
    rounds: roundsFor(benchmarks, resolveRounds(settings, overrides, problems)),
    pairing: overrides.pairing ?? settings.pairing ?? 'flip',
    budgetMs: settings.budget === undefined ? undefined : milliseconds(settings.budget),
    onInconclusive: settings['on-inconclusive'] ?? 'auto',
  };
}

function resolveBenchmark(name: string, written: BenchmarkSettings, { cluster }: Settings, source: Source): Benchmark {
  const placed = <Load extends Pick<K6Settings, 'from' | 'parallelism'>>(load: Load): Load => {
    const needsPods = cluster === 'existing' || (load.parallelism ?? '1') !== '1';
    return { ...load, from: load.from ?? (needsPods ? 'cluster' : 'runner') };
  };
  const { k6, http, stages = {} } = written;
  const stageOrder = source.inOrder(['benchmarks', name, 'stages'], stages).map(([label]) => label);
  return { ...written, name, stageOrder, k6: k6 && placed(k6), http: http && placed(http) };
}

/** With nothing to repeat, one round is all there is. */
export function roundsFor(benchmarks: readonly Benchmark[], rounds: Rounds): Rounds {
  return benchmarks.every(({ once }) => once) ? { min: 1, max: 1, discard: 0 } : rounds;
}

function resolveCluster({ cluster = 'kind' }: Settings, { nodeImage, clusterName }: Overrides): Cluster {
  if (cluster === 'existing' || cluster === 'none') return { mode: cluster };
  const kind = cluster === 'kind' ? null : cluster.kind;
  return { mode: 'kind', kindConfig: kind?.config, nodeImage: nodeImage ?? kind?.['node-image'], adopt: clusterName };
}

function resolveSecrets({ secrets = [] }: Settings, { environment }: Inputs, problems: Problem[]): Config['secrets'] {
  for (const [index, name] of secrets.entries()) {
    if (!environment || environment[name]) continue;
    const message = `The secret ${name} is not in the environment, or is empty. Export it, or pass it in the workflow step's env.`;
    problems.push({ path: ['secrets', index], message });
  }
  return Object.fromEntries(secrets.map((name) => [name, environment?.[name] ?? '']));
}

function resolveRounds({ rounds = {} }: Settings, overrides: Overrides, problems: Problem[]): Rounds {
  const written = typeof rounds === 'number' ? { min: rounds, max: rounds, discard: undefined } : rounds;
  const max = overrides.rounds ?? written.max ?? Math.max(DEFAULT_MAX_ROUNDS, written.min ?? 0);
  const min = overrides.rounds ?? written.min ?? Math.min(FEWEST_ROUNDS_FOR_AN_INTERVAL, max);
  if (min > max)
    problems.push({ path: ['rounds', 'min'], message: `min is above max (${max}). Lower it, or raise max.` });
  return { min, max, discard: written.discard ?? (max < FEWEST_ROUNDS_FOR_AN_INTERVAL ? 0 : 1) };
}
