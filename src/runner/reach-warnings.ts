import { realpathSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { definedNames } from '../config/check-definitions';
import { type Config, commandsIn } from '../config/config';
import { toolEnvironmentOf } from '../deployment/installation';
import { type Rendering, renderSteps, type Step } from '../deployment/step';
import { Diagnostics } from '../settings/diagnostics';
import type { Variables } from '../settings/variables';
import { gitIn } from '../system/git';
import type { Host } from '../system/host';
import type { Warning } from '../warnings';
import { isWithin } from './checkout-environment';
import type { Layout, PlacedVariant } from './layout';
import type { Preflight } from './preflight';

/** Such a command may deploy what no chart or compose file names. */
const MAY_DEPLOY = /\b(kubectl|helm|kustomize|make|bash|sh)\b|\.\//;

/** What the charts, compose files and scripts show of a change that would not be measured. */
export async function reachWarnings(
  host: Host,
  config: Config,
  layout: Layout,
  sides: readonly PlacedVariant[],
  preflight: Preflight,
): Promise<Warning[]> {
  const context = {
    folder: config.folder,
    variables: layout.variables,
    toolEnvironment: toolEnvironmentOf(layout.setupSite),
  };
  let ofSetup: Promise<Rendering[]> | undefined;
  const renderSetup = (): Promise<Rendering[]> => (ofSetup ??= renderSteps(host, config.setup, context));
  const base = sides.find(({ checkout }) => checkout.root !== layout.checkouts.workingTree.root);
  // The rig may hold only a database, beside code that runs from the checkout.
  const runsOwnCommands = preflight.commands().length > 0;

  const doubtsAt = async (side: PlacedVariant, earlier: readonly Rendering[]): Promise<string[]> => {
    const variables = preflight.variablesAt(side);
    const renderings = [...earlier, ...(await preflight.renderOnce(host, side))];
    // What setup builds is the same on both sides.
    const commands = [
      ...commandsIn(config.setup).filter((each) => !/\bdocker (buildx )?build\b/.test(each)),
      ...preflight.commands(),
    ];
    const found = new Diagnostics();
    const shown = { system: config, variables, renderings, selectors: [], loadImages: layout.loadImages };
    const filled = commands.map((command) =>
      command
        .split(' ')
        .map((word) => variables.expandIfKnown(word) || word)
        .join(' '),
    );
    if (renderings.length > 0 && !commandsIn([...config.setup, ...config.deploy]).some((each) => MAY_DEPLOY.test(each)))
      config.cluster.rig.checkReach?.(
        { ...shown, commands: filled, comparesCommits: base !== undefined && !runsOwnCommands },
        found,
      );
    return found.warnings.map(({ message }) => message);
  };
  const last = sides.findLast(({ variant }) => !variant.isRelease);
  // Rendering setup takes time, and can only clear a doubt.
  const doubts = last && (await doubtsAt(last, [])).length > 0 ? await doubtsAt(last, await renderSetup()) : [];

  const changed =
    base &&
    (await changeInSharedFiles(host, layout, base, [
      ...filesOf(config.setup, config.folder, layout.variables),
      ...filesOf(config.deploy, base.checkout.folder, preflight.variablesAt(base)),
      ...[
        ...(config.setup.some(({ key }) => key === 'compose') ? await renderSetup() : []),
        ...(await preflight.renderOnce(host, base)),
      ].flatMap(({ paths = [] }) => paths),
    ]));
  return [...doubts, ...(changed ? [changed] : []), ...missedTargets(host, config)].map((message) => ({
    code: 'reach-unproved',
    message,
  }));
}

function filesOf(steps: readonly Step[], folder: string, variables: Variables): string[] {
  const names = steps.flatMap(({ files = [] }) => files.map(({ name = '' }) => variables.expandIfKnown(name)));
  return names.filter(Boolean).map((name) => resolve(folder, name));
}

/** A file that the change adds has to come from the working tree, so only those that it edits count. */
async function changeInSharedFiles(
  host: Host,
  { checkouts }: Layout,
  { variant, checkout }: PlacedVariant,
  paths: readonly string[],
): Promise<string | undefined> {
  const { root, folder } = checkouts.workingTree;
  const shared = paths
    .map((path) => resolve(realpathSync(folder), relative(folder, path)))
    .filter((path) => isWithin(root, path));
  if (shared.length === 0) return undefined;
  const edited = await gitIn(host, root)('diff', '--name-only', '-z', '--diff-filter=M', checkout.commit ?? '', '--');
  const file = edited?.split('\0').find((name) => name && shared.some((path) => isWithin(path, join(root, name))));
  return (
    file &&
    `The change edits ${file}, but ${variant.label} takes it from the working tree too, through setup or $WORKTREE. To measure that edit, name it in deploy by a relative path.`
  );
}

function missedTargets({ programs }: Host, config: Config): string[] {
  const around = { folder: config.folder, variables: definedNames(config), exposed: Object.keys(config.expose) };
  return config.benchmarks.flatMap(
    ({ driver }) => driver.missedTarget?.({ ...around, isInherited: (name) => programs.inherits(name) }) ?? [],
  );
}
