import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { type Config, commandsIn, stepsAround } from '../config/config';
import { toolEnvironmentOf } from '../deployment/installation';
import { firstOfEach } from '../groups';
import { imagesBuiltOnce } from '../rigs/compose/in-commands';
import { readText } from '../system/files';
import { gitIn } from '../system/git';
import type { Host } from '../system/host';
import { tryTool } from '../system/run-tool';
import type { Warning } from '../warnings';
import { isWithin } from './checkout-environment';
import { systemCommands, wordsIn } from './command-words';
import { staleBuild } from './committed-build';
import type { Layout, PlacedVariant } from './layout';
import { pathIntoWorkingTree } from './paths-to-working-tree';
import { Preflight } from './preflight';
import { type BuildOutputs, buildOutputs, isProgram, sidesOf } from './shared-builds';
import { volumeOverCode } from './shared-volume';

// The ways in which two revisions may run the same code. None proves that they do, so these are warnings.

interface Comparison {
  readonly host: Host;
  readonly config: Config;
  readonly layout: Layout;
  /** One for each checkout. */
  readonly sides: readonly PlacedVariant[];
}

const COMPILES =
  /\b(go (build|install)|cargo (build|install)|make|cmake|mvnw?|gradlew?|dotnet (build|publish)|gcc|g\+\+|clang)\s/;
const INSTALLS_GLOBALLY = /\bnpm (link\b|i(nstall)? (-g|--global) \.(?!\S))/;
const HAS_OWN_PYTHON =
  /(?<![\w./$~}-])(\.\.?\/|\$SOURCE\/)*[\w.-]*env\/bin\/|\b(uv|poetry|hatch|pdm) run\b|\btox\b|PYTHONPATH/;
