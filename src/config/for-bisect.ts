import { FEWEST_ROUNDS_FOR_AN_INTERVAL } from '../analysis/stopping-rule';
import { UsageError } from '../errors';
import { referencesIn } from '../measure/formula';
import { ConfigError } from '../settings/problems';
import { suggestion } from '../words';
import { checkRig } from './check-rig';
import { appliesTo, type Config, preparesEachSide } from './config';
import { allowsNoChange } from './releases';

const [BEFORE, AFTER] = ['Before', 'After'];

/** The candidate against itself, with only the bars that unchanged code clears, and twice the rounds for a step that needs them. */
export function forBisect(config: Config, label: string | undefined): Config {
  const candidate = config.variants.at(-1);
  const labels = [...new Set(config.metrics.map((metric) => metric.label))];
  if (label !== undefined && !labels.includes(label))
    throw new UsageError(`${config.file} has no metric "${label}". ${suggestion(label, labels)}`);
  const sides = { variants: [BEFORE, AFTER], baseline: BEFORE, candidate: AFTER, judged: [AFTER], recorded: new Map() };
  const metrics = config.metrics
    .filter(
      (metric) =>
        (label ?? metric.label) === metric.label && !metric.isOnce && metric.variants.includes(candidate?.label ?? ''),
    )
    .map((metric) => {
      const own = metric.bars.filter(allowsNoChange);
      return { ...metric, ...sides, bars: own.length > 0 ? own : (metric.allowance?.bars ?? []), allowance: undefined };
    })
    .filter(({ bars }) => bars.length > 0);
  if (!candidate || metrics.length === 0)
    throw new UsageError(
      `bisect needs a bar that unchanged code clears, such as "under 10% higher". Give ${label ?? 'a metric'} one.`,
    );
  if (config.cells.length > 1)
    throw new UsageError('bisect takes one cell of a sweep. Choose it with --sweep AXIS=value.');
  if (!preparesEachSide(config) && !config.benchmarks.some(({ driver }) => driver.command))
    throw new UsageError('No commit would be run, since setup uses the working tree. Start the system in deploy.');
  const min = Math.max(FEWEST_ROUNDS_FOR_AN_INTERVAL, config.rounds.min);
  const compared: Config = {
    ...config,
    gates: [],
    tables: [],
    template: undefined,
    cells: config.cells.map((cell) => ({ ...cell, excluded: [] })),
    variants: sides.variants.map((side) => ({ label: side, vars: candidate.vars, standsFor: candidate.label })),
    columns: sides.variants,
    benchmarks: config.benchmarks
      .filter((benchmark) => appliesTo(benchmark, candidate.label))
      .map(({ only: _, 'max-errors': limit, ...rest }) => ({
        ...rest,
        'max-errors': typeof limit === 'object' ? limit[candidate.label] : limit,
      })),
    metrics,
    rounds: { ...config.rounds, min, max: 2 * Math.max(min, config.rounds.max) },
    onInconclusive: 'auto',
  };
  const problems = checkRig(between(compared, 'good', 'bad'));
  if (problems.length > 0) throw new ConfigError(problems.map(config.locate));
  return withOnlyMetrics(
    compared,
    metrics.map((metric) => metric.label),
  );
}

export function between(config: Config, ...refs: [string, string]): Config {
  return { ...config, variants: config.variants.map((variant, index) => ({ ...variant, ref: refs[index] })) };
}

/** Without the benchmarks that no metric is left for. */
export function withOnlyMetrics(config: Config, labels: readonly string[]): Config {
  const metrics = config.metrics.filter(({ label }) => labels.includes(label));
  const used = metrics
    .flatMap(({ formula, details }) => [formula, ...details.map((each) => each.formula)])
    .flatMap(referencesIn);
  return {
    ...config,
    metrics,
    benchmarks: config.benchmarks.filter(({ name }) => used.some(({ benchmark }) => benchmark === name)),
  };
}
