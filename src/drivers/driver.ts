import type { Deployment } from '../deployment/deployment';
import type { Breakdown } from '../measure/breakdown';
import type { Fields } from '../measure/fields';
import type { LoadOutcome } from '../measure/observations';
import type { Series } from '../measure/series';
import type { Work } from '../measure/work';
import type { Host } from '../system/host';

/** One variant, deployed and ready for load. */
export interface Deployed {
  readonly variant: string;
  readonly deployment: Deployment;
  /** Puts the running system on this side, where all sides share one and it has to be told. */
  readonly select?: (host: Host) => Promise<void>;
}

/** The time in which a side's load is measured. A driver opens it just before the load, which starts the collectors. It is closed after the last turn, unless the driver does so sooner. */
export interface Window {
  /** Whether anything depends on those two moments. */
  readonly isWatched: boolean;
  open(stage?: string): Promise<void>;
  close(): Promise<void>;
  /** While it is paused, what the system uses is another side's cost. */
  setPaused(isPaused: boolean): Promise<void>;
  /** Closes it, and waits for the steps that were started in it. */
  finish(): Promise<void>;
  /** When it last finished opening, which can take seconds. */
  readonly openedAt: number;
  /** Once it is closed: a figure for each value that metrics read from the system's logs and counters. */
  collected(activeMs: number | undefined): ReadonlyMap<string, number>;
  /** Another window for just those values. */
  forCollectors(): Window;
}

/** For load that is not to open or close the benchmark's own window. */
export const NO_WINDOW: Window = {
  isWatched: false,
  openedAt: 0,
  open: async () => {},
  close: async () => {},
  setPaused: async () => {},
  finish: async () => {},
  collected: () => new Map(),
  forCollectors: () => NO_WINDOW,
};

/** A variant in one benchmark. */
export interface Side extends Deployed {
  readonly window: Window;
  /** Of this benchmark on this variant. */
  readonly isFirstRun: boolean;
}

/** What one benchmark measured on one side. */
export interface Output extends LoadOutcome {
  readonly fields: Fields;
  /** The fields that it turned out to have, where the driver cannot know them beforehand. */
  readonly names?: readonly string[];
  readonly latency?: Series;
  readonly breakdown?: Breakdown;
  /** Leaves out endpoints that the baseline does not have. */
  without?(endpoints: ReadonlySet<string>): Output;
  /** How long one pass of a closed loop takes, and the whole load: slices must be far from both. */
  readonly pace?: { readonly iterationMs: number; readonly activeMs: number; readonly isOneAtATime?: boolean };
  /** The side's own part of its window, if other sides had turns in it. */
  readonly activeMs?: number;
  /** Asks the system for what the load did not show. That is done last, so that no figure counts it. */
  sampleAnswers?(host: Host, mayWrite: boolean): Promise<Work>;
  /** Kept with the run's raw output. */
  readonly log: string;
}

/** A benchmark on one side, taken in unbroken turns. */
export interface Load {
  /** How many parts it has, such as a command's repeats. Under interleave the sides alternate between them. */
  readonly turns: number;
  /** Unmeasured work before the first turn. */
  begin?(host: Host): Promise<void>;
  takeTurn(host: Host, turn: number): Promise<void>;
  /** How long the last turn's own work took, without what the driver did around it. */
  lastTurnMs?(): number | undefined;
  output(): Output;
}

export interface Slicing {
  readonly sliceMs: number;
  /** Told whenever the load moves to another side, by its index. */
  readonly onTurn: (side: number) => Promise<void> | undefined;
}

export interface Slicer {
  /** No request is under way between two turns, and the next waits for `onTurn`. */
  readonly waitsForTurns?: boolean;
  /** Why slices would change what is measured, if they would. */
  obstacle(host: Host, side: Side): Promise<string | undefined>;
  /** Loads the sides in the order A B B A until each has had the benchmark's full duration. */
  run(host: Host, sides: readonly Side[], slicing: Slicing): Promise<Output[]>;
}

/** For load that keeps its own pace, by think time or an arrival rate, and so may leave the machine mostly idle. */
export interface Paced {
  appliesTo(host: Host, side: Side): Promise<boolean>;
  /** Loads all sides at the same time, out of step with each other. */
  runAtOnce(host: Host, sides: readonly Side[]): Promise<Output[]>;
}

/** Lives as long as the experiment, so it may remember things between rounds. */
export interface Driver {
  warmUp?(host: Host, sides: readonly Side[], ms: number): Promise<void>;
  /** The load, cut off after `ms` and outside the sides' windows. */
  shortLoad?(host: Host, sides: readonly Side[], ms: number): Promise<Output[]>;
  /** Whether its load goes by the clock and may outlast `ms`, so that `shortLoad` is a shorter form of it. */
  mayOutlast?(host: Host, side: Side, ms: number): Promise<boolean>;
  /** Prepares one side's load, which starts with its first turn. */
  open(side: Side): Load;
  /** Its own steps may delete parts of the system, or have an operator do so. A crash is still an incident. */
  readonly excusesDeletion?: boolean;
  readonly slicer?: Slicer;
  readonly paced?: Paced;
  /** Why it has no slicer. */
  readonly whyWhole?: string;
}
