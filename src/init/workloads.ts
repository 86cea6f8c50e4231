import {
  type KubeObject,
  matches,
  type Service,
  WORKLOAD_KINDS,
  type Workload,
} from '../rigs/kubernetes/client/objects';
import { podSpecOf } from '../rigs/kubernetes/pod-images';
import { NAMESPACE } from './sources';

export function workloadsIn(objects: readonly KubeObject[]): Workload[] {
  return objects.filter(({ kind }) => WORKLOAD_KINDS.includes(kind)) as Workload[];
}

/** The Services that send traffic to it. */
export function servicesOf(workload: KubeObject, objects: readonly KubeObject[]): Service[] {
  const labels = (workload as Workload).spec?.template?.metadata?.labels;
  return (objects.filter(({ kind }) => kind === 'Service') as Service[]).filter(
    ({ metadata, spec }) =>
      metadata.namespace === workload.metadata.namespace &&
      Array.isArray(spec?.ports) &&
      spec.selector &&
      matches(spec.selector, labels),
  );
}

/** What kubectl needs after a name to find the object. */
export function namespaceFlag({ metadata }: KubeObject): string {
  return metadata.namespace === NAMESPACE ? '' : ` --namespace ${quoted(metadata.namespace ?? '')}`;
}

/** A name from the repository, as one word of a command. */
export function quoted(name: string): string {
  return /^[\w.-]+$/.test(name) ? name : `'${String(name).replaceAll("'", "'\\''")}'`;
}

const REFERENCES: Readonly<Record<string, string>> = {
  secretRef: 'Secret',
  secretKeyRef: 'Secret',
  secret: 'Secret',
  configMapRef: 'ConfigMap',
  configMapKeyRef: 'ConfigMap',
  configMap: 'ConfigMap',
};

/** The Secrets and ConfigMaps that pods cannot start without, and that are not among the objects. */
export function lackedBy(objects: readonly KubeObject[]): string[] {
  const needsOf = (value: unknown): string[] =>
    Object.entries(typeof value === 'object' && value ? value : {}).flatMap(([key, inner]) => {
      const name = Object.hasOwn(REFERENCES, key) && !inner?.optional && (inner?.name ?? inner?.secretName);
      return name ? [`${REFERENCES[key]} ${name}`] : needsOf(inner);
    });
  const present = objects.map(({ kind, metadata }) => `${kind} ${metadata.name}`);
  return [...new Set(workloadsIn(objects).map(podSpecOf).flatMap(needsOf))].filter((need) => !present.includes(need));
}
