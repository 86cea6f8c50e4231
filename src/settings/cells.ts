import type { Values } from './variables';

/** One point of a sweep. */
export interface Cell {
  /** By axis. */
  readonly labels: Values;
  readonly vars: Values;
  /** The variants that do not run in it. */
  readonly excluded: readonly string[];
}

/** One of `count` parts of a sweep, from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

/** Dealt like cards, since neighbouring cells tend to take equally long. */
export function cellsOf<T>(cells: readonly T[], { index, count }: Shard = { index: 1, count: 1 }): T[] {
  return cells.filter((_, at) => at % count === index - 1);
}

/** Empty without a sweep. */
export function describeCell(labels: Values): string {
  return Object.entries(labels)
    .map(([axis, label]) => `${axis}=${label}`)
    .join(', ');
}
