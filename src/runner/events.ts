import type { CellRecord, Failure } from '../measure/observations';
import type { Pairing } from '../pairings/pairing';
import type { Warning } from '../warnings';

export interface Round {
  /** From 1; 0 when discarded. */
  readonly number: number;
  readonly name: string;
  readonly pairing: Pairing;
  /** The benchmarks that have failed. */
  readonly without: readonly string[];
  /** It is never judged, and has only the benchmarks with a `profile`. */
  readonly isForProfiles?: boolean;
}

/** The runs that are about to be deployed. */
export interface Turn {
  readonly round: Round;
  readonly variants: readonly string[];
}

/** What an experiment tells as it goes. It waits for its reader, so that nothing else runs while it measures. */
export type RunEvent =
  | { readonly kind: 'start' }
  | { readonly kind: 'turn'; readonly turn: Turn; readonly cell: CellRecord }
  | { readonly kind: 'observed' }
  | { readonly kind: 'cleanup' };

/** All that an experiment has found so far. Results are a pure function of it. */
export interface ExperimentRecord {
  /** Those of this shard, begun or not. */
  readonly cells: readonly CellRecord[];
  readonly warnings: readonly Warning[];
  readonly facts: readonly [string, string][];
  readonly phases: readonly [string, number][];
  readonly commit: string | undefined;
  /** The commit of each variant's ref. */
  readonly refs: readonly string[];
  /** Why it did not end as planned. */
  readonly failure: Failure | undefined;
}
