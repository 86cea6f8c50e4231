import { resolve } from 'node:path';
import type { Config } from '../config/config';
import { isKustomization } from '../config/manifest-files';
import type { Path } from '../config/problems';
import type { Step } from '../config/step-schema';
import { ExperimentError } from '../errors';
import type { Rendering } from '../experiment/rendering';
import { mentions, type Variables } from '../plan/variables';
import { chooseBackend, parseTarget } from '../rig/cluster/expose-target';
import { type KubeObject, type Labels, matches, type Service, type Workload } from '../rig/cluster/objects';
import { templateText } from '../rig/steps/chart-files';
import type { Programs } from '../system/programs';
import { lastLines } from '../words';
import type { Findings } from './findings';

/** As much of one side as can be seen without a cluster. */
export interface RenderedSide {
  readonly config: Config;
  readonly namespace: string;
  readonly variables: Variables;
  /** Of setup, deploy and the benchmarks' steps, in that order. */
  readonly renderings: readonly Rendering[];
  /** The shell commands of the same, with the variables that are known filled in. */
  readonly commands: readonly string[];
}

export function pathOfStep(config: Config, step: Step): Path {
  const key = (['build', 'setup', 'deploy', 'undeploy'] as const).find((each) => config[each].includes(step));
  return key ? [key, config[key].indexOf(step)] : ['benchmarks'];
}

/** A sentence on what could still make or change `thing`. Nothing if the renderings show all that there will be. */
export function excuseFor({ config, renderings }: RenderedSide, thing: string): string | undefined {
  if ([...config.build, ...config.setup, ...config.deploy].some(({ run }) => run !== undefined))
    return `This fails unless a command sees to ${thing}.`;
  if (config.setup.length > 0) return `This fails unless what setup installs sees to ${thing}.`;
  const isCustom = ({ apiVersion = '' }: KubeObject): boolean =>
    /\./.test(apiVersion) && !/\.k8s\.io\//.test(apiVersion);
  return renderings.some(({ objects }) => objects.some(isCustom))
    ? `This fails unless an operator sees to ${thing}.`
    : undefined;
}

/** Whether the charts and manifests render. */
export function checkRendering({ config, renderings }: RenderedSide, programs: Programs, found: Findings): void {
  for (const { step, failure } of renderings) {
    if (!failure) continue;
    const path = pathOfStep(config, step);
    const tool = step.helm ? 'helm' : isKustomization(resolve(config.folder, step.apply ?? '')) && 'kubectl';
    if (tool && !programs.has(tool)) {
      found.unchecked.push({ path, message: `What this step makes, since ${tool} is not on PATH.` });
      continue;
    }
    const templates = step.helm ? templateText(resolve(config.folder, step.helm.chart)) : '';
    const isSure =
      config.build.length + config.setup.length === 0 &&
      config.deploy.includes(step) &&
      config.deploy.every(({ run }) => run === undefined) &&
      templates !== '' &&
      !/\blookup\b|Capabilities|kubeVersion/.test(templates + failure.output);
    const message = `This step does not render: ${causeOf(failure)}. Fix the ${step.helm ? 'chart or its values' : 'manifests'}.`;
    found.fault(
      { path, message },
      isSure ? undefined : 'It may only need the cluster, the network or an earlier step.',
    );
  }
}

function causeOf({ output, message }: ExperimentError): string {
  const cause = /^Error: (.*(\n.+)*)/m.exec(output)?.[1] ?? (lastLines(output, 3) || message);
  return cause.replace(/\s+/g, ' ').replace(/\.$/, '');
}

/** Whether each exposed Service is there, with its port and with pods behind it. */
export function checkExposed(side: RenderedSide, found: Findings): void {
  const { config, variables, renderings, commands } = side;
  const objects = renderings.flatMap((each) => each.objects);
  for (const [name, written] of Object.entries(variables.expand(config.expose))) {
    const path = ['expose', name];
    const target = parseTarget(written, side.namespace);
    const isOwn = target.namespace === side.namespace;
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
