import { nameOf, type Results, type Row, SINGLE_MEASUREMENT, STOPPED, worstFirst } from '../results/schema';
import { listed } from '../words';
import { absoluteInterval, barCell, deltaCell, valueCells, verdictCell } from './cells';
import { digestOf } from './digest';
import type { Block, ReportDocument, Section, Table } from './document';
import { everyRound } from './every-round';
import { fillTemplate, tablesPlacedBy } from './fill-template';
import { gateShares } from './gate-shares';
import { headlineOf, nextStep } from './headline';
import { showSeconds, showValue } from './numbers';
import { axesOf, isStaged, pivotTable, stageTables } from './pivot';

const MOST_ROWS_AT_A_GLANCE = 16;

export function compose(results: Results): ReportDocument {
  const { error, warnings, variants, calibration, complete, tables = [], gatesAlone = [] } = results;
  const rows = results.rows.filter((row) => complete || row.rounds > 0);
  const barred = rows.filter(({ verdict }) => verdict !== null);
  const unbarred = rows.filter((row) => row.verdict === null && (calibration || !isStaged(row)));
  const staged = calibration ? [] : rows.filter(isStaged);
  const main: Block[] = [];
  const isLongSweep = barred.length > MOST_ROWS_AT_A_GLANCE && axesOf(barred).length > 0;
  if (barred.length > 0)
    main.push(
      ...(isLongSweep ? atAGlance(barred, variants) : [verdictTable(barred, variants)]),
      ...(error && !complete ? [] : notesOn(barred)),
    );
  else if (unbarred.length > 0)
    main.push(
      ...(calibration ? [calibrationTable(calibration), ...notesOn(unbarred)] : plainTable(unbarred, variants)),
    );
  main.push(...stageTables(staged, variants), ...notesOn(staged.filter(({ verdict }) => verdict === null)));

  // Prose that was written for numbers would mislead without them.
  const template = results.verdict === 'error' ? undefined : results.template;
  const placed = template === undefined ? [undefined] : tablesPlacedBy(template);
  const blocks: Block[] = [];
  if (error) blocks.push({ kind: 'paragraph', text: error.message });
  if (error?.output) blocks.push({ kind: 'code', text: error.output });
  if (warnings.length > 0) blocks.push({ kind: 'warnings', items: warnings.map(({ message }) => message) });
  blocks.push(...(template === undefined ? main : fillTemplate(template, results, main)));
  for (const pivot of tables.filter(({ title }) => !placed.includes(title)))
    blocks.push(
      ...pivotTable(pivot, rows, variants).flatMap((table): Block[] => [{ kind: 'heading', text: pivot.title }, table]),
    );
  blocks.push(...gateShares(rows, gatesAlone), ...noteOnRecorded(rows), { kind: 'paragraph', text: nextStep(results) });

  const sections: Section[] = [];
  if (!placed.includes(undefined)) sections.push({ title: 'The table', blocks: main });
  if (isLongSweep) sections.push({ title: 'Every cell', blocks: [verdictTable(barred, variants)] });
  if (barred.length > 0 && unbarred.length > 0)
    sections.push({ title: 'Metrics without a bar', blocks: plainTable(unbarred, variants) });
  if (rows.length > 0) sections.push({ title: 'Every round', blocks: everyRound(rows, variants) });
  if (results.rig.length > 0) sections.push({ title: 'The rig', blocks: rigOf(results) });
  return { headline: headlineOf(results), blocks, sections };
}

/** A line for each bar, and then the cells that need a look. */
function atAGlance(barred: readonly Row[], variants: readonly string[]): Block[] {
  const rows = worstFirst(barred);
  const open = rows.filter(({ verdict, reason }) => verdict !== 'pass' && reason !== STOPPED);
  const shown = open.slice(0, MOST_ROWS_AT_A_GLANCE);
  const heading = shown.length < open.length ? `The first ${shown.length} that did not clear` : 'Not cleared';
  return [
    digestOf(rows),
    ...(open.length > 0 ? [{ kind: 'heading', text: heading } as const, verdictTable(shown, variants)] : []),
  ];
}

