import { basename } from 'node:path';
import { messageOf } from '../errors';
import { type CleanupState, readCleanupState } from '../system/cleanup-list';
import { markedProcesses } from '../system/marks';
import { endAll, signal } from '../system/orphans';
import { groupOf, hasProc, membersOf, startTimeOf } from '../system/proc';
import { SETUP } from '../system/programs';
import { runTool } from '../system/run-tool';
import { type HostOptions, removeScratch, SCRATCH_PREFIX, withHost } from '../system/with-host';

/** Does what a gate that has ended left undone, as its cleanup list tells. Gives a warning for each thing that failed. */
export async function cleanUpAfter(scratch: string, { environment, log }: HostOptions): Promise<string[]> {
  const state = basename(scratch).startsWith(SCRATCH_PREFIX) ? readCleanupState(scratch) : undefined;
  if (!state) return [];
  const warnings: string[] = [];
  // Teardown may need what setup started.
  await endAll(remainingProcesses(state, SETUP));
  await withHost({ environment: { ...environment, PATH: state.path ?? environment.PATH }, log }, async (host) => {
    for (const cleanup of state.commands.toReversed()) {
      log(cleanup.what);
      await runTool(host, cleanup.program, cleanup.args, cleanup).catch((error: unknown) =>
        warnings.push(`${messageOf(error)} Something may be left behind.`),
      );
    }
  });
  await endAll(remainingProcesses(state));
  removeScratch(scratch);
  return warnings;
}

/** Gives a search for the gate's processes that are still alive. */
function remainingProcesses({ marker, groups }: CleanupState, except?: string): () => number[] {
  // No process can take a group's id while the group has a member, so one whose leader has ended is still the gate's.
  const recorded = groups
    .filter(({ id, owner, startedAt }) => owner !== except && [undefined, startedAt].includes(startTimeOf(id)))
    .map(({ id }) => id);
  if (!hasProc()) return () => recorded.map((id) => -id).filter((group) => signal(group, 0));
  // The gate may have been killed between starting a group and recording it.
  const own = [...recorded, ...markedProcesses(marker, { except }).flatMap((id) => groupOf(id) ?? [])];
  return () => [...new Set([...membersOf(own).map(Number), ...markedProcesses(marker, { except })])];
}
