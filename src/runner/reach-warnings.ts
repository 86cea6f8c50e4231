import { realpathSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { definedNames } from '../config/check-definitions';
import { type Config, commandsIn } from '../config/config';
import { toolEnvironmentOf } from '../deployment/installation';
import { withScripts } from '../deployment/scripts';
import { type Rendering, renderSteps, type Step } from '../deployment/step';
import { Diagnostics } from '../settings/diagnostics';
import { filledIn, type Variables } from '../settings/variables';
import { changedFiles, gitIn } from '../system/git';
import type { Host } from '../system/host';
import type { Warning } from '../warnings';
import { isWithin } from './checkout-environment';
import { wordsIn } from './command-words';
import type { Layout, PlacedVariant } from './layout';
import type { Preflight } from './preflight';

/** Such a command may deploy what no chart or compose file names. */
const MAY_DEPLOY = /\b(kubectl|helm|kustomize|make|bash|sh)\b|\.\//;
const BUILDS_AN_IMAGE = /\bdocker (buildx )?build\b/;
const BUILD_CONTEXT = /\bdocker (?:buildx )?build\b[^\n;&|>]* ([^\s;&|>]+) *(?:$|[\n;&|>])/;

interface Gate {
  readonly config: Config;
  readonly layout: Layout;
  readonly sides: readonly PlacedVariant[];
  readonly preflight: Preflight;
}

/** What the charts, compose files and scripts show of a change that would not be measured. */
export async function reachWarnings(host: Host, whole: Gate): Promise<Warning[]> {
  const gate = { ...whole, sides: whole.sides.filter(({ variant }) => !variant.isRelease) };
  // Rendering setup takes time, and can only clear a doubt.
  const hasDoubts = (await doubtsOfTheRig(host, gate, [])).length > 0;
  const messages = [
    ...(hasDoubts ? await doubtsOfTheRig(host, gate, await renderSetup(host, gate)) : []),
    ...(await editsOfSharedFiles(host, gate)),
    ...missedTargets(host, gate.config),
  ];
  return messages.map((message) => ({ code: 'reach-unproved', message }));
}

function renderSetup(host: Host, { config, layout }: Gate): Promise<Rendering[]> {
  const toolEnvironment = toolEnvironmentOf(layout.setupSite);
  return renderSteps(host, config.setup, { folder: config.folder, variables: layout.variables, toolEnvironment });
}

function baseOf({ sides, layout }: Gate): PlacedVariant | undefined {
  return sides.find(({ checkout }) => checkout.root !== layout.checkouts.workingTree.root);
}

async function doubtsOfTheRig(host: Host, gate: Gate, ofSetup: readonly Rendering[]): Promise<string[]> {
  const { config, layout, sides, preflight } = gate;
  const side = sides.at(-1);
  if (!side || commandsIn([...config.setup, ...config.deploy]).some((each) => MAY_DEPLOY.test(each))) return [];
  const renderings = [...ofSetup, ...(await preflight.renderOnce(host, side))];
  const [variables, ofARun] = [preflight.variablesAt(side), preflight.commands()];
  // What setup builds is the same on both sides.
  const commands = [...commandsIn(config.setup).filter((each) => !BUILDS_AN_IMAGE.test(each)), ...ofARun];
  const rendered = {
    ...{ system: config, variables, renderings, selectors: [], loadImages: layout.loadImages },
    commands: commands.map((command) => filledIn(command, variables)),
    // The rig may hold only a database, beside code that a command runs from the checkout.
    comparesCommits: baseOf(gate) !== undefined && ofARun.length === 0,
  };
  const found = new Diagnostics();
  if (renderings.length > 0) config.cluster.rig.checkReach?.(rendered, found);
  return found.warnings.map(({ message }) => message);
}

/** A file that the change adds has to come from the working tree, so only those that it edits count. */
async function editsOfSharedFiles(host: Host, gate: Gate): Promise<string[]> {
  const { config, layout, preflight } = gate;
  const base = baseOf(gate);
  if (!base) return [];
  const ofSetup = config.setup.some(({ key }) => key === 'compose') ? await renderSetup(host, gate) : [];
  const contexts = commandsIn(config.setup).flatMap((command) => BUILD_CONTEXT.exec(command)?.[1] ?? []);
  const { root, folder } = layout.checkouts.workingTree;
  const ofDeploy = withScripts(commandsIn(config.deploy).join('\n'), base.checkout.folder);
  const shared = [
    ...filesOf(config.setup, folder, layout.variables),
    ...wordsIn(host, contexts.join('\n'), layout.variables).flatMap((word) => (word ? resolve(folder, word) : [])),
    ...filesOf(config.deploy, base.checkout.folder, preflight.variablesAt(base)),
    ...wordsIn(host, ofDeploy, layout.variables).filter((word) => word.startsWith('/')),
    ...[...ofSetup, ...(await preflight.renderOnce(host, base))].flatMap(({ paths = [] }) => paths),
  ]
    .map((path) => resolve(realpathSync(folder), relative(folder, path)))
    .filter((path) => isWithin(root, path));
  if (shared.length === 0) return [];
  const edited = await changedFiles(gitIn(host, root), base.checkout.commit, '--diff-filter=M');
  const file = edited.find((name) => shared.some((path) => isWithin(path, join(root, name))));
  const message = `The change edits ${file}, but ${base.variant.label} takes it from the working tree too, through setup, $WORKTREE or an absolute path. To measure that edit, name it in deploy by a relative path.`;
  return file ? [message] : [];
}

function filesOf(steps: readonly Step[], folder: string, variables: Variables): string[] {
  const names = steps.flatMap(({ files = [] }) => files.map(({ name = '' }) => variables.expandIfKnown(name)));
  return names.filter(Boolean).map((name) => resolve(folder, name));
}

function missedTargets({ programs }: Host, config: Config): string[] {
  const around = { folder: config.folder, variables: definedNames(config), exposed: Object.keys(config.expose) };
  return config.benchmarks.flatMap(
    ({ driver }) => driver.missedTarget?.({ ...around, isInherited: (name) => programs.inherits(name) }) ?? [],
  );
}
