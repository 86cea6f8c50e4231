import { groupsOf } from '../groups';
import type { CellRecord } from '../measure/observations';
import { type Row, STOPPED } from '../results/schema';
import type { Warning } from '../warnings';
import { listed } from '../words';
import { discardedRoundWarnings, hadBadDeployment } from './discarded-round';
import { loneLoadWarnings } from './lone-loads';
import type { MaxErrors, Metric } from './metric';
import { movedCosts } from './moved-cost';
import { rowsByPart } from './parts';
import { warningsAbout } from './row-warnings';
import { rowsOf } from './rows';
import { workWarnings } from './same-work';
import { judgeSince } from './since';
import { FEWEST_ROUNDS_FOR_AN_INTERVAL, type OnInconclusive } from './stopping-rule';
import { systemWarnings } from './system-differences';
import { unbarredWarnings } from './unbarred';
import { withUncheckedGains } from './unchecked-gain';
import { unshownSlowdowns } from './unshown-slowdown';
import { unsteadyEndpoints } from './unsteady-endpoints';
import { type Samples, samplesOf } from './validity';

/** What one cell is judged by. */
export interface Criteria {
  readonly metrics: readonly Metric[];
  /** Every variant's label, recorded ones too. */
  readonly columns: readonly string[];
  readonly rounds: { readonly min: number; readonly max: number };
  readonly onInconclusive: OnInconclusive;
  readonly pairing?: { readonly deploysOnce?: boolean };
  /** By benchmark. */
  readonly maxErrors: ReadonlyMap<string, MaxErrors>;
  /** The statistical limits of the whole gate. */
  readonly bars: number;
}

export interface Assessment {
  readonly rows: Row[];
  readonly warnings: Warning[];
}

type Observed = Pick<CellRecord, 'observations' | 'discarded' | 'rounds' | 'isOutOfTime'>;

/** Judges every metric on the rounds so far. */
export function assess(criteria: Criteria, observed: Observed): Assessment {
  const { metrics, rounds, onInconclusive, bars } = criteria;
  const { isOutOfTime } = observed;
  const rule = {
    minRounds: rounds.min,
    maxRounds: rounds.max,
    bars,
    onInconclusive,
    isOutOfTime,
    sharesDeployment: criteria.pairing?.deploysOnce,
  };
  const judgeAlone = (metric: Metric, samples: Samples): Assessment => {
    if (metric.by !== undefined) return rowsByPart(metric, criteria.columns, samples, rule);
    const rows = rowsOf(metric, criteria.columns, samples, rule);
    return { rows: rows.map(({ row }) => row), warnings: warningsAbout(metric, samples, rows) };
  };
  const judged = metrics.map((metric) => {
    const samples = samplesOf(metric, observed, criteria.maxErrors);
    const alone = judgeAlone(metric, samples);
    if (metric.since) return { ...judgeSince(metric, samples, alone.rows, rule), metric };
    const rows = withUncheckedGains(metric, alone.rows, metrics, observed.observations);
    return { rows, metric, warnings: [...alone.warnings, ...unbarredWarnings(metric, samples, metrics)] };
  });
  const isBlocked = judged.some(({ rows }) => rows.some(({ blocking }) => blocking));
  const warnings = [
    ...comparisonsIn(criteria, observed).flatMap((sides) => [
      ...workWarnings(observed.observations, sides),
      ...systemWarnings(observed.observations, sides),
      ...(isBlocked
        ? []
        : [...unsteadyEndpoints(observed.observations, sides), ...discardedRoundWarnings(observed, sides)]),
    ]),
    ...loneLoadWarnings(observed.observations),
    ...unshownSlowdowns(observed.observations, judged),
    ...movedCosts(observed.observations, judged),
    ...judged.flatMap((each) => each.warnings),
  ];
  if (bars > 0 && (isOutOfTime ? observed.rounds : rounds.max) < FEWEST_ROUNDS_FOR_AN_INTERVAL) {
    const message =
      'Single measurement, no confidence: below three rounds, noise alone can decide. Do not make this a required check.';
    warnings.unshift({ code: 'single-measurement', message });
  }
  const once = metrics.filter(({ isOnce, bars: own }) => isOnce && own.some(({ everyRun }) => !everyRun));
  if (once.length > 0 && warnings[0]?.code !== 'single-measurement') {
    const message = `Single measurement, no confidence: ${listed([...new Set(once.map(({ label }) => label))])} ran once, so noise alone can decide. Leave a wide margin.`;
    warnings.unshift({ code: 'single-measurement', message });
  }
  return { rows: judged.flatMap(({ rows }) => rows), warnings };
}

/** Each is a baseline and the sides that are held against it: all against the first, and any that a metric compares with another. */
function comparisonsIn({ columns, metrics }: Criteria, { observations }: Observed): (readonly string[])[] {
  const measured = columns.filter((column) => observations.some(({ variant }) => variant === column));
  const others = metrics.filter(
    ({ baseline, candidate, since }) => !since && ![measured[0], candidate].includes(baseline),
  );
  const byBaseline = groupsOf(others, ({ baseline }) => baseline).map((same) => [
    ...new Set([same[0].baseline, ...same.map(({ candidate }) => candidate)]),
  ]);
  return [measured, ...byBaseline];
}

/** Whether another round could still change the gate's verdict. */
export function shouldStop(criteria: Criteria, observed: Observed): boolean {
  const verdicts = assess(criteria, observed).rows.flatMap(({ verdict, since, blocking, reason }) => {
    if (!since || blocking || !verdict) return verdict ?? [];
    return reason === STOPPED ? 'inconclusive' : 'pass';
  });
  if (verdicts.includes('fail') || (verdicts.length > 0 && verdicts.every((verdict) => verdict === 'error')))
    return true;
  if (observed.rounds < criteria.rounds.min) return false;
  // After an error the other bars still get their first analysis, which often explains it.
  if (verdicts.includes('error') || verdicts.length === 0) return true;
  // Further rounds may meet another deployment like the discarded one.
  return (
    !verdicts.includes('inconclusive') &&
    !comparisonsIn(criteria, observed).some((sides) => hadBadDeployment(observed, sides))
  );
}
