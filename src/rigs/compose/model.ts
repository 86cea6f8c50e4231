import { resolve } from 'node:path';
import type { Definition } from '../../deployment/step';

/** What we read of the output of `docker compose config`, in which every short form is spelt out and every path is absolute. */
export interface Model {
  readonly name?: string;
  readonly services?: Readonly<Record<string, Service>>;
  readonly networks?: Readonly<Record<string, Resource>>;
  readonly volumes?: Readonly<Record<string, Resource>>;
}

export interface Service {
  readonly image?: string;
  readonly build?: {
    readonly context?: string;
    readonly dockerfile?: string;
    readonly dockerfile_inline?: string;
    readonly args?: Readonly<Record<string, string | null>>;
    readonly additional_contexts?: object;
    readonly labels?: object;
  };
  readonly profiles?: readonly string[];
  readonly container_name?: string;
  readonly network_mode?: string;
  readonly networks?: Readonly<Record<string, { readonly aliases?: readonly string[] } | null>>;
  readonly ports?: readonly { readonly target: number; readonly protocol?: string }[];
  readonly volumes?: readonly Mount[];
}

export interface Mount {
  readonly type: string;
  readonly source?: string;
  readonly target: string;
  readonly read_only?: boolean;
}

export interface Resource {
  readonly name?: string;
  readonly external?: boolean;
  readonly ipam?: { readonly config?: readonly { readonly subnet?: string }[] };
  readonly driver_opts?: { readonly device?: string; readonly type?: string };
}

/** `active` starts whatever its profiles are. The rest of `all` keep theirs, and so start only when a command asks for them. */
export function withOptionalServices(active: Model, all: Model = {}): Model {
  const optional = Object.entries(all.services ?? {}).filter(([, { profiles }]) => profiles);
  const started = Object.entries(active.services ?? {}).map(([name, each]) => [name, { ...each, profiles: undefined }]);
  const services = Object.fromEntries([...optional, ...started]);
  return optional.length > 0 ? { ...active, ...all, services } : { ...active, services };
}

/** Each image has the name that Compose gives it. */
export function buildsOf({ name: project, services = {} }: Model): { image: string; dockerfile: string }[] {
  return Object.entries(services).flatMap(([name, { build, image = `${project}-${name}` }]) =>
    build ? { image, dockerfile: resolve(build.context ?? '', build.dockerfile ?? 'Dockerfile') } : [],
  );
}

export function pathsOf({ services = {} }: Model): string[] {
  return Object.values(services).flatMap(({ build, volumes = [] }) =>
    [build?.context, ...volumes.map(({ type, source }) => type === 'bind' && source)].flatMap((path) => path || []),
  );
}

/** Compose also prints the keys that start with `x-`, which set up nothing. */
export function definitionsOf({ services = {}, ...rest }: Model): Definition[] {
  return [
    ...Object.entries(services).map(([container, service]) => ({ container, text: JSON.stringify(service) })),
    { text: JSON.stringify(Object.entries(rest).filter(([key]) => !key.startsWith('x-'))) },
  ];
}

/** A value under `expose`. */
export function parseTarget(written: string): { service: string; port: number } | undefined {
  const [, service, port] = /^([\w.-]+):(\d{1,5})$/.exec(written) ?? [];
  return service === undefined ? undefined : { service, port: Number(port) };
}
