import type { Bar } from '../measure/bar';
import { type Formula, referencesIn } from '../measure/formula';
import type { MetricFormula } from '../measure/readings';
import type { Better } from '../measure/units';

export interface Detail {
  readonly label: string;
  readonly formula: Formula;
  readonly unit: string;
}

/** The share of failed requests that a run may have, as written: for all variants, or by variant. */
export type MaxErrors = string | Readonly<Record<string, string>> | undefined;

/** A named number and the bars it must clear. */
export interface Metric extends MetricFormula {
  /** The base unit: ms, bytes, % (a fraction), the user's own, or ''. */
  readonly unit: string;
  /** Nothing but a bar in % says that it is a share. */
  readonly isAssumedShare: boolean;
  readonly better: Better | undefined;
  readonly bars: readonly Bar[];
  /** Those values that come from the config, in the base unit. */
  readonly recorded: ReadonlyMap<string, number>;
  /** It is measured in the first round only. */
  readonly isOnce: boolean;
  /** It is one number over all runs. */
  readonly isTotal: boolean;
  /** The formula as written. */
  readonly text: string;
  readonly baseline: string;
  readonly candidate: string;
  /** The variants that an absolute bar judges. */
  readonly judged: readonly string[];
  readonly deltaStyle: 'percent' | 'ratio';
  readonly details: readonly Detail[];
  /** How far it may move from a release. */
  readonly allowance?: { readonly ref: string; readonly bars: readonly Bar[] };
  /** Its baseline is a release. `of` is the metric that has the allowance, and `base` that one's baseline. */
  readonly since?: { readonly of: string; readonly base: string };
}

/** How many statistical limits a gate has. */
export function countBars(metrics: readonly Metric[]): number {
  const counts = metrics
    .filter(({ isOnce }) => !isOnce)
    .flatMap(({ bars, judged }) =>
      bars.map(({ everyRun, limits, scale }) =>
        everyRun ? 0 : limits.length * (scale === 'absolute' ? judged.length : 1),
      ),
    );
  return counts.reduce((total, count) => total + count, 0);
}

export function benchmarksOf({ formula }: Metric): string[] {
  return referencesIn(formula).map(({ benchmark }) => benchmark);
}
