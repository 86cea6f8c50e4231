import { lastLines } from '../../../words';
import { type Api, pathTo } from '../client/api';
import { type ContainerStatus, containersOf, type KubeObject, type Pod } from '../client/objects';

interface Event extends KubeObject {
  readonly reason?: string;
  readonly message?: string;
}

/** A pod's events and last log lines, as far as they can be had. */
export async function diagnose(api: Api, pod: Pod): Promise<string> {
  const logs = containersOf(pod).map((container) => logOf(api, pod, container));
  return (await Promise.all([eventsOf(api, pod), ...logs])).filter(Boolean).join('\n');
}

export async function eventsOf(api: Api, { metadata: { namespace, uid, name } }: KubeObject): Promise<string> {
  const events = await api
    .list<Event>('Event', namespace, { fieldSelector: `involvedObject.uid=${uid}` })
    .catch(() => []);
  const lines = events.slice(-8).map(({ reason, message }) => `  ${reason}: ${message}`);
  return events.length > 0 ? [`Events of ${name}:`, ...lines].join('\n') : '';
}

async function logOf(api: Api, pod: Pod, { name, restartCount, state }: ContainerStatus): Promise<string> {
  // After a restart the cause is in the log of the container that ended.
  const endedBefore = restartCount > 0 && !state?.terminated;
  for (const previous of [endedBefore, !endedBefore]) {
    const log = await api
      .text(`${pathTo(pod)}/log?container=${name}&tailLines=15&previous=${previous}`)
      .catch(() => '');
    if (log.trim() === '' || log.startsWith('unable to retrieve')) continue;
    return `Last log lines of ${name}:\n${lastLines(log).replace(/^/gm, '  ')}`;
  }
  return '';
}
