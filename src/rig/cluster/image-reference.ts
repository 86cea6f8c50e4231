import { type ContainerSpec, containersIn, type KubeObject, type PodSpec } from './objects';

/** `[host[:port]/]path[:tag][@digest]`, as Docker and the kubelet read it. */
export interface ImageReference {
  /** The host and the path, as written. */
  readonly repository: string;
  readonly tag: string | undefined;
  readonly digest: string | undefined;
}

const LABEL = '[a-zA-Z\\d](?:[a-zA-Z\\d-]*[a-zA-Z\\d])?';
const HOST = `(?:${LABEL}(?:\\.${LABEL})*|\\[[a-fA-F\\d:]+\\])(?::\\d+)?`;
const SEGMENT = '[a-z\\d]+(?:(?:[._]|__|-+)[a-z\\d]+)*';
const REFERENCE = new RegExp(
  `^((?:${HOST}/)?${SEGMENT}(?:/${SEGMENT})*)(?::(\\w[\\w.-]{0,127}))?(?:@([a-zA-Z][\\w+.-]*:[a-fA-F\\d]{32,}))?$`,
);

/** Undefined for what is not a valid reference. */
export function parseImage(text: string): ImageReference | undefined {
  const [, repository, tag, digest] = REFERENCE.exec(text) ?? [];
  return repository === undefined ? undefined : { repository, tag, digest };
}

/** The same for all spellings of one image. */
export function canonicalImage(text: string): string {
  const { repository = text, tag = 'latest', digest } = parseImage(text) ?? {};
  return `${repository.replace(/^((index\.)?docker\.io\/)?(library\/)?/, '')}:${tag}${digest ? `@${digest}` : ''}`;
}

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
