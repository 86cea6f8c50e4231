import type { Metric } from '../analysis/metric';
import type { OnInconclusive } from '../analysis/stopping-rule';
import type { Step } from '../deployment/step';
import type { DriverDescription, StepList } from '../drivers/description';
import type { Pairing } from '../pairings/pairing';
import { type ClusterFlags, type RigKind, STEP_PHASES, type System } from '../rigs/rig';
import type { Cell, Shard } from '../settings/cells';
import type { LocatedProblem, Problem } from '../settings/problems';
import type { Values } from '../settings/variables';
import type { BenchmarkSettings } from './benchmark-schema';
import type { TableSettings } from './schema';

export interface Variant {
  readonly label: string;
  readonly vars: Values;
  /** `base` or any git ref; absent for the working tree. */
  readonly ref?: string;
  /** For a copy of another variant: the label that its steps see as $VARIANT. */
  readonly standsFor?: string;
  /** It is only there for a metric's `since`. */
  readonly isRelease?: boolean;
}

export interface Benchmark extends BenchmarkSettings {
  readonly name: string;
  readonly driver: DriverDescription & { readonly key: string };
}

export interface Rounds {
  readonly min: number;
  readonly max: number;
  readonly discard: number;
}

export interface ClusterSettings extends ClusterFlags {
  readonly rig: RigKind;
  readonly options: unknown;
}

/** What `ref: base` stands for. If HEAD is `head` merged into something, then it is that. */
export interface Base {
  readonly ref: string;
  readonly head?: string;
}

/** What the command line or the action's inputs change in the file. */
export interface Overrides extends ClusterFlags {
  readonly vars?: Values;
  readonly sweep?: Readonly<Record<string, readonly string[]>>;
  readonly eachGate?: boolean;
  readonly shard?: Shard;
  readonly rounds?: number;
  readonly pairing?: string;
  readonly benchmarks?: readonly string[];
  readonly base?: Base;
  readonly profile?: boolean;
}

/** The checked config, with every default filled in. */
export interface Config extends System {
  readonly locate: (problem: Problem) => LocatedProblem;
  readonly title: string;
  readonly cluster: ClusterSettings;
  /** May name other variables. */
  readonly vars: Values;
  /** From outside the file, and so never expanded. */
  readonly givenVars: Values;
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
  /** The same for two files that differ only in how they judge and show what is measured. */
  readonly experiment: string;
  readonly base?: Base;
  readonly tables: readonly TableSettings[];
  /** Its text. */
  readonly template?: string;
  readonly benchmarks: readonly Benchmark[];
  /** Benchmarks in the file that this run was told to leave out. */
  readonly skippedBenchmarks: readonly string[];
  readonly metrics: readonly Metric[];
  readonly rounds: Rounds;
  /** Nobody asked for the discarded round, so its load may be cut short. */
  readonly mayCutDiscarded: boolean;
  readonly pairing: Pairing;
  readonly budgetMs?: number;
  readonly onInconclusive: OnInconclusive;
}

export function allSteps(config: Config): Step[] {
  return [...STEP_PHASES.flatMap((phase) => config[phase]), ...config.benchmarks.flatMap(stepsAround)];
}

export function appliesTo({ only }: Benchmark, variant: string): boolean {
  return only === undefined || only.includes(variant);
}

/** A benchmark's lists of steps, in the order that they first run. */
export function stepListsOf({ before = [], during = [], after = [], driver }: Benchmark): StepList[] {
  const own = driver.stepLists ?? [];
  return [
    { path: ['before'], steps: before, precedesLoad: true },
    ...own.filter(({ precedesLoad }) => precedesLoad),
    { path: ['during'], steps: during, precedesLoad: false },
    ...own.filter(({ precedesLoad }) => !precedesLoad),
    { path: ['after'], steps: after, precedesLoad: false },
  ];
}

/** The steps that a benchmark runs around its driver. */
export function stepsAround(benchmark: Benchmark): Step[] {
  return stepListsOf(benchmark).flatMap(({ steps }) => steps);
}

/** The shell commands of these steps and benchmarks. */
export function commandsIn(steps: readonly Step[], benchmarks: readonly Benchmark[] = []): string[] {
  return [...steps.flatMap(({ run }) => run ?? []), ...benchmarks.flatMap(({ driver }) => driver.command ?? [])];
}

/** Whether steps put the system into each variant's state, as against sides that differ only in their requests. */
export function preparesEachSide({ deploy, benchmarks }: Config): boolean {
  return deploy.length > 0 || benchmarks.some(({ before = [] }) => before.length > 0);
}
