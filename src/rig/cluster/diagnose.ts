import { lastLines } from '../../words';
import { type Api, pathTo } from './api';
import { type ContainerStatus, containersOf, type KubeObject, type Pod } from './objects';

interface Event extends KubeObject {
  readonly reason?: string;
  readonly message?: string;
}

/** A pod's events and last log lines, as far as they can be had. */
export async function diagnose(api: Api, pod: Pod): Promise<string> {
  const { namespace, uid, name } = pod.metadata;
  const events = await api
    .list<Event>('Event', namespace, { fieldSelector: `involvedObject.uid=${uid}` })
    .catch(() => []);
  const eventLines = events.slice(-8).map(({ reason, message }) => `  ${reason}: ${message}`);
  const logs = await Promise.all(containersOf(pod).map((container) => logOf(api, pod, container)));
  return [...(events.length > 0 ? [`Events of ${name}:`, ...eventLines] : []), ...logs.filter(Boolean)].join('\n');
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
