import type { CollectorDescription } from '../collectors/collector';
import type { Driver, Output, Side } from '../drivers/driver';
import type { Judged } from '../drivers/load-summary';
import type { Host } from '../system/host';
import type { Warning } from '../warnings';

/** What a pairing needs to know of a benchmark. */
export interface PairedBenchmark {
  readonly name: string;
  readonly once?: boolean;
  readonly warmupMs?: (side: Side) => number;
  /** The fields that metrics read, and what they break them down by. */
  readonly judged?: Judged;
  readonly before?: readonly unknown[];
  readonly during?: readonly unknown[];
  readonly after?: readonly unknown[];
  readonly collect?: Readonly<Record<string, CollectorDescription>>;
}

/** For what is worth telling in the report. */
export interface Notes {
  readonly facts: Map<string, string>;
  warn(warning: Warning, subject?: string): void;
}

/** Shares one benchmark's load among the sides that are live. It lasts as long as the cell. */
export interface Scheduler {
  /** `counts` is false in a discarded round. */
  measure(host: Host, sides: readonly Side[], counts: boolean): Promise<Output[]>;
  /** Whether a discarded round has to have the whole load. */
  learnsFromLoad?(host: Host, sides: readonly Side[]): Promise<boolean>;
  /** Throws a PairingError if the way in which it shared the load may have hidden a change. */
  confirm?(host: Host, sides: readonly Side[]): Promise<void>;
}

/** One value of `pairing`: how the sides of a round share the machine. */
export interface Pairing {
  readonly name: string;
  /** A few words for the reference. */
  readonly summary: string;
  /** All sides are deployed at once. */
  readonly isSideBySide: boolean;
  /** One deployment serves all sides and rounds. */
  readonly deploysOnce?: boolean;
  /** Its schedulers have to confirm the rounds before a gate passes. */
  readonly needsConfirming?: boolean;
  /** Whether the live sides get this benchmark one after another, each with its own steps around it. */
  separates?(benchmark: PairedBenchmark, driver: Driver): boolean;
  /** Whether the rounds, each with its sides' values, need another before they can be trusted. Throws a PairingError if they cannot be. */
  needsAnotherRound?(byMetric: ReadonlyMap<string, readonly (readonly number[])[]>): boolean;
  scheduler(benchmark: PairedBenchmark, driver: Driver, notes: Notes): Scheduler;
}

/** The sides cannot be measured fairly in this way, so the cell starts again with another pairing. */
export class PairingError extends Error {
  constructor(
    readonly warning: Warning,
    readonly fallback: Pairing,
  ) {
    super(warning.message);
  }
}

/** This round could not be measured fairly, and the scheduler will take the next one in another way. */
export class RepeatRound extends Error {}
