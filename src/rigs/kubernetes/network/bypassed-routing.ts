import { matches, type Pod, type Service } from '../client/objects';
import type { Cluster } from '../cluster';
import type { Target } from './expose-target';
import { ingressPolicies } from './network-policies';

// The load goes through a Service of perf-gate's own, so it meets none of the rules by which real callers reach the pods.

/** Those rules, by what they are in words. `variable` is the name under `expose`. */
export async function bypassedRouting(
  { api, isKind }: Cluster,
  variable: string,
  { namespace, service }: Target,
  pods: readonly Pod[],
): Promise<[string, string][]> {
  const [services, policies] = await Promise.all([
    api.list<Service>('Service', namespace),
    isKind ? ingressPolicies(api, namespace) : [],
  ]);
  const { selector = {}, ...spec } = services.find(({ metadata }) => metadata.name === service)?.spec ?? {};
  const exposed = pods.filter(({ metadata }) => metadata.namespace === namespace && matches(selector, metadata.labels));
  const rules = policies
    .filter(({ spec: { podSelector } }) =>
      exposed.some(({ metadata }) => matches(podSelector?.matchLabels ?? {}, metadata.labels)),
    )
    // Each side may have a namespace of its own.
    .map(({ spec: { ingress = [] } }) => JSON.stringify(ingress).replaceAll(namespace, ''));
  const settings = {
    sessionAffinity: spec.sessionAffinity,
    internalTrafficPolicy: spec.internalTrafficPolicy,
    externalTrafficPolicy: spec.externalTrafficPolicy === 'Local',
    trafficDistribution: spec.trafficDistribution,
    publishNotReadyAddresses: spec.publishNotReadyAddresses === true,
    clusterIP: spec.clusterIP === 'None',
  };
  return [
    ...Object.entries(settings).map(([key, value]): [string, string] => [
      `${key} of the Service behind $${variable}`,
      String(value),
    ]),
    [`the NetworkPolicies of the pods behind $${variable}`, rules.sort().join()],
  ];
}
