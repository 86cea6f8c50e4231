import { alternativesOf, type Bar } from '../measure/bar';
import { isMissing } from '../measure/fields';
import { referencesIn } from '../measure/formula';
import { type Row, SINGLE_MEASUREMENT, STOPPED } from '../results/schema';
import { centreOf, deltaOf } from './centre';
import { type Column, columnsOf, roundsOf, tallyOf } from './columns';
import type { InterimAnalysis, Pair } from './interim-analysis';
import { roundsToName } from './intermittent';
import { average } from './interval';
import { checkInvariant } from './invariant';
import type { Metric } from './metric';
import { bestOf, type Decision, decideBar, type Rule, worstOf } from './stopping-rule';
import { whyUndecided } from './undecided';
import type { Samples } from './validity';
import { hiddenByBuckets } from './wide-buckets';

export interface JudgedRow {
  readonly row: Row;
  /** Absent for rows without statistics. */
  readonly decision?: Decision;
}

/** One row for each of the metric's bars, or a single one without a verdict. */
export function rowsOf(metric: Metric, variants: readonly string[], samples: Samples, rule: Rule): JudgedRow[] {
  const judge = new MetricJudge(metric, variants, samples, rule);
  const judged = metric.bars.length === 0 ? [{ row: judge.plainRow() }] : metric.bars.map((bar) => judge.judge(bar));
  if (!metric.isTotal) return judged;
  const tally = {
    ...tallyOf(metric, samples),
    formula: metric.text,
    factor: metric.factor,
    isCutShort: samples.rounds < (metric.isOnce ? 1 : rule.minRounds),
  };
  return judged.map(({ row }, index) => ({
    row: { ...row, tally: { ...tally, limits: [...(metric.bars[index]?.limits ?? [])] } },
  }));
}

class MetricJudge {
  private readonly columns: ReadonlyMap<string, Column>;
  private readonly rounds: number;
  private readonly rule: Rule;
  /** The fewest rounds of a gate have not been run. */
  private readonly isCutShort: boolean;

  constructor(
    private readonly metric: Metric,
    private readonly variants: readonly string[],
    samples: Samples,
    rule: Rule,
  ) {
    this.columns = columnsOf(metric, samples);
    this.rounds = roundsOf(metric, samples);
    this.rule = metric.isOnce ? { ...rule, minRounds: 1, maxRounds: 1 } : rule;
    this.isCutShort = samples.rounds < this.rule.minRounds;
  }

  plainRow(): Row {
    const numbers = [...this.columns.values()].flatMap((column) => column.numbers);
    const isRatioScale = this.metric.unit !== '%' && numbers.every((value) => value > 0);
    const row = this.rowAt({ kept: this.everyRound(), mean: isRatioScale ? 'geometric' : 'arithmetic' });
    return { ...row, reason: Object.values(row.missing ?? {})[0] ?? null };
  }

  judge(bar: Bar): JudgedRow {
    const bars = alternativesOf(bar);
    const best = bestOf(
      bars.map((each) => this.judgeAlone(each)),
      ({ row }) => row,
    );
    const [written, short] = (['text', 'label'] as const).map((key) => bars.map((each) => each[key]).join(' or '));
    return { ...best, row: { ...best.row, bar: written ?? null, barLabel: short } };
  }

  private judgeAlone(bar: Bar): JudgedRow {
    const { baseline, candidate, judged } = this.metric;
    const subjects = (bar.scale === 'absolute' ? judged : [candidate]).flatMap(
      (variant) => this.columns.get(variant) ?? [],
    );
    const against = bar.scale === 'absolute' ? undefined : this.columns.get(baseline);
    const about = {
      scale: bar.scale,
      limits: { scale: bar.scale, at: bar.limits.map(({ at }) => at), sides: bar.limits.map(({ side }) => side) },
    };
    const fault = this.faultIn([...(against ? [against] : []), ...subjects], bar);
    if (fault) return { row: { ...this.plainRow(), ...about, verdict: 'error', blocking: true, reason: fault } };
    if (bar.everyRun) return { row: { ...this.invariantRow(bar, subjects), ...about } };

    const decision = worstOf(
      subjects.map((column) => ({
        variant: column.variant,
        ...decideBar(bar, this.metric.unit === '%', pairsOf(against, column), this.rule),
      })),
    );
    const { analysis, interval, rounds, verdict, blocking } = decision;
    const hidden =
      verdict !== 'fail' && against && subjects[0] && hiddenByBuckets(bar, against, subjects[0], this.rule);
    if (hidden) return { row: { ...this.plainRow(), ...about, verdict: 'error', blocking: true, reason: hidden } };
    const row: Row = {
      ...this.rowAt(analysis),
      ...about,
      scale: analysis.scale,
      interval: interval && [...interval],
      judged: bar.scale === 'absolute' ? decision.variant : undefined,
      setAside: this.everyRound()
        .slice(0, rounds)
        .filter((index) => !analysis.kept.includes(index))
        .map((index) => index + 1),
      noise: interval && analysis.mean === 'geometric' ? analysis.noise : undefined,
      rounds,
      verdict,
      blocking,
      reason: interval ? null : SINGLE_MEASUREMENT,
    };
    if (verdict !== 'inconclusive') return { row, decision };
    const isFinal = this.rounds >= this.rule.maxRounds || this.rule.isOutOfTime;
    if (!isFinal || !interval)
      return { decision, row: { ...row, blocking: isFinal ? blocking : false, reason: STOPPED } };
    const pairs = subjects[0] ? pairsOf(against, subjects[0]) : [];
    const far = bar.limits.flatMap((limit) => roundsToName(bar.scale, limit, pairs));
    return {
      decision,
      row: {
        ...row,
        reason: whyUndecided(
          analysis,
          this.metric.unit,
          pairs,
          far.sort((a, b) => a - b),
        ),
      },
    };
  }

