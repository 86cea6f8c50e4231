import type { Values } from '../plan/variables';
import type { Metric } from '../verdict/metric';
import type { OnInconclusive } from '../verdict/stopping-rule';
import type { BenchmarkSettings } from './benchmark-schema';
import type { Image, Pairing } from './schema';
import type { Step } from './step-schema';

export interface Variant {
  readonly label: string;
  readonly vars: Values;
  /** For a copy of another variant: the label that its steps see as $VARIANT. */
  readonly standsFor?: string;
}

export interface Benchmark extends BenchmarkSettings {
  readonly name: string;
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

/** What the command line or the action's inputs change in the file. */
export interface Overrides {
  readonly vars?: Values;
  readonly rounds?: number;
  readonly pairing?: Pairing;
  readonly benchmarks?: readonly string[];
  readonly nodeImage?: string;
  readonly clusterName?: string;
}

/** The checked config, with every default filled in. */
export interface Config {
  /** The path as the user gave it. */
  readonly file: string;
  /** Where relative paths and commands start. */
  readonly folder: string;
  readonly title: string;
  readonly cluster: Cluster;
  readonly images: readonly Image[];
  /** May name other variables. */
  readonly vars: Values;
  /** From outside the file, and so never expanded. */
  readonly givenVars: Values;
  readonly secrets: Values;
  readonly gates: readonly string[];
  readonly variants: readonly Variant[];
  readonly setup: readonly Step[];
  readonly deploy: readonly Step[];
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

export function appliesTo({ only }: Benchmark, variant: string): boolean {
  return only === undefined || only.includes(variant);
}

export const BENCHMARK_PHASES = ['before', 'before-each', 'after-each', 'after'] as const;

/** The steps that a benchmark runs around its driver. */
export function stepsAround(benchmark: Benchmark): Step[] {
  return BENCHMARK_PHASES.flatMap((phase) => benchmark[phase] ?? []);
}

/** Whether steps put the system into each variant's state, as against sides that differ only in their requests. */
export function preparesEachSide({ deploy, benchmarks }: Config): boolean {
  return deploy.length > 0 || benchmarks.some(({ before = [] }) => before.length > 0);
}
