import { createHash } from 'node:crypto';
import { dirname, resolve } from 'node:path';
import { DEFAULT_MAX_ROUNDS, FEWEST_ROUNDS_FOR_AN_INTERVAL } from '../analysis/stopping-rule';
import { DRIVERS } from '../drivers/drivers';
import { UsageError } from '../errors';
import { MOST } from '../limits';
import { pairingNamed } from '../pairings/pairings';
import type { RigKind } from '../rigs/rig';
import { RIGS } from '../rigs/rigs';
import { describeChosen } from '../settings/kinds';
import type { Path, Problem } from '../settings/problems';
import { milliseconds } from '../settings/quantities';
import { plural } from '../words';
import type { BenchmarkSettings } from './benchmark-schema';
import type { Benchmark, ClusterSettings, Config, Overrides, Rounds } from './config';
import { checkVariantNames } from './metric-sides';
import { readTemplate } from './presentation';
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

const ABOUT_JUDGING = ['title', 'metrics', 'tables', 'template', 'rounds', 'budget', 'on-inconclusive'];

export function hashOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex');
}

/** Fills in defaults and gives names their meaning, adding to `problems` what makes no sense. */
export function resolveConfig(settings: Settings, inputs: Inputs, problems: Problem[]): Config {
  const { file, source, overrides } = inputs;
  const written = resolveVariants(settings, source, problems);
  const alone = overrides.eachGate ? gatesAlone(settings, file) : [];
  const all = [...written.slice(0, 1), ...alone, ...written.slice(1)];
  const recorded = recordedVariants(settings, problems);
  const cluster = resolveCluster(settings, overrides);
  const folder = dirname(resolve(file));
  const benchmarks = Object.entries(settings.benchmarks).map(([name, each]) =>
    resolveBenchmark(name, each, cluster.rig, { source, folder }, problems),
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
  const chosenPairing = pairingNamed(pairing ?? settings.pairing);
  if (settings.switch && !pairingNamed(settings.pairing).deploysOnce && !chosenPairing.deploysOnce)
    problems.push({
      path: ['switch'],
      atKey: true,
      message:
        'These steps need "pairing: switch". Set that, or move them to deploy. To try another pairing for one run, use --pairing.',
    });
  const isWarmedOnce = chosenPairing.deploysOnce === true && benchmarks.every(({ warmup }) => warmup !== undefined);
  const measuring = Object.entries(source.value as object).filter(([key]) => !ABOUT_JUDGING.includes(key));
  return {
    file,
    locate: source.locate,
    folder,
    title: settings.title ?? 'Performance gate',
    cluster,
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
    fingerprint: hashOf([source.value, vars, sweep, eachGate, rounds, pairing, chosen, overrides.base]),
    experiment: hashOf(measuring.sort()),
    base: overrides.base,
    tables: settings.tables ?? [],
    template: readTemplate(folder, settings.template, problems),
    columns: context.variants,
    setup: settings.setup ?? [],
    // Under another pairing each deployment is put on its side once.
    deploy: [...(settings.deploy ?? []), ...(chosenPairing.deploysOnce ? [] : (settings.switch ?? []))],
    switch: chosenPairing.deploysOnce ? (settings.switch ?? []) : [],
    undeploy: settings.undeploy ?? [],
    teardown: settings.teardown ?? [],
    expose: settings.expose ?? {},
    benchmarks: benchmarks.map((each) => withLimitsFor(alone, each)),
    skippedBenchmarks: [],
    metrics: metrics.flatMap(([label, metric]) => resolveMetric(label, metric, context)),
    rounds: roundsFor(benchmarks, resolveRounds(settings, overrides, isWarmedOnce, problems)),
    mayCutDiscarded: typeof settings.rounds !== 'object' || settings.rounds.discard === undefined,
    pairing: chosenPairing,
    budgetMs: settings.budget === undefined ? undefined : milliseconds(settings.budget),
    onInconclusive: settings['on-inconclusive'] ?? 'auto',
  };
}

function resolveBenchmark(
  name: string,
  written: BenchmarkSettings,
  rig: RigKind,
  { source, folder }: { source: Source; folder: string },
  problems: Problem[],
): Benchmark {
  const within = (path: Path): Path => ['benchmarks', name, ...path];
  const driver = describeChosen(DRIVERS, written, {
    folder,
    defaultOrigin: rig.isRemote ? 'cluster' : 'runner',
    inOrder: (path, map) => source.inOrder(within(path), map),
    report: (problem) => problems.push({ ...problem, path: within(problem.path) }),
  });
  return { ...written, name, driver };
}

/** With nothing to repeat, one round is all there is. */
export function roundsFor(benchmarks: readonly Benchmark[], rounds: Rounds): Rounds {
  return benchmarks.every(({ once }) => once) ? { min: 1, max: 1, discard: 0 } : rounds;
}

function resolveCluster({ cluster }: Settings, { nodeImage, clusterName }: Overrides): ClusterSettings {
  const [name, options] = typeof cluster === 'object' ? (Object.entries(cluster)[0] ?? []) : [cluster];
  return {
    rig: RIGS.find((each) => each.name === name) ?? RIGS[0],
    options: options ?? undefined,
    nodeImage,
    clusterName,
  };
}

function resolveSecrets({ secrets = [] }: Settings, { environment }: Inputs, problems: Problem[]): Config['secrets'] {
  for (const [index, name] of secrets.entries()) {
    if (!environment || environment[name]) continue;
    const message = `The secret ${name} is not in the environment, or is empty. Export it, or pass it in the workflow step's env.`;
    problems.push({ path: ['secrets', index], message });
  }
  return Object.fromEntries(secrets.map((name) => [name, environment?.[name] ?? '']));
}

function resolveRounds(
  { rounds = {} }: Settings,
  overrides: Overrides,
  isWarmedOnce: boolean,
  problems: Problem[],
): Rounds {
  const written = typeof rounds === 'number' ? { min: rounds, max: rounds, discard: undefined } : rounds;
  const max = overrides.rounds ?? written.max ?? Math.max(DEFAULT_MAX_ROUNDS, written.min ?? 0);
  const min = overrides.rounds ?? written.min ?? Math.min(FEWEST_ROUNDS_FOR_AN_INTERVAL, max);
  if (min > max)
    problems.push({ path: ['rounds', 'min'], message: `min is above max (${max}). Lower it, or raise max.` });
  return { min, max, discard: written.discard ?? (max < FEWEST_ROUNDS_FOR_AN_INTERVAL || isWarmedOnce ? 0 : 1) };
}
