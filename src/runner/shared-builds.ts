import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { variantsInEveryCell } from '../config/cell-config';
import type { Config } from '../config/config';
import { ExperimentError } from '../errors';
import { baseImagesOf, canonicalImage } from '../rigs/image-reference';
import { readText } from '../system/files';
import type { Host } from '../system/host';
import { isExecutable } from '../system/programs';
import { tryTool } from '../system/run-tool';
import { systemCommands, wordsIn } from './command-words';
import { type Layout, type PlacedVariant, placeVariants } from './layout';
import { Preflight } from './preflight';

// What is built outside a checkout exists only once, so two revisions would both run the same build.

const WORD_WITH_TAG = /[^\s"'=]+/g;
const RUNS_AN_IMAGE = /(\bdocker (run|create)\b|\bdocker-image\b|--image\b).*/g;
const IMAGE_IN_A_FILE = /(?<=\bimage"?: ["']?)[\w./:-]+/g;
const RUN_BY_ANOTHER = /\.(jar|[cm]?js|py|dll)$/;

/** By image tag or path, what is there now. */
export type BuildOutputs = ReadonlyMap<string, string>;

/** All of Docker's images, and the programs that the system's commands name by their path or find on PATH. */
export async function buildOutputs(host: Host, config: Config, { variables }: Layout): Promise<BuildOutputs> {
  const files = wordsIn(host, systemCommands(config), variables).flatMap((word) => {
    const path = word.startsWith('/') ? word : host.programs.pathOf(word);
    return path && isProgram(path) ? path : [];
  });
  const listing = ['image', 'ls', '--format', '{{.Repository}}:{{.Tag}} {{.ID}}'];
  const images = host.programs.has('docker') ? await tryTool(host, 'docker', listing) : undefined;
  return new Map([
    ...[...new Set(files)].map((path) => [path, hashOf(path)] as const),
    ...Array.from(images?.matchAll(/^([^<\s]+) (\S+)$/gm) ?? [], ([, tag = '', id = '']) => [tag, id] as const),
  ]);
}

export function isProgram(path: string): boolean {
  return isExecutable(path) || RUN_BY_ANOTHER.test(path);
}

/** Empty for a file that is not there, or that may only be run. */
export function hashOf(path: string): string {
  try {
    return createHash('sha1').update(readFileSync(path)).digest('hex');
  } catch {
    return '';
  }
}

/** `before` is from before a build that was not the first. */
export async function requireOwnBuilds(
  host: Host,
  config: Config,
  layout: Layout,
  before: BuildOutputs,
): Promise<void> {
  const after = await buildOutputs(host, config, layout);
  const replaced = [...before].flatMap(([name, id]) => (id && (after.get(name) || id) !== id ? name : []));
  const file = replaced.find((name) => name.startsWith('/'));
  if (file)
    throw new ExperimentError(
      `Each revision's build writes ${file}, so both sides would run the last one. Write it into the checkout, and run it by a relative path.`,
    );
  const used = replaced.length > 0 ? await imagesNamed(host, config, layout) : new Set();
  const tag = replaced.find((name) => used.has(canonicalImage(name)));
  if (tag)
    throw new ExperimentError(
      `Each revision's build makes the image ${tag}, so both sides would run the last one. Put $REVISION in its tag.`,
    );
}

async function imagesNamed(host: Host, config: Config, layout: Layout): Promise<Set<string>> {
  const sides = sidesOf(config, layout);
  const preflight = new Preflight(config, sides, layout.variables);
  const names = new Set<string>();
  for (const side of sides) {
    const renderings = await preflight.render(host, side);
    const variables = preflight.variablesAt(side);
    const builds = [
      ...renderings.flatMap(({ builds = [] }) => builds),
      ...variables
        .expand(config.images)
        .flatMap(({ tag, build, file = `${build}/Dockerfile` }) =>
          build ? { image: tag, dockerfile: resolve(side.checkout.folder, file) } : [],
        ),
    ];
    const built = builds.map(({ image }) => image);
    const commands = (systemCommands(config).match(RUNS_AN_IMAGE) ?? []).join(' ').replace(/--name[ =]\S+/g, '');
    const words = [
      ...(commands.match(WORD_WITH_TAG) ?? []).map(variables.expandIfKnown),
      ...builds.flatMap(({ dockerfile }) => (existsSync(dockerfile) ? baseImagesOf(readText(dockerfile)) : [])),
      ...renderings.flatMap(({ text }) => text.match(IMAGE_IN_A_FILE) ?? []),
    ];
    for (const word of words.filter((each) => !built.includes(each))) names.add(canonicalImage(word));
  }
  return names;
}

export function sidesOf(config: Config, layout: Layout): PlacedVariant[] {
  return placeVariants(layout, variantsInEveryCell(config));
}
