import { groupsOf } from '../../groups';
import type { Point } from '../../measure/sketch';
import type { History, Trend, TrendPoint } from '../../results/history';
import { shortCommit } from '../../words';
import { htmlOf } from '../html/blocks';
import { htmlDocument } from '../html/html-document';
import { type LineChart, lineChart } from '../html/line-chart';
import { element, type Markup } from '../markup';
import { composeHistory, eventBlocks, titleOf } from './words';

/** More would not show at the chart's width. */
const MOST_POINTS = 200;
const MOST_RUNNERS = 6;
const TICKS = 4;
const HINT =
  'Each commit was measured beside its base on one machine, so the changes do not depend on which runner a job drew. The band is a 95% interval. A solid upright line marks a step, and a dashed one a gap, a new name or a changed benchmark.';

/** One file with no script, fit for a static host. */
export function renderHistoryPage(history: History): string {
  const { headline, blocks } = composeHistory(history);
  const sections = history.metrics.map((trend) =>
    element(
      'section',
      {},
      element('h2', {}, titleOf(trend, history)),
      element('div', { class: 'charts wide' }, changeChart(trend), valueChart(trend)),
      eventBlocks(trend).map(htmlOf),
    ),
  );
  return htmlDocument(headline, [
    element('header', {}, element('h1', {}, headline)),
    element('main', {}, blocks.map(htmlOf), element('p', { class: 'hint' }, HINT), sections),
  ]);
}

function changeChart(trend: Trend): Markup[] {
  const { isChained, events } = trend;
  const points = thinned(trend.points.filter(({ change }) => change !== null));
  return lineChart({
    ...axisOf(trend),
    title: isChained ? 'Change since the first commit' : 'What the gate buys',
    unit: '%',
    lines: [
      {
        name: isChained ? 'Chained deltas' : 'Candidate against baseline',
        style: 1,
        points: brokenAt(trend, 'gap', points, ({ change }) => change ?? 0),
      },
    ],
    band: points.map(({ index, interval }) => [index, ...(interval ?? [0, 0])]),
    marks: thinned(events).map(({ index, kind }) => ({ at: index, style: kind === 'step' ? 'step' : 'zero' })),
  });
}

function valueChart(trend: Trend): Markup[] {
  const runners = groupsOf(trend.points, ({ runner }) => runner).sort((left, right) => right.length - left.length);
  return lineChart({
    ...axisOf(trend),
    title: runners.length > MOST_RUNNERS ? `Value, on the ${MOST_RUNNERS} most common runners` : 'Value, by runner',
    unit: trend.unit,
    lines: runners.slice(0, MOST_RUNNERS).map((own, index) => ({
      name: own[0].runner,
      style: index + 1,
      points: brokenAt(trend, 'changed', thinned(own), ({ value }) => value),
    })),
    marks: thinned(trend.events.filter(({ kind }) => kind === 'changed')).map(({ index }) => ({
      at: index,
      style: 'zero',
    })),
  });
}

function axisOf({ points }: Trend): Pick<LineChart, 'xName' | 'ticks'> {
  return { xName: 'commit', ticks: thinned(points, TICKS).map(({ index, commit }) => [index, shortCommit(commit)]) };
}

/** The line does not cross an event of this kind. */
function brokenAt(
  { events }: Trend,
  kind: string,
  points: readonly TrendPoint[],
  read: (point: TrendPoint) => number,
): Point[] {
  const breaks = events.filter((event) => event.kind === kind);
  return points.flatMap((point, at): Point[] => {
    const from = points[at - 1]?.index ?? point.index;
    const isBroken = breaks.some(({ index }) => index > from && index <= point.index);
    return [...(isBroken ? [[point.index, Number.NaN] satisfies Point] : []), [point.index, read(point)]];
  });
}

/** Evenly spaced, with the first and the last. */
function thinned<T>(items: readonly T[], most = MOST_POINTS): readonly T[] {
  if (items.length <= most) return items;
  return Array.from(
    { length: most },
    (_, at) => items[Math.round((at * (items.length - 1)) / (most - 1))] ?? [],
  ).flat() as T[];
}
