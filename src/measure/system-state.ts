import type { Work } from './work';

/** The errors and the counts of work in what was logged before the load. */
export type StartLog = Pick<Work, 'logged' | 'printedCounts' | 'systemCounts'>;

/** The copies of one part of a system: a service, a container of one name in any pod, or a background process. */
export interface PartCounts {
  readonly running: number;
  /** Those that came up, and now fail their health check. */
  readonly unhealthy: number;
  /** Those that ended with an error, and stay ended. */
  readonly failed: number;
  readonly done: number;
  readonly restarts: number;
  /** Since the load began, without those that tell of a read. */
  readonly logLines: number;
  /** The lines that tell of a read. */
  readonly readLines?: number;
  /** The lines about a request that writes, such as a POST. */
  readonly writeLines?: number;
  /** As `logLines`, with a line that counts a batch standing for each of its items. */
  readonly loggedJobs?: number;
  readonly start?: StartLog;
}

/** How one side's processes and containers stand at the end of a run. */
export interface SystemState {
  /** The lines that tell of errors, since the load began. */
  readonly logged: Work['logged'];
  /** Those in its containers' own files. A mounted one may hold the other side's too, so they are kept apart. */
  readonly loggedInFiles?: Work['logged'];
  /** The HTTP statuses that it logged, as in an access log. */
  readonly statuses?: ReadonlyMap<number, number>;
  /** The sums of the counts of work that it logged, such as `delivered=12`. */
  readonly counts?: ReadonlyMap<string, number>;
  /** The jobs that it logged as done, by the word for that. */
  readonly jobs?: ReadonlyMap<string, number>;
  /** How often it logged each outcome, by names such as `outcome.duplicate`. */
  readonly outcomes?: ReadonlyMap<string, number>;
  /** The hashes of the different requests that it logged, unless those are very many. */
  readonly paths?: ReadonlySet<string>;
  /** The failures that shared parts logged while several sides had load. */
  readonly sharedFailures?: number;
  /** By how much its data files grew, and whether none of them was written to. */
  readonly stored?: {
    readonly lines?: number;
    /** Those in files with a name such as dead-letter.jsonl. */
    readonly failedLines?: number;
    readonly bytes: number;
    readonly isUntouched?: boolean;
  };
  /** What an operator has made or put in order. */
  readonly objects?: ReadonlyMap<string, number>;
  /** The settings that route real callers and not the load, by what they are in words. */
  readonly bypassed?: ReadonlyMap<string, string>;
  /** By what they are called in every run. */
  readonly parts: ReadonlyMap<string, PartCounts>;
  /** What a wait step found before the load, and does not find now. */
  readonly lostTexts?: readonly string[];
  /** A benchmark may have broken it on purpose. */
  readonly allowsRestarts: boolean;
}
