import { dirname, join } from 'node:path';
import type { ExperimentError } from '../errors';
import type { Values } from '../settings/variables';
import type { CpuMeter } from '../system/cpu';
import type { Host } from '../system/host';
import type { Query, Selection } from './selection';

/** The place of one variant, or of `setup`. It stays the same from run to run. */
export interface Site {
  /** Unique to this gate and this variant. */
  readonly namespace: string;
  /** $PORT, and those that the config asks for under `ports`. */
  readonly ports: Values;
  readonly kubeconfig: string;
}

/** What a rig needs to know of a step to tell what it has to wait for. */
export interface StepEffect {
  /** The command of a shell step. */
  readonly run?: string;
  /** It starts or replaces parts of the system. */
  readonly installs?: boolean;
}

export interface ContainerState {
  readonly id: string;
  /** What it is called in every run. */
  readonly role: string;
  /** It is from `setup` or in another namespace, and so may outlive the run. */
  readonly isShared: boolean;
  /** `idle` is one that was told to stop, is tried again, or has yet to start. */
  readonly state: 'running' | 'unhealthy' | 'failed' | 'done' | 'idle';
  readonly restarts: number;
  /** Its last lines, each after its timestamp and a space. Empty if they cannot be read. */
  readonly log: string;
  /** What it has logged to files of its own, since it started. */
  logFiles?(host: Host): Promise<string>;
}

/** Those of SIGKILL and SIGTERM. */
const STOPPED_EXIT_CODES = [137, 143];

export function stateAfterExit(code: number, ranOutOfMemory: boolean): ContainerState['state'] {
  if (code === 0) return 'done';
  return STOPPED_EXIT_CODES.includes(code) && !ranOutOfMemory ? 'idle' : 'failed';
}

/** What one run, or `setup`, has put on a rig. */
export interface Installation {
  /** For its steps' programs. */
  readonly environment?: Values;
  /** Anything of it was running when it last settled. */
  readonly isRunning: boolean;
  /** How long a crash may take to show. */
  readonly crashDelayMs: number;
  readonly hasCpuLimit: boolean;
  /** The runner reaches it only by port-forward. */
  readonly isTunnelled?: boolean;
  /** How many replicas an exposed URL is spread over. */
  replicasBehind?(url: string): number;
  /** Performs the steps that bring the system up, with whatever waits they need between them. */
  prepare<S extends StepEffect>(host: Host, steps: readonly S[], perform: (step: S) => Promise<void>): Promise<void>;
  /** Waits until the system is ready to be measured, and gives the exposed variables. */
  settle(host: Host, expose: Values): Promise<Values>;
  /** Throws once the system can no longer come up. */
  checkHealth(): Promise<unknown>;
  /** What has crashed or gone since it settled, if anything. */
  incident(excusesDeletion: boolean): Promise<ExperimentError | undefined>;
  /** Takes the system as it is now to be in order. */
  acceptChanges(): Promise<void>;
  select(query: Query): Selection;
  cpuMeters(host: Host): Promise<CpuMeter[]>;
  /** Every container that has started so far, by the name that a meter gives it, even if it is gone. */
  startedContainers?(): Promise<string[]>;
  /** Its containers as they are now, also those that have ended. */
  containerStates(logLines: number): Promise<ContainerState[]>;
  /** How many objects an operator has made or put in order, by what they are in words. */
  operatedObjects?(): Promise<ReadonlyMap<string, number>>;
  /** By admission webhook, how many requests have so far been let through because it failed. */
  failedOpen?(): Promise<ReadonlyMap<string, number>>;
  /** The settings that route real callers and not the load, by what they are in words. */
  bypassed?(): Promise<ReadonlyMap<string, string>>;
  /** For the raw output, at the end of the run. */
  log?(): Promise<string>;
  remove(host: Host): Promise<void>;
}

/** The cache stays beside the kubeconfig, and so out of the user's home. */
export function kubeEnvironmentOf(kubeconfig: string): Values {
  return { KUBECONFIG: kubeconfig, KUBECACHEDIR: join(dirname(kubeconfig), 'kube-cache') };
}

/** Points kubectl and Helm at the site. Without a cluster they find an empty kubeconfig, and not the user's own. */
export function toolEnvironmentOf({ kubeconfig, namespace }: Site): Values {
  return { ...kubeEnvironmentOf(kubeconfig), HELM_NAMESPACE: namespace };
}
