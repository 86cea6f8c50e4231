import type { Variables } from '../../plan/variables';
import type { Child } from '../../system/child';
import type { Host } from '../../system/host';
import type { Installation } from '../cluster/installation';
import type { KubeObject } from '../cluster/objects';
import type { Processes } from '../processes';
import type { Charts } from './charts';

/** What a step may use of the run that it belongs to. */
export interface StepContext {
  readonly folder: string;
  readonly variables: Variables;
  readonly processes: Processes;
  readonly charts: Charts;
  readonly isSetup: boolean;
  /** Points kubectl and Helm at the run's namespace. */
  readonly toolEnvironment: Readonly<Record<string, string>>;
  cluster(): Installation;
  /** Tells later steps what this one has put on the cluster. */
  installed(objects: readonly KubeObject[], how: { isRelease: boolean }): void;
  save(name: string, value: string): void;
  /** Adds to the run's log of steps. */
  note(text: string): void;
  startShell(host: Host, command: string): Child;
  /** Throws once the system can no longer come up. */
  checkHealth(): Promise<void>;
}
