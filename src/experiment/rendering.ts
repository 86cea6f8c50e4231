import type { Step } from '../config/step-schema';
import { ExperimentError } from '../errors';
import type { Variables } from '../plan/variables';
import { toolEnvironmentOf } from '../rig/deployment';
import { renderManifests } from '../rig/steps/apply';
import type { Charts } from '../rig/steps/charts';
import { renderHelm } from '../rig/steps/helm';
import type { Host } from '../system/host';
import type { Seat } from './layout';

/** What one helm or apply step would put on the cluster. */
export interface Rendering {
  readonly step: Step;
  readonly manifest: string;
  /** Of objects that name none. */
  readonly namespace: string;
  /** It may need the cluster, or an earlier step. */
  readonly failure?: ExperimentError;
}

export async function renderSteps(
  host: Host,
  steps: readonly Step[],
  { site, checkout }: Seat,
  { variables, charts }: { variables: Variables; charts: Charts },
): Promise<Rendering[]> {
  const context = { folder: checkout.folder, variables, charts, toolEnvironment: toolEnvironmentOf(site) };
  const renderings: Rendering[] = [];
  for (const step of steps) {
    try {
      if (step.helm) {
        const [manifest, namespace] = await renderHelm(host, step.helm, context);
        renderings.push({ step, manifest, namespace });
      }
      if (step.apply)
        renderings.push({
          step,
          manifest: await renderManifests(host, step.apply, context),
          namespace: site.namespace,
        });
    } catch (failure) {
      if (host.signal.aborted || !(failure instanceof ExperimentError)) throw failure;
      renderings.push({ step, manifest: '', namespace: site.namespace, failure });
    }
  }
  return renderings;
}
