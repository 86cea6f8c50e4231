import { type Field, isMissing, type Missing } from '../measure/fields';
import { type Series, seriesOrNumber } from '../measure/series';
import { nearestName } from '../words';
import { boundOf, type Exposition, type Labels, type Sample, type Selector, withUnderscores } from './prometheus';

export interface Scrape {
  /** A pod's name, or a URL. */
  readonly source: string;
  /** Differs between two scrapes of a source that restarted in between. */
  readonly life: string;
  readonly exposition: Exposition;
}

/** Every source's scrape at the two ends of a window. */
export interface Scrapes {
  readonly before: readonly Scrape[];
  readonly after: readonly Scrape[];
}

export const PROCESS_START = 'process_start_time_seconds';
/** A bucket's samples are spread evenly over it, in at most this many steps. */
const STEPS_PER_BUCKET = 200;

/** A counter's increase, a gauge's last value or a histogram's new samples: summed, or one for each source. */
export function scrapedField(selector: Selector, scrapes: Scrapes, isBySource: boolean): Field {
  const field = fieldAsSpelt(selector, scrapes, isBySource);
  const metric = withUnderscores(selector.metric);
  const isAbsent = isMissing(field) && field.absent;
  return isAbsent && metric !== selector.metric ? fieldAsSpelt({ ...selector, metric }, scrapes, isBySource) : field;
}

function fieldAsSpelt(selector: Selector, scrapes: Scrapes, isBySource: boolean): Field {
  const { metric, text } = selector;
  const type = typeOf(metric, scrapes.after);
  if (type === 'histogram') {
    return isBySource ? { missing: `${text} is a histogram, which cannot be by pod` } : histogram(selector, scrapes);
  }
  const name = type === 'counter' && !hasSamples(metric, scrapes.after) ? `${metric}_total` : metric;
  const bySource =
    type === 'counter'
      ? increases(name, selector, scrapes)
      : scrapes.after.map((each) => matching(name, selector, each));
  if (!Array.isArray(bySource)) return bySource;
  const all = bySource.flat();
  if (all.length === 0) return absent(selector, scrapes);
  if (all.some(({ value }) => !Number.isFinite(value))) return { missing: `${text} is NaN or infinite` };
  if (type === 'summary' && (isBySource ? bySource : [all]).some((samples) => samples.length > 1)) {
    return {
      missing: `${text} matches several quantiles, which cannot be added; match one, with "by: pod" for several pods`,
    };
  }
  const replicas = { part: bySource.filter(({ length }) => length > 0).length, whole: bySource.length };
  if (!isBySource)
    return type === 'counter' || replicas.whole === 1 ? { value: sumOf(all) } : { value: sumOf(all), replicas };
  // A counter that was never raised is often not there, but a gauge that is not there has no value.
  const lacking = type === 'counter' ? undefined : scrapes.after[bySource.findIndex((samples) => samples.length === 0)];
  return lacking
    ? { missing: `${lacking.source} has no ${text}, though other pods do` }
    : seriesOrNumber(bySource.map(sumOf));
}

export function typeOf(metric: string, scrapes: readonly Scrape[]): string {
  const declared = (name: string): string | undefined =>
    scrapes
      .map(({ exposition }) => exposition.types.get(name))
      .find((type) => type && !/^(untyped|unknown)$/.test(type));
  const family = declared(metric.replace(/_(total|sum|count|bucket)$/, ''));
  const isPartThatGrows = metric.endsWith('_total') || /^(histogram|summary)$/.test(family ?? '');
  return (
    declared(metric) ?? (isPartThatGrows ? 'counter' : hasSamples(`${metric}_bucket`, scrapes) ? 'histogram' : 'gauge')
  );
}

export function hasSamples(name: string, scrapes: readonly Scrape[]): boolean {
  return scrapes.some(({ exposition }) => exposition.samples.get(name)?.length);
}

function matching(name: string, { matches }: Selector, scrape: Scrape | undefined): Sample[] {
  return scrape?.exposition.samples.get(name)?.filter(({ labels }) => matches(labels)) ?? [];
}

function sumOf(samples: readonly Sample[]): number {
  return samples.reduce((total, { value }) => total + value, 0);
}

