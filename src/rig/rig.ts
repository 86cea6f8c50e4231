import type { Host } from '../system/host';
import type { Installation } from './cluster/installation';

/** The place of one variant, or of `setup`. It stays the same from run to run. */
export interface Site {
  readonly namespace: string;
  readonly port: number;
  readonly kubeconfig: string;
}

/** Where the system runs. */
export interface Rig {
  /** Gives a few words on what it turned out to be, for the report. */
  start(host: Host): Promise<string>;
  /** Undefined where there is no cluster. */
  install(site: Site, isSideBySide: boolean): Installation | undefined;
  /** Whether stopping takes everything with it, so that nothing needs removing first. */
  readonly isDisposable: boolean;
  /** Safe after a start that failed half-way. */
  stop(host: Host): Promise<void>;
}
