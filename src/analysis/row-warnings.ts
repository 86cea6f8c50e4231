import { alternativesOf, type Bar } from '../measure/bar';
import { tellsOfBacklog, tellsOfFailure } from '../measure/field-names';
import { isMissing } from '../measure/fields';
import { referencesIn } from '../measure/formula';
import { samplesNeededFor } from '../measure/functions';
import { requestFieldMeaning } from '../measure/requests';
import { nameOf } from '../results/schema';
import type { Warning, WarningCode } from '../warnings';
import { listed, plural } from '../words';
import { type Column, columnsOf } from './columns';
import { isGuard } from './interim-analysis';
import { average } from './interval';
import type { Metric } from './metric';
import { hiddenResult } from './pooled-results';
import type { JudgedRow } from './rows';
import { inRounds, STEADY } from './steady-loss';
import type { Samples } from './validity';

const OF_ALLOCATION = /alloc|[_/]op\b|\.bytes\b|\bgc|_gc/i;
const SUDDEN = { factor: 2.5, steady: 1.3 };

/** What a metric's own numbers give away about how far to trust them. */
export function warningsAbout(metric: Metric, samples: Samples, rows: readonly JudgedRow[]): Warning[] {
  const columns = [...columnsOf(metric, samples).values()].filter(({ variant }) => !metric.recorded.has(variant));
  const found = {
    'too-few-samples': thinPercentile(columns),
    'too-many-errors': metric.bars.length === 0 && invalidNumbers(columns),
    'rounds-set-aside': roundsSetAside(rows),
    'never-found': neverFound(samples) ?? lostName(metric, samples),
    'different-work': vanishedValue(metric, columns) ?? suddenGain(metric, columns),
    'ambiguous-field': rows.some(({ row }) => row.verdict && !row.blocking) && hiddenResult(metric, columns),
    'coarse-values': coarseRounding(metric, columns),
    'share-over-100': metric.bars.length > 0 && percentageForAShare(metric, columns),
  };
  return [...warningsFrom(metric, found), ...warningsAboutBars(metric)];
}

/** Those that take no measurement. */
export function warningsAboutBars(metric: Metric): Warning[] {
  return warningsFrom(metric, { 'bar-backwards': backwardsBar(metric), 'no-tolerance': noTolerance(metric) });
}

function warningsFrom({ label, labels }: Metric, found: Partial<Record<WarningCode, string | false>>): Warning[] {
  return Object.entries(found).flatMap(([code, message]) =>
    message ? [{ code: code as WarningCode, message: `${nameOf({ metric: label, cell: labels })} ${message}` }] : [],
  );
}

function bothSides(
  { baseline, candidate }: Metric,
  columns: readonly Column[],
): [readonly number[], readonly number[]] {
  const numbersOf = (side: string): readonly number[] => columns.find(({ variant }) => variant === side)?.numbers ?? [];
  return [numbersOf(baseline), numbersOf(candidate)];
}

function thinPercentile(columns: readonly Column[]): string | undefined {
  const readings = columns.flatMap((column) => column.readings.map(({ reading }) => reading));
  const [thin] = readings.flatMap((reading) => (isMissing(reading) ? [] : (reading.thin ?? [])));
  if (!thin) return undefined;
  const needed = samplesNeededFor(thin.percent).toLocaleString('en-US');
  return `takes p${thin.percent} of only ${plural(thin.samples, 'sample')}, which is little more than their extreme. It needs ${needed} or more a run.`;
}

/** or() cannot tell a name that was never needed from a misspelt one. */
function neverFound({ samples }: Samples): string | undefined {
  const names = samples[0]?.absent?.filter((name) =>
    samples.every(({ absent, reading }) => absent?.includes(name) && !isMissing(reading)),
  );
  return names?.length
    ? `rests on the fallback of or(), since no run had ${listed([...new Set(names)].map((name) => `"${name}"`))}. Check the spelling.`
    : undefined;
}

/** A name that the candidate has changed reads as the fallback, which is usually a perfect score. */
function lostName({ baseline, candidate }: Metric, { samples }: Samples): string | undefined {
  const [before = [], after = []] = [baseline, candidate].map((side) =>
    samples.filter(({ variant }) => variant === side),
  );
  const lost = after.flatMap(({ absent = [], reading }) => (isMissing(reading) ? [] : [...new Set(absent)]));
  const runsWithout = (each: string | undefined): number => lost.filter((other) => other === each).length;
  const usualRunsWith = (each = ''): number => before.filter(({ absent }) => !absent?.includes(each)).length;
  // A rare event shows in only some of the baseline's runs.
  const name = lost.find(
    (each) => usualRunsWith(each) > 0 && (usualRunsWith(each) === before.length || runsWithout(each) === after.length),
  );
  const lack =
    runsWithout(name) === after.length
      ? `never had "${name}"`
      : `lacked "${name}" in ${plural(runsWithout(name), 'run')},`;
  const usual =
    usualRunsWith(name) === before.length ? 'always had it' : `had it in ${plural(usualRunsWith(name), 'run')}`;
  return (
    name &&
    `rests on the fallback of or() on ${candidate}, which ${lack} although ${baseline} ${usual}. Check that it is still measured under that name.`
  );
}

/** A timer or a counter that is no longer fed reads as a perfect score. */
function vanishedValue(metric: Metric, columns: readonly Column[]): string | undefined {
  const { unit, baseline, candidate } = metric;
  const [before, after] = bothSides(metric, columns);
  return (unit === 'ms' || (after.length >= STEADY.rounds && guardsACount(metric))) &&
    after.length > 0 &&
    after.every((value) => value === 0) &&
    before.length > 0 &&
    before.every((value) => value > 0)
    ? `is exactly 0 in every run of ${candidate}, and in none of ${baseline}. Check that it is still measured.`
    : undefined;
}

