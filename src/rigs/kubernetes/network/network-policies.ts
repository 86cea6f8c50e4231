import { type Api, ignoring, pathOf } from '../client/api';
import type { KubeObject, Labels } from '../client/objects';
import { NODE_PORT_PREFIX } from './expose-target';

interface NetworkPolicy extends KubeObject {
  readonly spec: {
    readonly podSelector?: { readonly matchLabels?: Labels };
    readonly policyTypes?: readonly string[];
    readonly ingress?: readonly object[];
  };
}

/** The system's own policies that limit who may connect to its pods. */
export async function ingressPolicies(api: Api, namespace: string | undefined): Promise<NetworkPolicy[]> {
  const policies = (await ignoring([403], api.list<NetworkPolicy>('NetworkPolicy', namespace))) ?? [];
  return policies.filter(
    ({ metadata, spec }) => spec.policyTypes?.includes('Ingress') && !metadata.name.startsWith(NODE_PORT_PREFIX),
  );
}

/**
 * Opens one port to the load, for as long as `service` exists. A policy shuts off every pod that it selects,
 * so each of these selects only pods that one of the system's has shut off already.
 */
export async function admitLoad(api: Api, { metadata }: KubeObject, port: number | string): Promise<void> {
  const { name, namespace, uid } = metadata;
  const ownerReferences = [{ apiVersion: 'v1', kind: 'Service', name, uid }];
  for (const [index, { spec }] of (await ingressPolicies(api, namespace)).entries()) {
    await api.text(pathOf('NetworkPolicy', namespace), 'POST', {
      metadata: { name: `${name}-${index + 1}`, ownerReferences },
      spec: { podSelector: spec.podSelector, policyTypes: ['Ingress'], ingress: [{ ports: [{ port }] }] },
    });
  }
}
