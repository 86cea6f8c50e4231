import { containersIn, type KubeObject, nameOf, type PodSpec, type ServicePort } from './client/objects';

interface Spec extends PodSpec {
  readonly template?: { readonly spec?: PodSpec };
  readonly ports?: readonly ServicePort[];
  readonly rules?: readonly {
    readonly host?: string;
    readonly http?: { readonly paths?: readonly { readonly path?: string }[] };
  }[];
}

/** What an object takes for itself in the whole cluster. Two copies of a system that claim the same thing collide. */
export function claimsOf(object: KubeObject & { readonly spec?: Spec }): string[] {
  const { kind, spec } = object;
  const pod = spec?.template?.spec ?? spec;
  const podPorts = containersIn(object).flatMap(({ ports }) => ports ?? []);
  const hostPorts = podPorts.flatMap(
    ({ hostPort, containerPort }) => hostPort || (pod?.hostNetwork && containerPort) || [],
  );
  const nodePorts = kind === 'Service' ? (spec?.ports ?? []).flatMap(({ nodePort }) => nodePort || []) : [];
  const routes = (kind === 'Ingress' ? (spec?.rules ?? []) : []).flatMap(({ host, http }) =>
    (http?.paths ?? [{}]).map(({ path }) => `${host || '*'}${path ?? '/'}`),
  );
  return [
    nameOf(object),
    ...hostPorts.map((port) => `the host port ${port}`),
    ...nodePorts.map((port) => `the node port ${port}`),
    ...routes.map((route) => `the Ingress host ${route}`),
  ];
}
