import { basename } from 'node:path';
import { messageOf } from '../errors';
import { type Accounts, readAccounts } from '../system/ledger';
import { groupOf, hasProc, membersOf, startTimeOf } from '../system/proc';
import { SETUP } from '../system/programs';
import { runTool } from '../system/run-tool';
import { endAll, markedProcesses, signal } from '../system/strays';
import { removeScratch, SCRATCH_PREFIX, type Surroundings, withHost } from './workspace';

/** Does what a gate that has ended left undone, as its ledger tells. Gives a warning for each thing that failed. */
export async function cleanUpAfter(scratch: string, { environment, log }: Surroundings): Promise<string[]> {
  const accounts = basename(scratch).startsWith(SCRATCH_PREFIX) ? readAccounts(scratch) : undefined;
  if (!accounts) return [];
  const warnings: string[] = [];
  // Teardown may need what setup started.
  await endAll(survivorsOf(accounts, (owner) => owner !== SETUP));
  await withHost({ environment: { ...environment, PATH: accounts.path ?? environment.PATH }, log }, async (host) => {
    for (const debt of accounts.debts.toReversed()) {
      log(debt.what);
      await runTool(host, debt.program, debt.args, debt).catch((error: unknown) =>
        warnings.push(`${messageOf(error)} Something may be left behind.`),
      );
    }
  });
  await endAll(survivorsOf(accounts, () => true));
  removeScratch(scratch);
  return warnings;
}

/** Gives a search for the gate's processes that are still alive. */
function survivorsOf({ marker, groups }: Accounts, isWanted: (owner: string) => boolean): () => number[] {
  // No process can take a group's id while the group has a member, so one whose leader has ended is still the gate's.
  const recorded = groups
    .filter(({ id, owner, startedAt }) => isWanted(owner) && [undefined, startedAt].includes(startTimeOf(id)))
    .map(({ id }) => id);
  if (!hasProc()) return () => recorded.map((id) => -id).filter((group) => signal(group, 0));
  // The gate may have been killed between starting a group and recording it.
  const own = [...recorded, ...markedProcesses(marker, isWanted).flatMap((id) => groupOf(id) ?? [])];
  return () => [...new Set([...membersOf(own).map(Number), ...markedProcesses(marker, isWanted)])];
}
