import { existsSync, statSync } from 'node:fs';
import { canonicalImage } from '../image-reference';
import type { Model, Mount, Resource, Service } from './model';

export interface Isolation {
  readonly project: string;
  /** For the images that it builds. */
  readonly labels: object;
  /** To be published too, for where containers' own addresses are out of reach. */
  readonly exposed: readonly { readonly service: string; readonly port: number }[];
}

const DATA_FOLDER = /^\/(var\/lib|bitnami|data)(\/|$)/;

/** The same system, without the names and ports that would keep a second copy, or the user's own, from running beside it. */
export function isolated(model: Model, isolation: Isolation): Model {
  const services = Object.entries(model.services ?? {});
  const tags = new Map(
    services.flatMap(([name, { build, image }]) =>
      build && image ? [[canonicalImage(image), tagOf(isolation, name)]] : [],
    ),
  );
  // Docker would make such a folder in the checkout, and its contents would reach the next run.
  const absent = services.flatMap(([, { volumes = [] }]) => volumes.filter(isAbsentFolder).map(({ source }) => source));
  const volumeFor = (source: string | undefined): string => `perf-gate-${absent.indexOf(source)}`;
  const mount = (each: Mount): Mount =>
    isAbsentFolder(each) ? { type: 'volume', source: volumeFor(each.source), target: each.target } : each;
  return {
    ...model,
    services: Object.fromEntries(
      services.map(([name, service]) => [
        name,
        { ...isolatedService(name, service, isolation, tags), volumes: service.volumes?.map(mount) },
      ]),
    ),
    networks: unnamed(model.networks),
    volumes: { ...unnamed(model.volumes), ...Object.fromEntries(absent.map((source) => [volumeFor(source), {}])) },
  };
}

function isolatedService(name: string, service: Service, isolation: Isolation, tags: Map<string, string>): object {
  const { container_name: alias, build, network_mode, networks, ports = [] } = service;
  const image = build ? tagOf(isolation, name) : tags.get(canonicalImage(service.image ?? ''));
  const wanted = isolation.exposed.flatMap((each) => (each.service === name && !network_mode ? each.port : []));
  const published = new Set([
    ...ports.flatMap(({ target, protocol }) => (protocol === 'udp' ? [] : target)),
    ...wanted,
  ]);
  return {
    ...service,
    ...(image && { image, pull_policy: 'never' }),
    build: build && { ...build, tags: undefined, labels: { ...build.labels, ...isolation.labels } },
    container_name: undefined,
    // Other services may call it by its container's name.
    networks:
      networks &&
      mapValues(networks, (each) =>
        alias ? { ...each, aliases: [...new Set([...(each?.aliases ?? []), alias])] } : each,
      ),
    ports: [...published].map((target) => ({ target, host_ip: '127.0.0.1' })),
  };
}

/** What `isolated` cannot give each copy one of, in words. */
export function claimsOf({ services = {}, networks = {}, volumes = {} }: Model): string[] {
  const isData = (mount: Mount): boolean =>
    mount.type === 'bind' && !mount.read_only && DATA_FOLDER.test(mount.target) && !isAbsentFolder(mount);
  return [
    ...Object.entries(services).flatMap(([name, { network_mode, volumes: mounts = [] }]) => [
      ...(network_mode === 'host' ? [`the host's network for ${name}`] : []),
      ...mounts.filter(isData).map(({ source }) => `the folder ${source}`),
    ]),
    ...Object.values(networks).flatMap(({ name, external, ipam }) =>
      external ? `the network ${name}` : (ipam?.config ?? []).map(({ subnet }) => `the subnet ${subnet}`),
    ),
    ...Object.values(volumes).flatMap(({ name, external, driver_opts: options }) => {
      if (external) return `the volume ${name}`;
      return options?.device && options.type !== 'tmpfs' ? `the folder ${options.device}` : [];
    }),
  ];
}

export function writableFoldersOf({ services = {} }: Model): string[] {
  const mounts = Object.values(services).flatMap(({ volumes = [] }) => volumes);
  return mounts.flatMap(({ type, read_only, source = '' }) =>
    type === 'bind' && !read_only && statSync(source, { throwIfNoEntry: false })?.isDirectory() ? source : [],
  );
}

function tagOf({ project }: Isolation, service: string): string {
  return `${project}-${service}`.toLowerCase();
}

function isAbsentFolder({ type, source = '', read_only }: Mount): boolean {
  return type === 'bind' && !read_only && !existsSync(source);
}

/** Compose then names each after the project. */
function unnamed(resources: Readonly<Record<string, Resource>> = {}): Record<string, Resource> {
  return mapValues(resources, (each) => (each.external ? each : { ...each, name: undefined }));
}

function mapValues<From, To>(map: Readonly<Record<string, From>>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value)]));
}
