import { groupsOf } from '../../groups';
import type { History, HistoryRecord, Trend, TrendEvent, TrendPoint } from '../../results/history';
import { Chain } from './chain';
import { type Entry, inOrder, seriesIn } from './series';
import { intervalOf, isStep, type Moderated, moderator } from './steps';

/** The trend of every metric of every gate. */
export function historyOf(records: readonly HistoryRecord[], warnings: readonly string[] = []): History {
  const metrics = groupsOf(records, ({ gate }) => gate).flatMap((own) => seriesIn(inOrder(own)).flatMap(trendOf));
  return { commits: new Set(records.map(({ commit }) => commit)).size, metrics, warnings };
}

function trendOf(entries: readonly Entry[]): Trend[] {
  const latest = entries.at(-1);
  if (!latest) return [];
  const isChained = latest.base !== undefined;
  const moderate = moderator(entries.flatMap(({ change }) => change ?? []));
  const chain = new Chain();
  const events: TrendEvent[] = [];
  const points = entries.map((entry, at): TrendPoint => {
    const { record, index, base, name, definition, since, value } = entry;
    const { commit, runner, subject } = record;
    const previous = entries[at - 1];
    const note = (kind: TrendEvent['kind'], more?: Partial<TrendEvent>): void =>
      void events.push({ kind, commit, index, subject, ...more });
    if (previous && previous.name !== name) note('renamed', { from: previous.name });
    if (definition && previous?.definition && previous.definition !== definition) note('changed');
    let shown: Moderated | undefined =
      entry.change && isChained === (base !== undefined) ? moderate(entry.change) : undefined;
    if (shown && base !== undefined) {
      const { level, isAfterGap, isOwn } = chain.add(
        commit,
        base,
        shown,
        since && { ...moderate(since), commit: since.commit },
      );
      if (isAfterGap) note('gap');
      if (isOwn && isStep(shown)) note('step', { change: Math.expm1(shown.log), interval: intervalOf(shown) });
      shown = { ...shown, log: level.log, error: Math.sqrt(level.variance) };
    }
    return {
      commit,
      index,
      runner,
      value,
      change: shown ? Math.expm1(shown.log) : null,
      interval: shown ? intervalOf(shown) : null,
    };
  });
  const { record, name, unit, better } = latest;
  return [{ gate: record.gate, name, unit, better, isChained, points, events }];
}
