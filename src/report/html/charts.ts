import { firstOfEach, groupsOf } from '../../groups';
import type { Point } from '../../measure/sketch';
import { type Figure, nameOf, type Results, type Row, worstFirst } from '../../results/schema';
import { plural } from '../../words';
import { element, type Markup } from '../markup';
import { showSeconds } from '../numbers';
import { folded } from '../parts';
import { axesOf } from '../pivot';
import { canvas, card, label, WIDTH } from './canvas';
import { intervalChart } from './interval-chart';
import { type Line, lineChart } from './line-chart';

const MOST_CHARTS_A_SECTION = 60;
const PERCENTILE_TICKS = [50, 90, 99, 99.9];

/** Each kind of chart that the results have data for, under its heading. */
export function chartSections(results: Results): Markup[] {
  const { variants, figures = [], phases } = results;
  const shown = folded(results.rows).filter(({ deltas }) => !deltas);
  const rows = worstFirst(shown);
  const distinct = firstOfEach(rows, nameOf).filter(({ total }) => !total);
  const linesOf = (pointsOf: (variant: string) => Point[]): Line[] =>
    variants.map((name, style) => ({ name, style, points: pointsOf(name) }));
  // A chart for each combination of the other axes already shows every cell.
  const lengthOf = (axis: string): number => new Set(rows.map(({ cell }) => cell[axis])).size;
  const [longestAxis = ''] = axesOf(results.rows).sort((left, right) => lengthOf(right) - lengthOf(left));
  const drawCurve = (curve: Curve): Markup[] => curveChart(curve, linesOf);
  const ofKind = (kind: Figure['kind']): Figure[] => figures.filter((figure) => figure.kind === kind);
  const titleOf = ({ name, cell }: Figure): string => nameOf({ metric: name, cell });
  return [
    ...section('The sweep', '', curvesAlong(longestAxis, shown), drawCurve),
    ...section(
      'Each interval against its bar',
      'The dot is the estimate, and the hatched side fails. An interval that crosses the bar decides nothing.',
      rows.filter(({ verdict }) => verdict),
      intervalChart,
    ),
    ...section('Latency distributions', "Each percentile's median over the rounds.", ofKind('distribution'), (figure) =>
      lineChart({
        title: titleOf(figure),
        xName: 'Percentile',
        unit: figure.unit,
        ticks: PERCENTILE_TICKS.map((percent) => [tailOf(percent), `p${percent}`]),
        lines: linesOf((variant) => (figure.points[variant] ?? []).map(([percent, value]) => [tailOf(percent), value])),
      }),
    ),
    ...section('Soaks and trends', 'The samples of the first measured round, in order.', ofKind('trace'), (figure) =>
      lineChart({
        title: titleOf(figure),
        xName: 'Sample',
        unit: figure.unit,
        lines: linesOf((variant) => figure.points[variant] ?? []),
      }),
    ),
    ...section('Stages', '', curvesAlong('stage', results.rows), drawCurve),
    ...section(
      'The rounds in time order',
      'Lines that move together show the machine, not the change.',
      distinct,
      (row) =>
        lineChart({
          title: nameOf(row),
          xName: 'Round',
          unit: row.unit,
          lines: linesOf((variant) => (row.samples[variant] ?? []).map((value, at) => [at + 1, value ?? Number.NaN])),
        }),
    ),
    ...section(
      'Where the time went',
      '',
      [phases.filter(({ ms }) => ms >= 50).sort((left, right) => right.ms - left.ms)],
      timeChart,
    ),
  ];
}

function section<T>(title: string, hint: string, subjects: readonly T[], draw: (subject: T) => Markup[]): Markup[] {
  const charts = subjects.slice(0, MOST_CHARTS_A_SECTION).flatMap(draw);
  if (charts.length === 0) return [];
  const more = subjects.length - MOST_CHARTS_A_SECTION;
  const text = `${hint}${more > 0 ? ` Left out: ${plural(more, 'more chart')}.` : ''}`;
  return [
    element(
      'section',
      {},
      element('h3', {}, title),
      element('p', { class: 'hint' }, text),
      element('div', { class: 'charts' }, charts),
    ),
  ];
}

/** Gives each further nine as much room as the one before. */
function tailOf(percent: number): number {
  return -Math.log10(1 - percent / 100);
}

/** The rows of one metric that differ along one axis alone. */
interface Curve {
  readonly title: string;
  readonly axis: string;
  readonly rows: readonly Row[];
}

function curvesAlong(axis: string, rows: readonly Row[]): Curve[] {
  const titleOf = ({ metric, cell: { [axis]: _, ...cell } }: Row): string => nameOf({ metric, cell });
  const placed = firstOfEach(rows, nameOf).filter(({ cell }) => cell[axis] !== undefined);
  return groupsOf(placed, titleOf)
    .filter((same) => same.length > 1)
    .map((same) => ({ title: titleOf(same[0]), axis, rows: same }));
}

function curveChart({ title, axis, rows }: Curve, linesOf: (of: (variant: string) => Point[]) => Line[]): Markup[] {
  return lineChart({
    title,
    xName: axis === 'stage' ? 'Stage' : axis,
    unit: rows[0]?.unit ?? null,
    ticks: rows.map(({ cell }, at) => [at, cell[axis] ?? '']),
    lines: linesOf((variant) => rows.map(({ values }, at) => [at, values[variant] ?? Number.NaN])),
  });
}

function timeChart(phases: Results['phases']): Markup[] {
  if (phases.length === 0) return [];
  const [left, lineHeight] = [116, 20];
  const longest = phases.reduce((most, { ms }) => Math.max(most, ms), 0);
  const bars = phases.map(({ name, ms }, index) => {
    const [y, width] = [index * lineHeight + 6, Math.max(1, ((WIDTH - left - 56) * ms) / longest)];
    return [
      label(left - 6, y + 10, name, 'end'),
      element('rect', { class: 'mark s1', x: left, y, width, height: 12 }),
      label(left + width + 6, y + 10, showSeconds(ms), 'start'),
    ];
  });
  const total = `${showSeconds(phases.reduce((sum, { ms }) => sum + ms, 0))} in all`;
  return [card(total, '', canvas(phases.length * lineHeight + 6, 'The time of each phase', bars))];
}
