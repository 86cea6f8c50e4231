import type * as z from 'zod';
import type { Installation, Site } from '../deployment/installation';
import type { Rendering, Step, StepKind } from '../deployment/step';
import type { Diagnostics } from '../settings/diagnostics';
import type { Kind } from '../settings/kinds';
import type { FileUse, Path } from '../settings/problems';
import type { Values, Variables } from '../settings/variables';
import type { Host } from '../system/host';
import type { Requirement } from '../system/releases';
import type { Image, LocalImage } from './images';

/** What becomes of a cluster that was made. Its deletion may be deferred until after the verdict, which then comes sooner. */
export type ClusterEnding = 'delete' | 'keep' | 'defer';

/** What flags and inputs say about the cluster. */
export interface ClusterFlags {
  readonly nodeImage?: string;
  /** A running kind cluster to use instead of making one. */
  readonly clusterName?: string;
}

/** The part of the config that says how to get the system running. */
export interface System {
  /** The config's path as the user gave it. */
  readonly file: string;
  /** Where relative paths and commands start. */
  readonly folder: string;
  readonly build: readonly Step[];
  readonly images: readonly Image[];
  readonly secrets: Values;
  readonly setup: readonly Step[];
  readonly deploy: readonly Step[];
  readonly switch: readonly Step[];
  readonly undeploy: readonly Step[];
  readonly teardown: readonly Step[];
  readonly expose: Values;
}

export interface RigPlan<Options = unknown> extends ClusterFlags {
  readonly options: Options | undefined;
  /** Unique to this gate. */
  readonly name: string;
  readonly system: System;
  readonly images: readonly LocalImage[];
  /** The site of `setup` first. */
  readonly sites: readonly Site[];
  readonly ending: ClusterEnding;
}

/** Where the system runs, for the length of one gate. */
export interface Rig {
  /** Whether stopping takes everything with it, so that nothing needs removing first. */
  readonly isDisposable?: boolean;
  /** Gives a few words on what it turned out to be, for the report. */
  start(host: Host): Promise<string>;
  /** For images that were not known at the start. */
  addImages(host: Host, images: readonly LocalImage[]): Promise<void>;
  /** Waits for what `setup` had to bring, and notes what is there before the first run. */
  finishSetup?(host: Host): Promise<void>;
  /** What runs have left outside their own sites, and has not been named yet. */
  leftovers?(): Promise<string[]>;
  install?(host: Host, site: Site, isSideBySide: boolean): Installation;
  /** Safe after a start that failed half-way. */
  stop?(host: Host): Promise<void>;
}

/** The key with which collectors and waits pick out a rig's replicas, such as `pods`. */
export interface Selector extends Pick<Kind<unknown, string>, 'key' | 'schema' | 'beside'> {
  /** What one replica is called. */
  readonly noun: string;
  /** Completes "This step needs ...". */
  readonly platform: string;
}

/** As much of one side as can be seen without starting it. */
export interface RenderedSide {
  readonly system: System;
  readonly variables: Variables;
  /** Of setup, deploy and the benchmarks' steps, in that order. */
  readonly renderings: readonly Rendering[];
  /** The shell commands of the same, with the variables that are known filled in. */
  readonly commands: readonly string[];
  /** Some variant runs from another commit. */
  readonly comparesCommits: boolean;
  /** The selectors with which collectors look in the side's own part of the rig. */
  readonly selectors: readonly { readonly path: Path; readonly text: string }[];
  /** Of the pods that make load. */
  readonly loadImages: readonly string[];
}

/** One value of `cluster`. */
export interface RigKind<Options = unknown> {
  readonly name: string;
  /** A few words for the reference. */
  readonly summary: string;
  /** For `cluster: {NAME: options}`. */
  readonly options?: z.ZodType<Options>;
  readonly selector?: Selector;
  /** The steps that only it has. */
  readonly steps?: readonly StepKind[];
  /** A value under `expose`, if it has that. */
  readonly exposed?: z.ZodType<string>;
  /** It is not on this machine: it pulls its images, and load starts inside it by default. */
  readonly isRemote?: boolean;
  /** `commands` is the text of all shell steps. */
  tools?(commands: string): Requirement[];
  files?(options: Options | undefined): FileUse[];
  validate?(side: RenderedSide, found: Diagnostics): void;
  /** The part of that which a run repeats, since it would pass in silence: whether the change is in what runs. */
  checkReach?(side: RenderedSide, found: Diagnostics): void;
  create(plan: RigPlan<Options>): Rig;
}

export const STEP_PHASES = ['build', 'setup', 'deploy', 'switch', 'undeploy', 'teardown'] as const;

export function pathOfStep(system: System, step: Step): Path {
  const key = STEP_PHASES.find((each) => system[each].includes(step));
  return key ? [key, system[key].indexOf(step)] : ['benchmarks'];
}
