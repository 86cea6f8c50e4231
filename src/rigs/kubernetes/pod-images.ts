import { parseImage } from '../image-reference';
import { type ContainerSpec, containersIn, type KubeObject, type PodSpec } from './client/objects';

/** Without a policy, an image with no tag or with `latest` is pulled too. */
export function isAlwaysPulled({ image, imagePullPolicy }: ContainerSpec): boolean {
  const { tag, digest } = parseImage(String(image)) ?? {};
  return imagePullPolicy ? imagePullPolicy === 'Always' : tag === 'latest' || !(tag ?? digest);
}

export function podSpecOf(object: KubeObject): PodSpec {
  const { spec } = object as { spec?: PodSpec & { template?: { spec?: PodSpec } } };
  return spec?.template?.spec ?? spec ?? {};
}

/** Those that name an image, init containers too. YAML may have read the name as a number. */
export function imageContainersIn(object: KubeObject): (ContainerSpec & { readonly image: string })[] {
  const { initContainers } = podSpecOf(object);
  return [...containersIn(object), ...(Array.isArray(initContainers) ? initContainers : [])].flatMap((each) =>
    each?.image ? [{ ...each, image: String(each.image) }] : [],
  );
}
