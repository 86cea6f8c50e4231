import type { Diagnostics } from '../../../settings/diagnostics';
import { canonicalImage, parseImage, unbuiltVersion } from '../../image-reference';
import { pathOfStep, type RenderedSide } from '../../rig';
import { type KubeObject, nameOf, type Workload } from '../client/objects';
import { imageContainersIn, isAlwaysPulled } from '../pod-images';
import { helmSettingsOf } from '../steps/helm-settings';
import { objectsOf } from '../steps/rendered';
import { excuseFor } from './services';

/** Whether the pods' images can be had: each is a valid reference, and each that names this commit is built. */
export function checkPodImages(side: RenderedSide, found: Diagnostics, isKind: boolean): void {
  const { system, variables, renderings, commands } = side;
  const listed = variables.expand(system.images).map(({ tag }) => canonicalImage(tag));
  const revision = variables.expand('$REVISION');
  const latest = new Map(renderings.flatMap((each) => objectsOf(each).map((object) => [nameOf(object), each.step])));
  for (const rendering of renderings) {
    const [{ step }, objects] = [rendering, objectsOf(rendering)];
    const path = pathOfStep(system, step);
    const seen = new Set<string>();
    const isPatched = ({ metadata }: KubeObject): boolean =>
      commands.some((command) => /\bimage\b/.test(command) && command.split(/[^\w.-]+/).includes(metadata.name));
    for (const object of objects.filter((each) => latest.get(nameOf(each)) === step && !isPatched(each))) {
      for (const { image } of imageContainersIn(object)) {
        if (seen.has(image)) continue;
        seen.add(image);
        const runs = `${object.kind} ${object.metadata.name} would run "${image.replaceAll(revision, '$REVISION')}"`;
        if (!parseImage(image)) {
          const message = `${runs}, which is not a valid image reference. Fix the ${helmSettingsOf(step) ? 'values that the chart joins into it' : 'manifest'}.`;
          found.fault({ path, message }, excuseForImage(side, object, isKind));
        } else if (image.includes(revision) && !listed.includes(canonicalImage(image)) && listed.length > 0) {
          const message = `${runs}, which is not under images. Add it there, unless a registry has it for every commit.`;
          found.warnings.push({ path, message });
        }
      }
    }
  }
}

function excuseForImage(side: RenderedSide, object: KubeObject, isKind: boolean): string | undefined {
  const hasPods = /^(Deployment|StatefulSet|Pod)$/.test(object.kind) && (object as Workload).spec.replicas !== 0;
  if (!hasPods) return 'This fails if it starts a pod.';
  if (!isKind) return 'This fails unless the cluster rewrites it.';
  if (Object.keys(side.system.secrets).length > 0) return 'This fails unless a secret completes it.';
  return side.commands.length > 0 ? 'This fails unless a command sees to it.' : excuseFor(side, 'it');
}

/** Whether what is built is also what runs. */
export function checkBuildsRun(
  { system, variables, renderings, commands, loadImages }: RenderedSide,
  found: Diagnostics,
  isKind: boolean,
): void {
  const objects = renderings.flatMap(objectsOf);
  const containers = objects.flatMap(imageContainersIn);
  // An operator or a command gets the name as an argument, a variable or a line of a ConfigMap.
  const words = [JSON.stringify(objects).replace(/\\[nrt]/g, ' '), ...commands, ...variables.expand(loadImages)];
  const named = new Set(words.flatMap((text) => text.match(/\w[\w.:/@-]*/g) ?? []).map(canonicalImage));
  const built = system.images.flatMap(({ tag, build }) => (build === undefined ? [] : variables.expand(tag)));
  for (const [index, { tag: written, build }] of system.images.entries()) {
    const tag = variables.expand(written);
    if (build === undefined || !parseImage(tag)) continue;
    const path = ['images', index];
    const running = containers.filter(({ image }) => canonicalImage(image) === canonicalImage(tag));
    const isPolicySet = commands.some((command) => command.includes('imagePullPolicy'));
    if (isKind && running.some(isAlwaysPulled) && !isPolicySet) {
      const message = `${written} would be pulled, not taken from the build. Set its pull policy to IfNotPresent.`;
      found.warnings.push({ path, message });
    }
    if (named.has(canonicalImage(tag))) {
      const message = unbuiltVersion(
        { tag, revision: variables.expand('$REVISION') },
        built,
        containers.map(({ image }) => image),
      );
      if (message && !commands.some((command) => /\bimage\b/.test(command))) found.warnings.push({ path, message });
      continue;
    }
    if (renderings.length === 0 || renderings.some(({ failure }) => failure)) {
      const why = renderings.length === 0 ? 'deploy has no chart or manifest' : 'a step was not rendered';
      found.unchecked.push({ path, message: `Whether anything runs ${written}, since ${why}.` });
      continue;
    }
    const near = containers.find(({ image }) => image.includes(tag))?.image.replace(tag, () => written);
    const message = `Nothing in deploy runs ${written}${commands.length > 0 ? ', unless a command does' : ''}, so this build is not what is measured. ${near ? `It runs ${near}, which is another image.` : 'Pass it to the chart or manifest.'}`;
    found.warnings.push({ path, message });
  }
}
