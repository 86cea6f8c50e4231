import { warningsAboutBars } from '../analysis/row-warnings';
import { inCell } from '../config/cell-config';
import { definedNames } from '../config/check-definitions';
import { missingFiles } from '../config/check-uses';
import { allSteps, type Benchmark, type Config, commandsIn, stepsAround } from '../config/config';
import { splitField } from '../config/field-meanings';
import { toolEnvironmentOf } from '../deployment/installation';
import { renderSteps } from '../deployment/step';
import { ExperimentError } from '../errors';
import { referencesIn } from '../measure/formula';
import { requireDocker } from '../rigs/images';
import { pathOfStep, type RenderedSide } from '../rigs/rig';
import { type Layout, layOut, type PlacedVariant, placeVariants, variablesOf } from '../runner/layout';
import { Preflight } from '../runner/preflight';
import { toolsNeededBy } from '../runner/tools';
import { Diagnostics } from '../settings/diagnostics';
import type { Path, Problem } from '../settings/problems';
import { filledIn, mentions } from '../settings/variables';
import type { Host } from '../system/host';
import { PINNED_VERSIONS } from '../system/releases';
import { plural } from '../words';
import { checkImageNames, checkRendering } from './validate-renderings';

export interface Validation extends Pick<Diagnostics, 'errors' | 'warnings' | 'unchecked'> {
  /** What this machine lacks. That is no mistake, since the gate may be meant for another. */
  readonly tools: readonly string[];
}

/** The checks of a config that take other programs. */
export async function validate(host: Host, config: Config): Promise<Validation> {
  const tools = await toolNotes(host, config);
  const found = new Diagnostics();
  for (const problem of missingFiles(config)) found.fault(problem, 'This fails unless build makes it.');
  await checkFirstCell(host, config, found);
  found.warnings.push(...config.benchmarks.flatMap((benchmark) => driverDoubts(host, config, benchmark)));
  for (const metric of config.metrics)
    for (const { message } of warningsAboutBars(metric))
      found.warnings.push({ path: ['metrics', metric.label, 'bar'], message });
  return { tools, ...found };
}

function driverDoubts({ programs }: Host, config: Config, benchmark: Benchmark): Problem[] {
  const fields = config.metrics.flatMap(({ label, formula }) =>
    referencesIn(formula)
      .filter((each) => each.benchmark === benchmark.name && !splitField(benchmark, each.name).collector)
      .map(({ name }) => ({ name, path: ['metrics', label, 'value'] })),
  );
  const around = {
    benchmark: benchmark.name,
    folder: config.folder,
    variables: definedNames(config),
    exposed: Object.keys(config.expose),
  };
  return benchmark.driver.validate?.({ ...around, fields, isInherited: (name) => programs.inherits(name) }) ?? [];
}

async function toolNotes(host: Host, config: Config): Promise<string[]> {
  const notes: string[] = [];
  for (const tool of toolsNeededBy(config)) {
    if (tool === 'docker') await requireDocker(host).catch(({ message }: Error) => notes.push(message));
    else if (!host.programs.has(tool))
      notes.push(`${tool} is not on PATH, so a run will download ${PINNED_VERSIONS[tool]}.`);
  }
  return notes;
}

/** From the working tree, and with stand-ins for what only a run can know. */
async function checkFirstCell(host: Host, whole: Config, found: Diagnostics): Promise<void> {
  const [cell] = whole.cells;
  const hasCommands = commandsIn(allSteps(whole), whole.benchmarks).length > 0;
  const canRender = whole.cluster.rig.steps !== undefined || !hasCommands || whole.pairing.deploysOnce;
  if (!cell || (!canRender && whole.images.length === 0)) return;
  const config = inCell({ ...whole, variants: whole.variants.map(({ ref: _, ...variant }) => variant) }, cell);
  const laidOut = await layOut(host, { ...config, secrets: {} });
  const saved = [...config.build, ...config.setup].flatMap(({ save }) => save ?? []);
  const standIns = Object.fromEntries([...Object.keys(config.secrets), ...saved].map((name) => [name, '1']));
  const layout = { ...laidOut, variables: laidOut.variables.with(standIns) };
  const placed = placeVariants(layout, config.variants);
  for (const side of placed) checkImageNames(config, variablesOf(laidOut.variables, side, 1), found);
  if (!canRender) return;
  await checkDeploy(
    host,
    config,
    layout,
    placed,
    whole.variants.some(({ ref }) => ref !== undefined),
    found,
  );
  noteLimits(whole, found);
}

