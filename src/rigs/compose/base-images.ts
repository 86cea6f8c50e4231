import { copyFileSync, existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { readText } from '../../system/files';
import { canonicalImage, stagesOf } from '../image-reference';
import type { Model, Service } from './model';

// Each side's images have names of their own. A Dockerfile that starts from the written name would get an earlier build.

const PLACE_OF_AN_IMAGE = /(?<=^ *FROM +(?:--\S+ +)?|--from=|^ *ARG +\w+=["']?)\w[\w./:-]*(?![\w./:$-])/gim;

export interface BuildPlan {
  readonly model: Model;
  /** The services that others start from, in the order in which to build them. */
  readonly bases: readonly string[];
}

/** `own` is `written` with the side's names. The changed Dockerfiles go into `folder`. */
export function withOwnBases(written: Model, own: Model, folder: string): BuildPlan {
  const builders = new Map(
    Object.entries(written.services ?? {}).flatMap(([name, { build, image }]) =>
      build && image ? [[canonicalImage(image), name]] : [],
    ),
  );
  const services = { ...own.services };
  const [seen, bases] = [new Set<string>(), new Set<string>()];
  const follow = (name: string): void => {
    const service = services[name];
    if (!service?.build || seen.has(name)) return;
    seen.add(name);
    const rename = (image: string): string => {
      const base = builders.get(canonicalImage(image));
      if (base === undefined || written.services?.[base]?.image === written.services?.[name]?.image) return image;
      follow(base);
      bases.add(base);
      return services[base]?.image ?? image;
    };
    const copy = join(folder, `${service.image}.Dockerfile`);
    services[name] = { ...service, build: renamed(service.build, rename, copy) };
  };
  for (const [name, { profiles }] of Object.entries(services)) if (!profiles) follow(name);
  return { model: { ...own, services }, bases: [...bases] };
}

function renamed(
  build: NonNullable<Service['build']>,
  rename: (image: string) => string,
  copy: string,
): Service['build'] {
  const path = resolve(build.context ?? '', build.dockerfile ?? 'Dockerfile');
  const text = build.dockerfile_inline ?? (existsSync(path) ? readText(path) : '');
  // These are no images, and Compose resolves them itself.
  const others = [...stagesOf(text), ...Object.keys(build.additional_contexts ?? {})];
  const renameImage = (word: string): string => (others.includes(word) ? word : rename(word));
  const isInFrom = (name: string): boolean =>
    new RegExp(String.raw`^ *FROM +(--\S+ +)?\$+\{?${name}\b`, 'im').test(text);
  const changed = text.replace(PLACE_OF_AN_IMAGE, (word, at: number) => {
    const [, argument] = /ARG +(\w+)=["']?$/i.exec(text.slice(0, at)) ?? [];
    return argument && !isInFrom(argument) ? word : renameImage(word);
  });
  const args = Object.entries(build.args ?? {}).map(([name, value]) => [
    name,
    value && /^\w+$/.test(name) && isInFrom(name) ? renameImage(value) : value,
  ]);
  const withArgs = { ...build, args: build.args && Object.fromEntries(args) };
  if (changed === text) return withArgs;
  if (build.dockerfile_inline) return { ...withArgs, dockerfile_inline: changed };
  writeFileSync(copy, changed);
  if (existsSync(`${path}.dockerignore`)) copyFileSync(`${path}.dockerignore`, `${copy}.dockerignore`);
  return { ...withArgs, dockerfile: copy };
}
