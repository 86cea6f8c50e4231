import { firstOfEach } from '../../groups';
import { NS_PER_MS } from '../../measure/units';
import { nameOf, type Results, type Row } from '../../results/schema';
import { renderJson } from '../json';

// The two formats that history dashboards take.

interface Entry {
  readonly name: string;
  readonly value: number;
  /** The lowest and the highest round. */
  readonly range: readonly [number, number] | undefined;
  readonly row: Row;
}

export function renderGitHubActionBenchmark(results: Results): string {
  const entries = entriesOf(results).map(({ name, value, range, row: { unit, better } }) => ({
    name,
    unit: unit === '%' ? 'share' : unit || 'count',
    value,
    range: range?.map((end) => Number(end.toPrecision(4))).join(' to '),
    extra: better && `${better} is better`,
  }));
  return renderJson(entries);
}

/** Bencher's own latency is in nanoseconds, and its throughput in operations a second. */
export function renderBencher(results: Results): string {
  const entries = entriesOf(results).map(({ name, value, range, row: { unit } }) => {
    const factor = unit === 'ms' ? NS_PER_MS : 1;
    const [lower, upper] = range?.map((end) => end * factor) ?? [];
    return [name, { [measureOf(unit ?? '')]: { value: value * factor, lower_value: lower, upper_value: upper } }];
  });
  return renderJson(Object.fromEntries(entries));
}

function measureOf(unit: string): string {
  if (unit.endsWith('/s')) return 'throughput';
  return (
    { ms: 'latency', '%': 'share' }[unit] ??
    (unit
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-') ||
      'value')
  );
}

/** Only what a finished run measured and can stand by: a history has no way to show doubt. */
function entriesOf({ rows, complete }: Results): Entry[] {
  const doubted = new Set(rows.filter(({ verdict, unsound }) => verdict === 'error' || unsound).map(nameOf));
  const sound = firstOfEach(complete ? rows : [], nameOf).filter((row) => !doubted.has(nameOf(row)));
  const entries = sound.flatMap((row) =>
    Object.entries(row.values).flatMap(([variant, value]): Entry[] => {
      if (value === null || row.recorded?.includes(variant)) return [];
      const rounds = (row.samples[variant] ?? []).slice(0, row.rounds).filter((sample) => sample !== null);
      const range = rounds.length > 1 ? ([Math.min(...rounds), Math.max(...rounds)] as const) : undefined;
      return [{ name: row.total ? nameOf(row) : `${nameOf(row)} / ${variant}`, value, range, row }];
    }),
  );
  return firstOfEach(entries, ({ name }) => name);
}
