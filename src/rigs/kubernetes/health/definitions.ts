import { ExperimentError } from '../../../errors';
import { type Host, poll } from '../../../system/host';
import { type Api, pathOf } from '../client/api';
import { CRD, type Definition, type KubeObject } from '../client/objects';

const WAITING = { ms: 60_000, everyMs: 100 };

/** Until the API serves the kinds that `objects` define. "kubectl wait" fails on a definition that has no conditions yet. */
export async function waitForDefinitions(host: Host, api: Api, objects: readonly KubeObject[]): Promise<void> {
  for (const { metadata } of objects.filter(({ kind }) => kind === CRD)) {
    let reasons: string[] = [];
    const isEstablished = async (): Promise<boolean> => {
      const conditions = (await api.find<Definition>(pathOf(CRD, undefined, metadata.name)))?.status?.conditions ?? [];
      reasons = conditions.flatMap(({ status, message }) => (status !== 'True' && message) || []);
      return conditions.some(({ type, status }) => type === 'Established' && status === 'True');
    };
    if (!(await poll(host, WAITING, isEstablished)))
      throw new ExperimentError(
        `The CRD ${metadata.name} was not established after a minute. Check that no other CRD has its names.`,
        reasons.join('\n'),
      );
  }
}
