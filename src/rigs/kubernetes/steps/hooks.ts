import type { KubeObject } from '../client/objects';

/** `helm template` prints every hook, but Helm creates only those of what it is doing. */
export function createdBy(action: 'install' | 'upgrade', objects: readonly KubeObject[]): KubeObject[] {
  return objects.filter((object) => {
    const events = hookEventsOf(object);
    return events.length === 0 || events.includes(`pre-${action}`) || events.includes(`post-${action}`);
  });
}

function hookEventsOf({ metadata }: KubeObject): string[] {
  const { annotations } = metadata as { annotations?: Readonly<Record<string, unknown>> };
  const events = String(annotations?.['helm.sh/hook'] ?? '').toLowerCase();
  return events.match(/[^,\s]+/g) ?? [];
}
