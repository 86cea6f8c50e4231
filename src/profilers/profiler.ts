import type { Deployment } from '../deployment/deployment';
import type { Profile } from '../measure/profile';
import type { Kind } from '../settings/kinds';
import type { Host } from '../system/host';

/** A profile, and the file that it was read from. */
export interface TakenProfile extends Profile {
  readonly raw: string | Buffer;
}

export interface Recording {
  /** Called when the load has ended, with the ms that went by before it began. It gives one profile for each replica. */
  stop(skippedMs: number): Promise<TakenProfile[]>;
}

export interface ProfilerDescription {
  /** Of the raw files. */
  readonly extension: string;
  /** It records for the seconds that it was told. One that is not timed starts before the warm-up, once in a run. */
  readonly isTimed: boolean;
  /** The selector of the rigs that it works on, if it does not work on all. */
  readonly needs?: string;
  /** The part of its settings in which `$NAME` is a variable. */
  readonly templates: object;
  /** `seconds` is how long the load is expected to last. All that it starts ends with the host. */
  start(host: Host, deployment: Deployment, seconds: number): Promise<Recording>;
}

export type ProfilerKind<Own = unknown> = Kind<ProfilerDescription, Own>;
