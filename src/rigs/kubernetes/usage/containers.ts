import { containersOf, type Pod } from '../client/objects';

export interface Container {
  /** namespace/pod/container */
  readonly name: string;
  readonly replica: string;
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
      id: /[0-9a-f]{12,}$/.exec(containerID)?.[0] ?? 'none',
      node: spec.nodeName ?? '',
      limitCores: limit === undefined ? undefined : Number.parseFloat(limit) / (limit.endsWith('m') ? 1000 : 1),
    };
  });
}
