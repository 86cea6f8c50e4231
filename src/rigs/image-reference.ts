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

/** A warning if one of those that run is another version of an image that is built for each commit. */
export function unbuiltVersion(
  { tag, revision }: { readonly tag: string; readonly revision: string },
  built: readonly string[],
  running: readonly string[],
): string | undefined {
  const nameOf = (image: string): string | undefined => parseImage(image)?.repository.split('/').at(-1);
  const isBuilt = (image: string): boolean => built.map(canonicalImage).includes(canonicalImage(image));
  const other = running.find((image) => nameOf(image) === nameOf(tag) && !isBuilt(image));
  return other && tag.includes(revision)
    ? `Some containers run ${other} in place of ${tag.replace(revision, '$$REVISION')}, so their part of a change is not measured. Give them the build too.`
    : undefined;
}

/** The images that a Dockerfile starts from or copies from. Its own stages are named in the same places. */
export function baseImagesOf(dockerfile: string): string[] {
  const stages = stagesOf(dockerfile);
  const names = dockerfile.match(/(?<=^FROM +(?:--\S+ +)?|--from=)\w[\w./:-]*/gim) ?? [];
  return names.filter((name) => !stages.includes(name));
}

export function stagesOf(dockerfile: string): string[] {
  return dockerfile.match(/(?<=^FROM .* AS +)[\w.-]+/gim) ?? [];
}