  private faultIn(judged: readonly Column[], { scale }: Bar): string | undefined {
    // Failed requests explain more than the numbers that are missing because of them.
    const fault =
      [...this.columns.values()].find(({ invalid }) => invalid)?.invalid ??
      judged.find(({ missing }) => missing)?.missing;
    if (fault) return fault;
    if (this.metric.isAssumedShare && judged.some(({ numbers }) => numbers.some((value) => value > 1))) {
      return 'the bar takes it for a fraction, and it is above 1; divide a percentage by 100, or if it really exceeds 100%, add unit: "%"';
    }
    if (scale !== 'relative') return undefined;
    const negative = judged.find(({ numbers }) => numbers.some((value) => value < 0));
    return (
      negative &&
      `${negative.variant} has negative values, which a relative bar cannot judge; use a difference such as "at most 5 higher"`
    );
  }

  /** Shows each variant's worst run, since that is what the verdict is about. */
  private invariantRow(bar: Bar, subjects: readonly Column[]): Row {
    const row = this.rowAt((column) => ({ kept: [checkInvariant(bar, column.numbers).worst], mean: 'arithmetic' }));
    const broken = subjects.find(({ numbers }) => !checkInvariant(bar, numbers).holds);
    const { isCutShort } = this;
    const { isTotal } = this.metric;
    // A total that is too low may yet grow.
    if (broken && !(isTotal && isCutShort)) {
      const reason = isTotal
        ? null
        : `broken by ${broken.variant} in round ${checkInvariant(bar, broken.numbers).worst + 1}`;
      return { ...row, everyRun: true, verdict: 'fail', blocking: true, reason };
    }
    return {
      ...row,
      everyRun: true,
      verdict: isCutShort ? 'inconclusive' : 'pass',
      reason: isCutShort ? STOPPED : null,
    };
  }

  private everyRound(): number[] {
    return Array.from({ length: this.rounds }, (_, index) => index);
  }

  private rowAt(choice: Averaging | ((column: Column) => Averaging)): Row {
    const { label, labels, unit, better, baseline, candidate, deltaStyle, details, recorded } = this.metric;
    const averaging = typeof choice === 'function' ? choice : (): Averaging => choice;
    const perVariant = <T>(read: (column: Column) => T, otherwise: T): Record<string, T> =>
      Object.fromEntries(
        this.variants.map((variant) => {
          const column = this.columns.get(variant);
          return [variant, column ? read(column) : otherwise];
        }),
      );
    const values = perVariant((column) => (column.missing ? null : centreOf(column.numbers, averaging(column))), null);
    const detailOf = <T>(index: number, summarise: (numbers: number[]) => T): Record<string, T | null> =>
      perVariant((column) => {
        const readings = averaging(column).kept.map((round) => column.readings[round]?.details[index]);
        const numbers = readings.flatMap((reading) => (reading && !isMissing(reading) ? reading.value : []));
        return numbers.length > 0 && numbers.length === readings.length ? summarise(numbers) : null;
      }, null);
    // The mean of each round's quotient is not the quotient of the means, which a reader would work out.
    const combinesFields = referencesIn(this.metric.formula).length > 1;
    const rangeOf = (numbers: number[]): [number, number] => [Math.min(...numbers), Math.max(...numbers)];
    return {
      metric: label,
      cell: labels,
      unit,
      better,
      bar: null,
      baseline,
      candidate,
      values,
      delta: baseline === candidate || this.metric.isTotal ? null : deltaOf(values[baseline], values[candidate]),
      scale: null,
      interval: null,
      samples: perVariant(
        (column) => (this.metric.isTotal || recorded.has(column.variant) ? [] : [...column.samples]),
        [],
      ),
      recorded: recorded.size > 0 ? [...recorded.keys()] : undefined,
      total: this.metric.isTotal || undefined,
      rounds: this.rounds,
      verdict: null,
      blocking: false,
      reason: null,
      missing: Object.fromEntries(
        [...this.columns].flatMap(([variant, { missing }]) => (missing ? [[variant, missing]] : [])),
      ),
      unsound: [...this.columns.values()].some(({ invalid }) => invalid) || undefined,
      deltaStyle,
      details: details.map((detail, index) => ({
        label: detail.label,
        unit: detail.unit,
        values: detailOf(index, average),
        ranges: combinesFields ? detailOf(index, rangeOf) : undefined,
      })),
    };
  }
}

type Averaging = Pick<InterimAnalysis, 'kept' | 'mean'>;

export function pairsOf(baseline: Column | undefined, candidate: Column): Pair[] {
  return candidate.numbers.map((value, index) => {
    const reading = candidate.readings[index]?.reading;
    const counts = reading && !isMissing(reading) ? reading.counts : undefined;
    return { baseline: baseline?.numbers[index] ?? Number.NaN, candidate: value, counts };
  });
}
