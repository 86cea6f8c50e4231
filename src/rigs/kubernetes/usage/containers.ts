import { type Api, ignoring } from '../client/api';
import { containersOf, type KubeObject, LOAD_JOB_PREFIX, type Pod, workloadOf } from '../client/objects';

export interface Container {
  /** namespace/pod/container */
  readonly name: string;
  readonly replica: string;
  readonly workload: string;
  readonly id: string;
  readonly node: string;
  readonly limitCores?: number;
}

export function runningContainers(pod: Pod): Container[] {
  const { metadata, spec } = pod;
  const running = containersOf(pod).filter(({ state }) => state?.running);
  return running.map(({ name, containerID = '' }) => {
    const limit = [...(spec.containers ?? []), ...(spec.initContainers ?? [])].find((each) => each.name === name)
      ?.resources?.limits?.cpu;
    return {
      name: `${metadata.namespace}/${metadata.name}/${name}`,
      replica: metadata.name,
      workload: workloadOf(pod),
      id: /[0-9a-f]{12,}$/.exec(containerID)?.[0] ?? 'none',
      node: spec.nodeName ?? '',
      limitCores: limit === undefined ? undefined : Number.parseFloat(limit) / (limit.endsWith('m') ? 1000 : 1),
    };
  });
}

interface StartEvent extends KubeObject {
  readonly involvedObject: { readonly name: string; readonly fieldPath?: string };
}

/** Events outlive their pods. */
export async function startedContainers(api: Api, namespace: string): Promise<string[]> {
  const events = await ignoring([403], api.list<StartEvent>('Event', namespace, { fieldSelector: 'reason=Started' }));
  return (events ?? []).flatMap(({ involvedObject: { name, fieldPath = '' } }) => {
    const container = /^spec\.containers\{(.*)\}$/.exec(fieldPath)?.[1];
    return container && !name.startsWith(LOAD_JOB_PREFIX) ? `${namespace}/${name}/${container}` : [];
  });
}
