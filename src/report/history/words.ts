import type { History, Trend, TrendEvent } from '../../results/history';
import { plural, shortCommit } from '../../words';
import type { Block, ReportDocument, Table } from '../document';
import { showChange, showValue } from '../numbers';

const MOST_EVENTS = 30;

function withInterval({ change, interval }: { change?: number | null; interval?: readonly number[] | null }): string {
  if (typeof change !== 'number') return '';
  const [low, high] = interval?.map((end) => showChange(end)) ?? [];
  return `${showChange(change)}%${low === high ? '' : ` (${low} to ${high})`}`;
}

/** The one line that a comment gets. */
export function trendLine({ name, points, events }: Trend): string {
  const last = points.at(-1) ?? { change: 0 };
  const isRise = (last.change ?? 0) > 0;
  const [step] = events
    .filter(({ change = 0 }) => (isRise ? change > 0 : change < 0))
    .sort((left, right) => Math.abs(right.change ?? 0) - Math.abs(left.change ?? 0));
  const largest = step ? ` The largest step was ${showChange(step.change ?? 0)}%, at ${shortCommit(step.commit)}.` : '';
  return `Trend: before this change, ${name} ${isRise ? 'rose' : 'fell'} over the last ${plural(points.length, 'measured commit')} by ${withInterval(last)}.${largest}`;
}

export function titleOf({ name, gate }: Trend, { metrics }: History): string {
  return metrics.some((other) => other.gate !== gate) ? `${name} in ${gate}` : name;
}

function inWords(event: TrendEvent): string {
  return {
    step: `Stepped by ${withInterval(event)}`,
    gap: 'Gap: the base of this commit has no record',
    renamed: `Renamed from ${event.from}`,
    changed: 'The benchmark or the formula changed, so values before it do not compare',
  }[event.kind];
}

/** The latest ones, and steps before all else. */
export function eventBlocks({ events }: Trend): Block[] {
  const [steps, others] = [events.filter(({ kind }) => kind === 'step'), events.filter(({ kind }) => kind !== 'step')];
  const kept = new Set([...others, ...steps].slice(-MOST_EVENTS));
  const rows = events
    .filter((event) => kept.has(event))
    .map((event) => [`${shortCommit(event.commit)} ${event.subject.slice(0, 50)}`.trim(), inWords(event)]);
  const rest = `${plural(events.length - kept.size, 'earlier event')} can be had with --format json.`;
  return [
    ...(rows.length > 0
      ? [{ kind: 'table', head: ['Commit', 'What happened'], align: ['l', 'l'], rows } satisfies Table]
      : []),
    ...(kept.size < events.length ? [{ kind: 'paragraph', text: rest } as const] : []),
  ];
}

export function composeHistory(history: History): ReportDocument {
  const { commits, metrics, warnings } = history;
  const tableOf = (isChained: boolean): Table[] => {
    const rows = metrics
      .filter((trend) => trend.isChained === isChained)
      .map((trend) => {
        const { points, unit, events } = trend;
        const measured = points.filter(({ change }) => change !== null);
        const last = isChained
          ? String(events.filter(({ kind }) => kind === 'step').length)
          : withInterval(measured[0] ?? {});
        return [
          titleOf(trend, history),
          String(points.length),
          showValue(points.at(-1)?.value ?? 0, unit),
          withInterval(measured.at(-1) ?? {}),
          last,
        ];
      });
    const head = [
      'Metric',
      'Commits',
      'Latest value',
      ...(isChained ? ['Change over them', 'Steps'] : ['Latest delta', 'First delta']),
    ];
    return rows.length > 0 ? [{ kind: 'table', head, align: ['l', 'r', 'r', 'r', 'r'], rows }] : [];
  };
  return {
    headline: `History of ${plural(commits, 'commit')}`,
    blocks: [
      ...(warnings.length > 0 ? [{ kind: 'warnings', items: warnings } as const] : []),
      ...tableOf(true),
      ...tableOf(false),
    ],
    sections: metrics
      .map((trend) => ({ title: titleOf(trend, history), blocks: eventBlocks(trend) }))
      .filter(({ blocks }) => blocks.length > 0),
  };
}
