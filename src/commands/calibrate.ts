import { isGuard } from '../analysis/interim-analysis';
import { type Guard, soonest, withinShareOf } from '../analysis/soonest';
import { DEFAULT_MAX_ROUNDS, FEWEST_ROUNDS_FOR_AN_INTERVAL } from '../analysis/stopping-rule';
import { appliesTo, type Config } from '../config/config';
import { UsageError } from '../errors';
import { referencesIn } from '../measure/formula';
import { mayInterleave } from '../report/next-step';
import type { Results } from '../results/schema';
import type { ExperimentRecord } from '../runner/events';
import { listed, showSpan } from '../words';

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

/** The settings that would decide the bars of `config` soonest, from its calibration. Undefined if it has no guard in percent. */
export function adviceFor(config: Config, results: Results, { cells, phases }: ExperimentRecord): string | undefined {
  const guards = results.rows.flatMap((row, index): Guard[] => {
    const noise = results.calibration?.[index]?.noise ?? undefined;
    const metric = config.metrics.find(({ label }) => label === row.metric);
    if (!metric || noise === undefined || row.reason) return [];
    const withinShare = withinShareOf(cells[0]?.observations ?? [], referencesIn(metric.formula)[0]?.benchmark ?? '');
    const limits = metric.bars.flatMap(({ scale, limits: own }) => (scale === 'relative' ? own : []));
    return limits
      .filter((limit) => isGuard('relative', limit))
      .map(({ at }) => ({ margin: Math.abs(Math.log1p(at)), noise, withinShare }));
  });
  if (guards.length === 0 || results.verdict === 'error') return undefined;
  const rounds = cells.reduce((total, cell) => total + cell.rounds, 0) / cells.length;
  const perRound = (...names: string[]): number =>
    phases.reduce((total, [name, ms]) => total + (names.includes(name) ? ms / rounds : 0), 0);
  const otherMs = config.pairing.deploysOnce ? 0 : perRound('deploy', 'warm-up', 'undeploy');
  const best = soonest(guards, { loadMs: perRound('load'), otherMs });
  const isWorthInterleaving = mayInterleave(results) && (!best || best.rounds > FEWEST_ROUNDS_FOR_AN_INTERVAL);
  const first = isWorthInterleaving
    ? 'If two copies can run at once, set "pairing: interleave" and calibrate again. Otherwise: '
    : '';
  if (!best)
    return `${first}This machine is too noisy for these bars at any length of load. Widen them, or judge cpu_per_request.`;
  const caveat = rounds < DEFAULT_MAX_ROUNDS ? ` That is a rough guess from only ${Math.round(rounds)} rounds.` : '';
  const changes = [
    ...(best.factor === 1 ? [] : [`make each load ${best.factor} times as long`]),
    ...(best.rounds > config.rounds.max || best.maxRounds > Math.max(config.rounds.max, DEFAULT_MAX_ROUNDS)
      ? [`set "rounds: { max: ${best.maxRounds} }"`]
      : []),
  ];
  return `${first}To decide these bars soonest on this machine, ${listed(changes) || 'keep the settings as they are'}. Unchanged code should then pass after about ${best.rounds} rounds, or ${showSpan([best.ms / 1000])}.${caveat}`;
}
