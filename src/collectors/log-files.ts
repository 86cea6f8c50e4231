import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Deployment } from '../deployment/deployment';
import { tailOf } from '../system/child';
import type { Host } from '../system/host';
import { logsOpenIn } from '../system/open-files';

export interface LogFile {
  /** Nothing in its path is this deployment's own. */
  readonly mayBeShared: boolean;
  readonly lines: readonly string[];
}

/** Call it before the load. What it gives tells what the deployment's processes have since written to their own log files. */
export function watchLogFiles(host: Host, deployment: Deployment): () => LogFile[] {
  if (deployment.processes.isEmpty || !existsSync(host.scratch)) return () => [];
  // It holds each run's $ARTIFACTS, and at its top what the processes print, which is read already.
  const scratch = realpathSync(host.scratch);
  const own = [scratch, deployment.variables.environment().PORT].flatMap((mark) => mark ?? []);
  const starts = [...logsOpenIn(deployment.processGroups(host))]
    .filter((file) => dirname(file) !== scratch)
    .map((file) => ({ file, from: sizeOf(file) }));
  return () =>
    starts.flatMap(({ file, from }) => {
      const text = sizeOf(file) > from ? tailOf(file, from) : '';
      // A database's journal may be called a log too.
      if (text.includes('\0')) return [];
      return { mayBeShared: !own.some((mark) => file.includes(mark)), lines: text.split('\n').filter(Boolean) };
    });
}

function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}