async function checkDeploy(
  host: Host,
  config: Config,
  layout: Layout,
  placed: PlacedVariant[],
  comparesCommits: boolean,
  found: Diagnostics,
): Promise<void> {
  const preflight = new Preflight(config, placed, layout.variables);
  const context = {
    folder: config.folder,
    variables: layout.variables,
    toolEnvironment: toolEnvironmentOf(layout.setupSite),
  };
  const ofSetup = await renderSteps(host, config.setup, context);
  let isAllRendered = true;
  for (const variant of placed) {
    const variables = preflight.variablesAt(variant);
    const ofRun = await preflight.render(host, variant);
    const side: RenderedSide = {
      system: config,
      variables,
      renderings: [...ofSetup, ...ofRun],
      commands: [...commandsIn(config.setup), ...preflight.commands()].map((command) => filledIn(command, variables)),
      comparesCommits,
      selectors: selectorsIn(config),
      loadImages: layout.loadImages,
    };
    checkRendering(side, host.programs, found);
    config.cluster.rig.validate?.(side, found);
    isAllRendered &&= ofRun.every(({ failure }) => !failure);
  }

  const objection = (path: Path, check: Promise<unknown>): Promise<unknown> =>
    check.catch((error: unknown) => {
      if (!(error instanceof ExperimentError)) throw error;
      found.errors.push({ path, atKey: true, message: error.message });
    });
  if (isAllRendered) await objection(['gates'], checkGates(host, config, preflight, found));
  else if (config.gates.length > 0) {
    const message = 'Whether the gates reach the system, since a step was not rendered.';
    found.unchecked.push({ path: ['gates'], atKey: true, message });
  }
  if (config.pairing.isSideBySide) await objection(['pairing'], preflight.checkSidesCanCoexist(host));
}

function selectorsIn({ benchmarks, cluster }: Config): RenderedSide['selectors'] {
  const key = cluster.rig.selector?.key ?? '';
  return benchmarks.flatMap(({ name, collect = {} }) =>
    Object.entries(collect).flatMap(([collector, { written }]) =>
      [written, ...Object.values(written)].flatMap((query) =>
        typeof query?.[key] === 'string' && !query.namespace && !query[key].includes('$')
          ? [{ path: ['benchmarks', name, 'collect', collector], text: query[key] }]
          : [],
      ),
    ),
  );
}

/** A run gives a config with commands the benefit of the doubt, so for such a config these are never errors. */
async function checkGates(host: Host, config: Config, preflight: Preflight, found: Diagnostics): Promise<void> {
  if (config.pairing.deploysOnce) {
    for (const { message } of preflight.checkSwitch()) found.warnings.push({ path: ['switch'], atKey: true, message });
    return;
  }
  for (const { message } of await preflight.checkGatesReach(host))
    found.warnings.push({ path: ['gates'], atKey: true, message });
  const commands = preflight.commands();
  if (commands.length === 0) return;
  for (const gate of config.gates) {
    if ((await preflight.reachOfGate(host, gate)) === 'something') continue;
    const place = { path: ['gates', gate], atKey: true };
    const isPassed = (steps: unknown): boolean => mentions(JSON.stringify(steps), gate);
    if (isPassed(config.deploy.flatMap(({ renderer, written }) => (renderer ? written : []))) && !isPassed(commands)) {
      const message = `The gate ${gate} changes nothing in the chart, and no command names it. Pass $${gate} to a value that the chart really uses.`;
      found.warnings.push({ ...place, message });
    } else if (!preflight.waitsForText()) {
      const message = `Whether ${gate} takes effect, since only a command could pass it on. "wait: {url, contains}" would prove it in a run.`;
      found.unchecked.push({ ...place, message });
    }
  }
}

function noteLimits(config: Config, found: Diagnostics): void {
  const { build, setup, deploy, undeploy, benchmarks, cells, variants, pairing } = config;
  const note = (path: Path, message: string): unknown => found.unchecked.push({ path, atKey: true, message });
  const commands = [...build, ...setup, ...deploy, ...benchmarks.flatMap(stepsAround), ...undeploy].filter(
    ({ run }) => run !== undefined,
  );
  const collisions = pairing.isSideBySide ? ', and whether the sides collide over it' : '';
  if (commands[0])
    note(
      pathOfStep(config, commands[0]),
      `The effect of ${plural(commands.length, 'shell step')}${collisions}, since validate runs no command.`,
    );
  if (cells.length > 1)
    note(['sweep'], `The ${plural(cells.length - 1, 'other cell')} of the sweep, since only the first is rendered.`);
  if (deploy.some(({ renderer }) => renderer))
    for (const { label, ref } of variants)
      if (ref) note(['variants', label], `The files at "${ref}", since only the working tree is read.`);
}
