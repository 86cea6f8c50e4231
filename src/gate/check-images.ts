import type { Config } from '../config/config';
import type { Variables } from '../plan/variables';
import { canonicalImage, imageContainersIn, isAlwaysPulled, parseImage } from '../rig/cluster/image-reference';
import { type KubeObject, nameOf, type Workload } from '../rig/cluster/objects';
import { excuseFor, pathOfStep, type RenderedSide } from './check-rendered';
import type { Findings } from './findings';

const FORM = 'Write NAME:TAG, with the name in lower case and only letters, digits, "_", "." and "-" in the tag.';

/** Docker refuses such a name. `variables` has no stand-ins, so a name that draws on a secret is left alone. */
export function checkImageNames({ images }: Config, variables: Variables, found: Findings): void {
  for (const [index, { tag }] of images.entries()) {
    const path = ['images', index, 'tag'];
    const [lacked] = variables.lackedBy(tag);
    if (lacked) found.unchecked.push({ path, message: `This name, since only a run knows $${lacked}.` });
    else if (!parseImage(variables.expand(tag)))
      found.errors.push({ path, message: `"${variables.expand(tag)}" is not a valid image reference. ${FORM}` });
  }
}

/** Whether the pods' images can be had: each is a valid reference, and each that names this commit is built. */
export function checkPodImages(side: RenderedSide, found: Findings): void {
  const { config, variables, renderings, commands } = side;
  const listed = variables.expand(config.images).map(({ tag }) => canonicalImage(tag));
  const revision = variables.expand('$REVISION');
  const latest = new Map(renderings.flatMap(({ step, objects }) => objects.map((each) => [nameOf(each), step])));
  for (const { step, objects } of renderings) {
    const path = pathOfStep(config, step);
    const seen = new Set<string>();
    const isPatched = ({ metadata }: KubeObject): boolean =>
      commands.some((command) => /\bimage\b/.test(command) && command.split(/[^\w.-]+/).includes(metadata.name));
    for (const object of objects.filter((each) => latest.get(nameOf(each)) === step && !isPatched(each))) {
      for (const { image } of imageContainersIn(object)) {
        if (seen.has(image)) continue;
        seen.add(image);
        const runs = `${object.kind} ${object.metadata.name} would run "${image.replaceAll(revision, '$REVISION')}"`;
        if (!parseImage(image)) {
          const message = `${runs}, which is not a valid image reference. Fix the ${step.helm ? 'values that the chart joins into it' : 'manifest'}.`;
          found.fault({ path, message }, excuseForImage(side, object));
        } else if (image.includes(revision) && !listed.includes(canonicalImage(image)) && listed.length > 0) {
          const message = `${runs}, which is not under images. Add it there, unless a registry has it for every commit.`;
          found.warnings.push({ path, message });
        }
      }
    }
  }
}

function excuseForImage(side: RenderedSide, object: KubeObject): string | undefined {
  const hasPods = /^(Deployment|StatefulSet|Pod)$/.test(object.kind) && (object as Workload).spec.replicas !== 0;
  if (!hasPods) return 'This fails if it starts a pod.';
  if (side.config.cluster.mode === 'existing') return 'This fails unless the cluster rewrites it.';
  if (Object.keys(side.config.secrets).length > 0) return 'This fails unless a secret completes it.';
  return side.commands.length > 0 ? 'This fails unless a command sees to it.' : excuseFor(side, 'it');
}

/** Whether what is built is also what runs. */
export function checkBuildsRun({ config, variables, renderings, commands }: RenderedSide, found: Findings): void {
  const objects = renderings.flatMap((each) => each.objects);
  const containers = objects.flatMap(imageContainersIn);
  const forLoad = config.benchmarks.flatMap(({ k6, http }) => (k6 ?? http)?.image ?? []);
  // An operator or a command gets the name as an argument, a variable or a line of a ConfigMap.
  const words = [JSON.stringify(objects).replace(/\\[nrt]/g, ' '), ...commands, ...variables.expand(forLoad)];
  const named = new Set(words.flatMap((text) => text.match(/\w[\w.:/@-]*/g) ?? []).map(canonicalImage));
  for (const [index, { tag: written, build }] of config.images.entries()) {
    const tag = variables.expand(written);
    if (build === undefined || !parseImage(tag)) continue;
    const path = ['images', index];
    const running = containers.filter(({ image }) => canonicalImage(image) === canonicalImage(tag));
    const isPolicySet = commands.some((command) => command.includes('imagePullPolicy'));
    if (config.cluster.mode === 'kind' && running.some(isAlwaysPulled) && !isPolicySet) {
      const message = `${written} would be pulled, not taken from the build. Set its pull policy to IfNotPresent.`;
      found.warnings.push({ path, message });
    }
    if (named.has(canonicalImage(tag))) continue;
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
