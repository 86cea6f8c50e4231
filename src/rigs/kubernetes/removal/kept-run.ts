import { kubeEnvironmentOf } from '../../../deployment/installation';
import { type Host, poll } from '../../../system/host';
import { runTool } from '../../../system/run-tool';
import { type Api, ignoring, pathOf } from '../client/api';
import type { Cluster } from '../cluster';
import { Contents } from './contents';

const KEPT = 'perf-gate/kept';

export async function markAsKept(api: Api, namespaces: readonly string[]): Promise<void> {
  for (const namespace of namespaces)
    await api.text(pathOf('Namespace', undefined, namespace), 'PATCH', { metadata: { labels: { [KEPT]: 'true' } } });
}

/** What `--keep-cluster` left deployed would use the CPU, and own the cluster-wide objects that the next run needs. */
export async function removeKeptRun(host: Host, { api, kubeconfig }: Cluster): Promise<void> {
  const kept = (await api.list('Namespace', undefined, { labelSelector: KEPT })).filter(
    ({ metadata }) => !metadata.deletionTimestamp,
  );
  if (kept.length > 0) host.log('Removing the run that was kept on this cluster');
  // That of setup sorts last, and may hold the operator of the others.
  for (const namespace of kept.map(({ metadata }) => metadata.name).sort()) {
    const contents = new Contents(api, namespace);
    await contents.removeOperated(host);
    const records = await api.list('Secret', namespace, { labelSelector: 'owner=helm' });
    const releases = new Set(records.flatMap(({ metadata }) => metadata.labels?.name ?? []));
    const args = ['uninstall', ...releases, '--ignore-not-found', '--namespace', namespace];
    if (releases.size > 0) await runTool(host, 'helm', args, { env: kubeEnvironmentOf(kubeconfig) });
    const hasNoPods = async (): Promise<boolean> => (await api.list('Pod', namespace)).length === 0;
    await ignoring([409], api.remove(pathOf('Namespace', undefined, namespace)));
    await poll(host, { ms: 60_000, everyMs: 200 }, hasNoPods);
  }
}
