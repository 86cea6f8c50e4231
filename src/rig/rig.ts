import type { Values } from '../plan/variables';
import type { Host } from '../system/host';
import type { Installation } from './cluster/installation';

/** The place of one variant, or of `setup`. It stays the same from run to run. */
export interface Site {
  readonly namespace: string;
  readonly port: number;
  /** Those that the config asks for under `ports`, by name. */
  readonly morePorts: Values;
  readonly kubeconfig: string;
}

/** Where the system runs. */
export interface Rig {
  /** Gives a few words on what it turned out to be, for the report. */
  start(host: Host): Promise<string>;
  /** Waits for what `setup` had to bring, and notes what is there before the first run. */
  finishSetup(host: Host): Promise<void>;
  /** What runs have left outside their own places, and has not been named yet. */
  leftovers(): Promise<string[]>;
  /** Undefined where there is no cluster. */
  install(site: Site, isSideBySide: boolean): Installation | undefined;
  /** Whether stopping takes everything with it, so that nothing needs removing first. */
  readonly isDisposable: boolean;
  /** Safe after a start that failed half-way. */
  stop(host: Host): Promise<void>;
}
