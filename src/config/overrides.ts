import { UsageError } from '../errors';
import type { Shard } from '../settings/cells';
import type { Values } from '../settings/variables';

/** `NAME=value` pairs from `where`, which names the flag or input. */
export function parseAssignments(assignments: readonly string[], where: string): Values {
  return Object.fromEntries(
    assignments.map((assignment) => {
      const [, name, value] = /^([A-Za-z_]\w*)=(.*)$/s.exec(assignment) ?? [];
      if (name === undefined || value === undefined)
        throw new UsageError(`${where} takes NAME=value, not "${assignment}".`);
      return [name, value];
    }),
  );
}

export function parseCount(written: string | undefined, where: string): number | undefined {
  if (written === undefined) return undefined;
  if (!/^[1-9]\d{0,5}$/.test(written)) throw new UsageError(`${where} takes a whole number from 1, not "${written}".`);
  return Number(written);
}

/** `NAME=a,b` lines; undefined for none. */
export function parseSweep(assignments: readonly string[], where: string): Record<string, string[]> | undefined {
  const axes = Object.entries(parseAssignments(assignments, where)).map(([name, list]) => {
    const values = list.split(',').map((value) => value.trim());
    if (values.includes('') || new Set(values).size < values.length)
      throw new UsageError(`${where} takes different values with commas between them, not "${list}".`);
    return [name, values];
  });
  return axes.length > 0 ? Object.fromEntries(axes) : undefined;
}

export function parseShard(written: string | undefined, where: string): Shard | undefined {
  if (written === undefined) return undefined;
  const [index = 0, count = 0] = /^(\d{1,4})\/(\d{1,4})$/.exec(written)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > count)
    throw new UsageError(`${where} takes I/N with I from 1 to N, such as 1/2, not "${written}".`);
  return { index, count };
}
