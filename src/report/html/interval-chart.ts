import { scaleLinear } from 'd3-scale';
import { nameOf, type Row } from '../../results/schema';
import { absoluteInterval, barCell, deltaCell, valueCell, verdictCell } from '../cells';
import { element, type Markup } from '../markup';
import { showChange, showDifference, showValue } from '../numbers';
import { canvas, card, extentOf, label, rule, WIDTH } from './canvas';

const [TOP, MIDDLE, BOTTOM, HEIGHT, MARGIN] = [16, 34, 52, 70, 6];
const HATCH_STEP = 7;

/** A row's estimate and interval against its bar. Empty where there is no number on the bar's own scale. */
export function intervalChart(row: Row): Markup[] {
  const { limits, interval, scale } = row;
  const estimate = estimateOf(row);
  if (!limits || limits.scale !== scale || typeof estimate !== 'number' || row.verdict === 'error') return [];
  // An end that is far away runs off the chart, so that the one near the bar can be seen.
  const [least, most] = extentOf([0, estimate, ...limits.at]);
  const ends = (interval ?? []).filter((end) => Math.abs(end - estimate) <= 3 * (most - least));
  const [low, high] = extentOf([least, most, ...ends]);
  const room = (high - low) * 0.18;
  const x = scaleLinear([low - room, high + room], [MARGIN, WIDTH - MARGIN]).clamp(true);
  const show = (value: number): string => {
    if (scale === 'relative') return `${showChange(value).replace(/\.0$/, '')}%`;
    return scale === 'difference' ? showDifference(value, row.unit) : showValue(value, row.unit);
  };
  const found = scale === 'absolute' ? valueCell(row, subjectOf(row)) : deltaCell(row);
  const within = absoluteInterval(row);
  const note = `${verdictCell(row)}: ${found}${within ? ` (${within})` : ''}`;
  const ticks = x.ticks(4).filter((tick) => Math.abs(x(tick) - WIDTH / 2) < WIDTH / 2 - 24);
  const barMiddle = limits.at.reduce((total, at) => total + x(at), 0) / limits.at.length;
  const halfLabel = Math.min(WIDTH / 2, Math.max(70, 3.6 * barCell(row).length));
  const drawing = canvas(
    HEIGHT,
    `${note}, against the bar ${barCell(row)}`,
    ticks.map((tick) => [
      rule('grid', [x(tick), BOTTOM], [x(tick), BOTTOM + 4]),
      label(x(tick), HEIGHT - 3, show(tick)),
    ]),
    rule('grid', [MARGIN, BOTTOM], [WIDTH - MARGIN, BOTTOM]),
    scale !== 'absolute' && rule('zero', [x(0), TOP], [x(0), BOTTOM]),
    limits.at.map((at, index) => {
      const side = limits.sides?.[index];
      return [
        side && hatching(x(at), side === 1 ? WIDTH - MARGIN : MARGIN),
        rule('limit', [x(at), TOP - 2], [x(at), BOTTOM]),
      ];
    }),
    label(Math.min(Math.max(barMiddle, halfLabel), WIDTH - halfLabel), 10, barCell(row), 'middle', 'strong'),
    ends.map((end) => rule('whisker', [x(end), MIDDLE - 6], [x(end), MIDDLE + 6])),
    interval ? rule('whisker', [x(interval[0]), MIDDLE], [x(interval[1]), MIDDLE]) : undefined,
    element('circle', { class: 'estimate', cx: x(estimate), cy: MIDDLE, r: 4 }),
  );
  return [card(nameOf(row), note, drawing)];
}

function subjectOf({ judged, candidate }: Row): string {
  return judged ?? candidate ?? '';
}

function estimateOf(row: Row): number | null | undefined {
  const { scale, delta, values, baseline, candidate } = row;
  if (scale !== 'difference') return scale === 'relative' ? delta : values[subjectOf(row)];
  const [from, to] = [values[baseline ?? ''], values[candidate ?? '']];
  return typeof from === 'number' && typeof to === 'number' ? to - from : null;
}

/** A nested svg clips the strokes to the failing side. */
function hatching(from: number, to: number): Markup {
  const [width, height] = [Math.abs(to - from), BOTTOM - TOP];
  const strokes = Array.from(
    { length: Math.ceil((width + height) / HATCH_STEP) },
    (_, index) => `M${index * HATCH_STEP} 0l${-height} ${height}`,
  );
  return element(
    'svg',
    { x: Math.min(from, to), y: TOP, width, height, style: `width:${width.toFixed(1)}px` },
    element('path', { class: 'hatch', d: strokes.join('') }),
  );
}
