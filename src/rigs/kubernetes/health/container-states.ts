import { type ContainerState, stateAfterExit } from '../../../deployment/installation';
import { type Api, pathTo } from '../client/api';
import { belongsToJob, type ContainerStatus, containersOf, type Pod } from '../client/objects';

/** An operator's load may leave hundreds of pods. */
const MOST_LOGS = 30;

/** Those outside `namespace` are shared. `wereReady` has the uids of the pods that have come up. */
export async function containerStatesIn(
  api: Api,
  { pods, namespace }: { pods: readonly Pod[]; namespace: string },
  wereReady: ReadonlySet<string | undefined>,
  logLines: number,
): Promise<ContainerState[]> {
  const isShared = ({ metadata }: Pod): boolean => metadata.namespace !== namespace;
  const isRetried = (pod: Pod): boolean =>
    belongsToJob(pod) &&
    pods.some(
      ({ metadata, status }) =>
        metadata.ownerReferences?.[0]?.uid === pod.metadata.ownerReferences?.[0]?.uid && status.phase !== 'Failed',
    );
  const all = pods
    .toSorted((left, right) => Number(isShared(left)) - Number(isShared(right)))
    .flatMap((pod) => containersOf(pod).map((container) => ({ pod, container })));
  return Promise.all(
    all.map(async ({ pod, container }, index) => {
      const state = stateOf(container, wereReady.has(pod.metadata.uid));
      const log = `${pathTo(pod)}/log?container=${container.name}&timestamps=true&tailLines=${logLines}`;
      return {
        id: `${pod.metadata.uid} ${container.name}`,
        role: container.name,
        isShared: isShared(pod),
        state: state === 'failed' && isRetried(pod) ? 'idle' : state,
        restarts: container.restartCount,
        log: index < MOST_LOGS ? await api.text(log).catch(() => '') : '',
      };
    }),
  );
}

function stateOf({ state, ready }: ContainerStatus, wasReady: boolean): ContainerState['state'] {
  if (state?.running) return wasReady && !ready ? 'unhealthy' : 'running';
  if (state?.terminated) return stateAfterExit(state.terminated.exitCode, state.terminated.reason === 'OOMKilled');
  return state?.waiting?.reason === 'CrashLoopBackOff' ? 'failed' : 'idle';
}
