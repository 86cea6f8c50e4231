import { SINGLE_MEASUREMENT, STOPPED } from '../results/rows';
import { nameOf, type Results, type Row } from '../results/schema';
import { listed } from '../words';
import { absoluteInterval, deltaCell, valueCells, verdictCell } from './cells';
import type { Block, ReportDocument, Section, Table } from './document';
import { headlineOf, nextStep } from './headline';
import { showSeconds, showValue } from './numbers';
import { isStaged, stageTables } from './stage-tables';

export function compose(results: Results): ReportDocument {
  const { error, warnings, variants, calibration } = results;
  const rows = results.rows.filter((row) => results.complete || row.rounds > 0);
  const barred = rows.filter(({ verdict }) => verdict !== null);
  const unbarred = rows.filter((row) => row.verdict === null && (calibration || !isStaged(row)));
  const staged = calibration ? [] : rows.filter(isStaged);
  const blocks: Block[] = [];
  if (error) blocks.push({ kind: 'paragraph', text: error.message });
  if (error?.output) blocks.push({ kind: 'code', text: error.output });
  if (warnings.length > 0) blocks.push({ kind: 'warnings', items: warnings.map(({ message }) => message) });
  if (barred.length > 0) blocks.push(verdictTable(barred, variants), ...(error ? [] : notesOn(barred)));
  else if (unbarred.length > 0)
    blocks.push(
      ...(calibration ? [calibrationTable(calibration), ...notesOn(unbarred)] : plainTable(unbarred, variants)),
    );
  blocks.push(
    ...stageTables(staged, variants),
    ...notesOn(staged.filter(({ verdict }) => verdict === null)),
    ...noteOnRecorded(rows),
  );
  blocks.push({ kind: 'paragraph', text: nextStep(results) });

  const sections: Section[] = [];
  if (barred.length > 0 && unbarred.length > 0)
    sections.push({ title: 'Metrics without a bar', blocks: plainTable(unbarred, variants) });
  if (rows.length > 0) sections.push({ title: 'Every round', blocks: everyRound(rows, variants) });
  if (results.rig.length > 0) sections.push({ title: 'The rig', blocks: rigOf(results) });
  return { headline: headlineOf(results), blocks, sections };
}

/** Names the pair where it is not the first column and the last. */
function titleOf(row: Row, variants: readonly string[]): string {
  const { baseline, candidate, total } = row;
  if (total) return `${nameOf(row)}, over all runs`;
  const isUsual = !baseline || !candidate || (baseline === variants[0] && candidate === variants.at(-1));
  return isUsual ? nameOf(row) : `${nameOf(row)} (${candidate} against ${baseline})`;
}

function noteOnRecorded(rows: readonly Row[]): Block[] {
  const recorded = [...new Set(rows.flatMap((row) => row.recorded ?? []))];
  const text = `Not measured: ${listed(recorded)}. Recorded values come from the config, so a delta against one also holds the difference between two machines.`;
  return recorded.length > 0 ? [{ kind: 'paragraph', text }] : [];
}

function verdictTable(rows: readonly Row[], variants: readonly string[]): Table {
  return {
    kind: 'table',
    head: ['Metric', 'Bar', ...variants, 'Delta', 'Verdict'],
    align: ['l', 'l', ...variants.map(() => 'r' as const), 'r', 'l'],
    rows: rows.map((row) => [
      titleOf(row, variants),
      `${row.barLabel ?? row.bar}${row.everyRun && !row.total && !row.barLabel?.startsWith('=') ? ' in every run' : ''}`,
      ...valueCells(row, variants),
      deltaCell(row),
      verdictCell(row),
    ]),
  };
}

function plainTable(rows: readonly Row[], variants: readonly string[]): Block[] {
  const table: Table = {
    kind: 'table',
    head: ['Metric', ...variants, 'Delta'],
    align: ['l', ...variants.map(() => 'r' as const), 'r'],
    rows: rows.map((row) => [titleOf(row, variants), ...valueCells(row, variants), deltaCell(row)]),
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

function everyRound(rows: readonly Row[], variants: readonly string[]): Block[] {
  const byMetric = new Map(rows.map((row) => [nameOf(row), row]));
  const asides = new Set(rows.flatMap((row) => (row.setAside ?? []).map((round) => `${round} ${nameOf(row)}`)));
  const lines = [...byMetric.values()].flatMap((row) =>
    variants
      .filter((variant) => row.samples[variant]?.length)
      .map((variant) => {
        const cells = (row.samples[variant] ?? []).map((sample, index) => {
          const shown = sample === null ? 'not captured' : showValue(sample, row.unit);
          return asides.has(`${index + 1} ${nameOf(row)}`) ? `${shown} †` : shown;
        });
        return [nameOf(row), variant, ...cells];
      }),
  );
  const count = lines.reduce((most, line) => Math.max(most, line.length - 2), 0);
  const numbers = Array.from({ length: count }, (_, index) => String(index + 1));
  const table: Table = {
    kind: 'table',
    head: ['Metric', 'Variant', ...numbers],
    align: ['l', 'l', ...numbers.map(() => 'r' as const)],
    rows: lines,
  };
  const notes = [
    ...(asides.size > 0
      ? ['† Set aside: from six rounds on, the highest and lowest sixth do not count in the estimate.']
      : []),
    ...rows
      .filter((row) => row.interval && row.rounds < count)
      .map((row) => `${nameOf(row)} was decided after round ${row.rounds}.`),
  ];
  return notes.length > 0 ? [table, { kind: 'list', items: notes }] : [table];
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
