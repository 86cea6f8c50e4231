import { isMissing } from '../measure/fields';
import {
  type CellRecord,
  isWholeRun,
  type LoadReport,
  type MetricReading,
  type Observation,
} from '../measure/observations';
import { percent, rounded } from '../words';
import { LEAST_FACTOR } from './apart';
import type { Criteria } from './assess';
import { type Pair, perRequest } from './difference';
import { rangeOf } from './interval';
import type { Metric } from './metric';
import { timesIn } from './request-times';
import { pairsOf } from './same-work';
import { systemDifferences } from './system-differences';
import { samplesOf } from './validity';
import { lossesIn } from './work-differences';

// On a deployment that all sides share, the harm that a gate does may outlast the switch, and the sides then look alike.
// So the baseline's later runs are compared with its first, as if they were another side's.

const [FIRST, LATER] = ['first', 'later'];
const FEWEST_ROUNDS = 2;
const QUIET = { fewestRuns: 6, scatter: 1.03, factor: 1.15 };
const COLLAPSE = { factor: 5, leastMs: 20 };
const AT_BEST = { factor: 1.1, ofFew: 1.3, leastMs: 2, scatter: 3, fewestRequests: 50 };
/** By unit, a change that says nothing however large its factor. */
const LEAST_CHANGE: Readonly<Record<string, number>> = { ms: 1, '%': 0.01 };

/** `untouched` is the baseline's run before any other side had load. Gives what has become worse since. */
export function lastingEffect(
  { metrics, maxErrors, rounds: { min } }: Criteria,
  record: CellRecord,
  untouched: readonly Observation[],
): string | undefined {
  const [first] = untouched;
  const later = record.observations.filter((run) => run.variant === first?.variant && !untouched.includes(run));
  const rounds = [...new Set(later.map(({ round }) => round))];
  if (rounds.length < FEWEST_ROUNDS || record.rounds < Math.min(min, FEWEST_ROUNDS + 1)) return undefined;
  const observations = [
    ...rounds.flatMap((round) => untouched.map((run) => ({ ...run, variant: FIRST, round }))),
    ...later.map((run) => ({ ...run, variant: LATER })),
  ];
  const ofMetrics = metrics.flatMap((metric) => {
    const compared = { ...metric, variants: [FIRST, LATER], baseline: FIRST };
    const { samples } = samplesOf(compared, { observations, rounds: record.rounds }, maxErrors);
    const [usual, own] = [
      samples.find(({ variant }) => variant === FIRST),
      samples.filter(({ variant }) => variant === LATER),
    ];
    // In round 1, the baseline may have gone first again.
    const touched = own.slice(own.length > FEWEST_ROUNDS ? 1 : 0);
    const isSteady = isAlikeOnAllSides(samplesOf(metric, record, maxErrors).samples);
    return usual && own.length > 0 ? (own.at(-1)?.invalid ?? worseValue(metric, usual, touched, isSteady) ?? []) : [];
  });
  const ofLoads = [...(first?.loads.keys() ?? [])].flatMap((benchmark) => {
    const pairs = pairsOf(observations, benchmark, FIRST, LATER);
    const loads = [first, ...later.filter(isWholeRun)].flatMap((run) => run?.loads.get(benchmark) ?? []);
    return [...lossesIn(pairs), ...pairs.flatMap(collapse), ...slowerAtBest(loads)].map(
      (text) => `in ${benchmark}, ${text}`,
    );
  });
  // Restarts that are part of the test add up from round to round.
  const ofSystem =
    first?.system && !first.system.allowsRestarts
      ? systemDifferences(later.flatMap((run) => (run.system ? [[first, withAllLoads(run, record)] as const] : [])))
      : [];
  return [...ofMetrics, ...ofLoads, ...ofSystem][0]?.replaceAll('on the baseline', 'at first');
}

/** Work that the other side put off lands on whichever run comes next. */
function collapse(pair: Pair): string[] {
  const [first = 0, later = 0] = pair.map(perRequest('requestMs'));
  return first > 0 && later > COLLAPSE.factor * first + COLLAPSE.leastMs
    ? [`a request took ${rounded(first)} ms on average at first, and ${rounded(later)} ms in a later run`]
    : [];
}

