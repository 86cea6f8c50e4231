import { UsageError } from '../errors';
import type { Values } from '../plan/variables';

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

export function parseRounds(written: string | undefined, where: string): number | undefined {
  if (written === undefined) return undefined;
  if (!/^[1-9]\d{0,5}$/.test(written)) throw new UsageError(`${where} takes a whole number from 1, not "${written}".`);
  return Number(written);
}
