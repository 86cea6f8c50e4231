import { inCell } from '../config/cell-config';
import type { Config } from '../config/config';
import { ConfigError, describeProblem, type Path, type Problem } from '../config/problems';
import { ExperimentError } from '../errors';
import { layOut, seatsOf } from '../experiment/layout';
import { Preflight } from '../experiment/preflight';
import { toolsNeededBy } from '../experiment/provisions';
import { warningsAboutBars } from '../results/row-warnings';
import { requireDocker } from '../rig/images';
import { Charts } from '../rig/steps/charts';
import type { Host } from '../system/host';
import { PINNED_VERSIONS } from '../system/releases';
import { checkRendered, type Doubts, textForBooleans, unknownValues } from './check-rendered';
import { scriptDoubts } from './check-scripts';

/** The checks of a config that take other programs. Gives the doubts, and throws a ConfigError for what is sure to fail. */
export async function validate(host: Host, config: Config): Promise<string[]> {
  const tools = await toolNotes(host, config);
  const { problems, doubts } = await checkDeploy(host, config);
  const ofBars = config.metrics.flatMap((metric): Problem[] =>
    warningsAboutBars(metric).map(({ message }) => ({ path: ['metrics', metric.label, 'bar'], message })),
  );
  const located = [...doubts, ...scriptDoubts(config, host.programs), ...ofBars].map(config.locate);
  // A doubt often explains the problem.
  if (problems.length > 0) throw new ConfigError([...problems.map(config.locate), ...located]);
  return [...tools, ...new Set(located.map(describeProblem))];
}

/** No mistakes, since the gate may be meant for another machine. */
async function toolNotes(host: Host, config: Config): Promise<string[]> {
  const notes: string[] = [];
  for (const tool of toolsNeededBy(config)) {
    if (tool === 'docker') await requireDocker(host).catch(({ message }: Error) => notes.push(message));
    else if (!host.programs.has(tool))
      notes.push(`${tool} is not on PATH, so a run will download ${PINNED_VERSIONS[tool]}.`);
  }
  return notes;
}

/** In the first cell, from the working tree, and with stand-ins for what only a run can know. */
async function checkDeploy(host: Host, whole: Config): Promise<Doubts> {
  const [cell] = whole.cells;
  if (!cell || whole.cluster.mode === 'none') return { problems: [], doubts: [] };
  const unrendered = whole.deploy.findIndex(({ helm }) => helm && !host.programs.has('helm'));
  if (unrendered >= 0)
    return {
      problems: [],
      doubts: [{ path: ['deploy', unrendered], message: 'Without helm, the chart was not checked.' }],
    };
  const config = inCell({ ...whole, variants: whole.variants.map(({ ref: _, ...variant }) => variant) }, cell);
  const layout = await layOut(host, config);
  const unknown = [...Object.keys(config.secrets), ...config.setup.flatMap(({ save }) => save ?? [])];
  const variables = layout.variables.with(Object.fromEntries(unknown.map((name) => [name, '1'])));
  const seats = seatsOf(layout, config.variants);
  const preflight = new Preflight(config, seats, variables, new Charts());
  const found: Doubts[] = [];
  for (const seat of seats)
    found.push(checkRendered(config, await preflight.render(host, seat), preflight.variablesAt(seat), seat));
  const problems = found.flatMap((each) => each.problems);
  const objection = (path: Path, check: Promise<unknown>): Promise<unknown> =>
    check.catch((error: unknown) => {
      if (!(error instanceof ExperimentError)) throw error;
      problems.push({ path, atKey: true, message: error.message });
    });
  if (problems.length === 0) await objection(['gates'], preflight.checkGatesReach(host));
  if (problems.length === 0 && config.pairing === 'interleave')
    await objection(['pairing'], preflight.checkSidesCanCoexist(host));
  return {
    problems,
    doubts: [
      ...found.flatMap((each) => each.doubts),
      ...unknownValues(config),
      ...seats.flatMap((seat) => textForBooleans(config, preflight.variablesAt(seat))),
    ],
  };
}
