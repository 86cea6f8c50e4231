import { tally } from '../../../groups';
import type { Api } from '../client/api';
import type { Condition, KubeObject } from '../client/objects';
import { itemsOf, readObjects, resourcesOf } from '../client/resources';

interface CustomResource extends KubeObject {
  readonly status?: { readonly phase?: unknown; readonly state?: unknown; readonly conditions?: unknown };
}

const GOOD_CONDITION = /(Ready|Available|Synced|Reconciled|Succeeded|Healthy)$/;
const BAD_CONDITION = /(Failed|Failure|Error|Degraded|Stalled)$/;
const BAD_PHASE = /fail|error|degraded|invalid/i;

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
function isInOrder({ status }: CustomResource): boolean {
  const conditions: (Partial<Condition> | null)[] = Array.isArray(status?.conditions) ? status.conditions : [];
  const isFault = (condition: Partial<Condition> | null): boolean =>
    (String(condition?.status) === 'True' ? BAD_CONDITION : GOOD_CONDITION).test(String(condition?.type));
  return (
    Object.keys(status ?? {}).length > 0 &&
    !conditions.some(isFault) &&
    !BAD_PHASE.test(`${status?.phase} ${status?.state}`)
  );
}
