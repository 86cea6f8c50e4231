/** Forwards on odd turns and backwards on even ones (A B, B A, ...), so that going second favours neither. */
export function balanced<T>(items: readonly T[], turn: number): T[] {
  return turn % 2 === 1 ? [...items] : items.toReversed();
}

/** Whose slice it is, counting slices from 0: A B B A A B B A ... */
export function ownerOfSlice(slice: number, sides: number): number {
  const position = slice % (2 * sides);
  return position < sides ? position : 2 * sides - 1 - position;
}
