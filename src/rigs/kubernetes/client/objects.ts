import { parseAllDocuments } from 'yaml';
import { ExperimentError } from '../../../errors';

// The parts of Kubernetes objects that perf-gate reads.

export type Labels = Readonly<Record<string, string>>;

export interface Metadata {
  readonly name: string;
  readonly namespace?: string;
  readonly uid?: string;
  readonly resourceVersion?: string;
  readonly generation?: number;
  readonly labels?: Labels;
  readonly deletionTimestamp?: string;
  readonly finalizers?: readonly string[];
  readonly ownerReferences?: readonly { readonly kind: string; readonly name?: string; readonly uid?: string }[];
}

export interface KubeObject {
  readonly apiVersion?: string;
  readonly kind: string;
  readonly metadata: Metadata;
}

export interface Condition {
  readonly type: string;
  readonly status: string;
  readonly reason?: string;
  readonly message?: string;
}

export interface ContainerSpec {
  readonly name: string;
  readonly image?: string;
  readonly imagePullPolicy?: string;
  readonly env?: readonly { readonly name: string; readonly value?: string }[];
  readonly readinessProbe?: { readonly httpGet?: { readonly path?: string } };
  readonly ports?: readonly { readonly name?: string; readonly containerPort?: number; readonly hostPort?: number }[];
  readonly resources?: { readonly limits?: { readonly cpu?: string } };
}

export interface PodSpec {
  readonly nodeName?: string;
  readonly hostNetwork?: boolean;
  readonly containers?: readonly ContainerSpec[];
  readonly initContainers?: readonly ContainerSpec[];
  readonly volumes?: readonly { readonly hostPath?: { readonly path?: string } }[];
}

interface ContainerState {
  readonly running?: object;
  readonly waiting?: { readonly reason?: string; readonly message?: string };
  readonly terminated?: { readonly reason?: string; readonly exitCode: number };
}

export interface ContainerStatus {
  readonly name: string;
  readonly image: string;
  readonly containerID?: string;
  readonly ready?: boolean;
  readonly restartCount: number;
  readonly state?: ContainerState;
  readonly lastState?: ContainerState;
}

export interface Pod extends KubeObject {
  readonly spec: PodSpec;
  readonly status: {
    readonly phase?: string;
    readonly conditions?: readonly Condition[];
    readonly initContainerStatuses?: readonly ContainerStatus[];
    readonly containerStatuses?: readonly ContainerStatus[];
  };
}

export interface Workload extends KubeObject {
  readonly spec: {
    readonly replicas?: number;
    readonly updateStrategy?: { readonly type?: string };
    readonly template: { readonly metadata?: { readonly labels?: Labels }; readonly spec: PodSpec };
  };
  readonly status?: {
    readonly observedGeneration?: number;
    readonly replicas?: number;
    readonly updatedReplicas?: number;
    readonly readyReplicas?: number;
    readonly desiredNumberScheduled?: number;
    readonly updatedNumberScheduled?: number;
    readonly numberReady?: number;
    readonly conditions?: readonly Condition[];
  };
}

export interface ServicePort {
  readonly name?: string;
  readonly port: number;
  readonly targetPort?: number | string;
  readonly nodePort?: number;
}

export interface Service extends KubeObject {
  readonly spec: {
    readonly selector?: Labels;
    readonly clusterIP?: string;
    readonly ports?: readonly ServicePort[];
    readonly sessionAffinity?: string;
    readonly internalTrafficPolicy?: string;
    readonly externalTrafficPolicy?: string;
    readonly trafficDistribution?: string;
    readonly publishNotReadyAddresses?: boolean;
  };
}

export interface Definition extends KubeObject {
  readonly spec?: { readonly group?: string; readonly names?: { readonly kind?: string } };
  readonly status?: { readonly conditions?: readonly Condition[] | null };
}

export interface Node extends KubeObject {
  readonly status: {
    readonly conditions?: readonly Condition[];
    readonly addresses?: readonly { readonly type: string; readonly address: string }[];
  };
}

