import { groupsOf } from '../groups';
import { ALL_CONTAINERS, FEW_SAMPLES, NEW, type ProfileComparison, type Results, type Row } from '../results/schema';
import { listed } from '../words';
import { deltaCell, valueCells } from './cells';
import type { Block, Section, Table } from './document';
import { showDifference, showValue } from './numbers';
import { folded, isUnjudged, notesOnUnjudged, partOf } from './parts';
import { axesOf } from './pivot';

// What the gate found beside its bars: the endpoints and the costs that moved, and the functions behind that.

const MOST_LINES = 6;
const MOST_ROWS_IN_FULL = 300;
const COSTS: Record<string, string> = {
  cpu_per_request: 'CPU per request',
  peak_memory: 'Peak memory',
  response_bytes: 'The size of an answer',
};

export function findingsOf({ rows, endpoints = [], costs = [], profiles = [], variants, verdict }: Results): Block[] {
  if (verdict === 'error') return [];
  // A metric that is broken down by endpoint has said it all, unless it reads another time.
  const isCovered = rows.some(({ by, since }) => by === 'endpoint' && !since);
  const own = isCovered && unshownEndpoints(rows, endpoints).length === 0 ? [] : endpoints;
  // The cost of a new endpoint cannot be told from that of the others.
  const hasNew = endpoints.some(({ reason }) => reason === NEW);
  const items = [
    ...costLines(hasNew ? [] : costs).slice(0, MOST_LINES),
    ...profiles.slice(0, MOST_LINES).map((each) => explanationOf(each, profiles)),
  ];
  return [
    ...endpointBlocks(own, variants, rows),
    ...notesOnUnjudged([...rows, ...own.filter(({ reason }) => reason !== FEW_SAMPLES)]),
    ...[
      ...items,
      ...(profiles.some(({ frames }) => frames.length > 0) ? ['The flame graph is in report.html.'] : []),
    ].map((text): Block => ({ kind: 'paragraph', text })),
  ];
}

/** Those that surely got slower, while no row for them shows it. */
export function unshownEndpoints(rows: readonly Row[], endpoints: readonly Row[]): Row[] {
  const isShown = (endpoint: Row): boolean =>
    rows.some(
      (row) =>
        row.by === 'endpoint' &&
        partOf(row) === partOf(endpoint) &&
        (row.blocking || row.unit !== 'ms' || (row.delta ?? 0) > (endpoint.delta ?? 0) / 2),
    );
  return endpoints.filter((each) => each.moved && (each.delta ?? 0) > 0 && !isShown(each));
}

function endpointBlocks(endpoints: readonly Row[], variants: readonly string[], rows: readonly Row[]): Block[] {
  const compared = endpoints.filter((row) => !isUnjudged(row));
  const isOneEach =
    groupsOf(compared, (row) => JSON.stringify([row.metric, { ...row.cell, endpoint: '' }])).length === compared.length;
  // With one endpoint, a bar that blocks has already said that it moved.
  if (isOneEach && (axesOf(compared).length > 0 || rows.some(({ blocking }) => blocking))) return [];
  if (compared.some(({ moved }) => moved)) return [endpointTable(folded(compared).slice(0, 2 * MOST_LINES), variants)];
  const count = new Set(compared.filter(({ interval }) => interval).map(partOf)).size;
  return isOneEach || count < 2
    ? []
    : [{ kind: 'paragraph', text: `${count === 2 ? 'Neither' : 'None'} of the ${count} endpoints surely moved.` }];
}

function endpointTable(rows: readonly Row[], variants: readonly string[]): Table {
  const hasSeveral = new Set(rows.map(({ metric }) => metric)).size > 1;
  return changeTable(
    'Median latency',
    rows,
    variants,
    (row) => `${partOf(row)}${hasSeveral ? ` (${row.metric})` : ''}`,
  );
}

