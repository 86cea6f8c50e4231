import { groupsOf } from '../groups';
import { FEW_SAMPLES, GONE, NEW, type Row, STOPPED, worstFirst } from '../results/schema';
import { listed, plural } from '../words';
import { deltaCell, type ShownRow } from './cells';
import type { Block } from './document';

// A metric with `by` can have hundreds of rows, of which a comment shows those that need a look.

const MOST_SHOWN = 10;
const MOST_NAMED = 5;

export function partOf({ cell, by }: Row): string {
  return cell[by ?? ''] ?? '';
}

export function isUnjudged({ by, verdict, reason }: Row): boolean {
  return by !== undefined && verdict === null && [NEW, GONE, FEW_SAMPLES].includes(reason ?? '');
}

/** The rows to show. The others of each metric become one row, which has the range of their deltas and their worst verdict. */
export function folded(rows: readonly Row[]): ShownRow[] {
  const keyOf = (row: Row): string => JSON.stringify([row.metric, row.bar, row.by ? placeOf(row) : row.cell]);
  if (!rows.some(({ by }) => by)) return [...rows];
  return groupsOf(
    rows.filter((row) => !isUnjudged(row)),
    keyOf,
  ).flatMap((same) => {
    const { by } = same[0];
    if (by === undefined || same.length === 1) return same;
    const ranked = worstFirst(same.toSorted((left, right) => Math.abs(right.delta ?? 0) - Math.abs(left.delta ?? 0)));
    const shown = ranked.filter(needsALook).slice(0, MOST_SHOWN);
    const rest = ranked.filter((row) => !shown.includes(row));
    const [worst] = [...rest.filter(({ blocking }) => blocking), ...rest];
    if (!worst || rest.length === 1) return [...shown, ...rest];
    const name = plural(rest.length, `${shown.length > 0 ? 'other ' : ''}${by}`);
    const deltas = rest.flatMap(({ delta }) => delta ?? []);
    const reason = worst.reason === STOPPED ? STOPPED : null;
    return [...shown, { ...worst, cell: { ...worst.cell, [by]: name }, reason, missing: {}, interval: null, deltas }];
  });
}

function needsALook({ verdict, reason, moved }: Row): boolean {
  return moved === true || (verdict !== null && verdict !== 'pass' && reason !== STOPPED);
}

/** A rare endpoint is not judged, but one that doubled is worth a look. */
function withLargeChange(row: Row): string {
  return (row.delta ?? 0) > 1 ? `${partOf(row)} (${deltaCell(row)})` : partOf(row);
}

function placeOf({ cell, by = '' }: Row): Row['cell'] {
  const { [by]: _, ...place } = cell;
  return place;
}

/** A line for the new parts, one for those that are gone, and one for the rare ones. */
export function notesOnUnjudged(rows: readonly Row[]): Block[] {
  const unjudged = rows.filter(isUnjudged);
  const titles = {
    [NEW]: 'New, and not compared',
    [GONE]: 'Gone, and not compared',
    [FEW_SAMPLES]: 'Too few samples to be judged',
  };
  const items = Object.entries(titles).flatMap(([reason, title]) => {
    const names = new Set(
      unjudged
        .filter((row) => row.reason === reason)
        .sort((left, right) => (right.delta ?? 0) - (left.delta ?? 0))
        .map(withLargeChange),
    );
    return names.size > 0 ? `${title}: ${listed([...names], 'and', MOST_NAMED)}.` : [];
  });
  return items.length > 0 ? [{ kind: 'list', items }] : [];
}
