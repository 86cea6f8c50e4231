import { referencesIn } from '../measure/formula';
import type { Observation } from '../measure/observations';
import { requestFieldMeaning } from '../measure/requests';
import { contentsIn, type Work } from '../measure/work';
import type { Row } from '../results/schema';
import { bySide, MOST_MOVED_SHARE, type Pair } from './difference';
import { isGuard } from './interim-analysis';
import { benchmarksOf, type Metric } from './metric';
import { pairsOf } from './same-work';
import { STEADY } from './steady-loss';

// Work that fails or is skipped is fast, and a tool that reports only its timings leaves no other trace of that.

/** Memory varies far less than a time does. */
const LEAST_FACTOR = { ms: 2, bytes: 1 / (1 - MOST_MOVED_SHARE) };
/** As after a change of unit in a time that the system reports, which no check of the answers shows. */
const UNLIKELY_FACTOR = 100;
/** An answer does not show that a write was stored, nor that what a probe waited for has started. */
const FACTOR_BEHIND_AN_ANSWER = 5;
const WRITES = /^(POST|PUT|PATCH|DELETE) /;
const FASTEST = { factor: 3, leastMs: 2, ofAnyTime: 5 };
const MEAN_TO_MEDIAN = { usual: 0.97, skewed: 0.9 };

/** Where nothing shows what the work gave, marks the rows of a load tool, and those with a large gain that no bar asks for. */
export function withUncheckedGains(
  metric: Metric,
  rows: readonly Row[],
  all: readonly Metric[],
  observations: readonly Observation[],
): Row[] {
  const own = benchmarksOf(metric);
  const isAskedFor = all
    .filter((other) => benchmarksOf(other).some((name) => own.includes(name)))
    .flatMap(({ bars }) => bars)
    .some(({ scale, limits }) => scale !== 'absolute' && limits.some((limit) => !isGuard(scale, limit)));
  const loads = observations.flatMap((run) => own.flatMap((name) => run.loads.get(name) ?? []));
  const isChecked = loads.some(({ work }) => work && showsResults(work));
  const writes = loads.some(({ endpoints = new Map() }) => [...endpoints.keys()].some((name) => WRITES.test(name)));
  const isProbe = loads.some(({ work }) => work?.uncountedMs !== undefined);
  const hasFastAnswers = referencesIn(metric.formula).some(({ benchmark, name }) => {
    const pairs = pairsOf(observations, benchmark, metric.baseline, metric.candidate);
    const isTime = metric.unit === 'ms';
    return (
      pairs.length >= STEADY.rounds &&
      (areSomeFarFaster(pairs) || isSkewed(pairs) || (isTime && hasFarLower(name, pairs)))
    );
  });
  const isTimedByLoad = referencesIn(metric.formula).every(({ name }) => requestFieldMeaning(name));
  const cost = referencesIn(metric.formula).some(({ name }) => /(\.|peak_)memory$/.test(name)) ? 'bytes' : 'ms';
  // A script's checks may ask only for the status.
  const areBodiesSeen = loads.some(({ work }) => work && showsResults(work) && contentsIn(work).length > 0);
  const isFarBetter = (row: Row): boolean =>
    isChecked
      ? (!isTimedByLoad && isBetterBy(UNLIKELY_FACTOR, row)) ||
        ((writes || isProbe) && isBetterBy(FACTOR_BEHIND_AN_ANSWER, row))
      : isBetterBy(LEAST_FACTOR[cost], row, cost);
  const isGain = (row: Row): boolean =>
    isFarBetter(row) || (hasFastAnswers && !areBodiesSeen && row.verdict === 'pass');
  const isUnseen = !isChecked && loads.some(({ work }) => work?.isUnsampled);
  return rows.map((row) => ({
    ...row,
    ...(!isAskedFor && isGain(row) && { uncheckedGain: true }),
    ...(isUnseen && row.verdict === 'pass' && { unseenAnswers: true }),
  }));
}

/** A script that discards the bodies can check only their statuses. */
function showsResults(work: Work): boolean {
  const samples = contentsIn(work);
  return samples.length > 0
    ? samples.some(([, { withBodies }]) => withBodies !== 0)
    : Boolean(work.checks?.total || work.outcomes?.total);
}

/** A minority of answers that fail at once does not move a median. */
function areSomeFarFaster(pairs: readonly Pair[]): boolean {
  const [usual, own] = bySide(pairs, ({ fastestMs = Number.NaN }) => fastestMs);
  return Math.min(...usual) > Math.max(FASTEST.leastMs, FASTEST.factor * Math.max(...own));
}

/** wrk gives no fastest time, but such a minority pulls the mean below the median. */
function isSkewed(pairs: readonly Pair[]): boolean {
  const [usual, own] = bySide(
    pairs,
    ({ requestMs = Number.NaN, requests, medianMs = Number.NaN }) => requestMs / requests / medianMs,
  );
  return Math.min(...usual) > MEAN_TO_MEDIAN.usual && Math.max(...own) < MEAN_TO_MEDIAN.skewed;
}

/** The same for the times that a command prints. */
function hasFarLower(field: string, pairs: readonly Pair[]): boolean {
  const [usual, own] = bySide(pairs, ({ lowest }) => lowest?.get(field) ?? Number.NaN);
  return Math.min(...usual) > FASTEST.ofAnyTime * Math.max(...own);
}

/** A count of errors or bytes may well fall. */
function isBetterBy(
  least: number,
  { verdict, unit, limits, samples, baseline, candidate }: Row,
  unitOfCost = 'ms',
): boolean {
  const [side] = limits?.sides ?? [];
  if (verdict !== 'pass' || !side || (side === 1 ? unit !== unitOfCost : unit === '%')) return false;
  const [usual = [], own = []] = [baseline, candidate].map((variant) => samples[variant ?? '']);
  const factors = own.map((value, round) => ((usual[round] ?? Number.NaN) / (value ?? Number.NaN)) ** side);
  return factors.length > 0 && factors.every((factor) => factor >= least);
}
