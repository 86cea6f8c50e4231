import type { Work } from './work';

/** The containers of one service, or those of one name in any pod. */
export interface ContainerCounts {
  readonly running: number;
  /** Those that came up, and now fail their health check. */
  readonly unhealthy: number;
  /** Those that ended with an error, and stay ended. */
  readonly failed: number;
  readonly restarts: number;
}

/** How one side's own processes and containers stand at the end of a run. */
export interface SystemState {
  /** The errors in their logs, from their start on. */
  readonly logged: Work['logged'];
  /** By what they are called in every run. */
  readonly containers: ReadonlyMap<string, ContainerCounts>;
  /** A benchmark may have broken it on purpose. */
  readonly allowsRestarts: boolean;
}
