import type { Deployment } from '../deployment/deployment';
import type { ContainerState } from '../deployment/installation';
import { failuresIn } from '../formats/printed-failures';
import { groupsOf } from '../groups';
import type { ContainerCounts, SystemState } from '../measure/system-state';

const LOG_LINES = 2000;

/** Nothing for a system that all sides share, since it does not say in whose turn something happened. */
export async function systemStateOf(deployment: Deployment, allowsRestarts: boolean): Promise<SystemState | undefined> {
  if (deployment.system !== deployment) return undefined;
  const containers = (await deployment.installation?.containerStates(LOG_LINES)) ?? [];
  const ofProcesses = deployment.processes.alive.flatMap((child) => [child.tail('stderr'), child.tail('stdout')]);
  return {
    logged: failuresIn(...ofProcesses, ...containers.map(({ log }) => log)),
    containers: new Map(groupsOf(containers, ({ role }) => role).map((same) => [same[0].role, countsOf(same)])),
    allowsRestarts,
  };
}

function countsOf(all: readonly ContainerState[]): ContainerCounts {
  const count = (...states: ContainerState['state'][]): number =>
    all.filter(({ state }) => states.includes(state)).length;
  return {
    running: count('running', 'unhealthy'),
    unhealthy: count('unhealthy'),
    failed: count('failed'),
    restarts: all.reduce((total, { restarts }) => total + restarts, 0),
  };
}
