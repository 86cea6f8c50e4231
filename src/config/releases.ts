import { isGuard } from '../analysis/interim-analysis';
import type { Metric } from '../analysis/metric';
import { alternativesOf, type Bar } from '../measure/bar';
import { referencesIn } from '../measure/formula';
import type { Meaning } from '../measure/meaning';
import type { Problem } from '../settings/problems';
import { nearestName } from '../words';
import { appliesTo, type Benchmark, type Config, type Variant } from './config';
import { resolveScale } from './metric-scale';
import type { MetricSettings } from './schema';

export const LATEST_TAG = 'latest-tag';

/** Whether unchanged code clears it. */
export function allowsNoChange(bar: Bar): boolean {
  return alternativesOf(bar).every(({ scale, limits }) => limits.every((limit) => isGuard(scale, limit)));
}

export function resolveAllowance(
  written: MetricSettings,
  metric: Metric,
  meaning: Meaning,
  problems: Problem[],
): Metric['allowance'] {
  const { since } = written;
  if (!since) return undefined;
  const { label, variants, baseline, candidate, recorded, isOnce, isTotal, unit } = metric;
  const path = ['metrics', label, 'since'];
  if (since.ref !== LATEST_TAG && nearestName(since.ref, [LATEST_TAG]))
    problems.push({
      path: [...path, 'ref'],
      message: `Did you mean "${LATEST_TAG}"? For a tag of this name, write refs/tags/${since.ref}.`,
    });
  const found: Problem[] = [];
  const known = { ...meaning, unit: meaning.unit ?? (written.unit === undefined && unit === '%' ? unit : undefined) };
  const { bars } = resolveScale({ ...written, bar: [since.bar], 'every-run': undefined }, known, path, found);
  problems.push(
    ...found.filter((each) => each.path.includes('bar')).map((each) => ({ ...each, path: [...path, 'bar'] })),
  );
  if (!bars.every((bar) => allowsNoChange(bar) && bar.limits.length === 1)) {
    const message = 'This must say how much worse than the release the metric may get, such as "under 15% higher".';
    problems.push({ path: [...path, 'bar'], message });
  }
  const isMeasured = (side: string): boolean => variants.includes(side) && !recorded.has(side);
  if (isOnce || isTotal || baseline === candidate || !isMeasured(baseline) || !isMeasured(candidate)) {
    const message =
      'since needs a metric that is measured on the baseline and the candidate in every round. Remove it here.';
    problems.push({ path, atKey: true, message });
  }
  return { ref: since.ref, bars };
}

/** For checks and plans, which do not look for the tag. */
export function withEveryRelease(config: Config): Config {
  return withReleases(config, LATEST_TAG);
}

/** Adds a variant for each ref that a `since` names, and a metric for each `since`. Without a tag, those that need one are left out. */
export function withReleases(config: Config, latestTag: string | undefined): Config {
  const releases = new Map<string, Variant>();
  const metrics = config.metrics.flatMap((metric): Metric[] => {
    const { allowance, label: of, baseline: base, candidate } = metric;
    const ref = allowance?.ref === LATEST_TAG ? latestTag : allowance?.ref;
    if (!allowance || ref === undefined) return [metric];
    const label = config.columns.includes(ref) ? `${ref} (since)` : ref;
    const { vars = {} } = config.variants.find((each) => each.label === base) ?? {};
    releases.set(label, releases.get(label) ?? { label, ref, vars, standsFor: base, isRelease: true });
    const sides = { variants: [label, base, candidate], baseline: label, judged: [candidate], recorded: new Map() };
    return [
      metric,
      {
        ...metric,
        ...sides,
        label: `${of} since ${ref}`,
        bars: allowance.bars,
        allowance: undefined,
        since: { of, base },
      },
    ];
  });
  if (releases.size === 0) return config;
  const forReleases = (benchmark: Benchmark): Benchmark => {
    const users = metrics.filter(
      ({ since, formula }) => since && referencesIn(formula).some((each) => each.benchmark === benchmark.name),
    );
    const limits = benchmark['max-errors'];
    const ofReleases = users.flatMap(({ baseline, since }) => {
      const limit = typeof limits === 'object' ? limits[since?.base ?? ''] : undefined;
      return limit === undefined ? [] : [[baseline, limit]];
    });
    return {
      ...benchmark,
      only: [
        ...config.columns.filter((label) => appliesTo(benchmark, label)),
        ...users.map(({ baseline }) => baseline),
      ],
      'max-errors': typeof limits === 'object' ? { ...limits, ...Object.fromEntries(ofReleases) } : limits,
    };
  };
  // The first variant stays the baseline, and the last the candidate.
  return {
    ...config,
    variants: config.variants.toSpliced(1, 0, ...releases.values()),
    columns: config.columns.toSpliced(1, 0, ...releases.keys()),
    benchmarks: config.benchmarks.map(forReleases),
    metrics,
  };
}
