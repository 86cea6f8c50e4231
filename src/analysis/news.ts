import type { Results, Row } from '../results/schema';
import { withMovement } from './movement';

/** Whether anything blocks, warns or surely moved. */
export function hasNews({ blocking, acceptedBy, warnings, rows, endpoints = [], costs = [] }: Results): boolean {
  const own = rows.filter(({ since }) => !since);
  const hasMoved = (row: Row): boolean => {
    const pairs = (row.samples[row.candidate ?? ''] ?? []).map((value, round) => ({
      baseline: row.samples[row.baseline ?? '']?.[round] ?? Number.NaN,
      candidate: value ?? Number.NaN,
    }));
    return (row.by ? row : withMovement(row, pairs, own.length, undefined)).moved === true;
  };
  return blocking || acceptedBy !== undefined || warnings.length > 0 || [...own, ...endpoints, ...costs].some(hasMoved);
}
