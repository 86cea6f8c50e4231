import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { variantsInEveryCell } from '../config/cell-config';
import { type Config, commandsIn, stepsAround } from '../config/config';
import { toolEnvironmentOf } from '../deployment/installation';
import { ExperimentError } from '../errors';
import { firstOfEach } from '../groups';
import { imagesBuiltOnce } from '../rigs/compose/in-commands';
import { canonicalImage } from '../rigs/image-reference';
import type { Host } from '../system/host';
import { isExecutable } from '../system/programs';
import { tryTool } from '../system/run-tool';
import type { Warning } from '../warnings';
import { type Layout, type PlacedVariant, placeVariants } from './layout';
import { Preflight } from './preflight';

// What is built outside a checkout exists only once, so two revisions would both run the same build.

const WORD = /[^\s"'`=,;:|&<>()]+/g;
const WORD_WITH_TAG = /[^\s"'=]+/g;
const RUNS_AN_IMAGE = /(\bdocker (run|create)\b|\bdocker-image\b|--image\b).*/g;
const IMAGE_IN_A_FILE = /(?<=\bimage"?: ["']?)[\w./:-]+/g;
const INSTALLS_ITSELF = /\b(pip3? install|npm i(nstall)? (-g|--global))( -\S+)* ["']?\.(?!\.)\S*|\bnpm link\b/;
const STAYS_IN_THE_CHECKOUT = /venv|virtualenv|env\/bin\/|--target|--prefix| -t /;
const RUN_BY_ANOTHER = /\.(jar|[cm]?js|py|dll)$/;

/** By image tag or path, what is there now. */
export type BuildOutputs = ReadonlyMap<string, string>;

/** All of Docker's images, and the programs that the system's commands name by their path or find on PATH. */
export async function buildOutputs(host: Host, config: Config, { variables }: Layout): Promise<BuildOutputs> {
  const files = (systemCommands(config).match(WORD) ?? []).flatMap((word) => {
    const name = word.includes('SOURCE')
      ? ''
      : variables.expandIfKnown(word.replace(/^(~|\$\{?HOME\}?)(?=\/)/, homedir()));
    const path = name.startsWith('/') ? name : host.programs.pathOf(name);
    return path && (isExecutable(path) || RUN_BY_ANOTHER.test(path)) ? path : [];
  });
  const listing = ['image', 'ls', '--format', '{{.Repository}}:{{.Tag}} {{.ID}}'];
  const images = host.programs.has('docker') ? await tryTool(host, 'docker', listing) : undefined;
  return new Map([
    ...[...new Set(files)].map((path) => [path, hashOf(path)] as const),
    ...Array.from(images?.matchAll(/^([^<\s]+) (\S+)$/gm) ?? [], ([, tag = '', id = '']) => [tag, id] as const),
  ]);
}

/** Empty for a file that is not there, or that may only be run. */
function hashOf(path: string): string {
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

/** These do not block, since a side may still take its code from its checkout, as through a mount. */
export async function sharedBuildWarnings(host: Host, config: Config, layout: Layout): Promise<Warning[]> {
  const sides = firstOfEach(sidesOf(config, layout), ({ checkout }) => checkout.folder);
  return sides.length < 2 ? [] : [...sharedInstall(config), ...(await reusedImages(host, config, layout, sides))];
}

function sharedInstall({ build }: Config): Warning[] {
  const commands = commandsIn(build).join('\n');
  const [install] = (!STAYS_IN_THE_CHECKOUT.test(commands) && INSTALLS_ITSELF.exec(commands)) || [];
  const message = `"${install}" in build installs each revision in the same place, so both sides may run the last one. Install into the checkout, as with a virtual environment there.`;
  return install ? [{ code: 'reach-unproved', message }] : [];
}

async function reusedImages(
  host: Host,
  config: Config,
  layout: Layout,
  sides: readonly PlacedVariant[],
): Promise<Warning[]> {
  if (config.deploy.some(({ key }) => key === 'compose')) return [];
  const around = config.benchmarks.flatMap(stepsAround);
  const commands = commandsIn([...config.deploy, ...config.undeploy, ...around], config.benchmarks).join('\n');
  const preflight = new Preflight(config, sides, layout.variables);
  const imagesAt = (side: PlacedVariant): Promise<string[]> => {
    const project = config.cluster.rig.name === 'compose' && { COMPOSE_PROJECT_NAME: side.site.namespace };
    const toolEnvironment = { ...toolEnvironmentOf(side.site), ...project };
    const variables = preflight.variablesAt(side);
    return imagesBuiltOnce(host, commands, { folder: side.checkout.folder, variables, toolEnvironment });
  };
  const [first = [], ...others] = await Promise.all(sides.map(imagesAt));
  const shared = first.find((image) => others.flat().includes(image));
  const message = `Compose builds ${shared} only if it does not find it, so both sides may run one build. Add "--build" to the command, or deploy with a compose step.`;
  return shared ? [{ code: 'reach-unproved', message }] : [];
}

/** Beside a deployed system, a benchmark's program only makes load. */
function systemCommands(config: Config): string {
  const steps = [...config.deploy, ...config.benchmarks.flatMap(({ before = [] }) => before)];
  return commandsIn(steps, config.deploy.length > 0 ? [] : config.benchmarks)
    .join('\n')
    .replaceAll('\\\n', ' ');
}

async function imagesNamed(host: Host, config: Config, layout: Layout): Promise<Set<string>> {
  const sides = sidesOf(config, layout);
  const preflight = new Preflight(config, sides, layout.variables);
  const names = new Set<string>();
  for (const side of sides) {
    const renderings = await preflight.render(host, side);
    const built = [
      ...renderings.flatMap(({ ownImages = [] }) => ownImages),
      ...config.images.flatMap(({ tag, build }) => (build ? tag : [])),
    ];
    const commands = (systemCommands(config).match(RUNS_AN_IMAGE) ?? []).join(' ').replace(/--name[ =]\S+/g, '');
    const words = [
      ...(commands.match(WORD_WITH_TAG) ?? []).map(preflight.variablesAt(side).expandIfKnown),
      ...renderings.flatMap(({ text }) => text.match(IMAGE_IN_A_FILE) ?? []),
    ];
    for (const word of words.filter((each) => !built.includes(each))) names.add(canonicalImage(word));
  }
  return names;
}

function sidesOf(config: Config, layout: Layout): PlacedVariant[] {
  return placeVariants(layout, variantsInEveryCell(config));
}