/** pip and uv record where they installed a local project from. */
const LIST_PYTHON_SOURCES = `from importlib.metadata import distributions
from json import loads
from urllib.parse import unquote, urlparse
for each in distributions(): print(unquote(urlparse(loads(each.read_text("direct_url.json") or "{}").get("url", "")).path))`;
const SCRIPT = /\.((ba)?sh|[cm]?[jt]s|py|rb)$/;
/** From a script's own place, into the folder above or into its own. */
const LOOKS = {
  above:
    /(require\(|from |import\(?) *["']\.\.\/|\b(cd|pushd|sys\.path)\b.*(dirname|BASH_SOURCE|__file__).*(\.\.|parent|dirname)/,
  beside: /(require\(|from |import\(?) *["']\.\/|\b(cd|pushd)\b.*(dirname|BASH_SOURCE)/,
};

/** Call it before setup, and what it gives afterwards. */
export async function watchSharedCode(host: Host, config: Config, layout: Layout): Promise<() => Promise<Warning[]>> {
  const sides = firstOfEach(sidesOf(config, layout), ({ checkout }) => checkout.folder);
  if (sides.length < 2) return async () => [];
  const compilesInSetup = config.build.length === 0 && COMPILES.test(`${commandsIn(config.setup).join('\n')}\n`);
  const beforeSetup = compilesInSetup ? await buildOutputs(host, config, layout) : undefined;
  const comparison = { host, config, layout, sides };
  return async () => {
    const causes = await Promise.all([
      beforeSetup && builtInSetup(comparison, beforeSetup),
      pathIntoWorkingTree(host, layout, sides),
      staleBuild(host, config, layout, sides),
      volumeOverCode(config),
      ...[
        sharedFolder,
        reusedImage,
        pythonInstall,
        globalInstall,
        cargoTarget,
        linkedPackage,
        scriptOfTheWorkingTree,
      ].map((find) => find(comparison)),
    ]);
    return causes.flatMap((cause) =>
      cause ? { code: 'reach-unproved' as const, message: `Both sides may run the same code. ${cause}` } : [],
    );
  };
}

async function builtInSetup({ host, config, layout }: Comparison, before: BuildOutputs): Promise<string | undefined> {
  const after = await buildOutputs(host, config, layout);
  const [file] = [...after].find(([name, id]) => name.startsWith('/') && id && before.get(name) !== id) ?? [];
  return file && `setup builds ${file} once, from the working tree. Build it under "build", into each checkout.`;
}

/** One that `build` and the system's commands name by the same path, and in which this run has put a program. */
async function sharedFolder({ host, config, layout, sides }: Comparison): Promise<string | undefined> {
  const pathsIn = (commands: string): string[] =>
    wordsIn(host, commands, layout.variables).flatMap((word) => (/^\/[^/$][^$]*$/.test(word) ? resolve(word) : []));
  const written = pathsIn(commandsIn(config.build).join('\n'));
  const folders = pathsIn(systemCommands(config)).filter(
    (folder) => !isWithin(folder, host.scratch) && written.some((path) => isWithin(folder, path)),
  );
  const base = sides.find(({ checkout }) => checkout.root !== layout.checkouts.workingTree.root);
  // The base was checked out before anything was built.
  const isNew = ['-cnewer', `${base?.checkout.root}/.git/config`];
  for (const folder of new Set(folders)) {
    const found = await tryTool(host, 'find', [`${folder}/`, '-maxdepth', '3', '-type', 'f', ...isNew]);
    const isShared = (file: string): boolean => sides.every(({ checkout }) => !file.includes(checkout.revision));
    if (found?.split('\n').some((file) => isProgram(file) && isShared(file)))
      return `Each revision's build writes to ${folder}. Build into the checkout, or put $REVISION in that path.`;
  }
  return undefined;
}

async function reusedImage({ host, config, layout, sides }: Comparison): Promise<string | undefined> {
  if (config.deploy.some(({ key }) => key === 'compose')) return undefined;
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
  return (
    shared &&
    `Compose builds ${shared} only if it does not find it. Add "--build" to the command, or deploy with a compose step.`
  );
}

async function pythonInstall({ host, config, layout, sides }: Comparison): Promise<string | undefined> {
  if (config.cluster.rig.name !== 'none') return undefined;
  if (!(await gitIn(host, config.folder)('ls-files', ':(top)*pyproject.toml', ':(top)*setup.py'))) return undefined;
  const commands = systemCommands(config);
  const hasSearchPath = 'PYTHONPATH' in config.vars || sides.some(({ checkout }) => checkout.environment?.PYTHONPATH);
  const named = wordsIn(host, commands, layout.variables)
    .filter((word) => word.startsWith('/') && existsSync(join(word, '../../pyvenv.cfg')))
    .map((word) => join(word, '../python'));
  const pythons = hasSearchPath ? [] : [...named, ...(HAS_OWN_PYTHON.test(commands) ? [] : ['python3'])];
  for (const python of new Set(pythons)) {
    const sources = (await tryTool(host, python, ['-c', LIST_PYTHON_SOURCES]))?.split('\n') ?? [];
    if (
      sources.some((source) => source.startsWith('/') && sides.some(({ checkout }) => isWithin(checkout.root, source)))
    )
      return `The project is installed in ${python}, which they share. Under "build", install it in a virtual environment in each checkout, and run ".venv/bin/python".`;
  }
  return undefined;
}

function globalInstall({ config }: Comparison): string | undefined {
  const [install] = INSTALLS_GLOBALLY.exec(commandsIn([...config.build, ...config.setup]).join('\n')) ?? [];
  return install && `"${install}" installs for the whole machine. Run the program from its checkout.`;
}

function cargoTarget({ host, config }: Comparison): string | undefined {
  const target = host.programs.inherited('CARGO_TARGET_DIR');
  return target?.startsWith('/') && systemCommands(config).includes(`${target}/`)
    ? `Only the working tree builds into ${target}. Write $CARGO_TARGET_DIR in its place.`
    : undefined;
}

/** A workspace's packages are links within node_modules. */
function linkedPackage({ layout, sides }: Comparison): string | undefined {
  const { root } = layout.checkouts.workingTree;
  const within = (folder: string): string[] =>
    existsSync(folder)
      ? readdirSync(folder).flatMap((name) => (name.startsWith('@') ? within(join(folder, name)) : join(folder, name)))
      : [];
  const packages = sides
    .flatMap(({ checkout }) => (checkout.root === root ? [] : [checkout.root, checkout.folder]))
    .flatMap((folder) => within(join(folder, 'node_modules')).filter(existsSync));
  const own = packages
    .map((path) => realpathSync(path))
    .find((path) => isWithin(root, path) && !path.includes('/node_modules/'));
  return (
    own &&
    `A checkout's node_modules leads to ${relative(root, own) || '.'} in the working tree. Install the packages under "build".`
  );
}

/** It runs in each side's checkout, but its imports start from where it lies. */
function scriptOfTheWorkingTree({ host, config, layout }: Comparison): string | undefined {
  const { root, folder } = layout.checkouts.workingTree;
  const script = wordsIn(host, systemCommands(config), layout.variables).find((path) => {
    if (!path.startsWith('/') || !SCRIPT.test(path) || !statSync(path, { throwIfNoEntry: false })?.isFile())
      return false;
    const [place, text] = [realpathSync(dirname(path)), readText(path)];
    return isWithin(root, place) && (LOOKS.above.test(text) || (place === root && LOOKS.beside.test(text)));
  });
  return (
    script &&
    `${relative(folder, script)} comes from the working tree, and finds other files from its own place. Have it start from $SOURCE.`
  );
}
