import { tally } from '../../../groups';
import type { Api } from '../client/api';
import type { Condition, KubeObject } from '../client/objects';
import { itemsOf, readObjects, resourcesOf } from '../client/resources';

interface CustomResource extends KubeObject {
  readonly spec?: { readonly replicas?: unknown };
  readonly status?: Readonly<Record<string, unknown>>;
}

type StatusCondition = Partial<Condition> & { readonly observedGeneration?: unknown };

const GOOD_CONDITION = /(Ready|Available|Synced|Reconciled|Succeeded|Healthy)$/;
const BAD_CONDITION = /(Failed|Failure|Error|Degraded|Stalled)$/;
const BAD_PHASE =
  /fail|error|degraded|invalid|pending|unknown|waiting|not.?ready|unhealthy|unavailable|(creat|provision|initiali[sz]|progress|reconcil|updat)ing/i;

/** What an operator has got done in a namespace: by kind, the custom resources that are in order, and the objects that they own. */
export async function operatedObjectsIn(api: Api, namespace: string): Promise<Map<string, number>> {
  const resources = (await resourcesOf(api)).filter(({ isNamespaced }) => isNamespaced);
  const custom = await readObjects<CustomResource>(
    api,
    resources.filter(({ isCustom }) => isCustom),
    namespace,
  );
  const owners = new Map(custom.map(({ kind, metadata }) => [metadata.uid, kind]));
  const all = custom.length > 0 ? await itemsOf(api, resources, namespace) : [];
  return tally([
    ...custom.filter(isInOrder).map(({ kind }) => `${kind} objects in order`),
    ...all.flatMap(({ resource, metadata }) =>
      (metadata.ownerReferences ?? []).flatMap(({ uid }) =>
        owners.has(uid) ? `${resource.kind} objects of a ${owners.get(uid)}` : [],
      ),
    ),
  ]);
}

/** One with no status has not been seen to. A status has no fixed form, so any that tells of no fault will do. */
export function isInOrder({ metadata, spec, status = {} }: CustomResource): boolean {
  const conditions: (StatusCondition | null)[] = Array.isArray(status?.conditions) ? status.conditions : [];
  const isFault = (condition: StatusCondition | null): boolean =>
    (String(condition?.status) === 'True' ? BAD_CONDITION : GOOD_CONDITION).test(String(condition?.type));
  // A condition that has not changed may keep the generation at which it was set.
  const seen = [status, ...conditions].flatMap((each) => Number(each?.observedGeneration) || []);
  return (
    Object.keys(status ?? {}).length > 0 &&
    !conditions.some(isFault) &&
    !BAD_PHASE.test(`${status.phase} ${status.state}`) &&
    status.ready !== false &&
    !(Number(status.readyReplicas ?? status.availableReplicas) < Number(spec?.replicas ?? status.replicas)) &&
    !(seen.length > 0 && Math.max(...seen) < Number(metadata.generation))
  );
}
