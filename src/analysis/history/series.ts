import type { HistoryRecord, RecordedMetric } from '../../results/history';

/** One metric at one commit. */
export interface Entry extends RecordedMetric {
  readonly record: HistoryRecord;
  readonly index: number;
  /** The record's base, or if the commits before it were skipped, the last one that was measured. */
  readonly base: string | undefined;
}

/** By date, but never before its base. Of two for one commit, the later one given counts. */
export function inOrder(records: readonly HistoryRecord[]): HistoryRecord[] {
  const left = new Map(records.map((record) => [record.commit, record]));
  const isDated = records.every(({ date }) => date !== undefined);
  const timeOf = (text: string | undefined): number => Date.parse(text ?? '') || 0;
  const byDate = [...left.values()].sort(
    (one, other) => (isDated && timeOf(one.date) - timeOf(other.date)) || timeOf(one.recorded) - timeOf(other.recorded),
  );
  return byDate.flatMap((last) => {
    const chain: HistoryRecord[] = [];
    for (let record = left.get(last.commit); record; record = left.get(record.base ?? '')) {
      left.delete(record.commit);
      chain.push(record);
    }
    return chain.reverse();
  });
}

/** Each metric's entries. One that goes on under another name stays one. */
export function seriesIn(records: readonly HistoryRecord[]): Entry[][] {
  const byName = new Map<string, Entry[]>();
  const measuredAs = new Map<string, string | undefined>();
  const resolved = (commit: string | undefined): string | undefined => measuredAs.get(commit ?? '') ?? commit;
  for (const [index, record] of records.entries()) {
    const base = resolved(record.base);
    if (record.skipped) measuredAs.set(record.commit, base);
    const names = new Set(record.metrics.map(({ name }) => name));
    for (const metric of record.metrics) {
      const { name, definition, since } = metric;
      const isRenamed = ([old, entries]: [string, Entry[]]): boolean =>
        !names.has(old) && entries.at(-1)?.definition === definition;
      const [old = name] = (!byName.has(name) && definition !== undefined && [...byName].find(isRenamed)) || [];
      const entries = byName.get(old) ?? [];
      if (old !== name) byName.delete(old);
      byName.set(name, entries);
      entries.push({
        ...metric,
        record,
        index,
        base,
        since: since && { ...since, commit: resolved(since.commit) ?? since.commit },
      });
    }
  }
  return [...byName.values()];
}
