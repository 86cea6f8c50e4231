import type { Dispatcher } from 'undici';
import { ExperimentError } from '../errors';
import type { CpuReading } from '../system/cpu';
import type { Host } from '../system/host';

/** A section of the config that picks out parts of the system, by a rig's selector such as `pods`. */
export type Query = Readonly<Record<string, unknown>>;

/** One copy of a part of the system: a pod, or a container of a Compose service. */
export interface Replica {
  readonly name: string;
  readonly id: string;
  readonly restarts: number;
  readonly state: 'starting' | 'running' | 'leaving';
  readonly isReady: boolean;
  /** Their names. */
  readonly containers: readonly string[];
  /** NaN when a container has no CPU limit. */
  readonly limitCores: number;
}

export interface ContainerUsage extends CpuReading {
  /** Its name. */
  readonly replica: string;
  /** The working set. */
  readonly bytes: number;
}

/** Memory as it is now, or at its highest since the last reading where that can be seen. */
export type MemoryReading = 'bytes' | 'peakBytes';

/** Containers' CPU time and memory. */
export interface UsageSource<R extends Replica = Replica> {
  /** A reading is of this very moment. It is known after the first. */
  readonly isCurrent: boolean;
  read(host: Host, replicas: readonly R[]): Promise<ContainerUsage[]>;
  /** Each container's first reading that is taken from now on. */
  fresh(host: Host, replicas: readonly R[]): Promise<ContainerUsage[]>;
}

/** The first line alone, the last line alone, or all lines from a timestamp on. */
export type LogPart = 'first' | 'last' | { readonly since: string | undefined };

export interface PortConnection {
  /** Without a slash at its end. */
  readonly url: string;
  readonly dispatcher?: Dispatcher;
  close?(): Promise<void>;
}

/** The replicas that a query picks out, as they are whenever it is asked. */
export interface Selection<R extends Replica = Replica> {
  /** In words, such as "pod with the labels app=web in the namespace shop". Two selections of the same replicas have the same. */
  readonly subject: string;
  /** Those that have not ended, started or not. */
  alive(): Promise<R[]>;
  /** The names of those that have, by a key that is new for each time that one ran. */
  ended(): Promise<Map<string, string>>;
  usage(memory: MemoryReading): UsageSource<R>;
  /** Each starts with its timestamp and a space. */
  logLines(replica: R, container: string, part: LogPart): Promise<string[]>;
  connect(host: Host, replica: R, port: string, sendsHeaders: boolean): Promise<PortConnection>;
}

export async function runningIn(selection: Selection): Promise<Replica[]> {
  return (await selection.alive()).filter(({ state }) => state === 'running');
}

export function noneMatched({ subject }: Selection): ExperimentError {
  return new ExperimentError(`there is no running ${subject}`);
}

/** Changes when it is replaced or restarts, which is when its counters start again. */
export function lifeOf({ id, restarts }: Replica): string {
  return `${id} ${restarts}`;
}
