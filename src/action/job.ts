import type { ResultsFolder } from '../commands/results-folder';
import type { Change } from '../github/change';
import type { Client } from '../github/client';
import type { WorkflowRun } from '../github/event';
import type { Secrets } from '../system/secrets';
import type { ReportingInputs } from './inputs';

/** What every mode of the action works with. */
export interface Job {
  readonly run: WorkflowRun;
  readonly inputs: ReportingInputs;
  /** Both are undefined without a token. */
  readonly client: Client | undefined;
  readonly change: Change | undefined;
  readonly folder: ResultsFolder;
  /** Emptied by the runner after the job. */
  readonly scratch: string;
  readonly secrets: Secrets;
  readonly signal: AbortSignal;
}