/** A cold start or a busy machine slows most of the first load, but seldom its fastest request. */
function slowerAtBest([first, ...others]: readonly LoadReport[]): string[] {
  const touched = others.slice(others.length > FEWEST_ROUNDS ? 1 : 0).map(timesIn);
  return [...(first?.work?.errors === 0 ? timesIn(first) : [])].flatMap(([which, usual]) => {
    const own = touched.map((run) => run.get(which));
    const [before = Number.NaN, ...later] = [usual, ...own].map((each) => each?.fastestMs ?? Number.NaN);
    const least = Math.min(...later);
    const margin = Math.max(AT_BEST.leastMs, AT_BEST.scatter * rangeOf(later));
    const areMany = [usual, ...own].every((each) => (each?.requests ?? 0) >= AT_BEST.fewestRequests);
    return later.length > 0 && least > (areMany && !which ? AT_BEST.factor : AT_BEST.ofFew) * before + margin
      ? `the fastest request${which} took ${rounded(before)} ms at first, and ${rounded(least)} ms later`
      : [];
  });
}

/** The system's log covers the load of every side. */
function withAllLoads(run: Observation, { observations }: CellRecord): Observation {
  const whole = observations.filter((each) => each.round === run.round && isWholeRun(each));
  const loads = whole.flatMap(({ variant, loads: own }) =>
    [...own].map(([name, load]) => [`${variant} ${name}`, load] as const),
  );
  return { ...run, loads: new Map(loads) };
}

const numberIn = (each: MetricReading | undefined): number =>
  !each || isMissing(each.reading) ? Number.NaN : each.reading.value;

/** On a machine that is so quiet, a smaller step is no chance either. */
function isAlikeOnAllSides(samples: readonly (MetricReading & { round: number })[]): boolean {
  const values = samples.filter(({ round }) => round > 0).map(numberIn);
  return values.length >= QUIET.fewestRuns && Math.max(...values) < QUIET.scatter * Math.min(...values);
}

function worseValue(
  metric: Metric,
  usual: MetricReading,
  own: readonly MetricReading[],
  isSteady: boolean,
): string | undefined {
  const all = usual.parts
    ? [...usual.parts].map(([name, part]) => ({
        name: `${metric.label} of ${name}`,
        first: numberIn(part),
        later: own.map(({ parts }) => numberIn(parts?.get(name))),
      }))
    : [{ name: metric.label, first: numberIn(usual), later: own.map(numberIn) }];
  for (const side of badSidesOf(metric)) {
    for (const { name, first, later } of all) {
      const [least, most] = [Math.min(...later), Math.max(...later)];
      const [low, high] = side === 1 ? [first, least] : [most, first];
      // The machine's speed wanders, so the step must also be larger than the differences among the later rounds.
      const factor = Math.max(
        usual.parts ? LEAST_FACTOR.oneOfMany : isSteady ? QUIET.factor : LEAST_FACTOR.alone,
        low > 0 && least > 0 ? most / least : 0,
      );
      const isCount = [first, ...later].every(Number.isInteger) && !(metric.unit in LEAST_CHANGE);
      const margin = isCount ? 2 * Math.sqrt(low + high) : (LEAST_CHANGE[metric.unit] ?? 0);
      if (low >= 0 && high > factor * low + margin)
        return `${name} was ${inWords(first, metric.unit)} at first, and ${inWords(later.at(-1) ?? 0, metric.unit)} later`;
    }
  }
  return undefined;
}

/** An absolute bar does not rest on the baseline, and its gauge may grow for as long as the system runs. */
function badSidesOf({ bars, unit, better, isTotal }: Metric): (1 | -1)[] {
  const sides = bars.flatMap(({ scale, limits }) => (scale === 'absolute' ? [] : limits.map(({ side }) => side)));
  if (isTotal) return [];
  return sides.length === 0 && unit === 'ms' && better === 'lower' ? [1] : [...new Set(sides)];
}

function inWords(value: number, unit: string): string {
  return unit === '%' ? percent(value) : `${rounded(value)} ${unit}`.trim();
}
