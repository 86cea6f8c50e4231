import type { Diagnostics } from '../../../settings/diagnostics';
import type { RenderedSide } from '../../rig';
import { objectsOf } from '../steps/rendered';

/** A pod takes its variables from a ConfigMap only when it starts. A restart, a command or a wait may see to that. */
export function checkSettingsAreRead({ system, renderings, variables }: RenderedSide, found: Diagnostics): void {
  const { deploy } = system;
  const objects = renderings.filter(({ step }) => deploy.includes(step)).flatMap(objectsOf);
  const hasOtherSteps = deploy.some(({ key, run, proof }) => key === 'restart' || run !== undefined || proof);
  if (hasOtherSteps || objects.length === 0 || !objects.every(({ kind }) => /^(ConfigMap|Secret)$/.test(kind))) return;
  if (renderings.some(({ step }) => !deploy.includes(step) && !system.setup.includes(step))) return;
  // A side's own namespace starts empty, so there the benchmark must start the pod.
  if (
    system.setup.length === 0 &&
    objects.every(({ metadata }) => metadata.namespace === variables.expandIfKnown('$NAMESPACE'))
  )
    return;
  const message = `deploy changes only the ${objects[0]?.kind} ${objects[0]?.metadata.name}, which a pod that already runs may not read again. Add a restart step, or prove it with "wait: {url, contains}".`;
  found.warnings.push({ path: ['deploy'], atKey: true, message });
}
