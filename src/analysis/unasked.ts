import { ENDPOINT } from '../measure/breakdown';
import { COST_FIELDS, type Cost, costField } from '../measure/cost';
import { isMissing, isSeries } from '../measure/fields';
import type { CellRecord, LoadReport, PartReading } from '../measure/observations';
import { ALL_CONTAINERS, type Row } from '../results/schema';
import type { Metric } from './metric';
import { rowsByPart } from './parts';

// What is compared in every gate, with no config and no bar.

type PartsOf = (load: LoadReport) => ReadonlyMap<string, PartReading> | undefined;

/** Linux counts a process's CPU time in steps of 10 ms. */
const LEAST_CPU_MS = 200;

/** Each endpoint's median latency. A row's metric is the benchmark. */
export function endpointRows(record: CellRecord, sides: readonly string[]): Row[] {
  return benchmarksOf(record).flatMap((benchmark) =>
    rowsFor(record, sides, benchmark, { label: benchmark, by: ENDPOINT, unit: 'ms' }, ({ endpoints }) => endpoints),
  );
}

/** A row's metric is the field, such as `warm.peak_memory`. */
export function costRows(record: CellRecord, sides: readonly string[]): Row[] {
  return benchmarksOf(record).flatMap((benchmark) =>
    [...COST_FIELDS].flatMap(([field, { unit = '' }]) => {
      const about = { label: `${benchmark}.${field}`, by: 'container', unit };
      return rowsFor(record, sides, benchmark, about, ({ cost }) => cost && byContainer(cost, field))
        .filter(({ reason }) => !reason)
        .map((row) => ({ ...row, moved: isCoarse(record, benchmark, field, row) ? undefined : row.moved }));
    }),
  );
}

function byContainer(cost: Cost, field: string): Map<string, PartReading> {
  const names = 'missing' in cost.use || cost.use.size < 2 || field === 'response_bytes' ? [] : [...cost.use.keys()];
  const entries = [undefined, ...(cost.requests > 0 ? names : [])].flatMap((container): [string, PartReading][] => {
    const reading = costField(cost, field, container);
    const isLacking = cost.requests === 0 || isMissing(reading) || isSeries(reading);
    return isLacking ? [] : [[container ?? ALL_CONTAINERS, { reading, details: [] }]];
  });
  return new Map(entries);
}

function isCoarse({ observations }: CellRecord, benchmark: string, field: string, { values }: Row): boolean {
  const requests = observations.at(-1)?.loads.get(benchmark)?.cost?.requests ?? 0;
  return field === 'cpu_per_request' && Object.values(values).every((ms) => (ms ?? 0) * requests < LEAST_CPU_MS);
}

function benchmarksOf({ observations }: CellRecord): string[] {
  return [...new Set(observations.flatMap(({ loads }) => [...loads.keys()]))];
}

function rowsFor(
  { observations, rounds, labels: cell }: CellRecord,
  sides: readonly string[],
  benchmark: string,
  about: Pick<Metric, 'label' | 'by' | 'unit'>,
  partsOf: PartsOf,
): Row[] {
  const samples = observations.flatMap(({ variant, round, labels, loads }) => {
    const load = Object.keys(labels).length === 0 && round <= rounds ? loads.get(benchmark) : undefined;
    const parts = load && partsOf(load);
    return parts ? [{ variant, round, parts, reading: { missing: '' }, details: [] }] : [];
  });
  const variants = sides.filter((side) => samples.some(({ variant }) => variant === side));
  const [baseline = '', candidate = ''] = [variants[0], variants.at(-1)];
  if (baseline === candidate) return [];
  const metric: Metric = {
    ...{ labels: {}, formula: { kind: 'number', value: 0 }, text: '', factor: 1, details: [], bars: [] },
    ...{ isAssumedShare: false, isOnce: false, isTotal: false, recorded: new Map(), deltaStyle: 'percent' },
    ...{ ...about, better: 'lower', variants, baseline, candidate, judged: [candidate] },
  };
  const taken = Math.max(...samples.map(({ round }) => round));
  const rule = { minRounds: taken, maxRounds: taken, bars: 1, onInconclusive: 'auto' } as const;
  const { rows } = rowsByPart(metric, sides, { samples, rounds: taken }, rule);
  return rows.flatMap((row) => (row.by ? { ...row, cell: { ...cell, ...row.cell } } : []));
}