function absent({ metric, text }: Selector, { after }: Scrapes): Missing {
  const names = [...new Set(after.flatMap(({ exposition }) => exposition.names))];
  const nearest = names.includes(metric) ? undefined : nearestName(metric, names);
  const hint = names.includes(metric) ? ' with those labels' : nearest ? `; the nearest name is ${nearest}` : '';
  const unraised = metric.endsWith('_total') ? '; if it appears only once it is raised, write or(FIELD, 0)' : '';
  return { missing: `the scrape has no ${text}${hint}${unraised}`, absent: true };
}

export function restartedIn({ before, after }: Scrapes): Scrape | undefined {
  const startOf = (scrape: Scrape): number => Math.round(sumOf(scrape.exposition.samples.get(PROCESS_START) ?? []));
  return before.find(
    (earlier) =>
      !after.some(
        (later) =>
          later.source === earlier.source &&
          later.life === earlier.life &&
          Math.abs(startOf(later) - startOf(earlier)) <= 1,
      ),
  );
}

/** For each source. A series or a pod that is new at the end began at zero. */
export function increases(name: string, selector: Selector, { before, after }: Scrapes): Sample[][] | Missing {
  const lost = restartedIn({ before, after });
  if (lost)
    return { missing: `${lost.source} restarted or went away in the window, and took its count of ${name} with it` };
  const keyOf = (labels: Labels): string => JSON.stringify(Object.entries(labels).sort());
  const found: Sample[][] = [];
  for (const later of after) {
    const earlier = matching(
      name,
      selector,
      before.find(({ source }) => source === later.source),
    );
    const starts = new Map(earlier.map(({ labels, value }) => [keyOf(labels), value]));
    const grown = matching(name, selector, later).map(({ labels, value }) => {
      const key = keyOf(labels);
      const start = starts.get(key) ?? 0;
      starts.delete(key);
      return { labels, value: value - start };
    });
    if (starts.size > 0 || grown.some(({ value }) => value < 0)) {
      return { missing: `${name} was reset on ${later.source} in the window, so its increase is unknown` };
    }
    found.push(grown);
  }
  return found;
}

function histogram(selector: Selector, scrapes: Scrapes): Series | Missing {
  const buckets = increases(`${selector.metric}_bucket`, selector, scrapes);
  const sums = increases(`${selector.metric}_sum`, selector, scrapes);
  if (!Array.isArray(buckets)) return buckets;
  if (!Array.isArray(sums)) return sums;
  if (buckets.flat().some(({ labels }) => labels.le === undefined))
    return { missing: `the buckets of ${selector.text} have no le label; for its mean, divide its _sum by its _count` };
  const byBound = new Map<number, Sample[]>();
  for (const sample of buckets.flat()) {
    const bound = boundOf(sample.labels.le);
    if (!byBound.get(bound)?.push(sample)) byBound.set(bound, [sample]);
  }
  if (byBound.size === 0) return absent(selector, scrapes);
  if (!byBound.has(Number.POSITIVE_INFINITY) || new Set([...byBound.values()].map(({ length }) => length)).size > 1) {
    return { missing: `the buckets of ${selector.text} differ between its series, so they cannot be merged` };
  }
  const cumulative = [...byBound].map(([bound, samples]) => [bound, sumOf(samples)] as const).sort(([a], [b]) => a - b);
  const total = cumulative.at(-1)?.[1] ?? 0;
  if (total === 0) return { missing: `${selector.text} observed nothing in the window` };
  const allSums = sums.flat();
  return {
    ...spread(cumulative),
    isEstimated: true,
    bounds: cumulative.map(([bound]) => bound),
    exactMean: allSums.length > 0 ? sumOf(allSums) / total : undefined,
  };
}

/** Percentiles of the result agree with Prometheus's own, except that beyond the last bound there is none. */
function spread(cumulative: readonly (readonly [number, number])[]): Series {
  const values: number[] = [];
  const weights: number[] = [];
  for (const [index, [upper, upTo]] of cumulative.entries()) {
    const [lower, below] = cumulative[index - 1] ?? [Math.min(0, upper), 0];
    const inside = upTo - below;
    const steps = Math.min(inside, STEPS_PER_BUCKET);
    for (let step = 1; step <= steps; step++) {
      const reached = Math.round((inside * step) / steps);
      values.push(lower + ((upper - lower) * reached) / inside);
      weights.push(reached - Math.round((inside * (step - 1)) / steps));
    }
  }
  return { values: Float64Array.from(values), weights: Float64Array.from(weights) };
}