/** A change may well end failures, a backlog or allocations, and so may one that promises a gain. */
function guardsACount({ label, text, formula, bars }: Metric): boolean {
  const isGuarded = bars.some(({ scale, limits }) =>
    limits.every((each) => scale !== 'absolute' && isGuard(scale, each)),
  );
  const mayEnd = (name: string): boolean => tellsOfFailure(name) || tellsOfBacklog(name) || OF_ALLOCATION.test(name);
  return (
    isGuarded && ![label, text].some(mayEnd) && referencesIn(formula).some(({ name }) => !requestFieldMeaning(name))
  );
}

/** Work that fails or is skipped is fast, and may leave no other trace. */
function suddenGain(metric: Metric, columns: readonly Column[]): string | undefined {
  const { unit, better, baseline, candidate } = metric;
  const [before = [], after = []] = bothSides(metric, columns).map((numbers) =>
    numbers.map((value) => (better === 'higher' ? 1 / value : value)),
  );
  if (!['ms', 'req/s'].includes(unit) || after.length < STEADY.rounds || baseline === candidate) return undefined;
  const least = Math.min(...before);
  const odd = after.flatMap((value, index) => (value * SUDDEN.factor < least ? index + 1 : []));
  const rest = [...before, ...after.filter((_, index) => !odd.includes(index + 1))];
  const without = after.map((_, index) => index + 1).filter((round) => !odd.includes(round));
  const orElse = odd.length > without.length ? `, or else why it gained nothing ${inRounds(without)}` : '';
  return odd.length > 0 && odd.length < after.length && Math.max(...rest) < SUDDEN.steady * Math.min(...rest)
    ? `is far better on ${candidate} ${inRounds(odd)} than in all other runs. Check that it did its work there${orElse}.`
    : undefined;
}

function invalidNumbers(columns: readonly Column[]): string | undefined {
  const invalid = columns.find((column) => column.invalid)?.invalid;
  return invalid && `is not to be trusted. ${invalid}.`;
}

/** Rounds are trimmed from six on as a matter of course; it is worth a warning when one of them disagrees. */
function roundsSetAside(rows: readonly JudgedRow[]): string | undefined {
  const decided = rows.filter(({ row }) => row.verdict === 'pass' || row.verdict === 'fail');
  const rounds = [...new Set(decided.flatMap(({ decision }) => decision?.analysis.dissenting ?? []))].map((index) =>
    String(index + 1),
  );
  if (rounds.length === 0) return undefined;
  const which = rounds.length === 1 ? `round ${rounds[0]}, which lies` : `rounds ${listed(rounds)}, which lie`;
  return `sets aside ${which} on the other side of the bar. The verdict is about the typical round; for a limit on each, add an every-run bar.`;
}

function coarseRounding(metric: Metric, columns: readonly Column[]): string | undefined {
  const { unit, factor, bars } = metric;
  if (unit !== 'ms') return undefined;
  const [before = 0, after = 0] = bothSides(metric, columns).map(average);
  const decimalsIn = ({ numbers }: Column): number =>
    Math.max(...numbers.map((value) => String(Number((value / factor).toPrecision(12))).split('.')[1]?.length ?? 0));
  for (const column of columns.filter(({ numbers }) => new Set(numbers).size < numbers.length)) {
    const { numbers } = column;
    // One side's last digit may be 0 each time by chance.
    const decimals = Math.min(decimalsIn(column) + 1, Math.max(...columns.map(decimalsIn)));
    const step = factor * 10 ** -decimals;
    // Rounding cannot carry a result that is far from its limit across it.
    const marginOf = (allowed: number): number =>
      allowed && Math.max(Math.abs(allowed), Math.abs(after - before - allowed) || 0);
    const isTight = ({ scale, limits }: Bar): boolean =>
      scale !== 'absolute' &&
      limits
        .map(({ at }) => marginOf(at * (scale === 'relative' ? Math.max(...numbers) : 1)))
        .some((margin) => margin > 0 && step > margin / 3);
    const isWideFloor = (bar: Bar): boolean => bar.isFloor === true && !isTight(bar);
    if (bars.some((bar) => isTight(bar) && !alternativesOf(bar).some(isWideFloor))) {
      return `repeats exactly, in steps of ${step} ms that are large against its bar. Rounding looks like certainty: print more digits.`;
    }
  }
  return undefined;
}

function backwardsBar({ bars, better }: Metric): string | undefined {
  const guardsAgainstWorse = ({ limits }: Bar): boolean =>
    limits.some(({ side }) => side === (better === 'lower' ? 1 : -1));
  const bar = bars.find(({ scale }) => scale !== 'absolute');
  if (!better || !bar || bars.some(guardsAgainstWorse)) return undefined;
  return `is better when ${better}, so "${bar.text}" can only fail an improvement. Turn the bar round, or set "better".`;
}

function noTolerance({ bars }: Metric): string | undefined {
  const bar = bars.find(({ scale, limits }) => scale !== 'absolute' && limits.some(({ at }) => at === 0));
  return (
    bar &&
    `has the bar "${bar.text}", which leaves no room for noise, so unchanged code can rarely pass. Allow a few percent.`
  );
}

function percentageForAShare({ unit }: Metric, columns: readonly Column[]): string | undefined {
  const isHuge =
    unit === '%' && columns.some(({ numbers }) => numbers.length > 0 && numbers.every((value) => value > 5));
  return isHuge
    ? 'is far above 100%. A share is a fraction: if the value is a percentage already, divide it by 100.'
    : undefined;
}
