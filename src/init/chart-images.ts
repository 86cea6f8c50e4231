import { parseImage } from '../rigs/image-reference';
import type { KubeObject } from '../rigs/kubernetes/client/objects';
import { imageContainersIn, isAlwaysPulled } from '../rigs/kubernetes/pod-images';
import { type Build, repositoryOf } from './builds';
import { asName } from './names';

export const TAG = '$REVISION';
/** Stands for the commit in a trial rendering. */
const TRIAL_TAG = '0perfgate0';

type Values = ReadonlyMap<string, unknown>;
export type Assignments = Record<string, string>;

/** The values that make a chart run this side's builds, and the name that each build must then have. */
export interface ImageValues {
  readonly assignments: Assignments;
  readonly tags: ReadonlyMap<Build, string>;
}

/**
 * Charts join registry, name, tag and digest in many ways, so the values are tried and the name is read from the result.
 * Values that would also change an image that is not built are no use.
 */
export async function imageValuesFor(
  builds: readonly Build[],
  values: Values,
  before: readonly KubeObject[],
  render: (assignments: Assignments) => Promise<readonly KubeObject[]>,
): Promise<ImageValues> {
  const assignments: Assignments = Object.assign({}, ...builds.map((build) => assignmentsFor(build, values)));
  const forTrial = Object.entries(assignments).map(([key, value]) => [key, value.replace(TAG, TRIAL_TAG)]);
  const [was, now] = [before, forTrial.length > 0 ? await render(Object.fromEntries(forTrial)) : []].map((objects) =>
    objects.flatMap(imageContainersIn),
  );
  const none = { assignments: {}, tags: new Map() };
  if (!was || was.length !== now?.length) return none;
  const isBuilt = (image: string): boolean => builds.some((build) => build.image.repository === repositoryOf(image));
  if (was.some(({ image }, index) => now[index]?.image !== image && !isBuilt(image))) return none;

  const tags = new Map<Build, string>();
  for (const build of builds) {
    const containers = now.filter((_, index) => repositoryOf(was[index]?.image ?? '') === build.image.repository);
    const image = containers.find((each) => each.image.includes(TRIAL_TAG))?.image;
    if (image === undefined) continue;
    const reference = parseImage(image);
    if (!reference || reference.digest) return none;
    if (containers.some((each) => each.image !== image || isAlwaysPulled(each))) return none;
    tags.set(
      build,
      image.replace(TRIAL_TAG, () => (/^\w/.test(image.split(TRIAL_TAG)[1] ?? '') ? '${REVISION}' : TAG)),
    );
  }
  return tags.size > 0 ? { assignments, tags } : none;
}

function assignmentsFor({ image: { repository, uses }, dockerfile }: Build, values: Values): Assignments {
  const texts = [...values].flatMap(([key, value]) =>
    typeof value === 'string' && value !== '' && /image|repo/i.test(key) ? [[key, value] as const] : [],
  );
  const naming = texts.filter(([, value]) => `/${repository}`.endsWith(`/${repositoryOf(value)}`));
  // Some charts put each component's name after one prefix.
  const keys = naming.length > 0 ? naming : texts.filter(([, value]) => repository.startsWith(`${value}/`));
  const isPulled = uses.some(({ container }) => container.imagePullPolicy === 'Always');
  const assignments: Assignments = {};
  for (const [key, value] of keys) {
    const near = (leaf: RegExp): string[] => nearest(key, leaf, values);
    // A placeholder such as nginx is renamed, where the value is the whole name.
    const isWhole = repositoryOf(value) === repository;
    const name = isWhole ? nameFor(repository, dockerfile.names, uses[0]?.object.metadata.name) : repositoryOf(value);
    const [tagKey = key.includes('.') && !/image$/i.test(key) ? key.replace(/\w+$/, 'tag') : undefined] =
      value === repositoryOf(value) ? near(/^(image_?)?(tag|version)$/i) : [];
    if (value !== repositoryOf(value) || tagKey === undefined) assignments[key] = `${name}:${TAG}`;
    else Object.assign(assignments, isWhole && { [key]: name }, { [tagKey]: TAG });
    for (const digest of near(/^(image_?)?(digest|sha)/i))
      if (values.get(digest) && parentOf(digest) === parentOf(key)) assignments[digest] = '';
    for (const policy of isPulled ? near(/pull_?policy$/i).slice(0, 1) : []) assignments[policy] = 'IfNotPresent';
  }
  return assignments;
}

/** The last part of the published name, unless that is only a stand-in for it. */
export function nameFor(repository: string, names: readonly string[], workload: string | undefined): string {
  const last = repository.split('/').at(-1) ?? '';
  return asName(/^nginx$|[^a-z\d._-]/.test(last) ? (workload ?? names[0]) : last);
}

/** Keys with such a last part: that named after `key` itself, those beside it, and then those further up. */
function nearest(key: string, leaf: RegExp, values: Values): string[] {
  const keys = [...values.keys()];
  const parents = [parentOf(key)];
  for (const parent of parents) if (parent !== '') parents.push(parentOf(parent.slice(0, -1)));
  const under = (prefix: string): string[] =>
    keys.filter(
      (each) =>
        each.startsWith(prefix) && !each.slice(prefix.length).includes('.') && leaf.test(each.slice(prefix.length)),
    );
  return [key, ...parents, 'global.', 'global.image.'].flatMap(under);
}

function parentOf(key: string): string {
  return key.replace(/[^.]*$/, '');
}

/** For a chart that could not be rendered: the layout that "helm create" makes, at the shallowest image. */
export function guessedImageValues(values: Values, name: string): Assignments {
  const keys = [...values.keys()].filter((key) => /(^|\.)image\.(repository|name)$/.test(key));
  const [key] = keys.sort((left, right) => left.split('.').length - right.split('.').length);
  if (key === undefined) return {};
  const beside = (other: string): string => parentOf(key) + other;
  return {
    ...(values.get(beside('registry')) ? { [beside('registry')]: 'docker.io' } : {}),
    [key]: name,
    [beside('tag')]: TAG,
    ...(values.get(beside('pullPolicy')) === 'Always' && { [beside('pullPolicy')]: 'IfNotPresent' }),
  };
}
