import type { Fields, Warning } from '../metrics/measurements';
import type { Series } from '../metrics/series';
import type { Deployment } from '../rig/deployment';
import type { Host } from '../system/host';

/** One variant, deployed and ready for load. */
export interface Side {
  readonly variant: string;
  readonly deployment: Deployment;
}

export interface Attempts {
  readonly total: number;
  readonly failed: number;
  readonly noun: 'request' | 'iteration';
  /** What went wrong with one of them. */
  readonly example?: string;
}

/** What one benchmark measured on one side. */
export interface Output {
  readonly fields: Fields;
  readonly attempts: readonly Attempts[];
  /** Why the numbers do not tell the whole story of the run, if they do not. */
  readonly flaw?: string;
  /** Each message completes a sentence that starts with the benchmark's name. */
  readonly warnings: readonly Warning[];
  readonly latency?: Series;
  /** How long one pass of a closed loop takes, and the whole load: slices must be far from both. */
  readonly pace?: { readonly iterationMs: number; readonly activeMs: number; readonly isOneAtATime?: boolean };
  readonly log: string;
}

/** A benchmark on one side, taken in unbroken turns. */
export interface Load {
  readonly turns: number;
  takeTurn(host: Host, turn: number): Promise<void>;
  output(): Output;
}

export interface Slicing {
  readonly sliceMs: number;
  /** Told whenever the load moves to another side, by its index. */
  readonly onTurn: (side: number) => void;
}

export interface Slicer {
  /** Why slices would change what is measured, if they would. */
  obstacle(host: Host, side: Side): Promise<string | undefined>;
  /** Loads the sides in the order A B B A until each has had the benchmark's full duration. */
  run(host: Host, sides: readonly Side[], slicing: Slicing): Promise<Output[]>;
}

/** Lives as long as the experiment, so it may remember things between rounds. */
export interface Driver {
  warmUp(host: Host, sides: readonly Side[], ms: number): Promise<void>;
  open(side: Side): Load;
  readonly slicer?: Slicer;
}
