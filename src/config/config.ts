import type { Cell, Shard } from '../plan/cells';
import type { Values } from '../plan/variables';
import type { OnInconclusive } from '../verdict/stopping-rule';
import type { BenchmarkSettings, ProbeSettings } from './benchmark-schema';
import type { Metric } from './metric';
import type { LocatedProblem, Path, Problem } from './problems';
import type { Image, Pairing, TableSettings } from './schema';
import type { Step } from './step-schema';

export interface Variant {
  readonly label: string;
  readonly vars: Values;
  /** `base` or any git ref; absent for the working tree. */
  readonly ref?: string;
  /** For a copy of another variant: the label that its steps see as $VARIANT. */
  readonly standsFor?: string;
}

export interface Benchmark extends BenchmarkSettings {
  readonly name: string;
  /** As written: an object would put labels such as 1000 first. */
  readonly stageOrder: readonly string[];
}

export interface Rounds {
  readonly min: number;
  readonly max: number;
  readonly discard: number;
}

export interface Cluster {
  readonly mode: 'kind' | 'existing' | 'none';
  readonly kindConfig?: string;
  readonly nodeImage?: string;
  /** A running kind cluster to use instead of making one. */
  readonly adopt?: string;
}

/** What `ref: base` stands for. If HEAD is `head` merged into something, then it is that. */
export interface Base {
  readonly ref: string;
  readonly head?: string;
}

/** What the command line or the action's inputs change in the file. */
export interface Overrides {
  readonly vars?: Values;
  readonly sweep?: Readonly<Record<string, readonly string[]>>;
  readonly eachGate?: boolean;
  readonly shard?: Shard;
  readonly rounds?: number;
  readonly pairing?: Pairing;
  readonly benchmarks?: readonly string[];
  readonly nodeImage?: string;
  readonly clusterName?: string;
  readonly base?: Base;
}

/** The checked config, with every default filled in. */
export interface Config {
  /** The path as the user gave it. */
  readonly file: string;
  readonly locate: (problem: Problem) => LocatedProblem;
  /** Where relative paths and commands start. */
  readonly folder: string;
  readonly title: string;
  readonly cluster: Cluster;
  readonly build: readonly Step[];
  readonly images: readonly Image[];
  /** May name other variables. */
  readonly vars: Values;
  /** From outside the file, and so never expanded. */
  readonly givenVars: Values;
  readonly secrets: Values;
  /** The names of more variables like $PORT. */
  readonly ports: readonly string[];
  readonly gates: readonly string[];
  /** Those that are measured. */
  readonly variants: readonly Variant[];
  /** Every variant's label, recorded ones too. */
  readonly columns: readonly string[];
  /** The labels of the variants that have one gate on alone. */
  readonly gatesAlone: readonly string[];
  /** Those of the whole gate, of which this run takes only its shard's. */
  readonly cells: readonly Cell[];
  readonly shard?: Shard;
  /** The same for two runs only if the file and the flags that shape the experiment are. */
  readonly fingerprint: string;
  readonly base?: Base;
  readonly tables: readonly TableSettings[];
  /** Its text. */
  readonly template?: string;
  readonly setup: readonly Step[];
  readonly deploy: readonly Step[];
  readonly undeploy: readonly Step[];
  readonly teardown: readonly Step[];
  readonly expose: Values;
  readonly benchmarks: readonly Benchmark[];
  /** Benchmarks in the file that this run was told to leave out. */
  readonly skippedBenchmarks: readonly string[];
  readonly metrics: readonly Metric[];
  readonly rounds: Rounds;
  readonly pairing: Pairing;
  readonly budgetMs?: number;
  readonly onInconclusive: OnInconclusive;
}

/** The config's own lists of steps. */
export const STEP_PHASES = ['build', 'setup', 'deploy', 'undeploy', 'teardown'] as const;

export function allSteps(config: Config): Step[] {
  return [...STEP_PHASES.flatMap((phase) => config[phase]), ...config.benchmarks.flatMap(stepsAround)];
}

export function appliesTo({ only }: Benchmark, variant: string): boolean {
  return only === undefined || only.includes(variant);
}

export interface StepList {
  /** Within the benchmark. */
  readonly path: Path;
  readonly steps: readonly Step[];
  readonly precedesLoad: boolean;
}

/** A benchmark's lists of steps, in the order that they first run. */
export function stepListsOf(benchmark: Benchmark): StepList[] {
  const { probe, stages, stageOrder } = benchmark;
  const list = (precedesLoad: boolean, steps: readonly Step[] | undefined, ...path: string[]): StepList[] =>
    steps ? [{ path, steps, precedesLoad }] : [];
  return [
    ...list(true, benchmark.before, 'before'),
    ...list(true, benchmark['before-each'], 'before-each'),
    ...list(true, probe?.['before-each'], 'probe', 'before-each'),
    ...stageOrder.flatMap((stage) => list(true, stages?.[stage], 'stages', stage)),
    ...list(false, benchmark.during, 'during'),
    ...list(false, probe?.['after-each'], 'probe', 'after-each'),
    ...list(false, benchmark['after-each'], 'after-each'),
    ...list(false, benchmark.after, 'after'),
  ];
}

/** The steps that a benchmark runs around its driver. */
export function stepsAround(benchmark: Benchmark): Step[] {
  return stepListsOf(benchmark).flatMap(({ steps }) => steps);
}

/** A probe's settings without its steps, whose commands must not be expanded. */
export function probeTarget({ 'before-each': _before, 'after-each': _after, ...target }: ProbeSettings): ProbeSettings {
  return target;
}

/** Whether steps put the system into each variant's state, as against sides that differ only in their requests. */
export function preparesEachSide({ deploy, benchmarks }: Config): boolean {
  return deploy.length > 0 || benchmarks.some(({ before = [] }) => before.length > 0);
}