function changeTable(
  title: string,
  rows: readonly Row[],
  variants: readonly string[],
  nameOf: (row: Row) => string,
): Table {
  const axes = axesOf(rows);
  return {
    kind: 'table',
    head: [title, ...axes, ...variants, 'Delta'],
    align: ['l', ...axes.map(() => 'l' as const), ...variants.map(() => 'r' as const), 'r'],
    rows: rows.map((row) => [
      nameOf(row),
      ...axes.map((axis) => row.cell[axis] ?? ''),
      ...valueCells(row, variants),
      isUnjudged(row) ? (row.reason ?? '') : deltaCell(row),
    ]),
    changes: rows,
  };
}

function costName(row: Row, all: readonly Row[]): string {
  const [benchmark, field = ''] = row.metric.split('.');
  const hasSeveral = all.some(({ metric }) => !metric.startsWith(`${benchmark}.`));
  return `${COSTS[field] ?? field}${partOf(row) === ALL_CONTAINERS ? '' : ` of ${partOf(row)}`}${hasSeveral ? ` in ${benchmark}` : ''}`;
}

/** If the total moved, its containers are in its line. */
function costLines(costs: readonly Row[]): string[] {
  const moved = costs.filter((row) => row.moved);
  const costOf = (row: Row): string => JSON.stringify([row.metric, { ...row.cell, container: '' }]);
  const totals = new Set(moved.filter((row) => partOf(row) === ALL_CONTAINERS).map(costOf));
  return groupsOf(moved, (row) => costOf(row) + (totals.has(costOf(row)) ? '' : partOf(row))).map(
    ([first, ...others]) => {
      const span = ({ values, baseline, candidate, unit }: Row): string =>
        `from ${[baseline, candidate].map((side) => showValue(values[side ?? ''] ?? Number.NaN, unit)).join(' to ')}`;
      const place = axesOf([first])
        .map((axis) => `${axis}=${first.cell[axis]}`)
        .join(', ');
      const parts = others.slice(0, 3).map((row) => `${partOf(row)} ${span(row)}`);
      return `${costName(first, costs)} ${(first.delta ?? 0) > 0 ? 'rose' : 'fell'} ${span(first)}${place && ` at ${place}`}${parts.length > 0 ? `: ${listed(parts)}` : ''}.`;
    },
  );
}

export function titleOfProfile({ benchmark, cell }: ProfileComparison): string {
  return [benchmark, ...Object.values(cell)].join(', ');
}

export function explanationOf(profile: ProfileComparison, all: readonly ProfileComparison[]): string {
  const { failure, functions, unit, per, isWaiting } = profile;
  const subject = all.length > 1 ? `profile of ${titleOfProfile(profile)}` : 'profile';
  if (failure) return `There is no ${subject}: ${failure}. That does not affect the verdict.`;
  const named = functions.map(({ name, file, line, caller, added }) => {
    const place = file ? `${file}${line ? `:${line}` : ''}, ` : '';
    return `${name} (${place}${showDifference(added, unit)} a ${per}${caller ? `, called from ${caller}` : ''})`;
  });
  const found =
    named.length > 0
      ? `The ${subject} shows more CPU time in ${listed(named)}.`
      : `In the ${subject}, no function rose by more than sampling noise.`;
  const waiting = isWaiting
    ? ' Most of the added time is not CPU time, so the system is waiting, as for a lock, a disk or another service.'
    : '';
  return `${found}${waiting}`;
}

/** Every endpoint and every cost, moved or not. */
export function findingSections({ endpoints = [], costs = [], variants }: Results): Section[] {
  const ranked = (rows: readonly Row[]): Row[] =>
    rows
      .toSorted(
        (left, right) =>
          Number(right.moved ?? 0) - Number(left.moved ?? 0) || Number(isUnjudged(left)) - Number(isUnjudged(right)),
      )
      .slice(0, MOST_ROWS_IN_FULL);
  return [
    ...(endpoints.length > 0 ? [{ title: 'Endpoints', blocks: [endpointTable(ranked(endpoints), variants)] }] : []),
    ...(costs.length > 0
      ? [
          {
            title: 'Cost',
            blocks: [changeTable('Cost', costs.slice(0, MOST_ROWS_IN_FULL), variants, (row) => costName(row, costs))],
          },
        ]
      : []),
  ];
}