/** On the pods that make load, which are no part of the system. */
export const LOAD_LABEL = 'perf-gate/load';
export const LOAD_JOB_PREFIX = 'perf-gate-load-';

export const CRD = 'CustomResourceDefinition';

export const WORKLOAD_KINDS = ['Deployment', 'StatefulSet', 'DaemonSet'];

/** Custom kinds are taken to be namespaced unless, by convention, their name starts with "Cluster". */
const CLUSTER_SCOPED =
  /^(Cluster[A-Z].*|Namespace|Node|PersistentVolume|CustomResourceDefinition|APIService|CSIDriver|(Storage|Priority|Ingress|Runtime|Gateway)Class|(Mutating|Validating)(WebhookConfiguration|AdmissionPolicy(Binding)?))$/;

function isClusterScoped({ kind }: KubeObject): boolean {
  return CLUSTER_SCOPED.test(kind);
}

/** Of an API group that is not Kubernetes' own. */
export function isCustomGroup(group: string): boolean {
  return group.includes('.') && !group.endsWith('.k8s.io');
}

/** The objects in a manifest, each namespaced one with its namespace filled in. */
export function objectsIn(manifest: string, namespace: string): KubeObject[] {
  const documents = parseAllDocuments(manifest, { uniqueKeys: false, logLevel: 'silent' }).map((document) => {
    try {
      return document.toJS();
    } catch {
      // kubectl will refuse it, and say where the mistake is.
      return null;
    }
  });
  const objects: (KubeObject | null)[] = documents.flatMap((each) => (each?.kind === 'List' ? each.items : [each]));
  return objects.flatMap((object) => {
    if (!object?.kind || !object.metadata?.name) return [];
    const own = isClusterScoped(object) ? undefined : object.metadata.namespace || namespace;
    return [{ ...object, metadata: { ...object.metadata, namespace: own } }];
  });
}

/** Of a pod, or of a workload's pods, as a manifest gives them. */
export function containersIn(object: KubeObject): readonly ContainerSpec[] {
  const { spec } = object as { spec?: PodSpec & { template?: { spec?: PodSpec } } };
  const { containers } = spec?.template?.spec ?? spec ?? {};
  return Array.isArray(containers) ? containers : [];
}

export function nameOf({ kind, metadata }: KubeObject): string {
  return `${kind} ${metadata.namespace ? `${metadata.namespace}/` : ''}${metadata.name}`;
}

export function matches(selector: Labels, labels: Labels | undefined): boolean {
  return Object.entries(selector).every(([key, value]) => labels?.[key] === value);
}

export function isReady({ status }: Pod | Node): boolean {
  return status.conditions?.some((each) => each.type === 'Ready' && each.status === 'True') ?? false;
}

export function containersOf({ status }: Pod): ContainerStatus[] {
  return [...(status.initContainerStatuses ?? []), ...(status.containerStatuses ?? [])];
}

export function belongsToJob({ metadata }: Pod): boolean {
  return metadata.ownerReferences?.some(({ kind }) => kind === 'Job') ?? false;
}

/** The name of its Deployment, StatefulSet or the like. A ReplicaSet's name ends in the hash of the pods' template. */
export function workloadOf({ metadata }: Pod): string {
  const owner = metadata.ownerReferences?.[0]?.name ?? metadata.name;
  return owner.replace(`-${metadata.labels?.['pod-template-hash']}`, '');
}

export function isLoadPod({ metadata }: Pod): boolean {
  return metadata.labels?.[LOAD_LABEL] !== undefined;
}

/** A port's number, from its number or its name. */
export function portOf({ metadata, spec }: Pod, port: number | string): number {
  const named = spec.containers?.flatMap(({ ports = [] }) => ports).find(({ name }) => name === port)?.containerPort;
  if (named ?? /^\d+$/.test(String(port))) return named ?? Number(port);
  throw new ExperimentError(`${metadata.name} has no port named ${port}. Give its number.`);
}
