import { FEWEST_ROUNDS_FOR_AN_INTERVAL } from '../analysis/stopping-rule';
import { appliesTo, type Config } from '../config/config';
import { UsageError } from '../errors';

/** The same experiment with the baseline on both sides, no bars, and all of its rounds. */
export function againstItself(config: Config): Config {
  const [baseline] = config.variants;
  const metrics = config.metrics.filter(
    ({ variants, isOnce, isTotal }) => variants.includes(baseline?.label ?? '') && !isOnce && !isTotal,
  );
  if (!baseline || metrics.length === 0)
    throw new UsageError('No metric is measured on the baseline in every round, so there is nothing to calibrate.');
  if (config.rounds.max < FEWEST_ROUNDS_FOR_AN_INTERVAL) {
    throw new UsageError(
      `Noise cannot be told from fewer than ${FEWEST_ROUNDS_FOR_AN_INTERVAL} rounds. Ask for more with --rounds.`,
    );
  }
  const twin = { ...baseline, label: `${baseline.label} again`, standsFor: baseline.label };
  const sides = { variants: [baseline.label, twin.label], baseline: baseline.label, candidate: twin.label };
  return {
    ...config,
    gates: [],
    gatesAlone: [],
    cells: config.cells.filter(({ excluded }) => !excluded.includes(baseline.label)),
    tables: [],
    template: undefined,
    variants: [baseline, twin],
    columns: sides.variants,
    benchmarks: config.benchmarks
      .filter((benchmark) => appliesTo(benchmark, baseline.label) && !benchmark.once)
      .map(({ only: _, 'max-errors': limit, ...rest }) => ({
        ...rest,
        'max-errors': typeof limit === 'object' ? limit[baseline.label] : limit,
      })),
    metrics: metrics.map((metric) => ({ ...metric, ...sides, recorded: new Map(), bars: [] })),
    rounds: { ...config.rounds, min: FEWEST_ROUNDS_FOR_AN_INTERVAL },
  };
}