/** The metric, with the pair where it is not the first column and the last, and then its place along each axis. */
function titlesOf(row: Row, variants: readonly string[], axes: readonly string[]): string[] {
  const { metric, cell, baseline, candidate, total } = row;
  const isUsual = !baseline || !candidate || (baseline === variants[0] && candidate === variants.at(-1));
  const stage = cell.stage === undefined ? '' : ` (${cell.stage})`;
  const scope = total ? ', over all runs' : isUsual ? '' : ` (${candidate} against ${baseline})`;
  return [metric + stage + scope, ...axes.map((axis) => cell[axis] ?? '')];
}

function noteOnRecorded(rows: readonly Row[]): Block[] {
  const recorded = [...new Set(rows.flatMap((row) => row.recorded ?? []))];
  const text = `Not measured: ${listed(recorded)}. Recorded values come from the config, so a delta against one also holds the difference between two machines.`;
  return recorded.length > 0 ? [{ kind: 'paragraph', text }] : [];
}

function verdictTable(rows: readonly Row[], variants: readonly string[]): Table {
  const axes = axesOf(rows);
  return {
    kind: 'table',
    hasVerdicts: true,
    head: ['Metric', ...axes, 'Bar', ...variants, 'Delta', 'Verdict'],
    align: ['l', ...axes.map(() => 'l' as const), 'l', ...variants.map(() => 'r' as const), 'r', 'l'],
    rows: rows.map((row) => [
      ...titlesOf(row, variants, axes),
      barCell(row),
      ...valueCells(row, variants),
      deltaCell(row),
      verdictCell(row),
    ]),
  };
}

function plainTable(rows: readonly Row[], variants: readonly string[]): Block[] {
  const axes = axesOf(rows);
  const table: Table = {
    kind: 'table',
    head: ['Metric', ...axes, ...variants, 'Delta'],
    align: ['l', ...axes.map(() => 'l' as const), ...variants.map(() => 'r' as const), 'r'],
    rows: rows.map((row) => [...titlesOf(row, variants, axes), ...valueCells(row, variants), deltaCell(row)]),
  };
  return [table, ...notesOn(rows)];
}

function calibrationTable(calibration: NonNullable<Results['calibration']>): Table {
  const share = (value: number | null): string => (value === null ? 'n/a' : showValue(value, '%'));
  return {
    kind: 'table',
    head: ['Metric', 'Noise of a round', 'Smallest change it can show'],
    align: ['l', 'r', 'r'],
    rows: calibration.map(({ metric, noise, smallestChange }) => [metric, share(noise), share(smallestChange)]),
  };
}

/** Each reason once, with all the metrics that share it. */
function notesOn(rows: readonly Row[]): Block[] {
  const byReason = new Map<string, Set<string>>();
  for (const row of rows) {
    const reason = row.reason ?? Object.values(row.missing ?? {})[0];
    if (!reason || reason === STOPPED || reason === SINGLE_MEASUREMENT) continue;
    const interval = row.verdict === 'inconclusive' && absoluteInterval(row);
    const text = interval ? `it lies within ${interval}; ${reason}` : reason;
    byReason.set(text, (byReason.get(text) ?? new Set()).add(nameOf(row)));
  }
  const items = [...byReason].map(([reason, metrics]) => `${listed([...metrics])}: ${reason}.`);
  return items.length > 0 ? [{ kind: 'list', items }] : [];
}

function rigOf({ rig, phases, command }: Results): Block[] {
  const total = phases.reduce((sum, { ms }) => sum + ms, 0);
  const spent = phases.filter(({ ms }) => ms >= 50).map(({ name, ms }) => `${name} ${showSeconds(ms)}`);
  const items = [
    ...rig.map(([name, text]) => `${name}: ${text}`),
    ...(spent.length > 0 ? [`Time: ${showSeconds(total)} (${spent.join(', ')})`] : []),
  ];
  return [
    { kind: 'list', items },
    ...(command
      ? [{ kind: 'paragraph', text: 'To repeat it:' } as const, { kind: 'code', text: command } as const]
      : []),
  ];
}
