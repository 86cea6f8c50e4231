import type { Field } from '../metrics/measurements';
import type { Deployment } from '../rig/deployment';
import type { Host } from '../system/host';

/** What a collector is told when its window opens. */
export interface Assignment {
  readonly deployment: Deployment;
  /** The fields that formulas will ask for. Others need not be collected. */
  readonly wanted: readonly string[];
  /** Levels, such as memory, are wanted as they are at the end rather than over time. */
  readonly isSnapshot: boolean;
}

/** Looks up a field. Rates are over `activeMs` where the side had the load for only that part of the window. */
export type Collected = (name: string, activeMs: number | undefined) => Field;

/** Watches the system over one window. Whatever it throws becomes the reason that its fields are missing. */
export interface Collector {
  /** May take a while. All collectors have done this before any is opened. */
  prepare?(host: Host): Promise<void>;
  open(host: Host): Promise<void>;
  /** Called about once a second in between. */
  sample?(host: Host): Promise<void>;
  close(host: Host): Promise<Collected>;
}
