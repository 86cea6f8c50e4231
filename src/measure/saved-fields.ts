import { type Breakdown, ENDPOINT, NAME, type Part } from './breakdown';
import { tellsOfFailure } from './field-names';
import { type Field, type Fields, isMissing, isSeries, type Missing, type Reading } from './fields';
import { seriesFunction, summarise } from './functions';
import { requestFieldMeaning } from './requests';
import { count, mean, percentiles, type Series, seriesOf, sum } from './series';

// What is kept of a load so that other formulas can be worked out later.

type SavedSeries = Omit<Series, 'values' | 'weights'> & { readonly values: number[]; readonly weights?: number[] };
type SavedPart = Omit<Part, 'fields'> & { readonly fields: ReadonlyMap<string, Reading | SavedSeries> };

export interface SavedFields extends SavedPart {
  readonly parts: ReadonlyMap<string, ReadonlyMap<string, SavedPart> | Missing>;
}

const MOST_NAMES = 200;
/** A longer series is cut down to its percentiles. One that a formula reads whole may be longer. */
const MOST_SAMPLES = { wanted: 20_000, others: 100 };
const PERCENTS = [...Array.from({ length: 100 }, (_, index) => index), 99.5, 99.9, 99.95, 99.99, 100];
const LATENCY = 'latency';

export function saveFields(
  { fields, breakdown }: { readonly fields: Fields; readonly breakdown?: Breakdown },
  names: readonly string[],
  wanted: readonly string[],
  by: readonly string[],
): SavedFields {
  // Each percentile would sort the samples again.
  const others = names.filter((name) => !/^p\d/.test(name) || !isSeries(fields(LATENCY))).slice(0, MOST_NAMES);
  const save = (read: Fields): SavedPart['fields'] =>
    new Map(
      [...new Set([...wanted, ...others])].flatMap((name): [string, Reading | SavedSeries][] => {
        const [field, isWanted] = [read(name), wanted.includes(name)];
        if (isSeries(field)) return [[name, saveSeries(field, MOST_SAMPLES[isWanted ? 'wanted' : 'others'])]];
        return isWanted || !isMissing(field) ? [[name, field]] : [];
      }),
    );
  const parts = [...new Set([ENDPOINT, NAME, ...by])].flatMap(
    (dimension): [string, Map<string, SavedPart> | Missing][] => {
      const all = breakdown?.(dimension);
      if (!all || 'missing' in all) return all && by.includes(dimension) ? [[dimension, all]] : [];
      return [[dimension, new Map([...all].map(([name, part]) => [name, { ...part, fields: save(part.fields) }]))]];
    },
  );
  return { fields: save(fields), parts: new Map(parts) };
}

/** At each of the percents that it keeps, it gives what the whole series would. */
function saveSeries(series: Series, most: number): SavedSeries {
  const { values, weights } = series;
  if (values.length <= most || series.isEstimated)
    return { ...series, values: [...values], weights: weights && [...weights] };
  const ranks = PERCENTS.map((percent) => Math.max(1, Math.ceil((percent / 100) * count(series) * (1 - 1e-12))));
  return {
    values: percentiles(series, PERCENTS),
    weights: ranks.map((rank, index) => rank - (ranks[index - 1] ?? 0)),
    exactMean: mean(series),
    isEstimated: true,
  };
}

export function restoreFields(saved: SavedFields): { fields: Fields; breakdown: Breakdown } {
  return {
    fields: fieldsOf(saved),
    breakdown(by) {
      const parts = saved.parts.get(by) ?? notSaved(`"by: ${by}"`);
      if ('missing' in parts) return parts;
      return new Map([...parts].map(([name, part]) => [name, { ...part, fields: fieldsOf(part) }]));
    },
  };
}

/** The amounts in a program's own fields whose names tell of failures. */
export function savedFailures(saved: SavedFields): [string, number][] {
  const names = [...saved.fields.keys()].filter((name) => tellsOfFailure(name) && !requestFieldMeaning(name));
  return names.flatMap((name): [string, number][] => {
    const field = fieldsOf(saved)(name);
    return isMissing(field) ? [] : [[name, isSeries(field) ? sum(field) : field.value]];
  });
}

function fieldsOf({ fields }: SavedPart): Fields {
  const read = (name: string): Field | undefined => {
    const field = fields.get(name);
    if (!field || !('values' in field)) return field;
    return { ...field, ...seriesOf(field.values), weights: field.weights && Float64Array.from(field.weights) };
  };
  return (name) => {
    const [latency, summary] = [read(LATENCY), /^(median|p\d.*)$/.test(name) ? seriesFunction(name) : undefined];
    return (
      read(name) ??
      (summary && latency && isSeries(latency) ? summarise(name, summary, latency) : notSaved(`"${name}"`))
    );
  };
}

/** It is never absent, since or() must not stand in for what was merely not looked for. */
function notSaved(what: string): Missing {
  return { missing: `the run did not save ${what}; run again with a metric that uses it` };
}
