/** Samples in the order taken, or, where that is lost, values with how often each came. */
export interface Series {
  readonly values: Float64Array;
  readonly weights?: Float64Array;
  /** From a histogram, whose values are only estimates. */
  readonly isEstimated?: boolean;
  readonly exactMean?: number;
  /** A program printed them under one name, which does not prove that they measure one thing. */
  readonly isPrinted?: boolean;
  /** The upper bounds of a histogram's buckets. */
  readonly bounds?: readonly number[];
}

export function seriesOf(values: ArrayLike<number>): Series {
  return { values: Float64Array.from(values) };
}

/** One value is a number, and several are a series. */
export function seriesOrNumber(values: ArrayLike<number>): Series | { readonly value: number } {
  return values.length === 1 ? { value: values[0] ?? Number.NaN } : seriesOf(values);
}

/** All the samples of several series, one series after another. */
export function joinSeries(parts: readonly Series[]): Series {
  const joined = (arrays: readonly Float64Array[]): Float64Array => {
    const all = new Float64Array(arrays.reduce((length, array) => length + array.length, 0));
    let offset = 0;
    for (const array of arrays) {
      all.set(array, offset);
      offset += array.length;
    }
    return all;
  };
  const values = joined(parts.map((part) => part.values));
  if (!parts.some(({ weights }) => weights)) return { values };
  return { values, weights: joined(parts.map((part) => part.weights ?? part.values.map(() => 1))) };
}

/** For samples that are not in the order taken, so that no trend is read into them. */
export function unordered({ values, weights }: Series): Series {
  return { values, weights: weights ?? values.map(() => 1) };
}

export function count(series: Series): number {
  return series.weights?.reduce((total, weight) => total + weight, 0) ?? series.values.length;
}

export function sum(series: Series): number {
  if (series.exactMean !== undefined) return series.exactMean * count(series);
  return series.values.reduce((total, value, index) => total + value * (series.weights?.[index] ?? 1), 0);
}

export function mean(series: Series): number {
  return sum(series) / count(series);
}

export function mapSeries(series: Series, change: (value: number, index: number) => number): Series {
  const { values, weights, isEstimated, isPrinted } = series;
  return { values: values.map(change), weights, isEstimated, isPrinted };
}

/** The sample standard deviation. */
export function stddev(series: Series): number {
  const centre = mean(series);
  return Math.sqrt(sum(mapSeries(series, (value) => (value - centre) ** 2)) / (count(series) - 1));
}

/** Nearest rank: always a value that was seen. */
export function percentile(series: Series, percent: number): number {
  return percentiles(series, [percent])[0] ?? Number.NaN;
}

export function percentiles(series: Series, percents: readonly number[]): number[] {
  const { values, weights } = series;
  const samples = count(series);
  // 99.9% of 1000 is 999.0000000000001 in floating point, which must not round up.
  const ranks = percents.map((percent) => Math.max(1, Math.ceil((percent / 100) * samples * (1 - 1e-12))));
  if (!weights) {
    const sorted = values.slice().sort();
    return ranks.map((rank) => sorted[rank - 1] ?? Number.NaN);
  }
  const buckets = Array.from(values, (value, index) => ({ value, weight: weights[index] ?? 0 }));
  buckets.sort((left, right) => left.value - right.value);
  return ranks.map((rank) => {
    let seen = 0;
    for (const { value, weight } of buckets) {
      seen += weight;
      if (seen >= rank) return value;
    }
    return Number.NaN;
  });
}

/** The mean of the last tenth against that of the first, as a fraction. */
export function drift({ values }: Series): number {
  const tenth = Math.ceil(values.length / 10);
  return mean({ values: values.subarray(-tenth) }) / mean({ values: values.subarray(0, tenth) }) - 1;
}

/** The least-squares change from one sample to the next. */
export function slope(series: Series): number {
  const middle = (series.values.length - 1) / 2;
  const centre = mean(series);
  const covariance = sum(mapSeries(series, (value, index) => (index - middle) * (value - centre)));
  return covariance / sum(mapSeries(series, (_, index) => (index - middle) ** 2));
}
