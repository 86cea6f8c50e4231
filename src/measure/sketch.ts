import { count, mean, percentiles, type Series } from './series';

export type Point = [x: number, y: number];

/** A series in few enough points to keep and draw. */
export interface Sketch {
  /** A distribution's x is a percentile, and a trace's the number of a sample. */
  readonly kind: 'distribution' | 'trace';
  readonly name: string;
  readonly unit: string;
  readonly points: readonly Point[];
}

const PERCENTS = [1, 10, 25, 40, 50, 60, 70, 75, 80, 85, 90, 93, 95, 97, 98, 99, 99.5, 99.8, 99.9];
const MOST_TRACE_POINTS = 120;

/** Only the percentiles that have a sample beyond them. */
export function distributionOf(series: Series): Point[] {
  const samples = count(series);
  const known = PERCENTS.filter((percent) => (samples * (100 - percent)) / 100 > 0.999);
  return finite(percentiles(series, known).map((value, index) => [known[index] ?? 0, value]));
}

/** The means of equal stretches. Empty for samples whose order is lost. */
export function traceOf({ values, weights }: Series): Point[] {
  const step = Math.ceil(values.length / MOST_TRACE_POINTS);
  const starts = Array.from({ length: weights ? 0 : Math.ceil(values.length / step) }, (_, index) => index * step);
  return finite(starts.map((start) => [start + 1, mean({ values: values.subarray(start, start + step) })]));
}

function finite(points: Point[]): Point[] {
  return points.filter(([, value]) => Number.isFinite(value));
}
