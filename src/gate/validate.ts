import { inCell } from '../config/cell-config';
import { missingFiles } from '../config/check-uses';
import { type Config, stepsAround } from '../config/config';
import type { Path } from '../config/problems';
import { ExperimentError } from '../errors';
import { type Layout, layOut, type Seat, seatsOf, variablesOf } from '../experiment/layout';
import { Preflight } from '../experiment/preflight';
import { toolsNeededBy } from '../experiment/provisions';
import { renderSteps } from '../experiment/rendering';
import { mentions, type Variables } from '../plan/variables';
import { warningsAboutBars } from '../results/row-warnings';
import { requireDocker } from '../rig/images';
import { Charts } from '../rig/steps/charts';
import type { Host } from '../system/host';
import { PINNED_VERSIONS } from '../system/releases';
import { plural } from '../words';
import { checkBuildsRun, checkImageNames, checkPodImages } from './check-images';
import { checkExposed, checkRendering, pathOfStep, type RenderedSide } from './check-rendered';
import { scriptDoubts } from './check-scripts';
import { textForBooleans, unknownValues } from './check-values';
import { Findings } from './findings';

export interface Validation extends Pick<Findings, 'errors' | 'warnings' | 'unchecked'> {
  /** What this machine lacks. That is no mistake, since the gate may be meant for another. */
  readonly tools: readonly string[];
}

/** The checks of a config that take other programs. */
export async function validate(host: Host, config: Config): Promise<Validation> {
  const tools = await toolNotes(host, config);
  const found = new Findings();
  for (const problem of missingFiles(config)) found.fault(problem, 'This fails unless build makes it.');
  await checkFirstCell(host, config, found);
  found.warnings.push(...scriptDoubts(config, host.programs));
  for (const metric of config.metrics)
    for (const { message } of warningsAboutBars(metric))
      found.warnings.push({ path: ['metrics', metric.label, 'bar'], message });
  return { tools, ...found };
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
async function checkFirstCell(host: Host, whole: Config, found: Findings): Promise<void> {
  const [cell] = whole.cells;
  if (!cell || (whole.cluster.mode === 'none' && whole.images.length === 0)) return;
  const config = inCell({ ...whole, variants: whole.variants.map(({ ref: _, ...variant }) => variant) }, cell);
  const laidOut = await layOut(host, { ...config, secrets: {} });
  const saved = [...config.build, ...config.setup].flatMap(({ save }) => save ?? []);
  const standIns = Object.fromEntries([...Object.keys(config.secrets), ...saved].map((name) => [name, '1']));
  const layout = { ...laidOut, variables: laidOut.variables.with(standIns) };
  const seats = seatsOf(layout, config.variants);
  for (const seat of seats) checkImageNames(config, variablesOf(layout.variables, seat, 1), found);
  if (config.cluster.mode === 'none') return;
  await checkDeploy(host, config, layout, seats, found);
  noteLimits(whole, found);
}

async function checkDeploy(host: Host, config: Config, layout: Layout, seats: Seat[], found: Findings): Promise<void> {
  const global = layout.variables;
  const charts = new Charts();
  const preflight = new Preflight(config, seats, global, charts);
  const setupSeat = { site: layout.setupSite, checkout: layout.checkouts.workingTree };
  const ofSetup = await renderSteps(host, config.setup, setupSeat, { variables: global, charts });
  let isAllRendered = true;
  for (const seat of seats) {
    const variables = preflight.variablesAt(seat);
    const ofRun = await preflight.render(host, seat);
    const commands = [...config.setup.flatMap(({ run }) => run ?? []), ...preflight.commands()];
    const side: RenderedSide = {
      config,
      namespace: seat.site.namespace,
      variables,
      renderings: [...ofSetup, ...ofRun],
      commands: commands.map((command) => filledIn(command, variables)),
    };
    checkRendering(side, host.programs, found);
    checkExposed(side, found);
    checkPodImages(side, found);
    checkBuildsRun(side, found);
    found.warnings.push(...textForBooleans(config, variables));
    isAllRendered &&= ofRun.every(({ failure }) => !failure);
  }
  found.warnings.push(...unknownValues(config));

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
  if (config.pairing === 'interleave') await objection(['pairing'], preflight.checkSidesCanCoexist(host));
}

/** A run gives a config with commands the benefit of the doubt, so for such a config these are never errors. */
async function checkGates(host: Host, config: Config, preflight: Preflight, found: Findings): Promise<void> {
  for (const { message } of await preflight.checkGatesReach(host))
    found.warnings.push({ path: ['gates'], atKey: true, message });
  const commands = preflight.commands();
  if (commands.length === 0) return;
  for (const gate of config.gates) {
    if ((await preflight.reachOfGate(host, gate)) === 'something') continue;
    const place = { path: ['gates', gate], atKey: true };
    const isPassed = (steps: unknown): boolean => mentions(JSON.stringify(steps), gate);
    if (isPassed(config.deploy.flatMap(({ helm }) => helm ?? [])) && !isPassed(commands)) {
      const message = `The gate ${gate} changes nothing in the chart, and no command names it. Pass $${gate} to a value that the chart really uses.`;
      found.warnings.push({ ...place, message });
    } else if (!preflight.waitsForText()) {
      const message = `Whether ${gate} takes effect, since only a command could pass it on. "wait: {url, contains}" would prove it in a run.`;
      found.unchecked.push({ ...place, message });
    }
  }
}

/** Bash would read `$$` and names that are not the config's in its own way, so those stay. */
function filledIn(command: string, variables: Variables): string {
  const known = variables.environment();
  return command.replace(/\$\{(\w+)\}|\$(\w+)/g, (written, braced?: string, bare?: string) =>
    Object.hasOwn(known, braced ?? bare ?? '') ? String(known[braced ?? bare ?? '']) : written,
  );
}

function noteLimits(config: Config, found: Findings): void {
  const { build, setup, deploy, undeploy, benchmarks, cells, variants, pairing } = config;
  const note = (path: Path, message: string): unknown => found.unchecked.push({ path, atKey: true, message });
  const commands = [...build, ...setup, ...deploy, ...benchmarks.flatMap(stepsAround), ...undeploy].filter(
    ({ run }) => run !== undefined,
  );
  const collisions = pairing === 'interleave' ? ', and whether the sides collide over it' : '';
  if (commands[0])
    note(
      pathOfStep(config, commands[0]),
      `The effect of ${plural(commands.length, 'shell step')}${collisions}, since validate runs no command.`,
    );
  if (cells.length > 1)
    note(['sweep'], `The ${plural(cells.length - 1, 'other cell')} of the sweep, since only the first is rendered.`);
  if (deploy.some(({ helm, apply }) => helm ?? apply))
    for (const { label, ref } of variants)
      if (ref) note(['variants', label], `The charts and manifests at "${ref}", since only the working tree is read.`);
}
