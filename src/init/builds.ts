import { dirname } from 'node:path';
import {
  type ContainerSpec,
  containersIn,
  type KubeObject,
  type Service,
  type Workload,
} from '../rigs/kubernetes/client/objects';
import { imageContainersIn } from '../rigs/kubernetes/pod-images';
import { type Candidate, type Choices, few, labelsOf, ranked, scoreOf } from './choices';
import type { Dockerfile } from './dockerfiles';
import { isStock, likeness } from './names';
import { servicesOf, workloadsIn } from './workloads';

/** An image that the chart or manifests run, whatever its tag. */
export interface UsedImage {
  readonly repository: string;
  readonly uses: readonly { readonly object: KubeObject; readonly container: ContainerSpec }[];
}

/** An image that is the repository's own, and how to build it. */
export interface Build {
  readonly image: UsedImage;
  readonly dockerfile: Dockerfile;
}

/** Takes a matching name, or a port and another sign. */
const SURE_MATCH = 4;
const WHICH_PAIR = 'Which image is built from which Dockerfile?';
const MOST_GUESSES = 8;

/** Placeholders such as ${IMAGE} are no valid references, and have a repository all the same. */
export function repositoryOf(image: string): string {
  return image.replace(/@.*/, '').replace(/:[^/]*$/, '');
}

function imagesIn(objects: readonly KubeObject[]): UsedImage[] {
  const uses = objects.flatMap((object) => imageContainersIn(object).map((container) => ({ object, container })));
  return [...new Set(uses.map(({ container }) => repositoryOf(container.image)))].map((repository) => ({
    repository,
    uses: uses.filter(({ container }) => repositoryOf(container.image) === repository),
  }));
}

/** Every pair of an image and a Dockerfile, by how likely the one is built from the other. */
export function pairsIn(objects: readonly KubeObject[], dockerfiles: readonly Dockerfile[]): Candidate<Build>[] {
  const images = imagesIn(objects);
  const workloads = workloadsIn(objects);
  const served = images.filter(
    ({ repository, uses }) => !isStock(repository) && uses.some(({ object }) => workloads.includes(object as Workload)),
  );
  const pairs = images.flatMap((image) => {
    const { repository, uses } = image;
    const ports = uses.flatMap(({ object, container }) => portsOf(object, container, objects));
    const places = uses.flatMap(({ object, container }) => [container.name, object.metadata.name].map(String));
    const isLocal =
      !repository.includes('/') || uses.some(({ container }) => /:(dev|local)$/.test(container.image ?? ''));
    return dockerfiles.map((dockerfile) => {
      const { names } = dockerfile;
      const byImage = Math.max(...names.map((name) => likeness(repository.split('/').at(-1) ?? '', name)));
      const isNamesake = places.some((place) => names.some((name) => likeness(place, name) === 3));
      const score = scoreOf(
        [2 + byImage * 2, byImage > 0],
        [byImage > 0 ? 1 : 3, isNamesake],
        [2, dockerfile.ports.some((port) => ports.includes(port))],
        [1, byImage === 0 && names.some((name) => likeness(dirname(repository), name) > 1)],
        [1, isLocal],
        [1, served.length === 1 && served[0] === image],
        [-6, isStock(repository) && byImage < 3],
        [-2, isStock(repository)],
        // Being at the top tells Dockerfiles apart, but ties none of them to an image.
        [Math.min(dockerfile.score, byImage > 0 ? 2 : 1), true],
      );
      return { value: { image, dockerfile }, label: `${repository} from ${dockerfile.path}`, score };
    });
  });
  return ranked(pairs);
}

function portsOf(object: KubeObject, container: ContainerSpec, objects: readonly KubeObject[]): unknown[] {
  const declared = (container.ports ?? []).map(({ containerPort }) => containerPort);
  const isFirst = containersIn(object)[0]?.name === container.name;
  const services: Service[] = isFirst ? servicesOf(object, objects) : [];
  return [...declared, ...services.flatMap(({ spec }) => spec.ports ?? []).map((each) => each.targetPort ?? each.port)];
}

