import type { Warning } from '../warnings';
import type { RequestTally } from './breakdown';
import type { Cost } from './cost';
import { isMissing, type Reading } from './fields';
import type { Meaning } from './meaning';
import type { ProfileRecord } from './profile';
import type { Attempts } from './requests';
import type { SavedFields } from './saved-fields';
import type { Sketch } from './sketch';
import type { SystemState } from './system-state';
import type { Work } from './work';

export type Labels = Readonly<Record<string, string>>;

export interface MetricReading {
  readonly reading: Reading;
  readonly details: readonly Reading[];
  /** The fields that the run did not have, and that or() may have stood in for. */
  readonly absent?: readonly string[];
  /** What this run adds to each total() in the formula. */
  readonly addends?: readonly Reading[];
  /** For a metric with `by`, by name. */
  readonly parts?: ReadonlyMap<string, PartReading>;
}

export interface PartReading extends MetricReading {
  readonly tally?: RequestTally;
  readonly meaning?: Meaning;
  /** Beside an endpoint's median. */
  readonly fastestMs?: number;
  readonly meanMs?: number;
  readonly p90Ms?: number;
}

/** How one benchmark's load went in one run. */
export interface LoadOutcome {
  /** How many requests or iterations failed, for `max-errors`. */
  readonly attempts: readonly Attempts[];
  readonly work?: Work;
  /** Why the numbers do not tell the whole story of the run, if they do not. */
  readonly flaw?: string;
  /** It was too short for its numbers to be judged. */
  readonly isCut?: boolean;
  /** Each message completes a sentence that starts with the load's name. */
  readonly warnings: readonly Warning[];
}

/** What is kept of a load once its samples are dropped. */
export interface LoadReport extends LoadOutcome {
  /** Its name in messages. */
  readonly source: string;
  /** The median latency of the first third over that of the last, where there were enough samples. */
  readonly startRatio?: number;
  /** The p75 of that last third, which one stall does not move. */
  readonly lateP75Ms?: number;
  /** Each endpoint's median latency. */
  readonly endpoints?: ReadonlyMap<string, PartReading>;
  readonly cost?: Cost;
  readonly saved?: SavedFields;
}

/** What one run of one variant measured. Verdicts, tables and charts are pure functions of these. */
export interface Observation {
  readonly variant: string;
  /** From 1, or 0 in a round that is not judged. */
  readonly round: number;
  /** Empty for the run as a whole. A part of it has labels such as its stage, which end up beside the sweep's axes in a row. */
  readonly labels: Labels;
  /** By the metric's label. */
  readonly readings: ReadonlyMap<string, MetricReading>;
  /** By benchmark. */
  readonly loads: ReadonlyMap<string, LoadReport>;
  readonly sketches: readonly Sketch[];
  /** Only for the run as a whole. */
  readonly system?: SystemState;
  /** By command, what the steps before, during and after the load printed. Also only for the run as a whole. */
  readonly steps?: ReadonlyMap<string, Work>;
}

export interface Failure {
  readonly stage: string;
  readonly message: string;
  readonly output: string;
}

/** All that has been observed in one cell. It is replaced, and never changed. */
export interface CellRecord {
  /** Among all the cells of the sweep. */
  readonly index: number;
  readonly labels: Labels;
  readonly observations: readonly Observation[];
  /** Those of the first round, if it was discarded. */
  readonly discarded?: readonly Observation[];
  /** Those in which every variant has run. */
  readonly rounds: number;
  readonly pairing: string;
  /** The budget ended it, so its last round is the final one. */
  readonly isOutOfTime: boolean;
  /** What broke it, in a sweep that went on. */
  readonly failure?: Failure;
  /** By name, those that failed while others went on. */
  readonly failedBenchmarks: ReadonlyMap<string, Failure>;
  /** Its sides are known not to be able to run at once. */
  readonly cannotInterleave: boolean;
  /** Its sides' containers can write to one folder. */
  readonly sharesAFolder?: boolean;
  readonly profiles?: readonly ProfileRecord[];
}

/** As against a part of a run, such as a stage. */
export function isWholeRun({ labels }: Observation): boolean {
  return Object.keys(labels).length === 0;
}

export function haveSameLabels(one: { readonly labels: Labels }, other: { readonly labels: Labels }): boolean {
  return JSON.stringify(one.labels) === JSON.stringify(other.labels);
}

/** By metric, the sides' values in each round. A missing one is NaN. */
export function valuesByRound(
  { observations, rounds }: CellRecord,
  metrics: readonly string[],
): Map<string, number[][]> {
  const valuesOf = (metric: string, round: number): number[] =>
    observations.flatMap((each) => {
      const reading = each.round === round ? each.readings.get(metric)?.reading : undefined;
      return reading ? [isMissing(reading) ? Number.NaN : reading.value] : [];
    });
  return new Map(
    metrics.map((metric) => [metric, Array.from({ length: rounds }, (_, at) => valuesOf(metric, at + 1))]),
  );
}
