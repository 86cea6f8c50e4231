import type { CellRecord, Failure } from '../measure/observations';
import type { Pairing } from '../pairings/pairing';
import type { Warning } from '../warnings';

export interface Round {
  /** From 1; 0 when discarded. */
  readonly number: number;
  readonly name: string;
  readonly pairing: Pairing;
  /** The first of its cell with this pairing. */
  readonly isFirst?: boolean;
  /** The sides have the machine one after another, although the pairing would have them share it. */
  readonly isApart?: boolean;
  /** The benchmarks that have failed. */
  readonly without: readonly string[];
  /**
   * For a round that is never judged. `priming` is a discarded round whose load may be cut short, `confirmation` checks
   * the pairing before a gate passes, `profiles` has only the benchmarks with a `profile`, and `untouched` only the baseline.
   */
  readonly purpose?: 'priming' | 'confirmation' | 'profiles' | 'untouched';
}

/** A round before its cell has filled in the rest. */
export type DueRound = Omit<Round, 'pairing' | 'without'>;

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

export interface Commits {
  readonly date: string;
  readonly subject: string;
  /** The baseline's, if that is all in which the sides differ. */
  readonly base: string | undefined;
  /** By variant. */
  readonly releases: Readonly<Record<string, string>>;
}

/** All that an experiment has found so far. Results are a pure function of it. */
export interface ExperimentRecord {
  /** Those of this shard, begun or not. */
  readonly cells: readonly CellRecord[];
  readonly warnings: readonly Warning[];
  readonly facts: readonly [string, string][];
  readonly phases: readonly [string, number][];
  readonly commit: string | undefined;
  /** For a shard: a hash of what was not committed. */
  readonly edits?: string;
  /** The commit of each variant's ref. */
  readonly refs: readonly string[];
  readonly commits?: Commits;
  /** Why it did not end as planned. */
  readonly failure: Failure | undefined;
}