/** The pairs that the evidence is good for, with each image and each Dockerfile in at most one. */
export function surePairs(pairs: readonly Candidate<Build>[]): Candidate<Build>[] {
  const taken: Candidate<Build>[] = [];
  for (const pair of pairs.filter(({ score }) => score >= SURE_MATCH)) {
    if (taken.every(({ value }) => !overlap(value, pair.value))) taken.push(pair);
  }
  return taken;
}

/** A Dockerfile and its variant for debugging count as one. */
function overlap(one: Build, other: Build): boolean {
  return one.image === other.image || isSameProgram(one.dockerfile, other.dockerfile);
}

function isSameProgram(one: Dockerfile, other: Dockerfile): boolean {
  return one.names[0] === other.names[0] && dirname(one.path) === dirname(other.path);
}

/** All of the repository's own images are built, since a change to any of them should be measured. */
export async function chooseBuilds(pairs: readonly Candidate<Build>[], choices: Choices): Promise<Build[]> {
  const sure = surePairs(pairs);
  const builds: Build[] = [];
  for (const pair of sure) {
    const settled = [...builds, ...sure.slice(sure.indexOf(pair) + 1).map(({ value }) => value)];
    const open = pairs.filter(
      ({ value }) => overlap(value, pair.value) && !settled.some((each) => overlap(each, value)),
    );
    const { image } = pair.value;
    const subject = `The Dockerfile for ${image.repository}`;
    const chosen = await (open.every(({ value }) => value.image === image)
      ? choices.choose(
          { prompt: `Which Dockerfile builds ${image.repository}?`, subject },
          open.map((each) => ({ ...each, label: each.value.dockerfile.path })),
        )
      : choices.choose({ prompt: WHICH_PAIR, subject: 'The build' }, open));
    builds.push(chosen ?? pair.value);
  }
  // A helper's image may match by name while the main one does not.
  const lacksMain = builds.every(({ dockerfile }) => !dockerfile.isMain);
  const plausible = pairs.filter(
    ({ score, value }) =>
      !isStock(value.image.repository) &&
      !builds.some((build) => overlap(build, value)) &&
      (builds.length === 0 ? score >= 0 : lacksMain && value.dockerfile.isMain && score >= SURE_MATCH - 1),
  );
  const [best, ...others] = plausible;
  if (!best) return builds;
  const picked = await choices.pick<{ label: string; value?: Build }>(WHICH_PAIR, [
    ...plausible.slice(0, MOST_GUESSES),
    { label: 'none of these' },
  ]);
  if (!picked) {
    const rest = others.length > 0 ? ` It could be ${few(labelsOf(others), 'or')}.` : '';
    choices.doubt(`Building ${best.label} is a guess, since their names do not match.${rest}`);
  }
  const { value } = picked ?? best;
  return value ? [value, ...builds] : builds;
}

/** Images that are not built, though they get the load or are published beside one that is. */
export function publishedOnly(objects: readonly KubeObject[], builds: readonly Build[], front?: KubeObject): string[] {
  const built = builds.map(({ image }) => image.repository);
  const isSuspect = ({ repository, uses }: UsedImage): boolean =>
    uses.some(({ object, container }) => object === front && container.name === containersIn(object)[0]?.name) ||
    (!isStock(repository) && built.some((each) => each.includes('/') && dirname(each) === dirname(repository)));
  return imagesIn(objects)
    .filter((image) => !built.includes(image.repository) && isSuspect(image))
    .map(({ repository }) => repository);
}

/** The other programs of the repository. */
export function unbuilt(dockerfiles: readonly Dockerfile[], built: readonly Dockerfile[]): Dockerfile[] {
  return dockerfiles.filter((each) => each.score > -3 && !built.some((other) => other.names[0] === each.names[0]));
}
