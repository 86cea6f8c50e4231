import type { Formula } from '../metrics/formula';
import type { Better } from '../metrics/units';
import type { Bar } from '../verdict/bar';

export interface Detail {
  readonly label: string;
  readonly formula: Formula;
  readonly unit: string;
}

/** A named number and the bars it must clear. */
export interface Metric {
  readonly label: string;
  /** Unique, which the label is not when there is a row for each stage. */
  readonly key: string;
  readonly stage?: string;
  readonly formula: Formula;
  /** The base unit: ms, bytes, % (a fraction), the user's own, or ''. */
  readonly unit: string;
  /** Nothing but a bar in % says that it is a share. */
  readonly isAssumedShare: boolean;
  /** Turns the formula's value into the base unit. */
  readonly factor: number;
  readonly better: Better | undefined;
  readonly bars: readonly Bar[];
  /** The variants that it has a value for. */
  readonly variants: readonly string[];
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
