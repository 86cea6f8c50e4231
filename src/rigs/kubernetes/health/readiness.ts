import {
  belongsToJob,
  type ContainerStatus,
  containersOf,
  isReady,
  nameOf,
  type Pod,
  type Workload,
} from '../client/objects';

export interface Snapshot {
  readonly workloads: readonly Workload[];
  readonly pods: readonly Pod[];
}

/** A reason why the system cannot be measured yet. */
export interface Obstacle {
  readonly message: string;
  readonly pod?: Pod;
  /** How long it may last before waiting is pointless; absent for things that are merely slow. */
  readonly patienceMs?: number;
  readonly isAboutImage?: boolean;
}

export interface Conditions {
  /** No autoscaler will add a node. */
  readonly hasFixedNodes: boolean;
  readonly isSideBySide: boolean;
}

const IMAGE_TROUBLE = /^(ErrImage.*|ImagePullBackOff|InvalidImageName)$/;
const CONFIG_TROUBLE = /^(Create|Run)Container(Config)?Error$/;

export function obstaclesIn(snapshot: Snapshot, conditions: Conditions): Obstacle[] {
  return [
    ...snapshot.pods.flatMap((pod) => podObstacle(pod, snapshot.pods, conditions) ?? []),
    ...snapshot.workloads.flatMap((workload) => workloadObstacle(workload, snapshot.pods) ?? []),
  ];
}

export function describeEnd({ state, lastState }: ContainerStatus): string {
  const end = state?.terminated ?? lastState?.terminated;
  if (!end) return 'cause unknown';
  return end.reason === 'OOMKilled' ? 'out of memory' : `exit code ${end.exitCode}`;
}

function podObstacle(pod: Pod, all: readonly Pod[], conditions: Conditions): Obstacle | undefined {
  const name = nameOf(pod);
  const { phase } = pod.status;
  if (pod.metadata.deletionTimestamp) return { message: `${name} is still shutting down.`, pod };
  if (phase === 'Failed' && !pod.metadata.ownerReferences) return { message: `${name} failed.`, pod, patienceMs: 0 };
  if (phase === 'Succeeded' || phase === 'Failed' || isReady(pod)) return undefined;

  const unscheduled = pod.status.conditions?.find(({ reason }) => reason === 'Unschedulable')?.message;
  if (unscheduled?.includes('Insufficient') && !all.some(({ metadata }) => metadata.deletionTimestamp)) {
    const fix = conditions.isSideBySide
      ? 'Both sides must fit at once to be interleaved: lower the resource requests, or use "pairing: flip".'
      : 'Lower its resource requests; a limit without a request asks for the whole limit.';
    const message = `${name} does not fit on any node (${unscheduled.split('. ')[0]}). ${fix}`;
    return { message, pod, patienceMs: conditions.hasFixedNodes ? 3000 : undefined };
  }
  for (const container of containersOf(pod)) {
    const trouble = containerTrouble(container, all);
    if (trouble) return { ...trouble, message: `${name} ${trouble.message}`, pod };
  }
  return { message: `${name} is not ready${unscheduled ? ` (${unscheduled})` : ''}.`, pod };
}

function containerTrouble(container: ContainerStatus, all: readonly Pod[]): Obstacle | undefined {
  const { reason = '', message = reason } = container.state?.waiting ?? {};
  if (IMAGE_TROUBLE.test(reason)) {
    const fix = 'List it under "images", with a tag other than latest and a pull policy other than Always.';
    return { message: `cannot get the image ${container.image}. ${fix}`, patienceMs: 5000, isAboutImage: true };
  }
  // The kubelet looks again for a missing Secret only every 10 to 15 s, and a busy one is late.
  if (CONFIG_TROUBLE.test(reason)) return { message: `cannot start: ${message}.`, patienceMs: 35_000 };
  // A service may crash until its database is up, so it gets more tries while something else is still starting.
  const isStarting = (pod: Pod): boolean =>
    !isReady(pod) &&
    /Pending|Running/.test(pod.status.phase ?? '') &&
    containersOf(pod).every((each) => each.restartCount === 0);
  const hasEnded = reason === 'CrashLoopBackOff' || (container.state?.terminated?.exitCode ?? 0) !== 0;
  if (!hasEnded || container.restartCount < (all.some(isStarting) ? 4 : 2)) return undefined;
  return {
    message: `keeps crashing: the container ${container.name} ended with ${describeEnd(container)}.`,
    patienceMs: 0,
  };
}

function workloadObstacle(workload: Workload, pods: readonly Pod[]): Obstacle | undefined {
  const { kind, spec, status = {}, metadata } = workload;
  const name = nameOf(workload);
  const failure = status.conditions?.find(
    (each) => /^(ReplicaFailure|Failed)$/.test(each.type) && each.status === 'True',
  );
  if (kind === 'Job') {
    const pod = pods.find((each) => belongsToJob(each) && each.metadata.labels?.['job-name'] === metadata.name);
    return failure && { message: `${name} failed: ${failure.message}.`, pod, patienceMs: 0 };
  }
  if (failure) return { message: `${name} cannot make its pods: ${failure.message}.`, patienceMs: 15_000 };

  const isDaemonSet = kind === 'DaemonSet';
  const wanted = (isDaemonSet ? status.desiredNumberScheduled : spec.replicas) ?? 1;
  const ready = (isDaemonSet ? status.numberReady : status.readyReplicas) ?? 0;
  const updated = (isDaemonSet ? status.updatedNumberScheduled : status.updatedReplicas) ?? 0;
  const isDone =
    (status.observedGeneration ?? 0) >= (metadata.generation ?? 0) &&
    ready >= wanted &&
    (updated >= wanted || spec.updateStrategy?.type === 'OnDelete') &&
    (status.replicas ?? 0) <= wanted;
  return isDone ? undefined : { message: `${name} has not finished its rollout.` };
}
