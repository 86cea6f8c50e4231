import { resolve } from 'node:path';
import type { Config } from '../config/config';
import type { Problem } from '../config/problems';
import { ExperimentError } from '../errors';
import type { Seat } from '../experiment/layout';
import type { Rendering } from '../experiment/rendering';
import type { Variables } from '../plan/variables';
import { chooseBackend, parseTarget } from '../rig/cluster/expose-target';
import { containersIn, type KubeObject, objectsIn, type Service } from '../rig/cluster/objects';
import { templateText, valuesOf } from '../rig/steps/chart-files';
import { lastLines, nearestName } from '../words';

export interface Doubts {
  /** Sure to fail. */
  readonly problems: Problem[];
  readonly doubts: Problem[];
}

/** Whether one side's charts and manifests render, and hold what the rest of the config counts on. */
export function checkRendered(config: Config, all: readonly Rendering[], variables: Variables, { site }: Seat): Doubts {
  const renderings = all.filter(({ step }) => config.deploy.includes(step));
  // A command, or setup, may make whatever seems to be missing.
  const isAllKnown = config.setup.length === 0 && config.deploy.every(({ run }) => run === undefined);
  const found: Doubts = { problems: [], doubts: [] };
  for (const { step, failure } of renderings) {
    if (!failure) continue;
    const templates = step.helm ? templateText(resolve(config.folder, step.helm.chart)) : '';
    const isSure =
      isAllKnown && templates !== '' && !/\blookup\b|Capabilities|kubeVersion/.test(templates + failure.output);
    const cause = /^Error: (.*(\n.+)*)/m.exec(failure.output)?.[1] ?? (lastLines(failure.output, 3) || failure.message);
    const message = `This step does not render: ${cause.replace(/\s+/g, ' ').replace(/\.$/, '')}. Mend the ${step.helm ? 'chart or its values' : 'manifests'}.`;
    found[isSure ? 'problems' : 'doubts'].push({ path: ['deploy', config.deploy.indexOf(step)], message });
  }
  if (!isAllKnown || renderings.length === 0 || renderings.some(({ failure }) => failure)) return found;
  const objects = renderings.flatMap(({ manifest, namespace }) => objectsIn(manifest, namespace));
  // An operator makes Services and pods of its own.
  const hasCustom = objects.some(({ apiVersion = '' }) => apiVersion.includes('.') && !apiVersion.includes('.k8s.io/'));
  found[hasCustom ? 'doubts' : 'problems'].push(...exposeProblems(config, objects, variables, site.namespace));
  found.doubts.push(...imageDoubts(config, objects, variables));
  return found;
}

function exposeProblems(
  { expose }: Config,
  objects: readonly KubeObject[],
  variables: Variables,
  own: string,
): Problem[] {
  const services = objects.filter(
    ({ kind, metadata }) => kind === 'Service' && metadata.namespace === own,
  ) as Service[];
  return Object.entries(variables.expand(expose)).flatMap(([name, written]) => {
    try {
      if (!written.includes('/')) chooseBackend(services, parseTarget(written, 'that deploy fills'));
      return [];
    } catch (error) {
      if (!(error instanceof ExperimentError)) throw error;
      return [{ path: ['expose', name], message: error.message }];
    }
  });
}

function imageDoubts({ images, cluster }: Config, objects: readonly KubeObject[], variables: Variables): Problem[] {
  const containers = objects.flatMap(containersIn);
  const everything = JSON.stringify(objects);
  return variables.expand(images).flatMap(({ tag, build }, index) => {
    if (build === undefined) return [];
    const path = ['images', index];
    const { tag: written } = images[index] ?? {};
    if (!everything.includes(tag))
      return [
        {
          path,
          message: `Nothing in deploy runs ${written}, so this build is not what is measured. Pass it to the chart or manifest.`,
        },
      ];
    const isPulled = containers.some(
      ({ image, imagePullPolicy = /:(?!latest$)[^/]+$/.test(tag) ? '' : 'Always' }) =>
        image?.endsWith(tag) && imagePullPolicy === 'Always',
    );
    const message = `${written} would be pulled, not taken from the build. Set its pull policy to IfNotPresent.`;
    return isPulled && cluster.mode === 'kind' ? [{ path, message }] : [];
  });
}

/** Helm takes any key in silence, and a chart need not list all of its own. So only near misses are named. */
export function unknownValues({ deploy, folder }: Config): Problem[] {
  return deploy.flatMap(({ helm }, index) => {
    const known = helm ? [...valuesOf(resolve(folder, helm.chart)).keys()] : [];
    return (['set', 'set-string'] as const).flatMap((flag) =>
      Object.keys(helm?.[flag] ?? {}).flatMap((key) => {
        const isKnown = known.some((each) => `${key}.`.startsWith(`${each}.`) || key.startsWith(`${each}[`));
        const meant = isKnown ? undefined : nearestName(key, known);
        const message = `The chart's values have no "${key}". Did you mean "${meant}"?`;
        return meant ? [{ path: ['deploy', index, 'helm', flag, key], atKey: true, message }] : [];
      }),
    );
  });
}

/** To a template "off" is as true as "on". */
export function textForBooleans({ deploy, folder }: Config, variables: Variables): Problem[] {
  return deploy.flatMap(({ helm }, index) => {
    const defaults = helm?.set ? valuesOf(resolve(folder, helm.chart)) : new Map();
    return Object.entries(helm?.set ?? {}).flatMap(([key, written]) => {
      const value = variables.lackedBy(written).length === 0 ? variables.expand(written) : 'true';
      const message = `The chart has true or false for ${key}, and "${value}" is text. Use [false, true].`;
      const isOdd = typeof defaults.get(key) === 'boolean' && !/^(true|false|null)$/i.test(value);
      return isOdd ? [{ path: ['deploy', index, 'helm', 'set', key], message }] : [];
    });
  });
}
