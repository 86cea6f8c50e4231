import { scaleLinear } from 'd3-scale';
import type { Row } from '../../results/schema';
import { element, type Markup } from '../markup';

const [WIDTH, HEIGHT] = [160, 14];
const LEAST_REACH = Math.log(1.3);

/** Each row's change and its interval, on one logarithmic scale that has no change in its middle. */
export function changeBars(rows: readonly Row[]): (Markup | undefined)[] {
  const sizes = rows.map(({ delta }) => Math.abs(Math.log1p(delta ?? 0))).filter(Number.isFinite);
  const reach = 1.2 * Math.max(LEAST_REACH, ...sizes);
  const scale = scaleLinear([-reach, reach], [4, WIDTH - 4]).clamp(true);
  const x = (change: number): number => scale(Math.log1p(change));
  return rows.map(({ delta, interval, moved }) => {
    if (delta === null || !interval) return undefined;
    return element(
      'svg',
      {
        viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
        'aria-hidden': 'true',
        class: moved ? (delta > 0 ? 'worse' : 'better') : 's0',
      },
      element('line', { class: 'zero', x1: x(0), x2: x(0), y1: 0, y2: HEIGHT }),
      element('line', { class: 'line', x1: x(interval[0]), x2: x(interval[1]), y1: HEIGHT / 2, y2: HEIGHT / 2 }),
      element('circle', { class: 'mark', cx: x(delta), cy: HEIGHT / 2, r: 4 }),
    );
  });
}
