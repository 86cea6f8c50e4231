import { type Results, type Row, STOPPED, worstFirst } from '../results/schema';
import { listed } from '../words';
import { explanationOf, stepsOf } from './bisection';
import { digestOf } from './digest';
import type { Block, ReportDocument, Section, Table } from './document';
import { everyRound } from './every-round';
import { fillTemplate, tablesPlacedBy } from './fill-template';
import { findingSections, findingsOf } from './findings';
import { gateShares } from './gate-shares';
import { headlineOf } from './headline';
import { nextStep } from './next-step';
import { showSeconds, showValue } from './numbers';
import { folded } from './parts';
import { axesOf, isStaged, pivotTable, stageTables } from './pivot';
import { notesOn, plainTable, verdictTable } from './tables';

const MOST_ROWS_AT_A_GLANCE = 16;

export function compose(results: Results): ReportDocument {
  const { error, warnings, calibration, complete, bisection, trend, tables = [], gatesAlone = [] } = results;
  // A release has its value in its own rows.
  const variants = results.variants.filter((variant) => !Object.hasOwn(results.commits?.releases ?? {}, variant));
  const all = results.rows.filter((row) => complete || row.rounds > 0);
  const rows = folded(all);
  const barred = rows.filter(({ verdict }) => verdict !== null);
  const unbarred = rows.filter((row) => row.verdict === null && (calibration || !isStaged(row)));
  const single = rows.filter(({ deltas }) => !deltas);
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
  const blocks: Block[] = bisection ? [{ kind: 'paragraph', text: explanationOf(bisection) }] : [];
  if (error) blocks.push({ kind: 'paragraph', text: error.message });
  if (error?.output) blocks.push({ kind: 'code', text: error.output });
  if (warnings.length > 0) blocks.push({ kind: 'warnings', items: warnings.map(({ message }) => message) });
  blocks.push(...(template === undefined ? main : fillTemplate(template, results, main)));
  blocks.push(...findingsOf({ ...results, variants }));
  if (trend) blocks.push({ kind: 'paragraph', text: trend });
  for (const pivot of tables.filter(({ title }) => !placed.includes(title)))
    blocks.push(
      ...pivotTable(pivot, all, variants).flatMap((table): Block[] => [{ kind: 'heading', text: pivot.title }, table]),
    );
  blocks.push(...gateShares(single, gatesAlone), ...noteOnRecorded(rows));
  blocks.push(...(bisection ? stepsOf(bisection) : [{ kind: 'paragraph', text: nextStep(results) } as const]));

  const sections: Section[] = [];
  if (!placed.includes(undefined)) sections.push({ title: 'The table', blocks: main });
  if (isLongSweep) sections.push({ title: 'Every cell', blocks: [verdictTable(barred, variants)] });
  if (barred.length > 0 && unbarred.length > 0)
    sections.push({ title: 'Metrics without a bar', blocks: plainTable(unbarred, variants) });
  const hidden = all.filter((row) => row.by && row.verdict);
  if (hidden.some((row) => !rows.includes(row)))
    sections.push({ title: 'Every row', blocks: [verdictTable(worstFirst(hidden), variants)] });
  const plain = all.filter((row) => row.by && !row.verdict);
  if (plain.some((row) => !rows.includes(row)))
    sections.push({ title: 'Every row without a verdict', blocks: plainTable(plain, variants).slice(0, 1) });
  if (single.length > 0) sections.push({ title: 'Every round', blocks: everyRound(single, results.variants) });
  if (results.rig.length > 0) sections.push({ title: 'The rig', blocks: rigOf(results) });
  if (results.advice) sections.push({ title: 'What to set', blocks: [{ kind: 'paragraph', text: results.advice }] });
  return { headline: headlineOf(results), blocks, findings: findingSections({ ...results, variants }), sections };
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

function noteOnRecorded(rows: readonly Row[]): Block[] {
  const recorded = [...new Set(rows.flatMap((row) => row.recorded ?? []))];
  const text = `Not measured: ${listed(recorded)}. Recorded values come from the config, so a delta against one also holds the difference between two machines.`;
  return recorded.length > 0 ? [{ kind: 'paragraph', text }] : [];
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
