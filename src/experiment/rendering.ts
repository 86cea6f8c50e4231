import type { Step } from '../config/step-schema';
import { ExperimentError } from '../errors';
import type { Variables } from '../plan/variables';
import { type KubeObject, objectsIn } from '../rig/cluster/objects';
import { toolEnvironmentOf } from '../rig/deployment';
import { renderManifests } from '../rig/steps/apply';
import type { Charts } from '../rig/steps/charts';
import { renderHelm } from '../rig/steps/helm';
import { createdBy } from '../rig/steps/hooks';
import type { Host } from '../system/host';
import type { Seat } from './layout';

/** What one helm or apply step would put on the cluster. */
export interface Rendering {
  readonly step: Step;
  readonly manifest: string;
  /** Without the hooks that the step would not run. */
  readonly objects: readonly KubeObject[];
  /** Of objects that name none. */
  readonly namespace: string;
  /** It may need the cluster, or an earlier step. */
  readonly failure?: ExperimentError;
}

export async function renderSteps(
  host: Host,
  steps: readonly Step[],
  { site, checkout }: Pick<Seat, 'site' | 'checkout'>,
  { variables, charts }: { variables: Variables; charts: Charts },
): Promise<Rendering[]> {
  const context = { folder: checkout.folder, variables, charts, toolEnvironment: toolEnvironmentOf(site) };
  const renderings: Rendering[] = [];
  const releases = new Set<string>();
  for (const step of steps) {
    try {
      if (step.helm) {
        const [manifest, namespace] = await renderHelm(host, step.helm, context);
        const release = `${namespace}/${variables.expand(step.helm.release ?? step.helm.chart)}`;
        const objects = createdBy(releases.has(release) ? 'upgrade' : 'install', objectsIn(manifest, namespace));
        releases.add(release);
        renderings.push({ step, manifest, objects, namespace });
      }
      if (step.apply) {
        const manifest = await renderManifests(host, step.apply, context);
        renderings.push({ step, manifest, objects: objectsIn(manifest, site.namespace), namespace: site.namespace });
      }
    } catch (failure) {
      if (host.signal.aborted || !(failure instanceof ExperimentError)) throw failure;
      renderings.push({ step, manifest: '', objects: [], namespace: site.namespace, failure });
    }
  }
  return renderings;
}
