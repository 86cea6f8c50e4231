import { scaleLinear, scaleLog } from 'd3-scale';
import type { Point } from '../../measure/sketch';
import { element, type Markup } from '../markup';
import { showValue } from '../numbers';
import { canvas, card, extentOf, label, rule, WIDTH } from './canvas';

export interface Line {
  readonly name: string;
  /** Picks its colour, dash and marker. */
  readonly style: number;
  /** A y of NaN is a gap. */
  readonly points: readonly Point[];
}

export interface LineChart {
  readonly title: string;
  readonly xName: string;
  readonly unit: string | null;
  /** Without them, round numbers. */
  readonly ticks?: readonly (readonly [x: number, text: string])[];
  readonly lines: readonly Line[];
  /** An interval at each x, drawn behind the lines. */
  readonly band?: readonly (readonly [x: number, low: number, high: number])[];
  /** Upright lines, each with its CSS class. */
  readonly marks?: readonly { readonly at: number; readonly style: string }[];
}

const [TOP, BOTTOM, HEIGHT, RIGHT] = [8, 146, 178, WIDTH - 22];
const CHARACTER_WIDTH = 6.4;
const MOST_MARKERS = 30;
const MOST_TICKS = 8;
/** Beyond this ratio the lower line would lie flat on the axis. */
const WIDEST_LINEAR_RANGE = 40;
const DASHES = ['6 4', undefined, '16 3', '10 3 2 3', '2 2', '12 3 2 3 2 3'];
const MARKERS = [
  'm-3 -3h6v6h-6z',
  'm-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0 -7 0',
  'm0 -4.5l4.5 8h-9z',
  'm0 -4.5l4.5 4.5l-4.5 4.5l-4.5 -4.5z',
  'm0 4.5l4.5 -8h-9z',
  'm-1.5 -4.5h3v9h-3z',
];

/** Empty unless there are points at two places along it. */
export function lineChart({ title, xName, unit, ticks, lines: all, band = [], marks = [] }: LineChart): Markup[] {
  const known = ({ points }: Line): Point[] => points.filter(([, y]) => Number.isFinite(y));
  const lines = all.filter((line) => known(line).length > 0);
  if (new Set(lines.flatMap(known).map(([at]) => at)).size < 2) return [];
  const ys = [...lines.flatMap(known).map(([, y]) => y), ...band.flatMap(([, ...ends]) => ends)].filter(
    Number.isFinite,
  );
  const [least, most] = extentOf(ys);
  const isLog = band.length === 0 && least > 0 && most / least > WIDEST_LINEAR_RANGE;
  const y = (isLog ? scaleLog([least, most], [BOTTOM, TOP]) : scaleLinear(extentOf([0, ...ys]), [BOTTOM, TOP])).nice(4);
  const levels = y
    .ticks(4)
    .filter((tick) => band.length === 0 || tick >= -1)
    .filter((tick) => !isLog || Math.abs(Math.log10(tick) - Math.round(Math.log10(tick))) < 1e-9);
  const left = 8 + CHARACTER_WIDTH * Math.max(3, ...levels.map((level) => showValue(level, unit).length));
  const x = scaleLinear(extentOf(lines.flatMap(({ points }) => points.map(([at]) => at))), [left + 12, RIGHT]);
  const along = (
    ticks ??
    x
      .ticks(5)
      .filter(Number.isInteger)
      .map((at) => [at, showValue(at, '')] as const)
  ).filter(([at], index, { length }) => index % Math.ceil(length / MOST_TICKS) === 0 && x(at) > left && x(at) < WIDTH);
  const longestTick = Math.floor((RIGHT - left) / Math.max(1, along.length - 1) / CHARACTER_WIDTH);
  const outline = [...band.map(([at, low]) => [at, low]), ...band.toReversed().map(([at, , high]) => [at, high])];
  const drawing = canvas(
    HEIGHT,
    `${title}, by ${xName}`,
    levels.map((level) => [
      rule('grid', [left, y(level)], [WIDTH, y(level)]),
      label(left - 4, y(level) + 4, showValue(level, unit), 'end'),
    ]),
    along.map(([at, text]) => {
      const shown = text.length > longestTick ? `${text.slice(0, longestTick - 1)}…` : text;
      const overhang = Math.max(0, x(at) + (shown.length * CHARACTER_WIDTH) / 2 - WIDTH);
      return label(x(at) - overhang, BOTTOM + 15, shown);
    }),
    label((left + RIGHT) / 2, HEIGHT - 2, xName),
    band.length > 0 &&
      element('polygon', {
        class: 'band',
        points: outline.map(([at = 0, end = 0]) => `${x(at).toFixed(1)},${y(end).toFixed(1)}`).join(' '),
      }),
    marks.map(({ at, style }) => rule(style, [x(at), TOP], [x(at), BOTTOM])),
    lines.map(({ style, points }) =>
      stroke(
        style,
        points.map(([at, value]) => [x(at), Number.isFinite(value) ? y(value) : Number.NaN]),
      ),
    ),
  );
  return [card(title, isLog ? 'Logarithmic scale' : '', drawing, element('div', { class: 'legend' }, lines.map(key)))];
}

function stroke(style: number, points: readonly Point[], marked = points.length <= MOST_MARKERS ? points : []): Markup {
  const place = ([x, y]: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const isGap = (point: Point | undefined): boolean => !point || Number.isNaN(point[1]);
  const path = points.map((point, index) =>
    isGap(point) ? '' : `${isGap(points[index - 1]) ? 'M' : 'L'}${place(point)}`,
  );
  const marks = marked.map((point) => (isGap(point) ? '' : `M${place(point)}${MARKERS[style % MARKERS.length]}`));
  return element(
    'g',
    { class: `s${style % DASHES.length}` },
    element('path', { class: 'line', d: path.join(''), 'stroke-dasharray': DASHES[style % DASHES.length] }),
    element('path', { class: 'mark', d: marks.join('') }),
  );
}

function key({ name, style }: Line): Markup {
  const ends: Point[] = [
    [0, 6],
    [30, 6],
  ];
  const sample = element('svg', { viewBox: '0 0 30 12', 'aria-hidden': 'true' }, stroke(style, ends, [[15, 6]]));
  return element('span', {}, sample, name);
}
