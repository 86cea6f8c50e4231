import * as z from 'zod';
import type { Step } from '../deployment/step';
import type { Meaning } from '../measure/meaning';
import { REQUEST_FIELD_NAMES, requestFieldMeaning } from '../measure/requests';
import type { Kind } from '../settings/kinds';
import type { FileUse, Path, Problem } from '../settings/problems';
import { duration, listOf } from '../settings/values';
import type { Variables } from '../settings/variables';
import type { Host } from '../system/host';
import type { Requirement } from '../system/releases';
import type { Driver } from './driver';

export type Origin = 'runner' | 'cluster';

export interface StepList {
  /** Within the benchmark. */
  readonly path: Path;
  readonly steps: readonly Step[];
  readonly precedesLoad: boolean;
}

/** Its paths start at the benchmark. */
export interface DriverContext {
  /** The config's. */
  readonly folder: string;
  /** Where load starts unless the benchmark says. */
  readonly defaultOrigin: Origin;
  inOrder<T>(path: Path, map: Record<string, T>): [string, T][];
  report(problem: Problem): void;
}

/** The variables that a script reads from its environment. */
export interface ScriptVariables {
  readonly names: readonly string[];
  /** All of its text, if it may read others too. */
  readonly uncertainText?: string;
}

/** What `validate` knows of the config around a benchmark. */
export interface Surroundings {
  readonly benchmark: string;
  readonly folder: string;
  readonly variables: readonly string[];
  readonly exposed: readonly string[];
  /** The driver's own fields that formulas ask for, each with the place of its formula. */
  readonly fields: readonly { readonly name: string; readonly path: Path }[];
  isInherited(variable: string): boolean;
}

/** What the rest of the program knows of a benchmark's driver. */
export interface DriverDescription {
  /** To suggest for a mistyped one. */
  readonly fieldNames: readonly string[];
  /** Undefined when it cannot give such a field. */
  meaningOf(field: string): Meaning | undefined;
  /** A better fix for an unknown field than the nearest name. */
  readonly fieldHint?: string;
  /** Its times are in ms and its sizes in bytes, even where their meaning is not known. */
  readonly convertsUnits?: boolean;
  /** Why its results cannot be broken down by this, if they cannot. Absent if they never can. */
  objectionToBy?(by: string): string | undefined;
  /** The labels of the parts of a run that are measured apart, in order. */
  readonly stages?: readonly string[];
  /** The part of the benchmark in which `$NAME` is a variable, so that the names can be checked. The driver expands them itself. */
  readonly templates: object;
  /** In the order in which they first run. */
  readonly stepLists?: readonly StepList[];
  /** The shell command that it times. */
  readonly command?: string;
  /** Whether the load's own code may undo what the steps before it did. */
  mayCleanUp?(folder: string): boolean;
  /** It runs that command several times, and the sides may take turns at it. */
  readonly isRepeated?: boolean;
  readonly files?: readonly FileUse[];
  readonly tools?: readonly Requirement[];
  /** Where its requests start, if it sends them itself. */
  readonly from?: Origin;
  /** The image of the pods that send them. */
  podImage?(host: Host): Promise<string>;
  scriptVariables?(folder: string, variables: Variables): ScriptVariables;
  /** The files that define its load. A change that edits one also edits its own gate. */
  sources?(folder: string): string[];
  /** NaN when the config does not tell. `known` fills in variables, and gives '' for text that only a run can fill. */
  plannedMs?(folder: string, known: (text: string) => string): number;
  /** What seems wrong, though only a run can be sure. */
  validate?(around: Surroundings): Problem[];
  /** Why its load may go elsewhere than to what is exposed. */
  missedTarget?(around: Omit<Surroundings, 'benchmark' | 'fields'>): string | undefined;
  create(plan: DriverPlan): Driver;
}

export interface DriverPlan {
  /** The fields that formulas will ask for. */
  readonly wanted: readonly string[];
  /** What metrics will break it down by. */
  readonly by: readonly string[];
  readonly allowsRestarts: boolean;
}

export type DriverKind<Own = unknown, Section = object> = Kind<DriverDescription, Own, Section, DriverContext>;

export const REQUEST_FIELDS = { fieldNames: REQUEST_FIELD_NAMES, meaningOf: requestFieldMeaning };

/** For the `beside` of a driver that can warm up. */
export const warmup = duration.optional().describe('This much unmeasured load first, in every run.');

const STATUS = 'Write an HTTP status such as 200, or a list of them.';
export const statuses = listOf(z.int(STATUS).min(200, STATUS).max(599, STATUS));
