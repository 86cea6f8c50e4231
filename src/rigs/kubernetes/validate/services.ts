import { ExperimentError } from '../../../errors';
import type { Diagnostics } from '../../../settings/diagnostics';
import { mentions } from '../../../settings/variables';
import { listed } from '../../../words';
import type { RenderedSide } from '../../rig';
import { type KubeObject, type Labels, matches, type Service, type Workload } from '../client/objects';
import { chooseBackend, parseTarget } from '../network/expose-target';
import { objectsOf } from '../steps/rendered';

/** A sentence on what could still make or change `thing`. Nothing if the renderings show all that there will be. */
export function excuseFor({ system, renderings }: RenderedSide, thing: string): string | undefined {
  if ([...system.build, ...system.setup, ...system.deploy].some(({ run }) => run !== undefined))
    return `This fails unless a command sees to ${thing}.`;
  if (system.setup.length > 0) return `This fails unless what setup installs sees to ${thing}.`;
  const isCustom = ({ apiVersion = '' }: KubeObject): boolean =>
    /\./.test(apiVersion) && !/\.k8s\.io\//.test(apiVersion);
  return renderings.some((each) => objectsOf(each).some(isCustom))
    ? `This fails unless an operator sees to ${thing}.`
    : undefined;
}

/** Whether each exposed Service is there, with its port and with pods behind it. */
export function checkExposed(side: RenderedSide, found: Diagnostics): void {
  const { system, variables, renderings, commands } = side;
  const namespace = variables.expand('$NAMESPACE');
  const objects = renderings.flatMap(objectsOf);
  for (const [name, written] of Object.entries(variables.expand(system.expose))) {
    const path = ['expose', name];
    const target = parseTarget(written, namespace);
    const isOwn = target.namespace === namespace;
    const neighbours = objects.filter(({ metadata }) => metadata.namespace === target.namespace);
    // The last step to write a Service is the one that counts.
    const services = neighbours.filter(({ kind }) => kind === 'Service').reverse() as Service[];
    const isRendered = services.some(({ metadata }) => metadata.name === target.service);
    const why = isRendered ? undefined : whyUnseen(side, target.service, neighbours.length > 0);
    if (why) {
      found.unchecked.push({ path, message: `The Service ${target.service}, since ${why}.` });
      continue;
    }
    try {
      const shown = isOwn || !written.includes('/') ? 'that deploy fills' : target.namespace;
      const { selector } = chooseBackend(services, { ...target, namespace: shown });
      const mayMakePods = commands.length > 0 || renderings.some(({ failure }) => failure) || !isOwn;
      if (!mayMakePods && !neighbours.some((each) => matches(selector, podLabelsOf(each)))) {
        const message = `The Service ${target.service} selects none of the pods in deploy. Check its selector.`;
        found.warnings.push({ path, message });
      }
    } catch (error) {
      if (!(error instanceof ExperimentError)) throw error;
      const mayBeThere = !isOwn || renderings.some(({ failure }) => failure);
      found.fault(
        { path, message: error.message },
        excuseFor(side, 'it') ?? (mayBeThere ? 'This fails unless something else provides it.' : undefined),
      );
    }
  }
}

/** Whether each collector's labels are those of some pod. Only selectors such as a=b,c=d are looked at. */
export function checkSelectors(side: RenderedSide, found: Diagnostics): void {
  const all = side.renderings
    .flatMap(objectsOf)
    .map(podLabelsOf)
    .filter((labels) => labels !== undefined);
  if (all.length === 0 || side.renderings.some(({ failure }) => failure)) return;
  for (const { path, text } of side.selectors.filter((each) => /^([\w./-]+=[\w.-]*,?)+$/.test(each.text))) {
    const wanted = Object.fromEntries(text.split(',').map((pair) => pair.split('=')));
    if (all.some((labels) => matches(wanted, labels))) continue;
    const labels = [...new Set(all.flatMap((each) => Object.entries(each).map((pair) => pair.join('='))))];
    const message = `No pod in the charts and manifests has the labels ${text}. Theirs are ${listed(labels, 'and', 8)}.`;
    (excuseFor(side, 'it') ? found.unchecked : found.warnings).push({ path, atKey: true, message });
  }
}

/** Why it means nothing that a Service was not rendered. */
function whyUnseen({ renderings, commands }: RenderedSide, service: string, hasNeighbours: boolean): string | false {
  if (renderings.some(({ failure }) => failure)) return 'a step was not rendered';
  const makers = commands.filter((command) => /\bkubectl\b.*\b(expose|create (service|svc))\b/.test(command));
  if (/^[\w-]+$/.test(service) && makers.some((command) => mentions(command, service))) return 'a command makes it';
  return !hasNeighbours && 'no chart or manifest puts anything in its namespace';
}

function podLabelsOf(object: KubeObject): Labels | undefined {
  return object.kind === 'Pod' ? object.metadata.labels : (object as Workload).spec?.template?.metadata?.labels;
}
