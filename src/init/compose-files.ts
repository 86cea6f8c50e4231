import { basename, dirname, join } from 'node:path';
import { parseDocument } from 'yaml';
import * as z from 'zod';
import { scoreOf } from './choices';
import { hasWord, isAuxiliary, isStock } from './names';
import type { Survey } from './survey';

export interface ComposeService {
  readonly name: string;
  /** With its variables at their defaults. */
  readonly image: string;
  /** The variable that is its whole image, if one is. */
  readonly imageVariable: string | undefined;
  /** The Dockerfile that it is built from. */
  readonly dockerfile: string | undefined;
  /** Inside the container. */
  readonly ports: readonly number[];
  readonly isPublished: boolean;
  readonly dependsOn: readonly string[];
  /** The variables in its settings that have a default, with that. */
  readonly defaults: readonly (readonly [string, string])[];
  readonly healthPath: string | undefined;
}

/** A compose file as `init` sees it. It is read as plain YAML, since Docker may not be installed yet. */
export interface ComposeFile {
  /** With the override file that Compose would add. */
  readonly paths: readonly string[];
  readonly services: readonly ComposeService[];
  readonly mayCollide: boolean;
  readonly score: number;
}

const FILE_NAME = /^(?:docker-)?compose(?:[.-](.+))?\.ya?ml$/;
const VARIABLE = /\$\{(\w+)(?::?-([^}]*)|:?\?[^}]*)?\}/g;
const SHARED = /network_mode: *["']?host|external: *true|subnet:|device:|[./][^\s:]*:\/(var\/lib|bitnami|data)\b/;

const optionalText = z.string().optional().catch(undefined);
const ports = z.array(z.unknown()).catch([]);
const serviceSchema = z.looseObject({
  image: optionalText,
  build: z
    .union([z.string(), z.object({ context: optionalText, dockerfile: optionalText })])
    .optional()
    .catch(undefined),
  ports,
  expose: ports,
  depends_on: z.union([z.array(z.string()), z.record(z.string(), z.unknown()).transform(Object.keys)]).catch([]),
});
const fileSchema = z.object({ services: z.record(z.string(), z.looseObject({}).catch({})) });

/** Those that run something other than stock software. */
export function composeFilesIn(found: Survey): ComposeFile[] {
  return found.files.flatMap((path) => {
    const [name, qualifier] = FILE_NAME.exec(basename(path)) ?? [];
    if (!name || qualifier === 'override' || isAuxiliary(dirname(path))) return [];
    const override = qualifier ? '' : path.replace(/\.ya?ml$/, '.override$&');
    const paths = found.files.includes(override) ? [path, override] : [path];
    const services = servicesIn(found, paths);
    if (services.every(({ image, dockerfile }) => !dockerfile && (image === '' || isStockImage(image)))) return [];
    const score = scoreOf(
      [3, !qualifier],
      [2, dirname(path) === '.'],
      [3, services.some(({ dockerfile }) => dockerfile)],
      [1, hasWord(qualifier ?? '', /^local$/)],
      [-2, hasWord(qualifier ?? '', /^(tests?|ci|e2e|cloud|debug)$/)],
    );
    return [{ paths, services, score, mayCollide: paths.some((each) => SHARED.test(found.read(each))) }];
  });
}

export function isStockImage(image: string): boolean {
  return isStock(image.replace(/[:@][^/]*$/, ''));
}

function servicesIn({ read }: Survey, paths: readonly string[]): ComposeService[] {
  const merged = new Map<string, object>();
  for (const path of paths)
    for (const [name, service] of Object.entries(parsed(read(path))))
      merged.set(name, { ...merged.get(name), ...service });
  return [...merged].flatMap(([name, written]) =>
    'profiles' in written ? [] : serviceOf(name, written, dirname(paths[0] ?? '')),
  );
}

function parsed(text: string): Record<string, object> {
  try {
    return fileSchema.parse(parseDocument(text, { merge: true }).toJS()).services;
  } catch {
    return {};
  }
}

function serviceOf(name: string, written: object, folder: string): ComposeService {
  const {
    image = '',
    build,
    ports,
    expose,
    depends_on,
    environment,
    command,
    healthcheck,
  } = serviceSchema.parse(written);
  const filled = (text: string): string => text.replace(VARIABLE, (_, variable, fallback) => fallback ?? variable);
  const { context = '.', dockerfile = 'Dockerfile' } = typeof build === 'string' ? { context: build } : (build ?? {});
  const inside = [...ports, ...expose].map((port) =>
    filled(String((port as { target?: unknown } | null)?.target ?? port)),
  );
  const settings = [...(JSON.stringify([environment, command]) ?? '').matchAll(VARIABLE)];
  return {
    name,
    image: filled(image),
    imageVariable: /^\$\{(\w+)[^}]*\}$/.exec(image)?.[1],
    dockerfile: build === undefined ? undefined : join(folder, filled(context), filled(dockerfile)),
    ports: [...new Set(inside.flatMap((port) => Number(/(?:^|:)(\d+)(\/tcp)?$/.exec(port)?.[1]) || []))],
    isPublished: ports.length > 0,
    dependsOn: depends_on,
    defaults: settings.flatMap(([, variable = '', fallback]) => (fallback ? [[variable, fallback] as const] : [])),
    healthPath: /http:\/\/(?:localhost|127\.0\.0\.1)[^/\s"]*(\/[\w./-]*)/.exec(JSON.stringify(healthcheck ?? ''))?.[1],
  };
}
